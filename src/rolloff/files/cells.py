"""Cells that both games' rosters have, read as people type them."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from pydantic import BaseModel, ValidationError

from rolloff.engine.model import fault
from rolloff.errors import Invalid

PROSE = {"Name": "name", "Role": "role", "Description": "description", "Notes": "notes"}
ALSO_CALLED = {
    **dict.fromkeys(["names", "character", "character name", "full name", "npc", "who"], "Name"),
    **dict.fromkeys(["occupation", "job", "calling"], "Role"),
    **dict.fromkeys(["note", "gm notes", "comment", "comments", "remarks"], "Notes"),
    **dict.fromkeys(["place", "where"], "Location"),
    **dict.fromkeys(["equipment", "items", "inventory"], "Gear"),
    "stock": "Stat block",
}
BLANKS = ("", "-", "–", "—")


@lru_cache(maxsize=4096)
def plain(words: str) -> str:
    """Without case, punctuation or anything in brackets: `F&F (die)` is `f and f`."""
    words = re.sub(r"\([^()]*\)", " ", normalize("NFKC", words[:100]).casefold())
    return " ".join(re.findall(r"[^\W_]+|#", words.replace("&", " and ")))


def by_plain_name(headings: Iterable[str]) -> dict[str, str]:
    return ALSO_CALLED | {plain(each): each for each in headings}


def is_blank(cell: str) -> bool:
    return cell in BLANKS


def ticked(cell: str, column: str) -> bool:
    if cell.lower() in ("yes", "y", "true", "x", "1", "✓", "✔"):
        return True
    if is_blank(cell) or cell.lower() in ("no", "n", "false", "0"):
        return False
    raise Invalid(f"{column} is yes or no, not “{cell[:40]}”.")


def listed(cell: str) -> list[str]:
    """Split at commas and semicolons, but not at those in brackets."""
    parts = (part.strip() for part in re.findall(r"(?:\([^()]{0,300}\)|[^,;\n])+", cell))
    return [part for part in parts if not is_blank(part)]


def gear_in(cell: str) -> tuple[tuple[int, str], ...]:
    """`4 × Ration; Rope` is four of one, and one of the other."""
    found = (re.findall(r"^(?:([0-9]{1,4}) ?[x×*] |)(.+)", each)[0] for each in listed(cell))
    return tuple((int(number or 1), name.strip()) for number, name in found)


def gear_cell(gear: Iterable[tuple[int, str]]) -> str:
    named = ((number, " ".join(re.sub("[,;]", " ", name).split())) for number, name in gear)
    return "; ".join(name if number == 1 else f"{number} × {name}" for number, name in named)


def checked[M: BaseModel](model: type[M], fields: Mapping[str, Any]) -> M:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise Invalid(fault(error.errors()[0])) from None
