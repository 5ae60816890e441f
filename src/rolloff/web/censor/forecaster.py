"""Forecasts run in a process of their own, so that compiling never holds up the table."""

import multiprocessing
import os
import signal
import threading
from contextlib import suppress
from multiprocessing.connection import Connection

from rolloff.errors import Illegal
from rolloff.games.censor.battle.scenario import Position
from rolloff.games.censor.forecast.report import Forecast
lazy from rolloff.games.censor.forecast.run import forecast, prepare


def _work(pipe: Connection) -> None:
    """Ends when the table does, since that closes the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(2)
    with suppress(EOFError, OSError):
        prepare()
        pipe.send("ready")
        while True:
            position, runs = pipe.recv()
            pipe.send(forecast(position, runs, 0))


class Forecaster:
    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._warm = threading.Event()
        self._started = False

    def warm_up(self) -> None:
        """Called as soon as there is a battle, to be ready by the time that anyone asks."""
        if not self._started:
            self._started = True
            threading.Thread(target=self._start, daemon=True).start()

    def ready(self, patience: float) -> bool:
        self.warm_up()
        return self._warm.wait(patience)

    def run(self, position: Position, runs: int) -> Forecast:
        """Blocks, so call it from a thread."""
        self.warm_up()
        self._warm.wait()
        with self._turn:
            try:
                self._pipe.send((position, runs))
                forecast: Forecast = self._pipe.recv()
            except EOFError, OSError:
                self._warm.clear()
                self._started = False
                raise Illegal(
                    "The forecast stopped unexpectedly. Ask again to restart it."
                ) from None
            return forecast

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        context.Process(target=_work, args=(theirs,), daemon=True).start()
        theirs.close()
        with suppress(EOFError):
            self._pipe.recv()
        self._warm.set()


FORECASTER = Forecaster()
