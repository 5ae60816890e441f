"""`rolloff inspect`, `rolloff import` and `rolloff undo`."""

import gc
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

import typer

from rolloff.cli.answering import Json, show
from rolloff.errors import Invalid
lazy from rolloff.files.parcel import Choices, Parcel
lazy from rolloff.files.sorting import LARGEST_FILE, Reader
lazy from rolloff.games.catalog import GAMES
lazy from rolloff.table.log import Viewer, lines_for
lazy from rolloff.table.table import Table

Campaign = Annotated[Path, typer.Argument(help="The campaign. It must not be being served.")]
Source = Annotated[
    str,
    typer.Argument(
        help="A roster, stat blocks, a map, a picture, an adventure, tables or another campaign. "
        "- reads standard input."
    ),
]


def _read(reader: Reader, source: str) -> Parcel:
    if source == "-":
        return reader.file("The input", sys.stdin.buffer.read(LARGEST_FILE + 1))
    return reader.at(source)


def inspect(source: Source, as_json: Json = False) -> None:
    """Say what a file or an adventure holds, and what is wrong there.

    Example: rolloff inspect retinue.xlsx
    """
    gc.disable()  # It is soon over, and nearly all that it makes is kept.

    parcel = _read(Reader(), source)
    show(as_json, {"kind": parcel.kind, **parcel.facts()}, *parcel.words())


def bring_in(
    campaign: Campaign,
    source: Source,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would change.")] = False,
    anyway: Annotated[
        bool,
        typer.Option(
            "--anyway", help="Though some lines were not read, or it is another adventure."
        ),
    ] = False,
    namesakes: Annotated[
        Literal["skip", "update", "add"],
        typer.Option(case_sensitive=False, help="For people whose names the campaign already has."),
    ] = "skip",
    met: Annotated[bool, typer.Option("--met", help="The party has met these people.")] = False,
    name: Annotated[str | None, typer.Option(help="What to call a map or a handout.")] = None,
    use: Annotated[
        Literal["handout", "portrait", "map"] | None,
        typer.Option(case_sensitive=False, help="What a picture becomes."),
    ] = None,
    who: Annotated[str | None, typer.Option(help="Whose portrait it is, by name.")] = None,
    to: Annotated[str | None, typer.Option(help="Show a handout to this player, or all.")] = None,
    across: Annotated[int | None, typer.Option(help="A picture’s width, in squares.")] = None,
    down: Annotated[int | None, typer.Option(help="Its height, if not in proportion.")] = None,
    windows: Annotated[
        bool, typer.Option("--windows", help="A map’s open doors are really windows.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Bring a file into a campaign, as one step that can be undone.

    Example: rolloff import evening.rolloff tower.dd2vtt
    """
    with closing(Table(campaign, GAMES)) as table:
        play, host = table.play, Viewer(table.play.host)
        flags = {"anyway": anyway, "namesakes": namesakes, "met": met, "windows": windows}
        picture = {"name": name, "use": use, "across": across, "down": down}
        choices = Choices.read(flags | picture | _ids(table, who, to))
        parcel = _read(Reader(table.game.id, play.world), source)
        if dry_run:
            told = parcel.rehearsed(play, host.seat, choices)
        else:
            outcome = parcel.deliver(table, host.seat, choices)
            told = [line.text for line in lines_for(host, outcome.rows)]
    last = "Nothing has been changed." if dry_run else f'To take it back: rolloff undo "{campaign}"'
    data = {"kind": parcel.kind, **parcel.facts(), "entries": told}
    show(as_json, data, *parcel.words(), "", *told, last)


def _ids(table: Table, who: str | None, to: str | None) -> dict[str, str]:
    ids = {}
    if who:
        people = table.game.view(table.play.world, table.play.host).people
        found = [each.id for each in people if who.casefold() in (each.id, each.name.casefold())]
        if len(found) != 1:
            raise Invalid(f"{'Several people are' if found else 'Nobody is'} called {who!r}.")
        ids["who"] = found[0]
    if to:
        seat = table.play.seats.named(to)
        if not seat and to.lower() != "all":
            names = ", ".join(each.name for each in table.play.seats.players) or "none yet"
            raise Invalid(f"Show it to all, or to one of the players: {names}.")
        ids["to"] = seat.id if seat else "all"
    return ids


def undo(campaign: Campaign, as_json: Json = False) -> None:
    """Take back a campaign's last step, such as an import.

    Example: rolloff undo evening.rolloff
    """
    with closing(Table(campaign, GAMES)) as table:
        step = table.play.history.to_undo()
        table.undo()
    label = step.label if step else ""
    show(as_json, {"undone": label}, f"Taken back: {label}")
