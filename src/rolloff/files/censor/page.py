"""A pasted page as its author's lines: without a blog's marks, and with wrapped lines whole."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rolloff.files.cells import plain
from rolloff.files.censor import printed
from rolloff.files.censor.terms import SKILLS
from rolloff.files.roster import Remark

WIDEST_WRAP = 130  # Characters.
_MARKS = re.compile(r"^(?:(?:[-*•·>]|#+)(?: |$)|>)+|\*\*|__|^\*(?=\w)|(?<=\S)\*$|[\u200b\ufeff\0]")
_UNFINISHED = re.compile(r"(?i)(?:[,;]| (?:a|an|the|of|to|in|and|or|with|by|at|from))$")


class Line(NamedTuple):
    number: int
    text: str

    def remark(self, why: str = "") -> Remark:
        return Remark(f"Line {self.number}", self.text, why)


def lines_of(text: str) -> Iterator[Line]:
    raw = text.splitlines()
    full = _full_line(raw)
    held, above = None, ""  # The line so far, and the last part of it.
    for number, line in enumerate(raw, 1):
        line = " ".join(line.split())
        line = _MARKS.sub("", line) if line and len(line) <= printed.LONGEST else line
        if held and line and _goes_on(held.text, above, line, full):
            held = Line(held.number, f"{held.text} {line}")
        elif line:
            yield from [held] if held else ()
            held = Line(number, line)
        above = line
    yield from [held] if held else ()


def _full_line(lines: list[str]) -> float:
    """If the text was wrapped, the length from which a line has probably been broken."""
    widest = max(map(len, lines), default=0)
    wrapped = 50 <= widest <= WIDEST_WRAP and sum(len(line) > 0.8 * widest for line in lines) >= 3
    return 0.7 * widest if wrapped else float("inf")


def _goes_on(whole: str, above: str, line: str, full: float) -> bool:
    if len(line) < 5 and re.fullmatch("(?i)1?d[0-9]+|0", line):  # A table, pasted cell by cell.
        return plain(whole) in SKILLS and not printed.has_dice(whole)
    if len(above) < 30 or len(whole) > 20_000:
        return False
    if len(above) >= full and line.endswith(":") and printed.introduction(f"{whole} {line}"):
        return True
    is_open = whole.rfind("(") > whole.rfind(")")
    is_cut = _UNFINISHED.search(above[-8:]) or (len(above) >= full and above[-1] not in '.!?:)”"')
    if not (is_open or is_cut) or any(map(printed.is_known, printed.stats_in(line))):
        return False
    return is_open or not (
        re.match(r"[0-9]+\.? [A-Z]|[\w ]{1,20}: ", line) or printed.one_liner(line)
    )
