"""The sheets of an xlsx file, as rows of text."""

import re
import warnings
from collections.abc import Iterator, Mapping
from datetime import datetime
from io import BytesIO
from itertools import islice
from typing import Any
from unicodedata import normalize

lazy from openpyxl import load_workbook

from rolloff.errors import Invalid
from rolloff.reading.rows import Row, unguarded

LAST_ROW = 2**20  # Of any spreadsheet.
MOST_CELLS = 2_000_000
# openpyxl tells of neither of these when it streams a sheet.
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})([0-9]{1,7}):\1([0-9]{1,7})"')
_UNWORKED = re.compile(rb'<c r="(\w{2,10})"(?: s="\w{1,9}")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def is_workbook(files: Mapping[str, bytes]) -> bool:
    return "xl/workbook.xml" in files


def rows_in(files: Mapping[str, bytes]) -> int:
    """Those that hold anything, counted without parsing."""
    sheets = (xml for path, xml in files.items() if path.startswith("xl/worksheets/"))
    return sum(
        b"v>" in row or b"is>" in row for xml in sheets for row in xml.split(b"row>", LAST_ROW)
    )


def sheets_of(
    data: bytes, files: Mapping[str, bytes], name: str, rows: int = LAST_ROW
) -> dict[str, list[Row]]:
    """The first so many `rows` of each. `files` are the same workbook, unzipped."""
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles.
            book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            return {sheet.title: list(_rows(sheet, files, rows)) for sheet in book.worksheets}
    except Exception as error:  # openpyxl has no error of its own for a damaged part.
        raise Invalid(f"{name} cannot be read as a workbook: {error}.") from None


def _rows(sheet: Any, files: Mapping[str, bytes], rows: int) -> Iterator[Row]:
    """A cell that is merged with those below it speaks for them all."""
    xml = files[sheet._worksheet_path]
    if unworked := b"</f>" in xml and _UNWORKED.search(xml):
        raise ValueError(
            f"the formula in {unworked[1].decode()} has no value yet. Open and save it"
        )
    merged = {(int(top), _index(column)): int(end) for column, top, end in _MERGED.findall(xml)}
    carried: dict[int, tuple[int, str]] = {}  # By column, the last row and the text.
    sheet.reset_dimensions()  # Some programs write the wrong ones.
    cells = 0
    for number, row in enumerate(islice(sheet.iter_rows(values_only=True), rows), 1):
        if (cells := cells + len(row)) > MOST_CELLS:
            raise ValueError(f"it has more than {MOST_CELLS:,} cells")
        if row and any(texts := [_text(value) for value in row]):
            carried = {at: each for at, each in carried.items() if each[0] >= number}
            for at, text in enumerate(texts if merged else ()):
                if (number, at) in merged:
                    carried[at] = merged[number, at], text
            for at, (_, text) in carried.items():
                texts += [""] * (at + 1 - len(texts))
                texts[at] = text
            yield Row(number, [*texts, ""])  # Even a row of one cell is divided into cells.


def _index(column: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(column))) - 1


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case datetime():
            return value.date().isoformat()
        case float() if value.is_integer():
            return str(int(value))
    return unguarded(normalize("NFC", str(value)).strip())
