"""An adventure's secrets, and the clues by which each can be reached."""

from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rolloff.engine.model import Id, Line, Message, Model, Name, Prose
from rolloff.engine.world import Entity


class Certainty(IntEnum):
    NOTHING = 0
    SUSPICION = 1
    KNOWLEDGE = 2
    PROOF = 3


class Clue(Model):
    id: Id
    route: Line  # How it is come by, for the GM.
    text: Message  # What the players learn.
    gives: Literal["suspicion", "knowledge", "proof"] = "knowledge"
    enough_with: Id | None = None  # A suspicion is knowledge once this other secret is known.
    house_rule: bool = False
    found: int = 0  # The day.

    def mentions(self) -> Iterator[tuple[str, str]]:
        if self.enough_with:
            yield "secret", self.enough_with


class Secret(Entity):
    kind: ClassVar[str] = "secret"
    title: Name  # The players see it once they know it.
    notes: Prose = ""
    leads_to: tuple[Id, ...] = ()
    clues: Annotated[tuple[Clue, ...], Field(min_length=1)]
    order: int = 0
    learned: int = 0  # The day on which it was first known.

    def certainty(self, secrets: Mapping[str, Secret]) -> Certainty:
        def weight(clue: Clue) -> Certainty:
            helped = clue.enough_with and secrets[clue.enough_with].learned
            return max(Certainty[clue.gives.upper()], Certainty(Certainty.KNOWLEDGE * bool(helped)))

        return max((weight(clue) for clue in self.clues if clue.found), default=Certainty.NOTHING)

    def mentions(self) -> Iterator[tuple[str, str]]:
        yield from (("secret", id) for id in self.leads_to)
