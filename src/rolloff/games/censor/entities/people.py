"""People, and the things that they carry."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from rolloff.dice import notation
from rolloff.engine.model import Id, Line, Model, Name, Prose, Roll
from rolloff.engine.world import Entity
from rolloff.games.censor.skill_lists import Skills
from rolloff.games.censor.skills import DEFAULTS, Die, Skill
from rolloff.games.censor.tinctures import Tincture

Armor = Literal["1/4", "1/2"]
Life = Literal["alive", "dead", "fled"]
Tie = Literal["writ", "hired", "ally"]
Service = Literal[Tie, "seconded"]  # Those whom the Citadel seconds stay to the end.
Station = Literal["common", "other"]
Demise = Literal["wounds", "heart", "ruin"]  # Ruin is a blast, a fall, a change or a lost soul.
Gift = Literal[  # These show on a follower's sheet.
    "crafts_with_poetry",  # In place of Fetches and Fetishes.
    "spirit_ward",  # The spirit of a fetish touches them only one time in four.
    "makes_silk",
    "hears_lies",  # With Impersonation, in place of Acuity.
    "infuses",  # Can lacquer a dose into a fetish.
    "lulls",
    "senses_hidden",  # As if always under a Revealing dose.
    "hums",  # Finds hidden spaces.
    "lawspeaker",  # Can move Sentiment with Poetry, as a Censor can.
    "needs_livestock",  # Corrupt unless given livestock every two weeks.
    "rides_anywhere",
    "shoots_on_foot",
    "petrifies",  # Turns entities to stone.
    "stays_above_ground",
    "steadfast",  # Resolve is nothing to them.
]
Nature = Literal[
    "refuses_writs",
    "secret_enemy",  # An open enemy once unmasked, unless they are with the party.
    "wary",  # Cannot be lulled.
    "safe_prophecy",  # A lost Prophecy roll closes the subject for a week, and no worse.
    "entity",
    "parasite",  # In battle: rooted to its host, and wilder as its kin die.
    "erupts",  # In battle: rooted, defenseless, and boils the ground under one enemy a round.
]
Trait = Literal[Gift, Nature]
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
    steps: dict[Skill, int] = {}  # Up or down the ladder of dice.
    words: Line = ""  # What else it does.
    fatal: bool = False  # If it runs its course.
    demise: Demise = "wounds"
    lasts: int = 0  # Watches. With none, it lasts until it is lifted.
    until_dawn: bool = False
    ends: int | None = None  # The watch, as the clock counts them.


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
    turned_to: Line = ""  # Whom they serve for now, whatever their nature.
    settled: bool = False  # Drafted, read or corrected, so no switch can change it now.


class Bond(Model):
    """A follower's place in a retinue."""

    censor: Id
    tie: Service
    squad: Line = ""
    since: int


class Person(Entity):
    kind: ClassVar[str] = "person"

    # What anyone who has met them knows.
    name: Name
    role: Line = ""
    description: Prose = ""
    enemy: bool = False  # Openly so, and beyond the reach of a Writ.
    excuse: Line = ""  # With no GM, why no Writ can be served on them.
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
    waits: dict[str, int] = {}  # The watch from which they can do each limited thing again.
    investments: int = 0  # A Censor's, unspent.
    died: tuple[int, Demise] | None = None  # In which watch, and how.

    # What the GM alone knows.
    notes: Prose = ""
    true_name: Line = ""
    aliases: tuple[Name, ...] = ()
    cover: Skills | None = None  # The dice that they show, and play down to, until unmasked.
    traits: tuple[Trait, ...] = ()
    tags: tuple[Id, ...] = ()
    counted_in: tuple[Id, ...] = ()  # Losing one lowers the first of these counters that can fall.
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

    @property
    def is_child(self) -> bool:
        return "child" in self.tags

    @property
    def master(self) -> str:
        """Whose agent they are, if anyone's."""
        return self.heart.turned_to or (self.heart.agent_of if self.heart.disloyal else "")

    @property
    def shown_skills(self) -> dict[Skill, Die]:
        """In the party, someone in disguise shows their cover."""
        return self.cover if self.cover and self.in_party else self.skills

    def is_under(self, condition: Condition) -> bool:
        return condition.name in [each.name for each in self.conditions]

    def mentions(self) -> Iterator[tuple[str, str]]:
        yield from (("place", id) for id in (self.place, self.home) if id)
        yield from (("counter", id) for id in self.counted_in)


class Item(Entity):
    kind: ClassVar[str] = "item"
    name: Name
    description: Prose = ""
    notes: Prose = ""
    quantity: Annotated[int, Field(ge=0, le=9999)] = 1
    holder: Id | None = None  # A person or a place. With neither, it is in the party's baggage.
    secret: bool = False
    stock: bool = False  # A pattern to give copies of, which is nowhere itself.
    number: Roll | None = None  # Rolled for its quantity as the campaign begins.
    sort: Id | None = None  # The rules know "purse", "reagents", "silk" and "poisoned-blade".
    holds: Annotated[tuple[Tincture, ...], Field(max_length=3)] = ()  # For a dose.
    lends: Die | None = None  # One Prophecy with this die, safe from madness.
    keeps: Annotated[int, Field(ge=0, le=9999)] = 0  # Days, from when the party gets it.
    spoils: int = 0  # The day.

    def is_a(self, id: str) -> bool:
        return self.quantity > 0 and (id in (self.id, self.sort) or id in self.holds)

    def mentions(self) -> Iterator[tuple[str, str]]:
        if self.holder:
            yield "thing", self.holder
