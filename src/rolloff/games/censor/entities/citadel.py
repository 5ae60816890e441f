"""Cachet with the High Dreaming Citadel: how it is earned, and what it can be spent on."""

from typing import Annotated, ClassVar

from pydantic import Field

from rolloff.engine.model import Id, Model, Name, Prose
from rolloff.engine.world import Entity
from rolloff.games.censor.entities.effects import Effects
from rolloff.games.censor.skills import Die
from rolloff.story.conditions import Condition

Cachet = Annotated[int, Field(ge=0, le=100)]


class Bounty(Entity):
    kind: ClassVar[str] = "bounty"
    deed: Name
    cachet: Cachet
    shown: Condition | None = None  # Until it holds, the players do not know that it is offered.
    paid: int = 0  # The day.


class Reward(Entity):
    kind: ClassVar[str] = "reward"
    name: Name
    text: Prose = ""
    cost: Cachet
    against: Die  # The letter is rolled with Poetry.
    days: Annotated[int, Field(ge=1, le=30)] = 3  # Until the reply.
    once: bool = False
    by_margin: bool = False  # `then` happens once for each point by which the letter won.
    delves: bool = False  # The letter names a vision, and the reply answers it.
    then: Effects = ()
    order: int = 0
    granted: int = 0  # Times.


class Letter(Model):
    reward: Id
    writer: Id
    due: int  # The day of the reply.
    margin: int  # Above 0 if it is granted.
    vision: Id | None = None
    question: str = ""  # In place of a vision, for the GM to answer.


class Citadel(Entity):
    kind: ClassVar[str] = "citadel"
    id: Id = kind
    earned: int = 0
    spent: int = 0
    letter: Letter | None = None  # The one that is on the road.

    @property
    def cachet(self) -> int:
        return self.earned - self.spent
