"""From icepool's dice to the shape of an answer."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from icepool import Die, mean_time_to_absorb

Answer = dict[str, Any]  # By the names of the fields in the project's results.

ZERO = Die([0])


def chances(die: Die) -> dict[Any, Fraction]:
    return dict(zip(die.outcomes(), die.probabilities(), strict=True))


def named(die: Die, *names: str) -> Answer:
    return {name: die.probability(name) for name in names}


def signs(sign: Die) -> Answer:
    return {"win": sign.probability(1), "match": sign.probability(0), "lose": sign.probability(-1)}


class Chain(NamedTuple):
    """A fight to the end. A state is what the first side has left, and then the second."""

    start: tuple[int, ...]
    step: Callable[..., Any]

    def survivors(self) -> Die:
        return Die([self.start]).map(self.step, star=True, repeat="inf")

    def rounds(self) -> Fraction:
        return mean_time_to_absorb(self.step, Die([self.start]), star=True)

    def first_wins(self) -> Fraction:
        return self.survivors().marginals[0].probability(">", 0)

    def end(self) -> Answer:
        """All but the rounds, which take icepool a second solution of the chain."""
        left = self.survivors()
        first, second = left.marginals[0], left.map(lambda state: sum(state[1:]), star=False)
        return {
            "first_wins": first.probability(">", 0),
            "second_wins": second.probability(">", 0),
            "first_left": chances(first),
            "second_left": chances(second),
        }
