"""Dice, numbers and bands of fighters, read as people type them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from rolloff.dice import notation
from rolloff.dice.notation import Formula
from rolloff.errors import Invalid

MOST_PIPS = 400  # All the sides in one roll, added up.
MOST_SIDES = 40  # The same, for a fighter.
MODIFIERS = (-50, 50)
Dice = str | int
Number = str | float
Armor = str | float | None

_DASHES = str.maketrans("−–—", "---")
_QUARTERS = {
    **dict.fromkeys(["", "0", "0%", "none", "no", "-"], 0),
    **dict.fromkeys(["1/4", "¼", "0.25", ".25", "25%"], 1),
    **dict.fromkeys(["1/2", "2/4", "½", "0.5", ".5", "50%"], 2),
}
_BAND = re.compile(r"(?:([0-9]{1,9})(?:[x×*]|(?=d)))?([^:]+)(?::(.*))?", re.IGNORECASE)
_ONE_TERM = re.compile("[0-9xd+:/-]+")
_SPARE = re.compile(r"(?<![0-9\s])\s+|\s+(?![0-9\s])|(?<=[0-9])\.0+$")
_JOINS = re.compile(r"\s*([+\-:/])\s*|(?<=[0-9])\s*([x×*])\s*|(?<![a-wyz])(d)\s+", re.IGNORECASE)
_BETWEEN = ("v", "vs", "vs.", "versus", "against", "and")


class TooMany(Invalid):
    """More fighters than exact odds can take."""

    def __init__(self, why: str) -> None:
        super().__init__(f"{why} For more, forecast it as a battle.")


def plain(typed: object) -> str:
    """In lowercase, with 4.0 as 4, and with no spaces but those that keep two numbers apart."""
    return _SPARE.sub("", str(typed).lower().translate(_DASHES))


def _dice(typed: Dice) -> Formula:
    formula = notation.parse(str(typed))
    if formula.bonus and not formula.sides:
        meant = formula.bonus if formula.bonus > 1 else 8
        raise Invalid(f"{typed!r} is not a die. Write it like d{meant}, d12+2 or 0.")
    return formula


def roll(typed: Dice) -> Formula:
    """Any dice and modifiers, or 0."""
    formula = _dice(typed)
    if sum(formula.sides) > MOST_PIPS:
        raise Invalid(f"For odds, the sides of a roll’s dice can add up to {MOST_PIPS}.")
    return formula


def skill(typed: Dice) -> Formula:
    """One die and any modifiers, or 0."""
    formula = _dice(typed)
    if re.match(r"\s*([2-9]|[1-9][0-9]+)\s*d", str(typed).lower()):
        raise Invalid(f"A skill is one die, not {typed!r}.")
    if formula.signs[:1] == (-1,) or sum(formula.sides) > MOST_SIDES:
        raise Invalid(
            f"A skill is a die and its modifiers, with {MOST_SIDES} sides in all at most."
        )
    return formula


def whole(typed: Number, name: str, least: int, most: int) -> int:
    if type(typed) is not int:
        if not re.fullmatch("[+-]?[0-9]{1,9}", text := plain(typed)):
            raise Invalid(f"{name} is a whole number, not {typed!r}.")
        typed = int(text)
    if not least <= typed <= most:
        raise Invalid(f"{name} is from {least} to {most}, not {typed}.")
    return typed


def modifier(typed: Number, name: str = "A modifier") -> int:
    return whole(typed, name, *MODIFIERS)


def flags(**given: object) -> None:
    for name, value in given.items():
        if value not in (True, False):
            raise Invalid(f"{name} is True or False, not {value!r}.")


def share(typed: str | float) -> float:
    """0.9, 90 and 90% are all nine times in ten."""
    number = re.fullmatch(r"\s*([0-9]*[.,]?[0-9]+)\s*(%?)\s*", str(typed))
    value = float(number[1].replace(",", ".")) if number else 0
    value /= 100 if number and (number[2] or value > 1) else 1
    if not 0 < value < 1:
        raise Invalid(f"A chance is above 0% and below 100%, such as 90%, not {typed!r}.")
    return value


def quarters(armor: Armor) -> int:
    typed = "" if armor is None else plain(armor)
    if typed not in _QUARTERS:
        raise Invalid(f"Armor is 0, 1/4 or 1/2, not {armor!r}.")
    return _QUARTERS[typed]


def slug(typed: str) -> str:
    return "-".join(str(typed).lower().replace("_", " ").split())


def one_of[S: str](typed: str, name: str, options: Iterable[S]) -> S:
    sought, known = slug(typed), list(options)
    for option in known:
        if option == sought:
            return option
    near = "".join(f" Did you mean {each!r}?" for each in get_close_matches(sought, known, 1))
    raise Invalid(f"{name} is one of {', '.join(known)}, not {typed!r}.{near}")


def terms(text: str) -> list[str]:
    """Several rolls or bands on a line. `d8 + 1 vs 3 x d6` is two."""
    joined = _JOINS.sub(lambda found: found[found.lastindex or 0], text.translate(_DASHES))
    return [each for each in re.split(r"[\s,;]+", joined) if each and each.lower() not in _BETWEEN]


def counted(listed: Iterable[str]) -> list[str]:
    """Where bands are expected, a number and then a die are one term. A 0 is a fighter."""
    joined: list[str] = []
    for each in listed:
        if joined and each[0] in "dD" and re.fullmatch("[1-9][0-9]*", joined[-1]):
            joined[-1] += f"x{each}"
        else:
            joined.append(each)
    return joined


def numbers(text: str) -> list[str]:
    """Several modifiers on a line. `+3 vs − 1` is two, and `3x+1` is three."""
    joined = re.sub(r"([+-])\s+", r"\1", text.translate(_DASHES))
    found = []
    for each in re.split(r"[\s,;]+", re.sub(r"\s*[xX×*]\s*", "x", joined)):
        times, _, value = each.rpartition("x")
        many = re.fullmatch("[1-9][0-9]?", times)
        found += [value] * int(times) if many else [each]
    return [each for each in found if each and each.lower() not in _BETWEEN]


@dataclass(frozen=True)
class Band:
    """So many fighters, all alike."""

    count: int
    die: Dice
    armor: Armor = None


Bands = str | Band | Sequence[str | Band]


def _band(term: str) -> Band:
    if not (parts := _BAND.fullmatch(term)):
        raise Invalid(f"{term!r} is not a band. Write it like 12xd8, or 12xd8:1/4 in armor.")
    return Band(int(parts[1] or 1), parts[2], parts[3] or None)


def bands(typed: Bands) -> list[Band]:
    """`12xd8`, `12d8` or `12 d8`, and `12xd8:1/4` in armor. A die alone is a band of one."""
    if isinstance(typed, Band):
        listed = [Band(whole(typed.count, "A band’s number", 1, 9999), typed.die, typed.armor)]
    elif isinstance(typed, str) or not isinstance(typed, Sequence):
        text = str(typed)
        listed = [*map(_band, [text] if _ONE_TERM.fullmatch(text) else counted(terms(text)))]
    else:
        listed = [band for each in typed for band in bands(each)]
    if not listed or not all(band.count for band in listed):
        raise Invalid("Name at least one fighter, like d6 or 3xd6.")
    return listed


def alike(typed: Bands, name: str) -> Band:
    first, *others = bands(typed)
    if others:
        raise Invalid(f"{name} is all of one kind, like 12xd8, or 12xd8:1/4 in armor.")
    return first


def single(typed: Bands, otherwise: str) -> Band:
    first, *others = bands(typed)
    if others or first.count > 1:
        raise Invalid(otherwise)
    return first


def wearing(band: Band, armor: Armor) -> Band:
    """Armor may be given with the band or apart from it, so long as the two agree."""
    if armor in (None, ""):
        return band
    if band.armor is not None and quarters(band.armor) != quarters(armor):
        raise Invalid(f"Armor is given twice, as {band.armor} and as {armor}. Leave one out.")
    return Band(band.count, band.die, armor)


def head_count(listed: Sequence[Band], most: int, why: str) -> None:
    if (count := sum(band.count for band in listed)) > most:
        raise TooMany(f"{why} {most}, not {count}.")
