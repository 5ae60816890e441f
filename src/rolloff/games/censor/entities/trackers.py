"""The clock, Sentiment and Resolve, and what moves them."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rolloff.engine.model import Id, Line, Model, Name, Roll
from rolloff.engine.world import Entity
from rolloff.games.censor.skills import Die, Skill
from rolloff.story.conditions import Condition

WATCHES = ("morning", "afternoon", "night")
TrackName = Literal["sentiment", "resolve"]


class Clock(Entity):
    kind: ClassVar[str] = "clock"
    id: Id = kind
    day: int = 1
    watch: int = 0

    @property
    def now(self) -> int:
        """Watches since the first morning."""
        return (self.day - 1) * len(WATCHES) + self.watch

    @classmethod
    def at(cls, now: int) -> Clock:
        return cls(day=now // len(WATCHES) + 1, watch=now % len(WATCHES))

    def next(self, watch: str) -> int:
        """When that watch next begins."""
        return self.now + (WATCHES.index(watch) - self.watch - 1) % len(WATCHES) + 1

    def __str__(self) -> str:
        return f"Day {self.day}, {WATCHES[self.watch]}"


class Digest(Entity):
    """What the last dawn brought."""

    kind: ClassVar[str] = "digest"
    id: Id = kind
    day: int = 0
    public: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()


class Workshop(Entity):
    """What the party's alchemy has come to."""

    kind: ClassVar[str] = "workshop"
    id: Id = kind
    brewed: int = -1  # The last watch in which it brewed.
    gathered: int = 0  # Times.
    innocents: int = 0  # Put to Interrogation.
    searched: dict[Id, int] = {}  # The last day on which each place was searched for fetishes.


class LedgerLine(Model):
    day: int
    change: int
    cause: str
    secret: bool = False


class Track(Entity):
    """Sentiment or Resolve."""

    kind: ClassVar[str] = "track"
    value: int
    least: int | None = None
    most: int | None = None
    ledger: tuple[LedgerLine, ...] = ()  # The latest changes. The log has them all.
    used: dict[str, int] = {}  # The last day on which each limited cause counted.

    @property
    def label(self) -> str:
        return self.id.title()

    def bounded(self, value: int) -> int:
        value = value if self.least is None else max(self.least, value)
        return value if self.most is None else min(self.most, value)


class Cause(Entity):
    """A reason for Sentiment or Resolve to change, which the GM applies with a button."""

    kind: ClassVar[str] = "cause"
    track: TrackName = "sentiment"
    label: Name
    by: Roll
    when: Condition | None = None
    once: bool = False
    every: Annotated[int, Field(ge=0)] = 0  # Days before it counts again.
    once_per: Line = ""  # Such as "temple": it counts once for each one named.
    group: Id | None = None  # Causes in one group share their limit.
    floor: int | None = None  # The track never falls below this afterwards.
    skill: Skill | None = None  # It counts only on a won check.
    against: Die = Die.D4
    sets: Id | None = None  # A flag.
    by_story: bool = False  # The adventure applies it, so it has no button.

    def mentions(self) -> Iterator[tuple[str, str]]:
        if self.sets:
            yield "flag", self.sets


class Hostility(Entity):
    """What the town does while Sentiment is at or below `at`."""

    kind: ClassVar[str] = "hostility"
    at: int
    name: Name
    text: Line
    secret: bool = False
    empties_streets: bool = False
