"""Exact counts of the ways that dice can fall."""

from collections import Counter
from fractions import Fraction

from rolloff.dice.notation import Formula


def ways(formula: Formula) -> Counter[int]:
    """How many of the equally likely throws give each total."""
    counts = Counter({formula.bonus: 1})
    for sign, sides in zip(formula.signs, formula.sides, strict=True):
        before, counts = counts, Counter()
        for total, count in before.items():
            for face in range(1, sides + 1):
                counts[total + sign * face] += count
    return counts


def percent(chance: Fraction) -> str:
    """Only certainty shows as 0% or 100%."""
    whole = int(chance * 100 + Fraction(1, 2))
    if whole == 0 and chance > 0:
        return "<1%"
    if whole == 100 and chance < 1:
        return ">99%"
    return f"{whole}%"
