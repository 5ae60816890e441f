"""Running a forecast on every core."""

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from queue import SimpleQueue

import numpy as np
from numpy.typing import NDArray

from rolloff.games.censor.battle.deploy import deploy
from rolloff.games.censor.battle.field import Field
from rolloff.games.censor.battle.scenario import Position
from rolloff.games.censor.forecast import batch
from rolloff.games.censor.forecast.compiled import kernel, load
from rolloff.games.censor.forecast.records import Record, layout, record_of
from rolloff.games.censor.forecast.report import Forecast
from rolloff.games.censor.forecast.tally import Tally

FIGURES_IN_A_BATCH = 10_000


def seeds_for(seed: int, first: int, count: int) -> NDArray[np.int64]:
    """Each battle has a seed of its own, so it does not matter which thread plays it."""
    return np.random.default_rng([abs(seed), seed < 0, first]).integers(1, 1 << 62, count)


def prepare(compiling: Callable[[], object] = lambda: None) -> None:
    """Load the compiled rules. If none are saved, call `compiling` and then compile them."""
    load(layout(Field), compiling)


def forecast(
    position: Position,
    runs: int,
    seed: int,
    threads: int | None = None,
    progress: Callable[[int], object] = lambda done: None,
) -> Forecast:
    field, play = deploy(position), kernel()
    size = max(1, FIGURES_IN_A_BATCH // field.count)
    firsts = range(0, runs, size)
    threads = min(threads or os.process_cpu_count() or 1, len(firsts))
    start, idle = record_of(field), SimpleQueue[Record]()
    for _ in range(threads):
        idle.put(record_of(field))

    def play_batch(first: int) -> NDArray[np.int8]:
        seeds, working = seeds_for(seed, first, min(size, runs - first)), idle.get()
        results = np.zeros((len(seeds), batch.FIRST_STATE + field.count), np.int8)
        play(working, start, seeds, results)
        idle.put(working)
        return results

    tally, pool = Tally(position), ThreadPoolExecutor(threads)
    try:
        # Only a few batches wait at once, so memory does not grow with the number of runs.
        batches = (pool.submit(play_batch, first) for first in firsts)
        waiting = deque(islice(batches, 4 * threads))
        while waiting:
            tally.add(waiting.popleft().result())
            waiting.extend(islice(batches, 1))
            progress(tally.runs)
    finally:
        pool.shutdown(cancel_futures=True)
    return tally.forecast()
