"""The verbs that this game adds to an adventure's effects."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rolloff.engine.audience import Seen
from rolloff.engine.model import Id, Line, Model, Name, Prose, Roll
from rolloff.games.censor.entities.people import Demise, Trait
from rolloff.games.censor.skills import Die, Skill
from rolloff.games.censor.tinctures import Tincture
from rolloff.story import effects

# Beside a person or a tag, `who` can be one of these. The chosen are whoever rolled, was picked,
# was questioned or set the trap off, and the others are the rest of the party.
GROUPS = ("chosen", "others", "party", "censors", "followers")
BEST = "best"  # As the one who makes a check: the party's best at it.
Mentions = Iterator[tuple[str, str]]


class Shift(Model):
    """A change to Sentiment or Resolve."""

    by: Annotated[int, Field(ge=-100, le=100)]
    cause: Name
    secret: bool = False  # The players see the change, and not why.


class Chance(Model):
    one_in: Annotated[int, Field(ge=2, le=100)]
    of: Name
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()


class Fell(Model):
    """Picks `count` people, followers unless a tag is given. Each dies one time in `one_in`."""

    count: Roll
    tag: Id | None = None
    at: Id | None = None  # With a tag, only those who are at this place.
    one_in: Annotated[int, Field(ge=1, le=100)] = 1
    gm_picks: bool = False  # Otherwise chance does.
    by: Name  # Ends the sentence "So-and-so is killed by ...".
    how: Demise = "wounds"

    def mentions(self) -> Mentions:
        if self.tag:
            yield "tag", self.tag
        if self.at:
            yield "place", self.at


class Describe(Model):
    """A place has changed, and this is how it reads now."""

    place: Id
    text: Prose
    gains: Id | None = None  # A tag.
    loses: Id | None = None

    def mentions(self) -> Mentions:
        yield "place", self.place


class Check(Model):
    """A roll and what follows from it. The opposition is a die, or a person's skill."""

    skill: Skill
    against: Die = Die.D4
    hidden: bool = False  # Players are not told which die it is.
    rival: Id | None = None
    rival_skill: Skill | None = None
    audience: Die | None = None  # Makes it a Poetry contest.
    who: Id | None = None  # In a choice, leave it out to let the party pick.
    sentry: bool = False  # It is to notice a surprise attack, so Hypervigilance helps.
    safe: bool = False  # Prophecy with no risk of madness, and no growth for a stat block.
    seen: Seen = "open"
    win: tuple[Effect, ...] = ()
    match: tuple[Effect, ...] = ()
    lose: tuple[Effect, ...] = ()

    @property
    def has_own_tie(self) -> bool:
        """Whether a match does more here than be described."""
        return any(not (effect.say or effect.confide) for effect in self.match)

    def mentions(self) -> Mentions:
        if self.rival:
            yield "person", self.rival
        if self.who and self.who != BEST:
            yield "group", self.who


class Aimed(Model):
    who: Id = "chosen"

    def mentions(self) -> Mentions:
        yield "group", self.who


class Attack(Aimed):
    """`die` against each victim's skill, `times` over. A tie does no harm."""

    by: Name
    die: Die
    against: Skill | None = None  # Prowess, unless the GM has switched it.
    count: Roll | None = None  # How many of them are struck, at random. Otherwise, all.
    times: Roll = "1"
    armor: bool = False
    leaves: Name | None = None  # A condition, in place of being Cut Down.
    ruins: bool = False  # No Coin brings back those whom it kills.

    def mentions(self) -> Mentions:
        yield from super().mentions()
        if self.leaves:
            yield "condition", self.leaves


class Afflict(Aimed):
    condition: Name

    def mentions(self) -> Mentions:
        yield from super().mentions()
        yield "condition", self.condition


class Kill(Aimed):
    by: Name
    how: Demise = "wounds"


class Change(Aimed):
    """Only what is given changes."""

    place: Id | None = None
    enemy: bool | None = None
    gains: Trait | None = None
    loses: Trait | None = None
    leaves: bool = False  # The retinue.
    flees: bool = False  # The district.
    serves: tuple[Name, ...] | None = None  # Each turns to one of these. With none, turns back.

    def mentions(self) -> Mentions:
        yield from super().mentions()
        if self.place:
            yield "place", self.place


class Give(Model):
    """An item, a copy of a stock item, or a dose. It goes to the baggage, or one each `to`."""

    item: Id | None = None
    dose: Tincture | None = None
    to: Id | None = None

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if bool(self.item) == bool(self.dose):
            raise ValueError("give either an item or a dose")
        return self

    def mentions(self) -> Mentions:
        if self.item:
            yield "item", self.item
        if self.to:
            yield "group", self.to


class Meet(Model):
    """Someone new from a stat block, where the party is."""

    stock: Id
    captive: bool = False

    def mentions(self) -> Mentions:
        yield "person", self.stock


class Spring(Aimed):
    fetish: Id

    def mentions(self) -> Mentions:
        yield from super().mentions()
        yield "fetish", self.fetish


class Fight(Model):
    id: Id
    ambush: Literal["party", "enemy"] | None = None  # That side rolls for surprise.
    surprise: Literal["party", "enemy"] | None = None  # That side has it.
    initiative: Literal["party", "enemy"] | None = None

    def mentions(self) -> Mentions:
        yield "battle", self.id


class Effect(effects.Effect):
    do: tuple[Effect, ...] | None = None  # Several, under one `when`.
    first: tuple[Effect, ...] | None = None  # Only the first whose `when` holds.
    check: Check | None = None
    chance: Chance | None = None
    sentiment: Shift | None = None
    resolve: Shift | None = None
    cause: Id | None = None
    cachet: Id | None = None  # A bounty.
    clue: Id | None = None
    travel: Id | None = None
    begin: Id | None = None
    battle: Fight | None = None
    describe: Describe | None = None
    next_search: Die | None = None  # Opposes the next search for a Regional Concentration.
    give: Give | None = None
    take: Id | None = None
    spring: Spring | None = None
    disarm: Id | None = None
    attack: Attack | None = None
    fell: Fell | None = None
    kill: Kill | None = None
    afflict: Afflict | None = None
    change: Change | None = None
    unmask: Id | None = None
    meet: Meet | None = None
    join: Id | None = None  # They are seconded to the party.
    end: Line | None = None  # Says why the adventure ends now.

    @model_validator(mode="after")
    def _checks_say_who(self) -> Self:
        if self.check and not self.check.who:
            raise ValueError("a check that is an effect must say `who` rolls")
        return self

    def mentions(self) -> Mentions:
        yield from super().mentions()
        for verb, sort in _NAMES.items():
            if id := getattr(self, verb):
                yield sort, id


_NAMES = {
    "cause": "cause",
    "cachet": "bounty",
    "clue": "clue",
    "travel": "place",
    "begin": "scene",
    "take": "possession",
    "disarm": "fetish",
    "unmask": "person",
    "join": "group",
}
Effects = tuple[Effect, ...]
