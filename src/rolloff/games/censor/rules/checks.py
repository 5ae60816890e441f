"""The opposed roll, and its exact odds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod

from rolloff.dice.distribution import ways
from rolloff.dice.notation import Formula


class Outcome(StrEnum):
    WIN = "win"
    MATCH = "match"
    LOSE = "lose"


class Ties(StrEnum):
    """What becomes of a tie to which no rule gives a meaning."""

    MATCH = "match"
    REROLL = "reroll"
    ROLLER = "roller"


def outcome(mine: int, theirs: Sequence[int], ties: Ties = Ties.MATCH) -> Outcome:
    """Beat every opposing total to win. Equal the best of them to match."""
    if mine == max(theirs):
        return Outcome.WIN if ties is Ties.ROLLER else Outcome.MATCH
    return Outcome.WIN if mine > max(theirs) else Outcome.LOSE


def rolls_again(result: Outcome, ties: Ties) -> bool:
    return result is Outcome.MATCH and ties is Ties.REROLL


@dataclass(frozen=True)
class Odds:
    win: Fraction
    match: Fraction
    lose: Fraction


@lru_cache(maxsize=4096)
def odds(mine: Formula, theirs: tuple[Formula, ...], ties: Ties = Ties.MATCH) -> Odds:
    """The rule itself, run over every total."""
    tally: Counter[Outcome] = Counter()
    for (total, count), *others in product(*(ways(each).items() for each in (mine, *theirs))):
        result = outcome(total, [other for other, _ in others], ties)
        if not rolls_again(result, ties):
            tally[result] += count * prod(count for _, count in others)
    return Odds(*(Fraction(tally[result], tally.total()) for result in Outcome))
