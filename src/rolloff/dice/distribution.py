"""Exact counts of the ways that dice can fall."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from math import prod
from operator import sub

from rolloff.dice.notation import Formula

Ways = dict[int, int]  # How many of the equally likely throws give each total, in rising order.


def ways(
    added: Formula, less: Formula | None = None, onto: Mapping[int, int] | None = None
) -> Ways:
    """For a roll, less another if one is given, on top of any totals so far."""
    low = min(onto) if onto else 0
    counts = [onto.get(total, 0) for total in range(low, max(onto) + 1)] if onto else [1]
    for way, formula in ((1, added), (-1, less)):
        if formula:
            low += way * formula.bonus
            for sign, sides in zip(formula.signs, formula.sides, strict=True):
                # Each new count is the sum of the last `sides` old ones.
                padding = [0] * sides
                running = list(accumulate(counts + padding[1:]))
                counts = list(map(sub, running, padding + running, strict=False))
                low += 1 if sign == way else -sides
    return dict(enumerate(counts, low))


def highest(rolls: Sequence[Ways]) -> Ways:
    totals = range(max(map(min, rolls)), max(map(max, rolls)) + 1)
    up_to = [dict(zip(each, accumulate(each.values()), strict=True)) for each in rolls]
    tops = [(each, sum(roll.values())) for each, roll in zip(up_to, rolls, strict=True)]
    at_most = [prod([each.get(total, all) for each, all in tops]) for total in totals]
    return dict(zip(totals, map(sub, at_most, [0, *at_most], strict=False), strict=False))


def worse_of_two(sides: int) -> Ways:
    return {face: 2 * (sides - face) + 1 for face in range(1, sides + 1)}


def negated(counts: Ways) -> Ways:
    return {-total: count for total, count in reversed(counts.items())}


def shares[K: Hashable](
    weighted: Iterable[tuple[K, int]], every: Iterable[K] = ()
) -> dict[K, Fraction]:
    """Each result's part of the whole. Those in `every` come first, even if they never happen."""
    tally = dict.fromkeys(every, 0)
    for result, count in weighted:
        tally[result] = tally.get(result, 0) + count
    whole = sum(tally.values())
    return {result: Fraction(count, whole) for result, count in tally.items()}


def percent(chance: Fraction | float, places: int = 0) -> str:
    """Only certainty shows as 0% or 100%."""
    steps = 10**places
    shown = int(chance * 100 * steps + Fraction(1, 2))
    if shown == 0 and chance > 0:
        return f"<{1 / steps:.{places}f}%"
    if shown == 100 * steps and chance < 1:
        return f">{100 - 1 / steps:.{places}f}%"
    return f"{shown / steps:.{places}f}%"
