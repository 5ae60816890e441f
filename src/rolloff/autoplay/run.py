"""Playing many games, on every core."""

import gc
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from typing import Any

from rolloff.autoplay.policies import Policy
from rolloff.autoplay.sitting import Played, Sitting
from rolloff.engine.game import Game
from rolloff.engine.step import Step
from rolloff.games import catalog
from rolloff.story.endings import must_be_written

WORTH_A_PROCESS = 10  # Games. Each process has to read the adventure for itself.


@cache
def _read(adventure: str) -> tuple[Game[Any], Callable[[Step], None]]:
    game, bundle = catalog.adventure(adventure)
    set_up = game.read(bundle)
    gc.freeze()
    gc.set_threshold(50_000)  # Play makes much garbage, and hardly any cycles.
    return game, set_up


def sitting(adventure: str, seed: int) -> Sitting:
    begun = Sitting(*_read(adventure), seed)
    must_be_written(begun.world)
    return begun


def _play(adventure: str, policy: Policy, seed: int) -> Played:
    return sitting(adventure, seed).play(policy)


def games(
    adventure: str, policy: Policy, seeds: range, cores: int | None = None
) -> Iterator[Played]:
    """The same seeds give the same games, however many cores play them."""
    play = partial(_play, adventure, policy)
    cores = min(cores or os.process_cpu_count() or 1, len(seeds) // WORTH_A_PROCESS)
    if cores < 2:
        yield from map(play, seeds)
        return
    pool = ProcessPoolExecutor(cores, get_context("spawn"))
    try:
        yield from pool.map(play, seeds, chunksize=4)
    finally:
        pool.shutdown(cancel_futures=True)
