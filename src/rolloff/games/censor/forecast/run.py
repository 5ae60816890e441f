"""Running a forecast on every core."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import numpy as np
from numpy.typing import NDArray

from rolloff.games.censor.battle.deploy import deploy
from rolloff.games.censor.battle.scenario import Position
from rolloff.games.censor.forecast import batch
from rolloff.games.censor.forecast.compiled import kernel
from rolloff.games.censor.forecast.records import Record, record_of
from rolloff.games.censor.forecast.report import Forecast
from rolloff.games.censor.forecast.tally import Tally

FIGURES_IN_A_BATCH = 10_000


def seeds_for(seed: int, first: int, count: int) -> NDArray[np.int64]:
    """Each battle has a seed of its own, so it does not matter which thread plays it."""
    return np.random.default_rng([abs(seed), seed < 0, first]).integers(1, 1 << 62, count)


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
    threads = min(threads or os.cpu_count() or 1, len(firsts))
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
        for results in pool.map(play_batch, firsts):
            tally.add(results)
            progress(tally.runs)
    finally:
        pool.shutdown(cancel_futures=True)
    return tally.forecast()
