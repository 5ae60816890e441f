"""From sending an action until the last viewer has it, beside a bare request that saves."""

import shutil
import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks import lacquermere, sedgeby
from benchmarks.room import room
from benchmarks.setting import Deed, milliseconds, p95
from tests.support.server import Served

ACTIONS = 100


def report(
    case: str, path: Path, players: list[str], pages: list[str], deeds: Callable[[int], Deed]
) -> None:
    for browsers in (0, 1, 8):
        copy = shutil.copy(path, path.with_stem(f"{path.stem} {browsers}"))
        with room(Served(path.parent, copy), players, browsers) as table:
            table.turn_to(pages)
            times = []
            for verb, args in map(deeds, range(ACTIONS)):
                times.append(table.act(f"/api/actions/{verb}", args).everyone)
        with room(Served(path.parent, path), [], 0) as table:
            floor = p95([milliseconds(partial(table.ask, "/api/me", {})) for _ in range(ACTIONS)])
        print(
            f"  {case:22} {browsers} of 8 in Chromium"
            f"  median {statistics.median(times):4.0f} ms  p95 {p95(times):4.0f} ms"
            f"  {p95(times) / floor:4.0f}x the bare request's {floor:.1f} ms",
            flush=True,
        )


def run(folder: Path) -> None:
    players = lacquermere.campaign(path := folder / "censor.rolloff", followers=100)
    report("Lacquermere", path, players, lacquermere.PAGES, lacquermere.deed)
    players = sedgeby.campaign(path := folder / "town.rolloff")
    report("Sedgeby, in town", path, players, sedgeby.PAGES, sedgeby.deed)
    players = sedgeby.campaign(path := folder / "fight.rolloff")
    report("Sedgeby, six foes", path, players, ["fight"], sedgeby.fight(path, 6))
