"""A fight: who is in it, whose turn it is, and who is locked with whom."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from rolloff.engine.model import Id, Line, Model, Name, Prose
from rolloff.engine.world import Entity, no_such
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.effects import Effects
from rolloff.story.conditions import Condition

MOST_FIGHTERS = 60
Side = Literal["party", "foes"]


class Fighter(Model):
    id: Id
    side: Side
    token: bool = True  # Only the party's side has them.
    hidden: bool = False
    out: Literal["", "down", "fled", "surrendered"] = ""
    silver: bool = False  # A Silver Opportunity.
    ahead: bool = False  # They won their last roll.
    waiting: bool = False  # They have chosen to roll with the next friend who strikes their foe.
    prone: bool = False
    dropped: tuple[str, ...] = ()  # Weapons, by id.
    narrows: bool = False  # Only one foe at a time can reach them.
    formation: bool = False
    mounted: bool = False
    off_hand: bool = False
    used: tuple[str, ...] = ()  # The gear that this fight has worn.

    @property
    def opening(self) -> bool:
        return self.silver or self.ahead


class Victory(Model):
    """A won exchange, waiting for the winner to say what comes of it."""

    winner: Id
    margin: int
    damage: str
    over: tuple[Id, ...]
    techniques: tuple[str, ...] = ()


class Fight(Entity):
    kind: ClassVar[str] = "fight"
    id: Id = kind
    name: Name = "A fight"
    encounter: Id | None = None
    round: int = 1
    confined: bool = False
    chokepoint: Line = ""  # Such as "the stairhead", if there is one to fall back to.
    fighters: tuple[Fighter, ...] = ()
    queue: tuple[Id, ...] = ()  # Tokens handed in. The first has the turn.
    locked: tuple[tuple[Id, Id], ...] = ()
    victory: Victory | None = None
    automatic: bool = False  # The referee plays the heroes too.
    acted: tuple[str, ...] = ()  # What the referee has had the foes do this round.

    def find(self, id: str) -> Fighter | None:
        return next((each for each in self.fighters if each.id == id), None)

    def fighter(self, id: str) -> Fighter:
        if found := self.find(id):
            return found
        raise no_such(Character)

    def standing(self, side: Side) -> list[Fighter]:
        return [each for each in self.fighters if each.side == side and not each.out]

    def against(self, fighter: Fighter) -> list[Fighter]:
        return self.standing("foes" if fighter.side == "party" else "party")

    def locked_with(self, id: str) -> list[str]:
        return [b if a == id else a for a, b in self.locked if id in (a, b)]

    def changing(self, id: str, **changes: object) -> Self:
        fighters = (each.but(**changes) if each.id == id else each for each in self.fighters)
        return self.but(fighters=tuple(fighters))

    def locking(self, one: str, other: str) -> Self:
        already = other in self.locked_with(one)
        return self if already else self.but(locked=(*self.locked, (one, other)))

    def freeing(self, id: str) -> Self:
        return self.but(locked=tuple(pair for pair in self.locked if id not in pair))


class Foes(Model):
    who: Id
    count: Annotated[int, Field(ge=0, le=20)] = 1  # Of a stock character.
    hidden: bool = False
    seen_if: Condition | None = None  # With no GM, they are not hidden while it holds.
    allied: bool = False  # They fight on the party's side.

    def mentions(self) -> Iterator[tuple[str, str]]:
        yield "group", self.who


class Encounter(Entity):
    """A fight that the adventure has ready."""

    kind: ClassVar[str] = "encounter"
    name: Name
    notes: Prose = ""
    foes: tuple[Foes, ...]
    confined: bool = False
    chokepoint: Line = ""
    sweeps: bool = False  # With no GM, the foes end each round by attacking everyone.
    won: Effects = ()
    lost: Effects = ()
    order: int = 1000  # Its place in the adventure.
