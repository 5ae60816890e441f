"""Random battles that use every rule, and playing them as the table does."""

import random
from types import SimpleNamespace

from rolloff.games.censor.battle import deploy, rounds
from rolloff.games.censor.battle.scenario import Scenario
from rolloff.games.censor.designs import DESIGNS
from rolloff.games.censor.forecast import dice
from tests.grid import maps

SKILLS = "prowess acuity archery horsemanship alchemy".split()
GEAR = {"bow": 0.35, "horse": 0.2, "sling": 0.1, "silk": 0.1, "fire-pot": 0.15}
GEAR |= {"explosive": 0.1, "panacea": 0.15}
TRAITS = {"leader": 0.2, "captures": 0.05, "slowed": 0.08, "helpless": 0.03, "hidden": 0.08}
KNACKS = "entity petrifies rides_anywhere spirit_ward vigilant drugged disruptor erupts".split()
STANCES = ["advance", "hold", "skirmish", "withdraw"]


class Seeded:
    """A witness with the forecast's dice."""

    def __init__(self, seed):
        self.state, self.heard = SimpleNamespace(seed=seed), []

    def face(self, who, sides, why):
        assert sides > 0
        return dice.draw(self.state, sides)

    def hear(self, what, who, other):
        self.heard.append((what, who, other))

    def rerolls(self, who, advised):
        return advised


def connected(land, start):
    found, waiting = {start}, [start]
    for at in waiting:
        fresh = [to for to in maps.neighbors(at) if to not in found and maps.can_step(land, at, to)]
        found.update(fresh)
        waiting += fresh
    return waiting


def make_uncanny(rng, side, squares):
    """Monsters, drugs, braziers and traps."""
    brood = rng.random() < 0.3
    for each in side["fighters"]:
        each["knacks"] = [knack for knack in KNACKS if rng.random() < 0.12]
        each["knacks"] += ["venom"] * (rng.random() < 0.4)
        each["skills"] |= {"prophecy": "d8", "flute": "d8"}
        each["frenzied"] = rng.random() < 0.1
        each["heart"] = "traitor" if rng.random() < 0.04 else each["heart"]
        if brood and rng.random() < 0.7:
            each["knacks"] = ["entity", "parasite"]
        elif rng.random() < 0.1:
            each["brazier"] = {"does": rng.choice(["ruins", "burns", "sleeps"])}
        elif rng.random() < 0.2:
            each["gear"].append(rng.choice(["acid", "explosive+acid+fire-pot", "acid+heightened"]))
    side["morale"] = rng.choice([side["morale"], "half"])
    side["traps"] = [
        {"made_as": rng.choice(list(DESIGNS)), "at": at, "found": rng.random() < 0.2}
        for at in rng.sample(squares, rng.randrange(4))
    ]


def battle(seed, stances=(None, None), most=8, uncanny=False):
    """Everyone can walk to everyone else. A side whose stance is None has a mixture."""
    rng, squares = random.Random(seed), []
    while len(squares) < 2 * most + 10:
        size = rng.randint(7, 26), rng.randint(5, 14)
        thin = rng.choice((0, 0.04, 0.12))
        land = maps.random_terrain(rng, *size, rng.choice((0, 0.1, 0.2)), thin, "^^E")
        squares = connected(land, rng.choice(maps.floor(land)))
    squares.sort(key=lambda at: at[0] + rng.gauss(0, 4))

    def fighter(at, stance):
        gear = [each for each, share in GEAR.items() if rng.random() < share]
        return {
            "at": at,
            "skills": {skill: rng.choice("d4 d6 d6 d8 d10 d12".split()) for skill in SKILLS},
            "modifier": rng.choice(["0"] * 12 + ["1", "-1", "d4", "1-d4"]),
            "armor": rng.choice([None, None, "1/4", "1/2"]),
            "gear": [each for each in gear if each != "horse" or land.square(at) != "^"],
            "stance": stance or rng.choice([None] * 6 + STANCES),
            "heart": rng.choice(["loyal"] * 10 + ["disloyal", "agent"]),
            "armed": rng.random() > 0.08,
        } | {trait: rng.random() < share for trait, share in TRAITS.items()}

    half, ambusher = len(squares) // 2, rng.randrange(6)
    sides = [
        {
            "name": name,
            "fighters": [fighter(at, stance) for at in rng.sample(home, rng.randint(1, most))],
            "morale": rng.choice(["none", "pride", "psychological"]),
            "ambush": ambusher == number,
        }
        for number, (name, home, stance) in enumerate(
            zip(("West", "East"), (squares[:half], squares[half:]), stances, strict=True)
        )
    ]
    for side in sides if uncanny else ():
        make_uncanny(rng, side, squares)
    rules = {
        "strays_are_rolled": rng.random() < 0.3,
        "simultaneous": rng.random() < 0.3,
        "defense": rng.choice(["prowess", "acuity"]),
    }
    written = {"map": land.rows, "walls": land.walls, "doors": land.doors, "sides": sides}
    return Scenario.read(written | rules).position()


def live(position, witness):
    """Each position in turn, written back and deployed afresh after every phase."""
    yield position
    while rounds.goes_on(b := deploy.deploy(position, witness)):
        rounds.play_phase(b, True)
        position = deploy.position_after(b, position)
        yield position
