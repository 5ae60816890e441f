"""Scenes and events, and the verbs that this game adds to an adventure's effects."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from rolloff.engine.audience import Seen
from rolloff.engine.model import Id, Line, Model, Name, Prose, Roll
from rolloff.engine.world import Entity
from rolloff.games.censor.skills import Die, Skill
from rolloff.story import effects
from rolloff.story.conditions import Condition


class Shift(Model):
    """A change to Sentiment or Resolve."""

    by: Annotated[int, Field(ge=-100, le=100)]
    cause: Name
    secret: bool = False  # The players see the change, and not why.


class Chance(Model):
    one_in: Annotated[int, Field(ge=2, le=100)]
    of: Name
    then: tuple["Effect", ...]


class Fell(Model):
    """Picks `count` people, followers unless a tag is given. Each dies one time in `one_in`."""

    count: Roll
    tag: Id | None = None
    at: Id | None = None  # With a tag, only those who are at this place.
    one_in: Annotated[int, Field(ge=1, le=100)] = 1
    gm_picks: bool = False  # Otherwise chance does.
    by: Name  # Ends the sentence "So-and-so is killed by ...".

    def mentions(self) -> Iterator[tuple[str, str]]:
        if self.tag:
            yield "tag", self.tag
        if self.at:
            yield "place", self.at


class Describe(Model):
    """A place has changed, and this is how it reads now."""

    place: Id
    text: Prose

    def mentions(self) -> Iterator[tuple[str, str]]:
        yield "place", self.place


class Check(Model):
    """A roll and what follows from it. The opposition is a die, or a person's skill."""

    skill: Skill
    against: Die = Die.D4
    hidden: bool = False  # Players are not told which die it is.
    rival: Id | None = None
    rival_skill: Skill | None = None
    audience: Die | None = None  # Makes it a Poetry contest.
    who: Id | None = None  # For a check that is an effect. In a choice, the party picks.
    safe: bool = False  # Prophecy with no risk of madness.
    seen: Seen = "open"
    win: tuple["Effect", ...] = ()
    match: tuple["Effect", ...] = ()
    lose: tuple["Effect", ...] = ()

    @property
    def has_own_tie(self) -> bool:
        """Whether a match does more here than be described."""
        return any(not (effect.say or effect.confide) for effect in self.match)

    def mentions(self) -> Iterator[tuple[str, str]]:
        yield from (("person", id) for id in (self.rival, self.who) if id)


class Effect(effects.Effect):
    sentiment: Shift | None = None
    resolve: Shift | None = None
    check: Check | None = None
    chance: Chance | None = None
    fell: Fell | None = None
    unmask: Id | None = None
    describe: Describe | None = None
    next_search: Die | None = None  # Opposes the next search for a Regional Concentration.

    @model_validator(mode="after")
    def _checks_say_who(self) -> Self:
        if self.check and not self.check.who:
            raise ValueError("a check that is an effect must say `who` rolls")
        return self

    def mentions(self) -> Iterator[tuple[str, str]]:
        yield from super().mentions()
        if self.unmask:
            yield "person", self.unmask


class Obstacle(Model):
    """While `when` holds, a choice is shown but disabled, and this is why."""

    when: Condition
    why: Line


class Choice(Model):
    id: Id
    label: Name
    gm_only: bool = False
    when: Condition | None = None  # Unless it holds, nobody sees the choice.
    obstacles: tuple[Obstacle, ...] = ()
    repeat: Literal["never", "daily", "freely"] = "daily"
    watches: Annotated[int, Field(ge=0, le=30)] = 0
    check: Check | None = None
    then: tuple[Effect, ...] = ()  # After the check, however it went.
    tried: int = 0  # The last day on which it was taken.


class Scene(Entity):
    kind: ClassVar[str] = "scene"
    title: Name
    place: Id | None = None  # With none, it can be played anywhere.
    when: Condition | None = None  # While it holds, the scene is suggested to the GM.
    text: Prose = ""
    notes: Prose = ""
    opening: tuple[Effect, ...] = ()  # The first time that it begins.
    choices: tuple[Choice, ...] = ()
    until: Condition | None = None  # Once it holds, the scene is over.
    order: int = 1000  # Its place in the adventure, by which scenes are suggested.
    state: Literal["ready", "open", "over"] = "ready"

    def mentions(self) -> Iterator[tuple[str, str]]:
        if self.place:
            yield "place", self.place


class Event(Entity):
    """Something that comes due by itself. The GM accepts it or skips it."""

    kind: ClassVar[str] = "event"
    title: Name
    notes: Prose = ""
    when: Condition
    daily: bool = False
    then: tuple[Effect, ...] = ()
    settled: int = 0  # The last day on which it was accepted or skipped.
