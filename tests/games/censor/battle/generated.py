"""Random battles that use every rule, and playing them as the table does."""

import random
from types import SimpleNamespace

from rolloff.games.censor.battle import deploy, rounds
from rolloff.games.censor.battle.scenario import Scenario
from rolloff.games.censor.forecast import dice
from tests.grid import maps

SKILLS = "prowess acuity archery horsemanship alchemy".split()
GEAR = {"bow": 0.35, "horse": 0.2, "sling": 0.1, "silk": 0.1, "fire-pot": 0.15}
GEAR |= {"explosive": 0.1, "panacea": 0.15}
TRAITS = {"leader": 0.2, "captures": 0.05, "slowed": 0.08, "helpless": 0.03, "hidden": 0.08}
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


def battle(seed, stances=(None, None), most=8):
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
