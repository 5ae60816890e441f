"""Tables as CSV, as a spreadsheet saves it or pastes it."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import resources

from pydantic import ValidationError

from rolloff.engine.model import fault
from rolloff.errors import Invalid
from rolloff.games.smoke.tables import book
from rolloff.games.smoke.tables.book import ROW_OF, Tables
from rolloff.games.smoke.tables.cells import NOTHING
from rolloff.games.smoke.tables.rows import Row
from rolloff.reading.rows import SEPARATORS, SUMS, as_csv, rows_of

MOST_ROWS = 1000
MOST_FAULTS = 8
_ASIDES = ("note", "notes", "remarks", "comment", "comments")  # Not `about`, which players read.


@cache
def stand_ins() -> Tables:
    folder = resources.files("rolloff.games.smoke.data")
    texts = {name: folder.joinpath(f"{name}.csv").read_text("utf-8") for name in ROW_OF}
    return Tables(id=book.STANDARD).but(**{name: read(name, text) for name, text in texts.items()})


def replace(tables: Tables, added: Tables, texts: Mapping[str, str]) -> Tables:
    """With these tables in place of those of the same name. A blank one is the stand-in again."""
    for name, text in texts.items():
        if name not in ROW_OF:
            raise Invalid(f"There is no table called {name!r}.{book.hint(name, ROW_OF)}")
        tables = put(tables, name, read(name, text) if text.strip() else stand_ins().rows(name))
    if faults := clashes(tables, added):
        raise Invalid("\n".join(map(str, faults)))
    return tables


def put(tables: Tables, name: str, rows: Mapping[str, Row]) -> Tables:
    others = tuple(each for each in tables.replaced if each != name)
    same = list(rows.values()) == list(stand_ins().rows(name).values())
    return tables.but(**{name: rows}, replaced=others if same else (*others, name))


def clashes(tables: Tables, added: Tables) -> list[book.Disagreement]:
    return list(book.disagreements(book.together(tables, added), stand_ins()))[:MOST_FAULTS]


def read(table: str, text: str, file: str = "") -> dict[str, Row]:
    model, title = ROW_OF[table], file or book.words(table).capitalize()
    if "\ufffd" in text:
        raise Invalid(f"{title}: some letters could not be read. Save the file as UTF-8.")
    found: dict[str, Row] = {}
    faults = []
    try:
        for line, cells in _records(model, text.lstrip("\ufeff")):
            try:
                row = model.model_validate(cells)
            except ValidationError as error:
                faults += [f"{title}, line {line}: {fault(each)}" for each in error.errors()]
                continue
            if found.setdefault(row.key, row) is not row:
                faults.append(f"{title}, line {line}: {row.name} is listed twice.")
    except Invalid as error:
        raise Invalid(f"{title}: {str(error).rstrip('.')}.") from None
    if faults or not found:
        raise Invalid("\n".join(faults[:MOST_FAULTS]) or f"{title}: it has a header but no rows.")
    return found


def _records(model: type[Row], text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The header is the first line with a `name` column, whatever separates its cells."""
    for separator in SEPARATORS:
        lines = rows_of(text, separator)
        headers = ([*map(book.named, line.cells)] for line in lines)
        if header := next((each for each in headers if "name" in each), None):
            break
    else:
        raise Invalid(f"no line names the columns. They are: {', '.join(columns(model))}")
    _check([name for name in header if name not in _ASIDES], model)
    for number, (line, cells, runs_on) in enumerate(lines):
        if number == MOST_ROWS:
            raise Invalid(f"a table has at most {MOST_ROWS:,} rows")
        if runs_on:
            raise Invalid(f"a cell on line {line} runs on over several rows. Close its quote")
        named = [*header, *[""] * len(cells)]
        if stray := [cell for name, cell in zip(named, cells, strict=False) if cell and not name]:
            raise Invalid(f"line {line} has {stray[0]!r} under no column. Is a quote missing?")
        pairs = zip(header, cells, strict=False)
        record = {name: cell for name, cell in pairs if cell and name not in _ASIDES}
        if record.get("name", "").lower() in SUMS:
            raise Invalid(f"line {line} is a total, not one of its rows. Delete it")
        if record and [*map(book.named, cells)] != header:
            yield line, record


def _check(header: list[str], model: type[Row]) -> None:
    for name in filter(None, header):
        if name not in model.model_fields:
            known = ", ".join(columns(model))
            raise Invalid(f"it has no column called {name!r}. Its columns are: {known}")
        if header.count(name) > 1:
            raise Invalid(f"the column {name!r} is given twice")
    for name, field in model.model_fields.items():
        if field.is_required() and name not in header:
            raise Invalid(f"the column {book.words(name)!r} is missing")


_LAST = dict.fromkeys(["carried", "takes", "to_a_slot", "to_a_pack_slot"], 1) | {"about": 2}


def columns(model: type[Row]) -> list[str]:
    return [
        book.words(name) for name in sorted(model.model_fields, key=lambda name: _LAST.get(name, 0))
    ]


def cells_of(row: Row) -> list[str]:
    return [_cell(row, book.named(name)) for name in columns(type(row))]


def _cell(row: Row, column: str) -> str:
    match value := getattr(row, column):
        case tuple() | dict() if not value:
            return "" if value == type(row).model_fields[column].default else NOTHING
        case None | False:
            return ""
        case True:
            return "yes"
        case dict():
            return ", ".join(f"{number} {name}" for name, number in value.items())
        case tuple():
            return ", ".join(map(str, value))
    return f"d{value}" if column == "die" else str(value)


def write(table: str, rows: Mapping[str, Row]) -> str:
    return as_csv([columns(ROW_OF[table]), *map(cells_of, rows.values())])
