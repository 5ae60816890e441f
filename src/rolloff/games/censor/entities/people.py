"""People, and the things that they carry."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from rolloff.dice import notation
from rolloff.engine.model import Id, Line, Model, Name, Prose, Roll
from rolloff.engine.world import Entity
from rolloff.games.censor.skills import DEFAULTS, Die, Skill, Skills

Armor = Literal["1/4", "1/2"]
Life = Literal["alive", "dead", "fled"]
Tie = Literal["writ", "hired", "ally"]
Station = Literal["common", "other"]
Trait = Literal[
    "refuses_writs",
    "secret_enemy",  # An open enemy once unmasked, unless they are with the party.
    "safe_prophecy",  # A lost Prophecy roll brings no madness.
    "needs_livestock",  # Corrupt unless given livestock every two weeks.
]
OneIn = Annotated[int, Field(ge=0, le=100)]


def _modest(modifier: str) -> str:
    formula = notation.parse(modifier)
    if len(formula.sides) > 2 or max(*formula.sides, abs(formula.bonus), 0) > 20:
        raise ValueError("a modifier has at most two dice, and no die or number above 20")
    return modifier


Modifier = Annotated[Roll, AfterValidator(_modest)]


class ConditionalDie(Model):
    """A die that stands in for a skill's usual one in some situation."""

    skill: Skill
    die: Die
    when: Name


class Condition(Model):
    name: Name
    modifier: Modifier = "0"
    effect: Literal["none", "helpless", "no_skills"] = "none"
    until_dawn: bool = False


class Temptation(Model):
    """A person's own odds of each flaw, as one in so many; 0 is never. They outrank the usual."""

    corrupt: OneIn | None = None
    disloyal: OneIn | None = None
    together: OneIn | None = None  # One roll for both flaws.
    serves: tuple[Name, ...] = ()  # If Disloyal, the agent of one of these.


class Heart(Model):
    """What only the GM, or Prophecy, can know."""

    corrupt: bool = False
    disloyal: bool = False
    agent_of: Line = ""
    settled: bool = False  # Drafted, read or corrected, so no switch can change it now.


class Bond(Model):
    """A follower's place in a retinue."""

    censor: Id
    tie: Tie
    squad: Line = ""
    since: int


class Person(Entity):
    kind: ClassVar[str] = "person"

    # What anyone who has met them knows.
    name: Name
    role: Line = ""
    description: Prose = ""
    enemy: bool = False  # Openly so, and beyond the reach of a Writ.
    life: Life = "alive"

    # What shows on their sheet once they ride with the party.
    skills: Skills = DEFAULTS
    conditional: tuple[ConditionalDie, ...] = ()
    armor: Armor | None = None
    gifts: Prose = ""
    conditions: tuple[Condition, ...] = ()
    censor: bool = False
    seat: str | None = None  # Who plays this Censor. A ready-made one on offer has none.
    bond: Bond | None = None
    prophesied: int = 0  # The last day on which they tried.

    # What the GM alone knows.
    notes: Prose = ""
    true_name: Line = ""
    aliases: tuple[Name, ...] = ()
    cover: Skills | None = None  # The dice that they show, and play down to, until unmasked.
    traits: tuple[Trait, ...] = ()
    tags: tuple[Id, ...] = ()
    place: Id | None = None
    home: Id | None = None  # The Regional Concentration that they were found at.
    met: bool = False
    in_plain_sight: bool = False  # Met as soon as the party comes to their place.
    stock: bool = False  # A stat block to copy people from, and nobody in particular.
    plural: Line = ""  # For a squad of such people.
    station: Station = "common"
    temptation: Temptation = Temptation()
    birth: str = ""  # The lasting key that their heart is drawn from.
    heart: Heart = Heart()
    readings: dict[str, str] = {}  # What Prophecy has shown of them, by seat.
    releases: int = 0
    provisioned: int = 0  # The day of their last livestock, or else of their first joining.

    @property
    def in_party(self) -> bool:
        return self.life == "alive" and (self.seat is not None or self.bond is not None)

    def mentions(self) -> Iterator[tuple[str, str]]:
        yield from (("place", id) for id in (self.place, self.home) if id)


class Item(Entity):
    kind: ClassVar[str] = "item"
    name: Name
    description: Prose = ""
    notes: Prose = ""
    quantity: Annotated[int, Field(ge=0, le=9999)] = 1
    holder: Id | None = None  # A person or a place. With neither, it is in the party's baggage.
    secret: bool = False

    def mentions(self) -> Iterator[tuple[str, str]]:
        if self.holder:
            yield "thing", self.holder
