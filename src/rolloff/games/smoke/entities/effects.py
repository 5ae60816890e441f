"""What an adventure for this game can make happen."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from rolloff.engine.model import Id, Line, Model, Roll
from rolloff.games.smoke.entities.gear import Item
from rolloff.games.smoke.tables.cells import Count, Key
from rolloff.story import effects


class Harm(Model):
    dice: Roll
    damage: Key = "blunt"
    source: Line


class Effect(effects.Effect):
    """The chosen are whoever rolled, spoke or researched, or else the first of the party."""

    do: tuple[Effect, ...] | None = None
    travel: Id | None = None
    begin: Id | None = None  # A scene.
    fight: Id | None = None
    talk: Id | None = None  # Opens an Influence encounter with them.
    give: Item | None = None  # To the chosen, or to the baggage if they have no room.
    treasure: Id | None = None
    take: Key | None = None  # A treasure's id, or one of a ware.
    pay: Count | None = None  # Coppers.
    points: Count | None = None  # Skill points, for every hero.
    prestige: Id | None = None  # One more, for each member of that organization.
    guidance: Key | None = None  # A recipe, for every hero.
    unlock: Id | None = None  # A legendary treasure's next discovery.
    harm: Harm | None = None
    leave: Id | None = None  # Someone goes away, and is no longer at their place.
    wait_until: Annotated[int, Field(ge=0, le=23)] | None = None  # An hour later the same day.
    end: bool | None = None

    def mentions(self) -> Iterator[tuple[str, str]]:
        yield from super().mentions()
        for sort, id in [
            *(("place", self.travel), ("scene", self.begin), ("fight", self.fight)),
            *(("group", self.talk), ("treasure", self.treasure), ("legend", self.unlock)),
            *(("possession", self.take), ("organization", self.prestige)),
            *(("recipe", self.guidance), ("group", self.leave)),
            ("ware", self.give and self.give.ware),
        ]:
            if id:
                yield sort, id


Effects = tuple[Effect, ...]
