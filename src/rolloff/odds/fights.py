"""Investigating Censor: one Fight, and fighting on to the end."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import comb, prod

from rolloff.dice.distribution import Ways, ways
from rolloff.errors import Invalid
from rolloff.odds import typed
from rolloff.odds.ends import End
from rolloff.odds.typed import Band, Bands
lazy from rolloff.odds import bands

LARGEST_STACK = 8
LARGEST_BAND = 120
STALEMATE = "Every roll would tie, so nobody could ever fall."
_LONE_FIRST = "The lone fighter goes first, and then the stack. For two bands, ask for a melee."
MELEE_BAND = "A band in a melee"
Counts = tuple[int, ...]  # One for each kind of fighter in a stack.


@dataclass(frozen=True)
class Kind:
    totals: Ways
    armor: int  # Quarters.

    @classmethod
    def of(cls, band: Band) -> Kind:
        return cls(ways(typed.skill(band.die)), typed.quarters(band.armor))


@dataclass(frozen=True)
class Losses:
    """The ways, out of the `whole`, that the lone fighter falls, or else so many of each kind."""

    lone: int
    stack: dict[Counts, int]
    whole: int


def losses(lone: Kind, kinds: Sequence[Kind], counts: Counts) -> Losses:
    """One higher roll beats the lone fighter. Failing that, they beat everyone whom they outrolled.

    Given the lone fighter's total, the others' fates are independent. Armor is a d4 for each.
    """
    tally = [0] * prod(count + 1 for count in counts)
    for total, lone_ways in lone.totals.items():
        joint = [4 * lone_ways]
        for kind, count in zip(kinds, counts, strict=True):
            below = sum([n for each, n in kind.totals.items() if each < total])
            falls, stays = (
                below * (4 - kind.armor),
                below * kind.armor + 4 * kind.totals.get(total, 0),
            )
            each_way = [comb(count, k) * falls**k * stays ** (count - k) for k in range(count + 1)]
            joint = [a * b for a in joint for b in each_way]
        tally = [a + b for a, b in zip(tally, joint, strict=True)]
    theirs = prod((4 * sum(k.totals.values())) ** n for k, n in zip(kinds, counts, strict=True))
    whole = 4 * sum(lone.totals.values()) * theirs
    falls = (whole - sum(tally)) // 4 * (4 - lone.armor)
    tally[0] += whole - sum(tally) - falls  # Their armor held, and the stack is safe too.
    return Losses(
        falls, dict(zip(product(*(range(n + 1) for n in counts)), tally, strict=True)), whole
    )


def _lined_up(lone: str | Band, stack: Bands) -> tuple[Kind, list[Kind], Counts]:
    alone, listed = typed.single(lone, _LONE_FIRST), typed.bands(stack)
    typed.head_count(listed, LARGEST_STACK, "A stack is at most")
    return Kind.of(alone), [*map(Kind.of, listed)], tuple(band.count for band in listed)


@dataclass(frozen=True)
class Fight:
    lone_falls: Fraction
    all_fall: Fraction
    nobody_falls: Fraction
    fallen: dict[int, Fraction]  # Of the stack.


def fight(lone: str | Band, stack: Bands) -> Fight:
    """One round of one fighter against up to eight."""
    alone, kinds, counts = _lined_up(lone, stack)
    lost, tally = losses(alone, kinds, counts), [0] * (sum(counts) + 1)
    for felled, count in lost.stack.items():
        tally[sum(felled)] += count
    nobody, tally[0] = Fraction(tally[0], lost.whole), tally[0] + lost.lone
    fallen = {number: Fraction(count, lost.whole) for number, count in enumerate(tally)}
    return Fight(Fraction(lost.lone, lost.whole), fallen[sum(counts)], nobody, fallen)


def stand(lone: str | Band, stack: Bands) -> End:
    """One fighter against up to eight, round after round, until one side is gone."""
    alone, kinds, counts = _lined_up(lone, stack)
    reached, rounds = {counts: 1.0}, 0.0
    beaten = dict.fromkeys(range(1, sum(counts) + 1), 0.0)
    *states, gone = product(*(range(count, -1, -1) for count in counts))
    for left in (each for each in states if each in reached):
        lost = losses(alone, kinds, left)
        if not (changes := lost.whole - lost.stack.pop(gone)):
            raise Invalid(STALEMATE)
        chance = reached[left]
        rounds += chance * (lost.whole / changes)
        beaten[sum(left)] += chance * (lost.lone / changes)
        for felled, count in lost.stack.items():
            if count:
                after = tuple([had - fell for had, fell in zip(left, felled, strict=True)])
                reached[after] = reached.get(after, 0) + chance * (count / changes)
    return End.of({1: reached.get(gone, 0.0)}, beaten, rounds)


def melee(first: str | Band, second: str | Band) -> End:
    """Two bands with no map. All pair off, the rest stack evenly, and they fight to the end."""
    one, other = typed.alike(first, MELEE_BAND), typed.alike(second, MELEE_BAND)
    for band in (one, other):
        typed.head_count([band], LARGEST_BAND, "Exact odds are for bands of at most")
    ours, theirs = Kind.of(one), Kind.of(other)

    return bands.to_the_end(
        fights_of(ours, theirs, other.count),
        fights_of(theirs, ours, one.count),
        one.count,
        other.count,
    )


def fights_of(lone: Kind, mob: Kind, most: int) -> list[tuple[float, list[float]]]:
    """For each size of stack: the chance that the lone fighter falls, and of so many others."""
    if lone.totals == mob.totals and len(lone.totals) == 1:
        raise Invalid(STALEMATE)
    each = (losses(lone, [mob], (size,)) for size in range(1, min(most, LARGEST_STACK) + 1))
    return [
        (lost.lone / lost.whole, [n / lost.whole for n in lost.stack.values()]) for lost in each
    ]
