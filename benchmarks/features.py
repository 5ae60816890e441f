"""Each feature through each interface, in milliseconds: at the usual size, then at ten times it."""

import json
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from benchmarks import lacquermere, sedgeby
from benchmarks.imports import as_csv
from benchmarks.interfaces import GM, INTERFACES, RUNS, Asking, Doing, Timing, timings
from benchmarks.room import Room
from benchmarks.setting import median_of
from benchmarks.start import to_first_page
from rolloff import odds
from rolloff.files.outgoing import exports, snapshot
from rolloff.files.parcel import Choices
from rolloff.files.sorting import Reader
from rolloff.games.catalog import GAMES
from rolloff.games.censor.forecast.run import forecast, prepare
from rolloff.table.table import Table

SAMPLES = Path(__file__).parent / "battles"


@dataclass(frozen=True)
class Size:
    steps: int
    people: int
    viewers: int
    sides: tuple[int, int]
    foes: int  # In Where There's Smoke.


USUAL, TEN_TIMES = Size(10_000, 100, 8, (15, 20), 4), Size(100_000, 1000, 80, (150, 200), 40)


def again(name: str, verb: str, *first: tuple[str, dict], **args: object) -> Doing:
    return Doing(name, [(verb, args)] * RUNS, first)


def journal(table: Table) -> object:
    return exports.FORMS["journal"].make(snapshot.take(table.game.id, table.play, table.view(GM)))


def importing(folder: Path, rows: int) -> Asking:
    """Each time with new names, since namesakes would be skipped."""
    numbers = count()

    def roster() -> bytes:
        return as_csv(rows).replace(b"Guard", b"Guard %d" % next(numbers))

    def in_process(table: Table) -> None:
        parcel = Reader(table.game.id, table.play.world).file("a.csv", roster())
        parcel.deliver(table, "gm", Choices())

    def served(table: Room) -> None:
        upload = json.loads(table.ask("/api/uploads?name=a.csv", roster()))["upload"]
        table.ask("/api/import", {"upload": upload})

    (folder / "a.csv").write_bytes(roster())
    return Asking(
        "Import a roster",
        in_process,
        served,
        command=["import", "FILE", folder / "a.csv", "--dry-run"],
    )


def in_lacquermere(folder: Path, size: Size) -> Iterator[Timing]:
    path = folder / "long.rolloff"
    players = lacquermere.campaign(path, size.viewers - 1, size.people, size.steps)
    yield "Open a campaign", "library", median_of(RUNS, lambda: Table(path, GAMES).close())
    yield "Open a campaign", "command", to_first_page(folder, "/table/scene", path)
    fire = ("begin_scene", {"scene": "the-fire"})
    yield from timings(
        path,
        players,
        lacquermere.PAGES,
        [
            again("Roll", "check", who="censor-ansel", skill="poetry"),
            again("Draft ten recruits", "draft_townsfolk", censor="censor-vey", count=10),
            again("A week’s last dawn", "pass_time", ("set_clock", {"day": 6, "watch": 2})),
            again("Run from the fire", "choose", fire, scene="the-fire", choice="run"),
            again(
                "Brew",
                "brew",
                ("save_item", {"name": "Reagents"}),
                who="censor-umber",
                effect="healing",
            ),
            Asking(
                "Undo",
                Table.undo,
                lambda table: table.ask("/api/undo", {}),
                command=["undo", "FILE"],
            ),
            Asking("See the party", lambda table: table.view(GM), "/api/view", "/table/party"),
            Asking("List what may be done", lambda table: table.offers(GM), "/api/offers"),
            Asking("Search everything", browser="/dialog/search?q=han"),
            Asking(
                "Search the log",
                lambda table: table.play.log.read(GM, 50, search="zebra"),
                "/api/log?search=zebra",
                "/table/log?search=zebra",
            ),
            Asking("Print sheets", browser="/print/sheets"),
            Asking(
                "Export the journal", journal, "/api/export/journal", command=["export", "FILE"]
            ),
            Asking(
                "Back up",
                lambda table: table.backups.of_now(),
                lambda table: table.ask("/api/backups", {}),
            ),
        ],
    )


def with_files(folder: Path, size: Size) -> Iterator[Timing]:
    players = lacquermere.campaign(path := folder / "files.rolloff", size.viewers - 1)
    yield from timings(path, players, lacquermere.PAGES, [importing(folder, size.people)])


def in_battle(folder: Path, size: Size) -> Iterator[Timing]:
    path, (ours, theirs) = folder / "battle.rolloff", size.sides
    players = lacquermere.campaign(path, size.viewers - 1, ours - len(lacquermere.CENSORS))
    lacquermere.battle(path, theirs)
    prepare()
    with closing(Table(path, GAMES)) as table:
        position = table.view(GM).game.battle.position
    sample = SAMPLES / ("150v200.json" if ours > 100 else "30v40.json")
    few, many = min(ours, 75), min(theirs, 100)  # The odds' own limit.
    melee = f"first={few}xd8&second={many}xd6"
    phases = [("play_phase", {})] * 15
    yield from timings(
        path,
        players,
        ["battle"],
        [
            Asking(
                "Forecast 400 battles",
                lambda _: forecast(position, 400, 0),
                "/api/battle/forecast?runs=400",
                "/battle/forecast?runs=400",
                ["forecast", sample, "--runs", 400],
            ),
            Asking(
                "Exact odds of a melee",
                lambda _: odds.melee(odds.Band(few, "d8"), odds.Band(many, "d6")),
                f"/api/odds/melee?{melee}",
                f"/odds?ask=melee&{melee}",
                ["odds", "melee", f"{few}xd8", f"{many}xd6"],
            ),
            Doing("The slowest of 15 phases", phases, undone=False, summary=max),
        ],
    )


def in_sedgeby(folder: Path, size: Size) -> Iterator[Timing]:
    players = sedgeby.campaign(path := folder / "smoke.rolloff", size.viewers - 1, size.people)
    yield from timings(
        path,
        players,
        sedgeby.PAGES,
        [
            again("Smoke: roll", "check", who="hero-odo", skill="research"),
            again("Smoke: pass a day", "pass_time", days=1),
            Asking(
                "Smoke: see the people", lambda table: table.view(GM), "/api/view", "/table/people"
            ),
        ],
    )
    deeds = sedgeby.fight(path, size.foes)
    exchange = Doing("Smoke: an exchange", [deeds(1)] * RUNS, [deeds(0)])
    yield from timings(path, players, ["fight"], [exchange])


def run(folder: Path) -> None:
    print(f"  {'':26}" + "".join(f"{name:>19}" for name in INTERFACES))
    for part in (in_lacquermere, with_files, in_battle, in_sedgeby):
        rows: dict[str, dict[str, list[float]]] = {}
        for size in (USUAL, TEN_TIMES):
            (home := folder / f"{part.__name__} {size.steps}").mkdir()
            for feature, interface, elapsed in part(home, size):
                rows.setdefault(feature, {}).setdefault(interface, []).append(elapsed)
        for feature, row in rows.items():
            print(
                f"  {feature:26}" + "".join(f"{cell(row.get(each)):>19}" for each in INTERFACES),
                flush=True,
            )


def cell(times: list[float] | None) -> str:
    return f"{times[0]:.0f}, {times[1]:.0f} ({times[1] / times[0]:.1f}x)" if times else ""
