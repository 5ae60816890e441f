"""The command that takes a campaign away."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer
lazy from pydantic import ValidationError

from rolloff.cli.answering import Json
from rolloff.cli.printing import printable
from rolloff.errors import Invalid
lazy from rolloff.files.outgoing import exports, snapshot
lazy from rolloff.store.file import unreadable


def export(
    file: Annotated[Path, typer.Argument(help="A campaign. It may be in play, and is only read.")],
    seat: Annotated[
        str | None,
        typer.Option("--as", metavar="SEAT", help="A seat’s name or id. The host’s, if left out."),
    ] = None,
    form: Annotated[
        str, typer.Option(help="journal (Markdown), notes (for Obsidian), roster (CSV), or json.")
    ] = "journal",
    to: Annotated[
        Path | None,
        typer.Option(help="A new file, or for notes a new folder or .zip. Never overwritten."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Print the journal as Markdown, or save linked notes, a roster or JSON.

    Example: rolloff export evening.rolloff --as Ana --form notes --to "Ana’s notes"
    """
    form = form.lower()
    chosen, known = exports.form_called(form), snapshot.from_file(file, seat)
    try:
        made = chosen.make(known)
    except ValidationError as error:  # A line of the log is damaged.
        raise unreadable(file, error) from None
    about = {"form": form, "seat": known.view.me.id}
    if to:
        exports.save(made, to)
        saved = json.dumps(about | {"to": str(to.resolve())})
        text = f"{saved if as_json else printable(f'Wrote {to}.')}\n"
    elif as_json and form != "json":
        text = json.dumps(about | {form: made}) + "\n"
    elif isinstance(made, str):
        text = made
    else:
        raise Invalid(f"The {form} are a folder. Say where to put it, with --to.")
    sys.stdout.buffer.write(text.encode())  # UTF-8, whatever the console.
    sys.stdout.buffer.flush()
