"""Scenes, with this game's rolls and effects, and the clock that they run on."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from rolloff.engine.model import Id, Model
from rolloff.engine.world import Entity
from rolloff.games.smoke.entities.effects import Effects
from rolloff.games.smoke.tables.cells import Key, Modifier
from rolloff.story import scenes

DAY, DAWN = 24, 6
Hours = Annotated[int, Field(ge=0, le=720)]


class Check(Model):
    skill: Key
    difficulty: Modifier = 0
    rival: Id | None = None  # Who opposes it, in place of a difficulty.
    hidden: bool = False  # The GM chooses what is told, so `win` and `lose` should tell nothing.
    win: Effects = ()
    lose: Effects = ()

    def mentions(self) -> Iterator[tuple[str, str]]:
        yield "skill", self.skill
        if self.rival:
            yield "group", self.rival


class Choice(scenes.Choice):
    hours: Hours = 0
    check: Check | None = None
    then: Effects = ()  # After the check, however it went.

    @property
    def leads_to(self) -> str | None:
        plain = len(self.then) == 1 and not (self.check or self.then[0].when)
        return self.then[0].travel if plain else None


class Scene(scenes.Scene):
    opening: Effects = ()  # The first time that it begins.
    choices: tuple[Choice, ...] = ()


class Clock(Entity):
    """A day runs from dawn to dawn."""

    kind: ClassVar[str] = "clock"
    id: Id = kind
    now: int = 2  # Hours since the first dawn.

    @property
    def day(self) -> int:
        return self.now // DAY + 1

    @property
    def until_dawn(self) -> int:
        return DAY - self.now % DAY

    @property
    def hour(self) -> int:
        return (self.now + DAWN) % DAY

    @property
    def time(self) -> str:
        hour, named = self.hour, {0: "midnight", DAWN: "dawn", 12: "noon"}
        return named.get(hour, f"{hour % 12} {'am' if hour < 12 else 'pm'}")

    def __str__(self) -> str:
        return f"Day {self.day}, {self.time}"
