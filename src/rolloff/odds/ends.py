"""How a fight to the end comes out."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import fsum, nextafter


@dataclass(frozen=True)
class End:
    """Each side's survivors, or in a duel its Health. A side that loses has 0."""

    first_wins: float
    second_wins: float
    expected_rounds: float
    first_left: dict[int, float]
    second_left: dict[int, float]

    @classmethod
    def of(cls, first: Mapping[int, float], second: Mapping[int, float], rounds: float) -> End:
        """From the chance of each side winning with so much left."""
        wins, loses = fsum(first.values()), fsum(second.values())
        wins, loses = _short_of_certain(wins, loses), _short_of_certain(loses, wins)
        return cls(wins, loses, rounds, {0: loses, **first}, {0: wins, **second})


def _short_of_certain(chance: float, otherwise: float) -> float:
    """Rounding must not make a certainty of what can go the other way."""
    return min(chance, nextafter(1, 0)) if otherwise else 1.0
