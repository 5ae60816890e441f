"""What a forecast says."""

from dataclasses import dataclass
from math import sqrt

Z = 1.96  # Margins are at 95% confidence.


@dataclass(frozen=True)
class Fate:
    name: str
    side: str
    lives: float  # Ends the battle without being left Cut Down.


@dataclass(frozen=True)
class Forecast:
    runs: int
    wins: dict[str, float]
    undecided: float
    margin: float
    mean_rounds: float
    rounds: list[float]  # The share of battles that end in round 0, 1, 2 and so on.
    mean_losses: dict[str, float]
    losses: dict[str, list[float]]  # The share in which 0, 1, 2... are Cut Down or taken.
    fates: list[Fate]  # In the order of the figures.


def margin(share: float, runs: int) -> float:
    """The longer arm of Wilson's interval, which stays honest at 0% and 100%."""
    spread = Z * sqrt(share * (1 - share) / runs + Z * Z / (4 * runs * runs))
    pull = abs(0.5 - share) * Z * Z / runs
    return (spread + pull) / (1 + Z * Z / runs)
