"""The numbers of alchemy, and the four ways that a brew can go."""

from collections import Counter
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Literal

from rolloff.dice.distribution import ways
from rolloff.dice.notation import Formula
from rolloff.games.censor.battle import blasts, melee
from rolloff.games.censor.skills import Die

BREWING = Die.D12
PANACEA_KEEPS = PANACEA_EVERY = 7  # Days.
GATHERED = 3  # Brews' worth of reagents, from a watch's work. House rule.
HEALING, HEART = Die.D4, Die.D4
SWALLOWED_POISON, BLADE_POISON = Die.D12, Die(f"d{melee.VENOM}")
ACID, FIRE, EXPLOSION = (Die(f"d{n}") for n in (blasts.ACID, blasts.FIRE, blasts.EXPLOSION))
MISFIRE = Die.D4
SURVIVING_FRENZY = Die.D20
COIN_WORKS = 2  # Times in three.
BAD_INTERROGATION = -2  # Sentiment.
Exactly = Literal["tie", "size", "top"]


class Brew(StrEnum):
    CLEAN = "clean"  # The effect that was wanted.
    DOUBLED = "doubled"  # That, and a second from the table.
    STRAY = "stray"  # One from the table instead.
    MISHAP = "mishap"  # One from the table, suffered at once.


def brew(sides: int, face: int, total: int, against: int, exactly: Exactly) -> Brew:
    if face == 1:
        return Brew.MISHAP
    if {"tie": total == against, "size": against == sides, "top": face == sides}[exactly]:
        return Brew.DOUBLED
    return Brew.CLEAN if total > against else Brew.STRAY


@lru_cache(maxsize=256)
def brewing_odds(mine: Formula, exactly: Exactly) -> dict[Brew, Fraction]:
    """The rule itself, run over every face."""
    sides, rest = mine.sides[0], Formula(mine.sides[1:], mine.signs[1:], mine.bonus)
    tally: Counter[Brew] = Counter()
    faces = product(range(1, sides + 1), ways(rest).items(), range(1, BREWING.sides + 1))
    for face, (extra, count), against in faces:
        tally[brew(sides, face, face + extra, against, exactly)] += count
    return {each: Fraction(tally[each], tally.total()) for each in Brew}
