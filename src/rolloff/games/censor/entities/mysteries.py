"""What there is to find out: secrets, visions, and what people can be made to give up."""

from collections.abc import Iterator
from typing import ClassVar

from rolloff.engine.model import Id, Line, Prose
from rolloff.engine.world import Entity
from rolloff.games.censor.entities.effects import Effects
from rolloff.games.censor.skills import Die
from rolloff.story import secrets
from rolloff.story.conditions import Condition


class Secret(secrets.Secret):
    then: Effects = ()  # When it is first known.


class Vision(Entity):
    """A question that Prophecy can answer without the GM."""

    kind: ClassVar[str] = "vision"
    question: Line
    notes: Prose = ""
    when: Condition | None = None  # While it holds, the players are offered the question.
    against: Die = Die.D4  # Hidden from the players.
    then: Effects = ()
    delve: Effects = ()  # What the Citadel's oracle finds, if not the same.
    order: int = 0


class Dossier(Entity):
    """What comes of dealing with one person, or with anyone who has a tag."""

    kind: ClassVar[str] = "dossier"
    of: Id
    guilty: bool = True  # So an Interrogation does not fall on an innocent.
    questioned: Effects = ()  # On any Interrogation.
    confesses: Effects = ()  # On a won one.
    lies: Effects = ()  # When heard out.
    scried: Effects = ()  # When Prophecy reads their heart.
    searched: Effects = ()
    freed: Effects = ()  # From captivity.

    def mentions(self) -> Iterator[tuple[str, str]]:
        yield "group", self.of
