"""The adventure's heavy steps, each with saving and the views of seven seats."""

import statistics
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.setting import campaign, median_of, milliseconds, p95
from rolloff.games.catalog import GAMES
from rolloff.games.censor.forecast.run import forecast, prepare
from rolloff.table.log import Viewer
from rolloff.table.table import Table

RUNS = 30


def repeated(table: Table, verb: str, args: dict[str, object]) -> list[float]:
    """The same step again and again, undone each time."""
    viewers = [Viewer(seat) for seat in table.play.seats.names]

    def step() -> None:
        table.act("gm", verb, args)
        for viewer in viewers:
            table.view(viewer)

    times = []
    for _ in range(RUNS):
        times.append(milliseconds(step))
        table.undo()
        for viewer in viewers:
            table.view(viewer)
    return times


def steps(table: Table, report: Callable[[str, list[float]], None]) -> None:
    gm = partial(table.act, "gm")
    gm("set_clock", {"day": 6, "watch": 2})
    report("the weekly dawn", repeated(table, "pass_time", {}))
    gm("begin_scene", {"scene": "the-fire"})
    report("the manor fire", repeated(table, "choose", {"scene": "the-fire", "choice": "run"}))
    gm("save_item", {"name": "Reagents"})
    report("a brew", repeated(table, "brew", {"who": "censor-umber", "effect": "healing"}))
    times = []
    for number in range(9):  # Each after a change to the party, which empties the most caches.
        gm("describe", {"who": "censor-korro", "name": f"Korro {number}"})
        times.append(milliseconds(partial(table.offers, Viewer("gm"))))
    report("the GM's offers", times)


def assault(table: Table, report: Callable[[str, list[float]], None]) -> None:
    prepare()
    for stage in ("stage-one", "stage-two", "stage-three"):
        report(f"laying out {stage}", repeated(table, "stage_battle", {"battle": stage}))
        table.act("gm", "stage_battle", {"battle": stage})
        position = table.view(Viewer("gm")).game.battle.position
        job = partial(forecast, position, 1000, 1, 1)
        report(
            f"1,000 forecasts of its {len(position.figures)}", [milliseconds(job) for _ in range(3)]
        )
        table.undo()


def run(folder: Path) -> None:
    for followers, parts in [(100, steps), (1000, steps), (40, assault)]:
        campaign(path := folder / f"{followers}.rolloff", players=6, followers=followers)
        with closing(Table(path, GAMES)) as table:
            floor = median_of(9, partial(table.say, "gm", "A line, saved"))

            def report(
                name: str, times: list[float], n: int = followers, line: float = floor
            ) -> None:
                median = statistics.median(times)
                print(
                    f"  {n:4} followers, {name:28} median {median:4.0f} ms"
                    f"  p95 {p95(times):4.0f} ms"
                    f"  {median / line:4.0f}x a saved chat line"
                )

            parts(table, report)
