"""Works out what a file is from what it holds, and reads it as that."""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from pydantic_core import from_json

from rolloff.engine.world import World
from rolloff.errors import Invalid
from rolloff.files import header, spreadsheet, veterans
from rolloff.files.adventure import Pack
from rolloff.files.maps import universal
from rolloff.files.parcel import Parcel
from rolloff.files.pictures import Picture
from rolloff.files.roster import MOST_ROWS, Columns, Roster, columns_of, too_many
from rolloff.games import catalog
from rolloff.reading import archive, images, workbook
from rolloff.reading.rows import rows_of
from rolloff.reading.text import decoded
from rolloff.store import file
from rolloff.story.bundle import FRONT_PAGE, Bundle
lazy from rolloff.files.censor import blocks
lazy from rolloff.files.smoke.tables import Replacements, table_named, table_with

LARGEST_FILE = 64 * 2**20
LARGEST_TEXT = 16_000_000  # A roster, or stat blocks.
MOST_VALUES = 2_000_000  # In JSON, or cells.
_JSON = re.compile(rb'[\s\0\x80-\xff]{0,99}(\{[\s\0]{0,99}["}]|\[[\s\0]{0,99}\{)')
_NOT_READ = {
    rb"II\*\0|MM\0\*|BM....\0\0|....ftyp|<svg": "a picture, but not PNG, JPEG, WebP or GIF",
    b"%PDF": "a PDF. Copy its text, and paste that",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file, or has a password. Save it as xlsx or CSV",
    rb"\{\\rtf": "rich text. Copy its text, and paste that",
}
_OFFICE = {
    "word/document.xml": "Copy its text, and paste that",
    "content.xml": "Save it as xlsx or CSV",
}


def too_large(name: str) -> Invalid:
    return Invalid(f"{name} is larger than {LARGEST_FILE >> 20} MB, the most that can be read.")


class Reader:
    """For a campaign, whose game it tries first and whose tables it goes by, or for none."""

    def __init__(self, game: str = "", world: World | None = None) -> None:
        ids = sorted(catalog.GAMES, key=lambda id: id != game)
        self._games: list[Callable[[], Columns]] = [
            cache(partial(columns_of, id, world if id == game else None)) for id in ids
        ]

    def at(self, name_or_path: str) -> Parcel:
        path = Path(name_or_path).expanduser()
        if name_or_path.lower() in catalog.built_in() or not (path.exists() or path.suffix):
            return Pack.read(catalog.adventure(name_or_path)[1])
        if path.is_dir() or path.name.lower() in (FRONT_PAGE, "adventure.yml"):
            return self.stored(path)
        if not path.is_file():
            raise Invalid(f"There is no file at {path}.")
        if path.suffix.lower() == file.SUFFIX:
            return self.stored(path)
        if path.stat().st_size > LARGEST_FILE:
            raise too_large(path.name)
        return self.file(path.name, path.read_bytes())

    def stored(self, path: Path) -> Parcel:
        """Only a campaign, an adventure or tables, so that a path is no way to read other files."""
        if path.suffix.lower() == file.SUFFIX:
            return veterans.from_file(path.name, path)
        return self.folder(Bundle.at(path))

    def folder(self, bundle: Bundle) -> Parcel:
        if bundle.front:
            return Pack.read(bundle)

        return Replacements(bundle.name, {path: bundle.text(path) for path in bundle.files})

    def file(self, name: str, data: bytes) -> Parcel:
        if len(data) > LARGEST_FILE:
            raise too_large(name)
        if images.is_picture(data):
            return Picture.read(name, data)
        if archive.is_zip(data):
            return self._zip(name, data, archive.unzipped(data, name))
        if data.startswith(file.SIGNATURE):
            return veterans.from_file(name, data)
        for start, what in _NOT_READ.items():
            if re.match(start, data, re.DOTALL):
                raise Invalid(f"{name} is {what}.")
        if name.lower().endswith((".yaml", ".yml")):
            return Pack.read(Bundle.of(name, {FRONT_PAGE: data}))
        if _JSON.match(data) or name.lower().endswith(("vtt", ".json")):
            return self._json(name, data)
        if len(data) > LARGEST_TEXT:
            raise Invalid(f"{name} is more than {LARGEST_TEXT // 10**6} MB of text. Split it up.")
        return self._text(name, normalize("NFC", decoded(data, name)))

    def _zip(self, name: str, data: bytes, files: Mapping[str, bytes]) -> Parcel:
        for part, advice in _OFFICE.items():
            if part in files:
                raise Invalid(f"{name} is a kind of document that cannot be read. {advice}.")
        if not workbook.is_workbook(files):
            return self.folder(Bundle.of(name, files))
        if (extra := workbook.rows_in(files) - MOST_ROWS) > 0:  # Reading them all takes seconds.
            rows = header.LAST_HEADER
            tops = workbook.sheets_of(data, files, name, rows) if extra < MOST_ROWS else {}
            if extra > sum(header.among(top, self._games).at + 1 for top in tops.values()):
                raise too_many(name)
        sheets = workbook.sheets_of(data, files, name)
        return _found(spreadsheet.from_sheets(name, sheets, self._games))

    def _json(self, name: str, saved: bytes) -> Parcel:
        if sum(map(saved.count, b",[{")) > MOST_VALUES:
            raise Invalid(f"{name} has more than {MOST_VALUES:,} values.")
        text = decoded(saved, name)
        try:
            data = from_json(text, allow_inf_nan=False, cache_strings="keys")
        except ValueError as error:
            raise Invalid(f"{name} is not whole JSON: {error}. Export it again.") from None
        match data:
            case {"resolution": _}:
                return universal.read(name, data)
            case {"rolloff": _} | {"view": _}:
                return veterans.from_json_export(name, data)
            case {"characters": list(people)} | list(people):
                return _found(spreadsheet.from_records(name, people, self._games))
        raise Invalid(f"{name} is JSON, but has no `resolution` as a map has, and no `characters`.")

    def _text(self, name: str, text: str) -> Parcel:
        """A table of weapons has a Name column too, but little else that a roster has."""
        found, separator = header.in_text(text, self._games)
        if "Name" in found.named and found.is_unclear:
            top = next(islice(rows_of(text, separator), found.at, None))
            if table := table_with(top.cells) or (len(found.named) < 3 and table_named(name)):
                return Replacements(name, {table: text})
        may_be_prose = "Name" not in found.named or len(found.named) == 1
        if may_be_prose and ((roster := blocks.read(name, text)).drafts or not found.named):
            return _found(roster)
        if text.count(separator) > MOST_VALUES:
            raise Invalid(f"{name} has more than {MOST_VALUES:,} cells. Split it up.")
        return _found(spreadsheet.from_sheets(name, {"": rows_of(text, separator)}, self._games))


def _found(roster: Roster) -> Roster:
    if roster.drafts:
        return roster
    if lines := "\n".join(map(str, roster.unread[:20])):
        raise Invalid(f"{roster.name} has nobody who could be read.\n{lines}")
    raise Invalid(
        f"{roster.name} has nobody in it. A roster has a row of headings, such as Name and "
        "Acuity, and a row for each person. A stat block has a name, then lines like “Acuity: d8”."
    )
