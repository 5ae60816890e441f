"""Opening, acting and undoing after 100,000 steps, beside the same after 100."""

from contextlib import closing
from pathlib import Path

from benchmarks.screens import deed
from benchmarks.setting import campaign, median_of
from rolloff.games.catalog import GAMES
from rolloff.table.log import Viewer
from rolloff.table.table import Table


def measure(path: Path, steps: int) -> dict[str, float]:
    campaign(path, followers=20)
    with closing(Table(path, GAMES)) as table, table.saving():
        for number in range(steps):
            table.act("gm", *deed(number))

    def show(table: Table) -> None:
        table.view(Viewer("gm"))
        table.play.log.on_screen(Viewer("gm"))

    def open_it() -> None:
        with closing(Table(path, GAMES)) as table:
            show(table)

    figures = {"open": median_of(21, open_it)}
    with closing(Table(path, GAMES)) as table:
        return figures | {
            "act": median_of(51, lambda: (table.act("gm", *deed(1)), show(table))),
            "undo": median_of(51, lambda: (table.undo(), show(table))),
            "search": median_of(5, lambda: table.play.log.read(Viewer("gm"), 50, search="zebra")),
            "back up": median_of(3, table.backups.make),
        }


def run(folder: Path) -> None:
    short, long = (measure(folder / f"{steps}.rolloff", steps) for steps in (100, 100_000))
    for name, elapsed in long.items():
        early = short[name]
        print(f"  {name:8} {early:6.1f} ms, then {elapsed:6.1f} ms  {elapsed / early:5.1f}x")
    print(f"  The longer file is {(folder / '100000.rolloff').stat().st_size / 1e6:.0f} MB.")
