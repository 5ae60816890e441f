"""Campaigns to measure, and a stopwatch."""

import statistics
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from rolloff.games import catalog
from rolloff.table.table import Table, new_campaign

CENSORS = ["ansel", "korro", "teshi", "umber", "vey", "ilm"]


def campaign(path: Path, players: int = 7, followers: int = 0) -> list[str]:
    """Lacquermere, with Censors and followers. Gives the players' tokens."""
    new_campaign(path, *catalog.adventure("lacquermere"))
    with closing(Table(path, catalog.GAMES)) as table, table.saving():
        seats = [table.play.seats.add(f"Player {number}") for number in range(players)]
        for seat, censor in zip(seats, CENSORS, strict=False):
            table.act(seat.id, "take_censor", {"censor": f"censor-{censor}"})
        for squad in range(followers // 10):
            censor = f"censor-{CENSORS[squad % min(players, len(CENSORS))]}"
            table.act("gm", "draft_townsfolk", {"censor": censor, "count": 10})
        return [seat.token or "" for seat in seats]


def milliseconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return (time.perf_counter() - start) * 1000


def median_of(runs: int, job: Callable[[], object]) -> float:
    return statistics.median(milliseconds(job) for _ in range(runs))


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]
