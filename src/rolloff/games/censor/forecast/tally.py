"""Adding up played battles."""

import numpy as np
from numpy.typing import NDArray

from rolloff.games.censor.battle.field import BYSTANDING, CUT_DOWN, ESCAPED, LAST_ROUND, STANDING
from rolloff.games.censor.battle.scenario import Position
from rolloff.games.censor.forecast.batch import FIRST_STATE, ROUNDS, WINNER
from rolloff.games.censor.forecast.report import Fate, Forecast, margin


class Tally:
    def __init__(self, position: Position) -> None:
        self.runs = 0
        self._position = position
        self._sides = np.array([side for side, _ in position.figures])
        self._wins = np.zeros(3, int)
        self._rounds = np.zeros(LAST_ROUND + 1, int)
        self._losses = [np.zeros(np.sum(self._sides == side) + 1, int) for side in range(2)]
        self._deaths = np.zeros(len(self._sides), int)

    def add(self, results: NDArray[np.int8]) -> None:
        states = results[:, FIRST_STATE:]
        lost = (states != STANDING) & (states != ESCAPED) & (states != BYSTANDING)
        self.runs += len(results)
        self._wins += np.bincount(results[:, WINNER] + 1, minlength=3)
        self._rounds += np.bincount(results[:, ROUNDS], minlength=len(self._rounds))
        self._deaths += (states == CUT_DOWN).sum(axis=0)
        for side, counts in enumerate(self._losses):
            counts += np.bincount(lost[:, self._sides == side].sum(axis=1), minlength=len(counts))

    def forecast(self) -> Forecast:
        names, runs = self._position.names, self.runs
        undecided, *wins = (self._wins / runs).tolist()
        lives = (1 - self._deaths / runs).tolist()

        def mean(counts: NDArray[np.int_]) -> float:
            return float(counts @ np.arange(len(counts)) / runs)

        return Forecast(
            runs=runs,
            wins=dict(zip(names, wins, strict=True)),
            undecided=undecided,
            margin=max(margin(share, runs) for share in wins),
            mean_rounds=mean(self._rounds),
            rounds=(np.trim_zeros(self._rounds, "b") / runs).tolist(),
            mean_losses={name: mean(self._losses[side]) for side, name in enumerate(names)},
            losses={name: (self._losses[side] / runs).tolist() for side, name in enumerate(names)},
            fates=[
                Fate(figure.name, names[side], chance)
                for (side, figure), chance in zip(self._position.figures, lives, strict=True)
            ],
        )
