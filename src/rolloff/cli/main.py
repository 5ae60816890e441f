"""The commands."""

import gc
import secrets
from pathlib import Path
from typing import Annotated, Literal

import typer

from rolloff.cli import authoring, exporting, importing
from rolloff.cli.answering import Json, show
from rolloff.errors import Invalid
lazy from rolloff.cli import autoplaying
lazy from rolloff.cli.forecasting import forecast_files
lazy from rolloff.cli.serving import greeting, serve
lazy from rolloff.dice import notation, sources
lazy from rolloff.games import catalog
lazy from rolloff.table.table import NoGM, new_campaign
lazy from rolloff.web.host import Host

app = typer.Typer(
    help="A game table for Investigating Censor and Where There’s Smoke. Begin with: rolloff play",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
DEFAULT_PORT = 8420
MOST_RUNS, MOST_GAMES, MOST_THREADS = 10_000_000, 100_000, 256


@app.command(epilog="Example: rolloff play evening.rolloff --lan")
def play(
    file: Annotated[
        Path | None, typer.Argument(help="A campaign. Leave out for the start page.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    browser: Annotated[bool, typer.Option(help="Open the table in a browser.")] = True,
    lan: Annotated[bool, typer.Option("--lan", help="Let in players on this network.")] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address at which your HTTPS proxy serves the table.")
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option(envvar="ROLLOFF_HOME", help="Where the start page keeps campaigns."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Open the table: continue a campaign, or begin one."""
    gc.disable()  # Until the table is up: nothing made on the way there is garbage.

    def ready(host: Host) -> None:
        gc.freeze()
        gc.enable()
        token = host.table.key if host.table else host.key
        data: dict[str, object] = {"url": host.link, "origin": host.network.origin, "token": token}
        show(as_json, data | {"links": host.network.links()}, greeting(host))

    serve(file, port, browser, lan, public_url, folder, ready)


@app.command(epilog="Example: rolloff new evening.rolloff --adventure lacquermere")
def new(
    file: Annotated[Path, typer.Argument(help="The file to make. It is never overwritten.")],
    adventure: Annotated[
        str,
        typer.Option(
            help="lacquermere, sixty-confessions, censor-blank, smoke-starter, smoke-blank, "
            "a folder or a zip."
        ),
    ] = "lacquermere",
    seed: Annotated[
        int | None, typer.Option(help="Fix all dice and secrets. For tests, not for real play.")
    ] = None,
    solo: Annotated[
        bool, typer.Option("--solo", help="Play with no GM: the table referees.")
    ] = False,
    undo: Annotated[
        bool, typer.Option(help="With --solo, whether choices can be taken back.")
    ] = True,
    as_json: Json = False,
) -> None:
    """Make a campaign, with ready-made characters on offer."""
    if not (undo or solo):
        raise Invalid("--no-undo goes with --solo. A GM can always undo.")
    game, bundle = catalog.adventure(adventure)
    new_campaign(file, game, bundle, seed, NoGM(undo=undo) if solo else None)
    data: dict[str, object] = {"file": str(file.resolve()), "game": game.id}
    show(as_json, data, f'Made {file}. Open it with: rolloff play "{file}"')


@app.command(
    epilog="Example: rolloff roll d20+d8", context_settings={"ignore_unknown_options": True}
)
def roll(
    dice: Annotated[list[str], typer.Argument(help="Such as d8, 3d6, d20+d8 or d4-1.")],
    as_json: Json = False,
) -> None:
    """Roll some dice."""
    formula = notation.parse(" ".join(dice))
    faces = sources.throw(sources.secure(), formula.sides)
    total = formula.total(faces)
    shown = f" ({', '.join(map(str, faces))})" if faces and faces != (total,) else ""
    show(as_json, {"total": total, "faces": faces}, f"{formula}: {total}{shown}")


@app.command()
def odds() -> None:
    """Give exact odds. Alone, it lists the questions. Example: rolloff odds check d8 d6"""
    # Here for the list of commands. `start.py` answers it without Typer.


@app.command(epilog="Example: rolloff forecast gate.yaml --versus postern.yaml --runs 50000")
def forecast(
    battle: Annotated[Path, typer.Argument(help="A map and two sides, as JSON or YAML.")],
    runs: Annotated[int, typer.Option(min=1, max=MOST_RUNS, help="Battles to play.")] = 10_000,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same result.")] = None,
    threads: Annotated[
        int | None, typer.Option(min=1, max=MOST_THREADS, help="One for each core, if left out.")
    ] = None,
    versus: Annotated[Path | None, typer.Option(help="Another plan, to show beside it.")] = None,
    as_json: Json = False,
) -> None:
    """Play a battle out many times, and say how it is likely to end."""
    files = [battle, versus] if versus else [battle]
    seed = secrets.randbits(32) if seed is None else seed
    show(as_json, *forecast_files(files, runs, seed, threads))


@app.command(epilog="Example: rolloff autoplay lacquermere --runs 200 --policy careful")
def autoplay(
    adventure: Annotated[str, typer.Argument(help="A built-in adventure, a folder or a zip.")],
    runs: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="Games to play.")] = 100,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same games.")] = None,
    policy: Annotated[
        Literal["random", "careful"], typer.Option(case_sensitive=False, help="How to play.")
    ] = "random",
    cores: Annotated[
        int | None, typer.Option(min=1, max=MOST_THREADS, help="All of them, if left out.")
    ] = None,
    chronicle: Annotated[
        bool, typer.Option("--chronicle", help="Play one game, and print its story.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Play an adventure through many times with no GM, and say how it went."""
    seed = secrets.randbelow(10**6) if seed is None else seed
    if chronicle:
        data, text = autoplaying.one_game(adventure, policy, seed)
    else:
        data, text = autoplaying.autoplay(adventure, policy, range(seed, seed + runs), cores)
    show(as_json, data, text)


app.command()(importing.inspect)
app.command("import")(importing.bring_in)
app.command()(importing.undo)
app.command()(exporting.export)
app.command()(authoring.scaffold)
app.command()(authoring.schema)
