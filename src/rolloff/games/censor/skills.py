"""The skills, and the ladder of dice that they climb."""

from enum import StrEnum
from functools import cached_property


class Die(StrEnum):
    NONE = "0"
    D4 = "d4"
    D6 = "d6"
    D8 = "d8"
    D10 = "d10"
    D12 = "d12"
    D20 = "d20"

    @classmethod
    def _missing_(cls, value: object) -> Die | None:
        typed = str(value).strip().lower().removeprefix("1d").removeprefix("d")
        return next((die for die in cls if str(die.sides) == typed), None)

    @cached_property
    def sides(self) -> int:
        return int(self.value.removeprefix("d"))

    def up(self, top: Die) -> Die:
        """One rung higher, unless that would pass `top`."""
        return next((die for die in Die if self.sides < die.sides <= top.sides), self)

    def down(self) -> Die:
        return next((die for die in reversed(Die) if die.sides < self.sides), self)


def lowest(*dice: Die) -> Die:
    return min(dice, key=lambda die: die.sides)


class Skill(StrEnum):
    ACUITY = "acuity"
    ALCHEMY = "alchemy"
    ARCHERY = "archery"
    FETCHES_AND_FETISHES = "fetches_and_fetishes"
    FLUTE = "flute"
    GAMBLING = "gambling"
    HORSEMANSHIP = "horsemanship"
    IMPERSONATION = "impersonation"
    POETRY = "poetry"
    PROPHECY = "prophecy"
    PROWESS = "prowess"
    HORSE_ARCHERY = "horse_archery"
    ALACRITY = "alacrity"

    @property
    def label(self) -> str:
        return self.value.replace("_", " ").title().replace("And", "and")


HEXED = "-d4"  # On every roll.
DERIVED = (Skill.HORSE_ARCHERY, Skill.ALACRITY)
ELEVEN = tuple(skill for skill in Skill if skill not in DERIVED)
ORDINARY = tuple(skill for skill in ELEVEN if skill is not Skill.PROPHECY)
DEFAULTS = dict.fromkeys(ELEVEN, Die.D4) | {Skill.PROPHECY: Die.NONE}
