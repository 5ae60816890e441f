"""What a game supplies so that it can be played with no GM, and by machine."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from rolloff.engine.action import Action, Offer
from rolloff.engine.step import Step
from rolloff.engine.world import World

MOST_MOVES = 2000  # After one action. An adventure that keeps the referee busy longer is cut short.


@dataclass(frozen=True)
class Tally:
    """How a game went, beyond its ending."""

    days: int
    deaths: int  # In the party.
    clues: Mapping[str, bool]  # Every one, and whether it was found.


@dataclass(frozen=True)
class Referee[View]:
    next_move: Callable[[Step], Action | None]
    """What a GM would do now, if anything."""
    objection: Callable[[View, str, Mapping[str, Any]], str]
    """Why a player may not take this verb with these arguments. It is judged from their view."""
    tally: Callable[[World], Tally]
    careful: Callable[[Random], Callable[[View], Offer | None]]
    """Makes a sensible player, for one game."""

    def take_turn(self, step: Step) -> None:
        """It is part of the player's step, so that one undo takes back both."""
        with step.as_gm():
            for _ in range(MOST_MOVES):
                if (move := self.next_move(step)) is None:
                    return
                move.apply(step)
