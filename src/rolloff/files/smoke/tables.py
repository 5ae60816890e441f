"""Replacement tables, each a file named after the table that it replaces."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import ClassVar

from rolloff.engine.step import Step
from rolloff.engine.words import counted
from rolloff.errors import Invalid
from rolloff.files.parcel import Choices, Parcel
from rolloff.games.smoke.actions.tables import ReplaceTables
from rolloff.games.smoke.tables import book, files
from rolloff.table.play import Play


def table_named(path: str) -> str | None:
    """Google Sheets puts the workbook's name first, as in `Our game - weapons.csv`."""
    stem = PurePosixPath(path).stem.rpartition(" - ")[2]
    name = book.named(re.sub(r"(?i)( ?\([0-9]+\)| copy)$", "", stem))
    return name if name in book.ROW_OF else None


def table_with(headings: Iterable[str]) -> str | None:
    """The one table that has these columns, and needs no others."""
    given = set(map(book.named, filter(None, headings)))

    def fits(table: str) -> bool:
        fields = book.ROW_OF[table].model_fields
        needed = {name for name, field in fields.items() if field.is_required()}
        return len(needed) > 1 and needed <= given <= fields.keys()

    found = list(filter(fits, book.ROW_OF))
    return found[0] if len(found) == 1 else None


class Replacements(Parcel):
    kind: ClassVar[str] = "tables"

    def __init__(self, name: str, texts: Mapping[str, str]) -> None:
        self.name, self._texts = name, dict[str, str]()
        self._others = [path for path in texts if not table_named(path)]
        for path, text in texts.items():
            if (table := table_named(path)) in self._texts:
                raise Invalid(f"{name} has two files for the {book.words(table)}.")
            if table:
                self._texts[table] = text
        if not self._texts:
            names = ", ".join(book.ROW_OF)
            raise Invalid(f"{name} has no adventure.yaml, and no CSV named after a table: {names}.")
        self._rows = {table: len(files.read(table, text)) for table, text in self._texts.items()}

    def facts(self) -> dict[str, object]:
        return {"game": "smoke", "tables": self._rows, "problems": list(self._strays())}

    def words(self) -> Iterator[str]:
        yield f"{self.name} has tables for Where There’s Smoke:"
        for table, rows in self._rows.items():
            yield f"  {book.words(table).capitalize()}: {counted(rows, 'row')}"
        yield from self._strays()

    def _strays(self) -> Iterator[str]:
        for path in self._others:
            hint = book.hint(book.named(PurePosixPath(path).stem), book.ROW_OF)
            yield f"{path} is named after no table, and is not read.{hint}"

    def bring_in(self, step: Step, play: Play, choices: Choices) -> None:
        step.gm_only("replace tables")
        self.must_be_for("smoke", play)
        ReplaceTables.read({"tables": self._texts}).apply(step)
