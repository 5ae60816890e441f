"""The commands for those who write adventures."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from rolloff.cli.answering import Json, show
lazy from rolloff.files import scaffold as scaffolding
lazy from rolloff.files.schema import schema_of

GameId = Literal["censor", "smoke"]


def scaffold(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    game: Annotated[GameId, typer.Option(case_sensitive=False, help="Its rules.")] = "censor",
    title: Annotated[str | None, typer.Option(help="The folder's name, if left out.")] = None,
    as_json: Json = False,
) -> None:
    """Begin a new adventure, from a small one that already plays.

    Example: rolloff scaffold salt-road --title "The Salt Road"
    """
    files = scaffolding.scaffold(folder, game, title)
    data = {"folder": str(folder.resolve()), "game": game, "files": [each.name for each in files]}
    text = (
        f"Made {files[0]}. Edit it, and then:\n"
        f'  Check it:        rolloff inspect "{folder}"\n'
        f'  Try it out:      rolloff autoplay "{folder}"\n'
        f'  Make a campaign: rolloff new evening.rolloff --adventure "{folder}"'
    )
    show(as_json, data, text)


def schema(
    game: Annotated[GameId, typer.Argument(case_sensitive=False, help="censor or smoke.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print it on one line.")] = False,
) -> None:
    """Print the JSON Schema of an adventure's files, for an editor to complete them by.

    Example: rolloff schema censor > adventure.schema.json
    """
    print(json.dumps(schema_of(game), indent=None if as_json else 1))
