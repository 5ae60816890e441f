"""Where There's Smoke."""

from collections.abc import Sequence
from functools import cache

from icepool import Die, d
from icepool import map as dmap

from benchmarks.odds_icepool.answers import ZERO, Answer, Chain, chances, named, signs


def opposed(mine: int, theirs: int) -> Answer:
    return signs((d(12) + (mine - theirs) - d(12)).sign())


def exchange(edge: int, ruling: str) -> Die:
    """The damage before armor, which is below 0 when the first fighter takes it."""
    if ruling == "margin":
        return d(12) + edge - d(12)
    return dmap(lambda a, b: a if a + edge > b else -b if a + edge < b else 0, d(12), d(12))


def soaked(dealt: Die | int, sides: int) -> Die:
    return (dealt - (d(sides) if sides else ZERO)).clip(min_outcome=0)


def damage(
    attacker: int,
    defender: int,
    armor: int = 0,
    *,
    proof: str = "none",
    absorb: bool = False,
    absorbing: str = "all",
    damage: str = "margin",
) -> Answer:
    dealt = exchange(attacker - defender, damage).clip(min_outcome=0)
    if proof != "none":
        dealt = dealt // 2 if proof == "resistant" else ZERO
    if absorb and armor:
        dealt = ZERO if absorbing == "all" else (dealt - armor).clip(min_outcome=0)
    elif armor:
        dealt = soaked(dealt, armor)
    return {
        "hurts": dealt.probability(">", 0),
        "expected_damage": dealt.mean(),
        "damage": chances(dealt),
    }


def outnumbered(mine: int, foes: Sequence[int], armor: int = 0) -> Answer:
    margin = d(12) + (mine - sum(foes)) - len(foes) @ d(12)
    taken = soaked(-margin, armor)
    return signs(margin.sign()) | {
        "expected_dealt": margin.clip(min_outcome=0).mean(),
        "expected_taken": taken.mean(),
        "taken": chances(taken),
    }


def influence(
    charisma: int,
    level: int,
    resistance: int = 2,
    *,
    steps: int = 1,
    patience: int = 2,
    native: bool = False,
    susceptible: bool = False,
    deception: int = 0,
    roleplayed: bool = True,
    roleplay: str = "total",
    spent_by: str = "rolls",
) -> Answer:
    face = d(12).clip(min_outcome=5) if roleplayed and roleplay == "die" else d(12)
    total = face + (charisma + level * (2 if susceptible and level > 0 else 1))
    if roleplayed and roleplay == "total":
        total = total.clip(min_outcome=5 + charisma)
    wins = total + (deception - resistance) > d(12)

    def talk(gained: int, left: int) -> Die | tuple[int, int]:
        if gained == steps or not left:
            return gained, left
        return wins.if_else((gained + 1, left - (spent_by == "rolls")), (gained, left - 1))

    start = patience + native
    gained = Die([(0, start)]).map(talk, star=True, repeat=steps + start).marginals[0]
    return {
        "reaches": gained.probability(steps),
        "each_roll": wins.probability(True),
        "gained": chances(gained),
    }


def research(
    mine: int,
    difficulty: int = 2,
    *,
    direct: int = 0,
    tangential: int = 0,
    unrelated: int = 0,
    breakthroughs: int = 0,
) -> Answer:
    def result(margin: int) -> str:
        if margin > 0:
            return "full" if margin >= 5 else "partial"
        return "wrong" if margin <= -5 else "stuck"

    edge = mine + min(5, 2 * direct + tangential) - unrelated - difficulty
    found = (d(12) + edge - d(12)).map(result)
    if breakthroughs:
        found = found.reroll(["stuck"], depth=breakthroughs)
    return named(found, "full", "partial", "stuck", "wrong")


def duel(
    first: tuple[int, int, int], second: tuple[int, int, int], damage: str = "margin"
) -> Chain:
    """Each is a modifier, Health and an armor die. Armor is rolled every hit, and never wears."""
    (a_mod, a_health, a_armor), (b_mod, b_health, b_armor) = first, second

    def wound(left: int, full: int) -> int:
        return -2 if 4 * left <= full else -1 if 2 * left <= full else 0

    @cache
    def blow(edge: int) -> Die:
        return exchange(edge, damage).map(
            lambda dealt: soaked(dealt, b_armor) if dealt > 0 else -soaked(-dealt, a_armor)
        )

    def step(x: int, y: int) -> Die | tuple[int, int]:
        if not x or not y:
            return x, y
        edge = a_mod + wound(x, a_health) - b_mod - wound(y, b_health)
        return blow(edge).map(lambda h: (x, max(0, y - h)) if h > 0 else (max(0, x + h), y))

    return Chain((a_health, b_health), step)
