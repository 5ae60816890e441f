"""The faster methods, against the battle's own rules run over every face of every die."""

from collections import Counter
from dataclasses import asdict
from fractions import Fraction
from functools import cache
from importlib.resources import files
from itertools import product
from math import prod
from typing import NamedTuple

import pytest
from ruamel.yaml import YAML

from rolloff import odds
from rolloff.games.censor.battle import field, melee, pairing, shooting
from rolloff.grid import ground
from rolloff.odds import Band
from rolloff.odds.shooting import FIRE_ARROWS, RUNNING, STANDING
from tests.games.censor.battle.scripted import Scripted

each = pytest.mark.parametrize


class Man(NamedTuple):
    """One die serves for every skill. A d2 keeps the tapes of a full stack few."""

    sides: int
    armor: str | None = None
    modifier: str = ""

    @property
    def die(self):
        return f"d{self.sides}{self.modifier}" if self.sides else "0"

    def band(self, count=1):
        return Band(count, self.die, self.armor)


class EveryTape(Scripted):
    """Plays a rule once for each way that its dice can fall."""

    def __init__(self, picture, men, **given):
        figures = {c: {"armor": m.armor, "modifier": m.modifier or "0"} for c, m in men.items()}
        super().__init__(picture, **figures, **given)
        for letter, man in men.items():
            f = self[letter]
            f.prowess = f.acuity = f.archery = man.sides
            f.bow = True

    def face(self, who, sides, why):
        self.rolled.append(sides)
        if len(self.faces) < len(self.rolled):
            self.faces.append(1)
        return self.faces[len(self.rolled) - 1]

    def outcomes(self, rule, *letters, charging=""):
        """The chance of each set of letters being Cut Down."""
        everyone, tally = {c: self[c] for c in self.letters}, Counter()
        while True:
            for letter, f in everyone.items():
                f.state, f.charged = field.STANDING, letter in charging
                ground.occupy(self.b, f.at, f.id)
            self.rolled, self.heard = [], []
            rule(self.b, *(everyone[c] for c in letters))
            tally[self.down, prod(self.rolled)] += 1
            while self.faces and self.faces[-1] == self.rolled[len(self.faces) - 1]:
                self.faces.pop()
            if not self.faces:
                break
            self.faces[-1] += 1
        chances = Counter()
        for (down, out_of), count in tally.items():
            chances[down] += Fraction(count, out_of)
        assert chances.total() == 1
        return chances


@cache
def real_fight(lone, stack, charging=""):
    """The lone fighter is A, and the stack is lettered from a."""
    ring = "abcdefgh"[: len(stack)]
    picture = "{}{}{} {}A{} {}{}{}".format(*ring.ljust(8, "."))
    battle = EveryTape(picture, {"A": lone} | dict(zip(ring, stack, strict=True)))
    pairing.assign(battle.b, battle["a"].side)
    return battle.outcomes(melee.fight, "A", charging=charging)


def possible(chances):
    return {outcome: chance for outcome, chance in chances.items() if chance}


def as_bands(stack):
    return [man.band(count) for man, count in Counter(stack).items()]


STACKS = [
    (Man(8), (Man(6),)),
    (Man(6, "1/2"), (Man(4, "1/4"),) * 2),
    (Man(12, "1/4", "+2"), (Man(4), Man(4), Man(6, "1/2"))),
    (Man(0, "1/4"), (Man(4, None, "-2"), Man(4, "1/4", "-2"))),
    (Man(6, None, "-d4"), (Man(0, "1/2"), Man(4, None, "-1"))),
    (Man(3, "1/2"), (Man(2),) * 8),
]


@each(("lone", "stack"), STACKS)
def test_fight(lone, stack):
    real, fallen = real_fight(lone, stack), Counter()
    for down, chance in real.items():
        fallen[len(down.replace("A", ""))] += chance
    result = odds.fight(lone.band(), as_bands(stack))
    assert result.lone_falls == sum(chance for down, chance in real.items() if "A" in down)
    assert result.nobody_falls == real[""]
    assert result.all_fall == fallen[len(stack)]
    assert possible(result.fallen) == possible(fallen)


@each("foe", [Man(0), Man(4), Man(8, None, "+1")])
@each("rider", [Man(4), Man(8), Man(12, None, "+2"), Man(4, None, "-d4"), Man(0)])
def test_a_charge_from_either_side_of_the_fight(rider, foe):
    result = odds.check(rider.die, foe.die, reroll=True)
    alone, stacked = real_fight(rider, (foe,), "A"), real_fight(foe, (rider,), "a")
    assert (result.win, result.match, result.lose) == (alone["a"], alone[""], alone["A"])
    assert (result.win, result.match, result.lose) == (stacked["A"], stacked[""], stacked["a"])


@each("friend", [None, Man(4, "1/2"), Man(0)])
@each("strays", ["hits", "rolls"])
@each("feet", [60, 65])
def test_shot(feet, strays, friend):
    """The friend stands on the same side of the 60-foot limit as the target."""
    gap = "." * (feet // 5 - 2)
    picture = f"A{gap}.a .{gap}B." if feet == 60 else f"A{gap}.a .{gap}.B"
    archers = [Man(0), Man(6), Man(4, None, "+2"), Man(4, None, "-d4")]
    for archer, target in product(archers, [Man(0), Man(4, "1/4")]):
        men = {"A": archer, "a": target} | ({"B": friend} if friend else {})
        drawn = picture if friend else picture.replace("B", ".")
        battle = EveryTape(drawn, men, strays_are_rolled=strays == "rolls")
        real = battle.outcomes(shooting.shoot, "A", "a")
        terms = {"long_range": feet > 60, "friend": friend and friend.band(), "strays": strays}
        result = odds.shot(archer.die, target.band(), **terms)
        assert (result.target_falls, result.friend_falls) == (real["a"], real["B"])


def test_volley():
    archers, targets = [Man(4), Man(2), Man(3, None, "+1")], [Man(3, "1/4"), Man(4)]
    battle = EveryTape("A..a B... C..b", dict(zip("ABCab", archers + targets, strict=True)))

    def volley(b):
        for shooter, target in ("Aa", "Bb", "Ca"):
            battle[shooter].target = battle[target].id
        shooting.volley(b, battle["A"].side)

    fallen = Counter()
    for down, chance in battle.outcomes(volley).items():
        fallen[len(down)] += chance
    result = odds.volley(as_bands(archers), as_bands(targets))
    assert result.fallen == dict(fallen)
    assert result.expected_fallen == sum(number * chance for number, chance in fallen.items())


def solve(start, step):
    """How a chain of two sides ends, in fractions. A side is a tuple of those still standing."""

    @cache
    def ends(state):
        if not all(state):
            return {tuple(map(len, state)): Fraction(1)}, 0
        moves = step(*state)
        leaves = 1 - moves.pop(state, 0)
        chances, rounds = Counter(), 1 / leaves
        for after, chance in moves.items():
            later, more = ends(after)
            rounds += chance / leaves * more
            for end, share in later.items():
                chances[end] += chance / leaves * share
        return chances, rounds

    (chances, rounds), first, second = ends(start), Counter(), Counter()
    for (ours, theirs), chance in chances.items():
        first[ours] += chance
        second[theirs] += chance
    return {
        "first_wins": 1 - first[0],
        "second_wins": 1 - second[0],
        "expected_rounds": rounds,
        "first_left": first,
        "second_left": second,
    }


def agrees(result, expected):
    for name, value in asdict(result).items():
        wanted = expected[name]
        if isinstance(value, dict):
            wanted = dict.fromkeys(value, 0) | possible(wanted)
        assert value == pytest.approx(wanted, rel=0, abs=1e-12), name


def one_round(first, second):
    """The larger side is dealt out to the smaller in turn, up to eight on each."""
    flipped = len(first) > len(second)
    few, many = (second, first) if flipped else (first, second)
    states = {((), many[8 * len(few) :]): Fraction(1)}
    for at, lone in enumerate(few):
        stack, before, states = many[: 8 * len(few)][at :: len(few)], states, Counter()
        for down, chance in real_fight(lone, stack).items():
            alone = () if "A" in down else (lone,)
            rest = tuple(man for c, man in zip("abcdefgh", stack, strict=False) if c not in down)
            for (ours, theirs), share in before.items():
                states[ours + alone, theirs + rest] += share * chance
    return {state[::-1] if flipped else state: chance for state, chance in states.items()}


@each(("lone", "stack"), STACKS)
def test_stand(lone, stack):
    agrees(odds.stand(lone.band(), as_bands(stack)), solve(((lone,), stack), one_round))


@each(
    ("ours", "first", "theirs", "second"),
    [
        (1, Man(8), 1, Man(6)),
        (3, Man(4, "1/4"), 3, Man(4)),
        (2, Man(6, "1/2", "+2"), 3, Man(4, "1/4")),
        (4, Man(3), 3, Man(4, None, "-1")),
        (2, Man(0, "1/2"), 3, Man(4, None, "-2")),
        (1, Man(3, "1/2"), 11, Man(2)),
        (19, Man(2), 2, Man(3, "1/2")),
    ],
)
def test_melee(ours, first, theirs, second):
    expected = solve(((first,) * ours, (second,) * theirs), one_round)
    agrees(odds.melee(first.band(ours), second.band(theirs)), expected)


def attacks_in(node):
    if isinstance(node, dict) and "attack" in node:
        yield node["attack"]
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from attacks_in(child)


def test_the_manor_fire_is_the_adventures():
    scenes = files("rolloff") / "adventures" / "lacquermere" / "scenes" / "04-manor.yaml"
    attacks = attacks_in(YAML(typ="safe").load(scenes.read_text("utf-8")))
    arrows = [
        (attack["who"], attack["times"], attack["die"], attack["against"], attack["armor"])
        for attack in attacks
        if attack["by"].startswith("The arrows")
    ]
    assert arrows == [
        ("others", RUNNING, f"d{FIRE_ARROWS}", "acuity", True),
        ("chosen", STANDING, f"d{FIRE_ARROWS}", "acuity", True),
    ]
