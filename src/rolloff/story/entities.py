"""The parts of an adventure that every game has."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from rolloff.engine.model import Id, Line, Name, Prose
from rolloff.engine.world import Entity

MAP_WIDTH, MAP_HEIGHT = 1200, 900
Point = tuple[Annotated[int, Field(ge=0, le=MAP_WIDTH)], Annotated[int, Field(ge=0, le=MAP_HEIGHT)]]


class Adventure(Entity):
    kind: ClassVar[str] = "adventure"
    id: Id = kind
    title: Name
    credit: Line = ""
    briefing: Prose = ""  # What the players know as they arrive.
    notes: Prose = ""
    art: str = ""  # The map, without its places.


class Place(Entity):
    kind: ClassVar[str] = "place"
    name: Name
    aliases: tuple[Name, ...] = ()
    text: Prose = ""  # Read aloud on the first visit.
    notes: Prose = ""
    at: Point | None = None
    within: Id | None = None  # For a part of another place, with no spot of its own on the map.
    tags: tuple[Id, ...] = ()
    art: str = ""
    known: bool = False
    visited: bool = False

    def mentions(self) -> Iterator[tuple[str, str]]:
        if self.within:
            yield "place", self.within


class Stage(Entity):
    """Where the party is, and how the adventure ended, if it has."""

    kind: ClassVar[str] = "stage"
    id: Id = kind
    place: Id | None = None
    ending: str | None = None  # Its id.
    ending_title: str = ""
    epilogue: tuple[tuple[str, str], ...] = ()  # Each passage, under its subject.


class Flag(Entity):
    """A fact that the adventure remembers. Only the GM sees it."""

    kind: ClassVar[str] = "flag"
    label: Name
    value: bool = False
    since: int = 0  # The day on which it was set.

    def marked(self, value: bool, day: int) -> Self:
        return self if value == self.value else self.but(value=value, since=day)


class Counter(Entity):
    """A number that the adventure keeps, never below 0. Only the GM sees it."""

    kind: ClassVar[str] = "counter"
    label: Name
    value: int = 0


class Switch(Entity):
    """A ruling that the GM may change. The first option is the default."""

    kind: ClassVar[str] = "switch"
    label: Name
    options: Annotated[dict[Id, Line], Field(min_length=2)]
    chosen: Id | None = None
    rule: str = ""  # Its section in the game's reference. An adventure's own have none.

    @model_validator(mode="after")
    def _chosen_is_an_option(self) -> Self:
        if self.value not in self.options:
            raise ValueError(f"choose one of {', '.join(self.options)}")
        return self

    @property
    def value(self) -> str:
        return self.chosen or next(iter(self.options))
