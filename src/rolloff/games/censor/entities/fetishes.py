"""Fetches and Fetishes, carried or laid as traps."""

from collections.abc import Iterator
from typing import ClassVar, Literal, Self

from pydantic import model_validator

from rolloff.engine.model import Id, Line, Prose, Roll
from rolloff.engine.world import Entity
from rolloff.games.censor.designs import DESIGNS, Design, DesignName
from rolloff.games.censor.entities.effects import Effects
from rolloff.games.censor.skills import Die
from rolloff.games.censor.tinctures import Tincture


class Fetish(Entity):
    kind: ClassVar[str] = "fetish"
    made_as: DesignName
    where: Line = ""  # Such as "on the inner door".
    notes: Prose = ""
    place: Id | None = None
    holder: Id | None = None  # In place of a place, for one that is carried.
    maker: Id | None = None
    ours: bool = False  # The party made or took it.
    found: bool = False  # The players know of it.
    hidden_by: Die | None = None  # Opposes finding and disarming it. Else the die that made it.
    infused: tuple[Tincture, ...] = ()
    number: Roll = "1"  # Of them, each going off separately.
    then: Effects = ()  # When it goes off.
    state: Literal["armed", "spent", "disarmed"] = "armed"
    made: int = 0  # The day. Those that an adventure begins with are kept up, and never age.

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if self.place and self.holder:
            raise ValueError("a fetish has a place or a holder, and not both")
        return self

    @property
    def design(self) -> Design:
        return DESIGNS[self.made_as]

    @property
    def name(self) -> str:
        return self.design.title

    @property
    def guard(self) -> Die:
        return self.hidden_by or self.design.against

    def mentions(self) -> Iterator[tuple[str, str]]:
        if self.place:
            yield "place", self.place
        yield from (("person", id) for id in (self.holder, self.maker) if id)
