"""Heroes, the people whom they meet, and the organizations that they serve."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rolloff.engine.model import Id, Line, Model, Name, Prose
from rolloff.engine.world import Entity
from rolloff.games.smoke.entities.effects import Effects
from rolloff.games.smoke.entities.gear import Holder
from rolloff.games.smoke.tables.cells import Count, Key, Keys, Modifier

Stat = Annotated[int, Field(ge=-3, le=3)]
Pool = Annotated[int, Field(ge=1, le=999)]
Stats = Annotated[dict[Key, Stat], Field(max_length=40)]
Levels = Annotated[dict[Key, Modifier], Field(max_length=200)]
Languages = Annotated[tuple[Name, ...], Field(max_length=20)]


class Advantage(Model):
    """A flat modifier, and the reason for it."""

    label: Name
    bonus: Modifier
    skill: Key | None = None  # One that is waiting for a roll may wait for this skill's.


class Blow(Model):
    """Damage that waits for its victim to choose what their armor does."""

    amount: int
    damage: Key
    source: Line


class Animal(Model):
    name: Name
    kind: Line = ""
    trait: Key
    bond: Annotated[int, Field(ge=-1, le=5)] = -1
    called: bool = False  # In this scene.


class Membership(Model):
    organization: Id
    prestige: Count = 0
    owes: Count = 0  # Favors.
    supported: Count = 0  # The last day on which it helped.

    def mentions(self) -> Iterator[tuple[str, str]]:
        yield "organization", self.organization


class Sheet(Holder):
    """All that the party knows of one of its own."""

    kind: ClassVar[str] = "character"
    role: Line = ""
    description: Prose = ""
    hero: bool = False  # A player character, or a ready-made one on offer.
    seat: Id | None = None
    stats: Stats = {}
    skills: Levels = {}  # As bought, without bonus skills.
    modifier: Modifier | None = None  # A quick NPC's, in place of stats and unlisted skills.
    health: Pool = 25
    stamina: Pool = 20
    wounds: Count = 0
    fatigue: Count = 0
    dying: bool = False
    dead: bool = False
    blows: tuple[Blow, ...] = ()
    points: Count = 0  # Generic Skill Points, unspent.
    raised_a_stat: bool = False
    outfitting: bool = False  # Newly made, and free to shop anywhere until the story moves on.
    weapon: str | None = None  # The item in hand.
    languages: Languages = ()  # The native one first.
    advantages: tuple[Advantage, ...] = ()  # For the next roll.
    auxiliary: Key | None = None  # For the next roll.
    guidance: tuple[Key, ...] = ()  # Recipes.
    renown: Count = 0
    known_for: tuple[Key, ...] = ()  # The recipes that have earned it.
    business: Line = ""
    animal: Animal | None = None
    member: Membership | None = None

    @property
    def health_left(self) -> int:
        return max(0, self.health - self.wounds)

    @property
    def stamina_left(self) -> int:
        return max(0, self.stamina - self.fatigue)

    @property
    def up(self) -> bool:
        return self.health_left > 0 and not self.dead


class PressurePoint(Model):
    subject: Name
    cue: Line = ""  # With no GM, what a hero can bring up to touch it.
    reply: Line = ""  # Told when it is touched.
    known: bool = False
    used: bool = False


PressurePoints = Annotated[tuple[PressurePoint, ...], Field(max_length=8)]


class Mind(Model):
    """What an Influence encounter works on. Dispositions count from 1, the worst."""

    disposition: Annotated[int, Field(ge=1, le=20)] = 3
    seems: int | None = None  # What the party is shown, from a lie until the truth is out.
    patience: Annotated[int, Field(ge=1, le=3)] = 2
    resistance: Modifier = 2
    susceptible: Key | None = None  # If left out, it is drawn when it first matters.
    passions: PressurePoints = ()
    provocations: PressurePoints = ()
    small_talk: tuple[Line, ...] = ()  # With no GM, cues that touch on nothing.
    won: Effects = ()  # The first time that they come to favor the party.
    lost: Effects = ()  # Whenever talks end short of that.
    susceptibility_known: bool = False
    sized_up_by: tuple[Id, ...] = ()
    gift: Modifier = 0  # A gift's buff, for the next encounter.
    talked: Count = 0  # The day.
    won_over: bool = False

    @property
    def cues(self) -> tuple[str, ...]:
        """In the order of the alphabet, which tells nothing."""
        points = (each.cue for each in (*self.passions, *self.provocations) if not each.used)
        return tuple(sorted(filter(None, (*points, *self.small_talk))))

    @property
    def shown(self) -> int:
        return self.seems or self.disposition

    def mentions(self) -> Iterator[tuple[str, str]]:
        if self.susceptible:
            yield "influence skill", self.susceptible


class Character(Sheet):
    notes: Prose = ""
    place: Id | None = None
    met: bool = False
    in_plain_sight: bool = False  # Met as soon as the party comes to their place.
    stock: bool = False  # A pattern for any number of them, such as bandits.
    mind: Mind = Mind()
    trusted: bool = False  # Their care halves recovery, while they are warm to the party.
    teaches: Keys = ()  # Recipes, as a mentor.
    harvest: Key | None = None  # What the carcass yields.
    fell: Count = 0  # The hour.
    tactics: Literal["roll", "absorb", "ask"] = "roll"  # For an NPC's armor and techniques.
    captive: bool = False
    flawed: tuple[Key, ...] = ()  # Guidance that came of a wrong conclusion.

    def mentions(self) -> Iterator[tuple[str, str]]:
        named: dict[str, list[str | None]] = {
            "place": [self.place],
            "harvest": [self.harvest],
            "recipe": [*self.teaches, *self.guidance],
        }
        yield from ((sort, id) for sort, ids in named.items() for id in ids if id)


class Organization(Entity):
    kind: ClassVar[str] = "organization"
    name: Name
    description: Prose = ""
    obligation: Line = ""  # What it asks of its members.
    notes: Prose = ""
    known: bool = True
    enrolls: bool = False  # A hero who serves no other is a member on joining the party.
