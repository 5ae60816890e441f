"""Live battles: a phase with every seat's view of it, and the forecast dialog once it is warm."""

import statistics
from contextlib import closing
from pathlib import Path

from benchmarks.setting import campaign, median_of, milliseconds, p95
from rolloff.games.catalog import GAMES
from rolloff.table.log import Viewer
from rolloff.table.table import Table
from tests.support.server import Served

CASES = [(30, 40, "woods", 40, 30), (150, 200, "open", 80, 60)]


def phases(table: Table) -> list[float]:
    viewers = [Viewer(seat) for seat in table.play.seats.names]

    def play() -> None:
        table.act("gm", "play_phase", {})
        for viewer in viewers:
            table.view(viewer)

    times = []
    while table.view(viewers[0]).game.battle.phase != "over" and len(times) < 200:
        times.append(milliseconds(play))
    return times


def first_estimate(folder: Path, path: Path) -> float:
    served = Served(folder, path)
    with served.client() as client:
        client.get("/api/battle/forecast", timeout=120).raise_for_status()
        elapsed = median_of(9, lambda: client.get("/battle/forecast").raise_for_status())
    served.kill()
    return elapsed


def run(folder: Path) -> None:
    for ours, theirs, map, width, height in CASES:
        path = folder / f"{ours}.rolloff"
        campaign(path, players=6, followers=ours)
        foes = [{"person": "monk", "count": theirs // 2, "bows": bows} for bows in ("all", "none")]
        with closing(Table(path, GAMES)) as table:
            field = {"map": map, "width": width, "height": height, "morale": "none"}
            table.act("gm", "set_up_battle", {"foes": foes, **field})
        estimate = first_estimate(folder, path)
        with closing(Table(path, GAMES)) as table:
            floor = median_of(9, lambda: table.say("gm", "A line, saved"))
            times = phases(table)
        print(
            f"  {ours + 6} v {theirs}: a phase takes {statistics.median(times):.0f} ms, "
            f"p95 {p95(times):.0f} ms ({p95(times) / floor:.0f}x a saved chat line); "
            f"a first estimate takes {estimate:.0f} ms"
        )
