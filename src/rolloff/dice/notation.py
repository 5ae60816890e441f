"""Dice as people write them: `d8`, `3d6`, `d20+d8`, `d4-1`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from rolloff.errors import Invalid

MOST_DICE = 200
MOST_SIDES = 1000
LONGEST = 100

_DASHES = str.maketrans("−–—", "---")
_TERM = re.compile(r"\s*([+-]?)\s*(?:([0-9]*)\s*d\s*([0-9]+)|([0-9]+))\s*")


@dataclass(frozen=True)
class Formula:
    """Some dice, each added or taken away, and a flat bonus."""

    sides: tuple[int, ...] = ()
    signs: tuple[int, ...] = ()
    bonus: int = 0

    def total(self, faces: Sequence[int]) -> int:
        return self.bonus + sum(sign * face for sign, face in zip(self.signs, faces, strict=True))

    @property
    def least(self) -> int:
        return self.total([1 if sign > 0 else sides for sign, sides in self._dice])

    @property
    def most(self) -> int:
        return self.total([sides if sign > 0 else 1 for sign, sides in self._dice])

    @property
    def _dice(self) -> list[tuple[int, int]]:
        return list(zip(self.signs, self.sides, strict=True))

    def __add__(self, other: Formula) -> Formula:
        return Formula(self.sides + other.sides, self.signs + other.signs, self.bonus + other.bonus)

    def __str__(self) -> str:
        terms = []
        for (sign, sides), run in groupby(self._dice):
            count = len(list(run))
            terms.append(f"{'+' if sign > 0 else '-'}{count if count > 1 else ''}d{sides}")
        if self.bonus or not terms:
            terms.append(f"{self.bonus:+}")
        return "".join(terms).removeprefix("+")


def die(sides: int) -> Formula:
    """With no sides, a flat 0."""
    return Formula((sides,), (1,)) if sides else Formula()


@lru_cache(maxsize=1024)
def parse(text: str) -> Formula:
    if len(text) > LONGEST:
        raise Invalid(f"A roll can be at most {LONGEST} characters long.")
    typed = text.lower().translate(_DASHES)
    formula, at = Formula(), 0
    while at < len(typed) or not at:
        term = _TERM.match(typed, at)
        if not term or (at and not term[1]):
            raise Invalid(f"{text!r} is not a roll. Write it like d8, 3d6, d20+d8 or d4-1.")
        formula += _term(*term.groups(), room=MOST_DICE - len(formula.sides))
        at = term.end()
    if abs(formula.bonus) > MOST_SIDES:
        raise Invalid(f"A flat number in a roll can be at most {MOST_SIDES}.")
    return formula


def _term(mark: str, count: str, sides: str, flat: str, *, room: int) -> Formula:
    sign = -1 if mark == "-" else 1
    if flat:
        return Formula(bonus=sign * int(flat))
    many = int(count or 1)
    if not 1 <= int(sides) <= MOST_SIDES:
        raise Invalid(f"A die has from 1 to {MOST_SIDES} sides, not {sides}.")
    if not 1 <= many <= room:
        raise Invalid(f"A roll takes from 1 to {MOST_DICE} dice.")
    return Formula((int(sides),) * many, (sign,) * many)
