"""What every benchmark needs: a campaign to edit, and a stopwatch."""

import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rolloff.games.catalog import GAMES
from rolloff.table.table import Table

Deed = tuple[str, dict[str, object]]


@contextmanager
def editing(path: Path) -> Iterator[Table]:
    """All in one transaction, which is quick."""
    with closing(Table(path, GAMES)) as table, table.saving():
        yield table


def milliseconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return (time.perf_counter() - start) * 1000


def median_of(runs: int, job: Callable[[], object]) -> float:
    return statistics.median(milliseconds(job) for _ in range(runs))


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]
