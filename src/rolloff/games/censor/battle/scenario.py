"""A battle as people write it. The same models are a battle file and a battle in a campaign."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rolloff.dice import notation
from rolloff.engine.model import Line, Model, Name, Roll
from rolloff.errors import Invalid
from rolloff.games.censor.battle.field import MOST_FIGHTERS
from rolloff.games.censor.entities.people import Armor
from rolloff.games.censor.skills import DEFAULTS, Skills
from rolloff.grid.terrain import NO_HORSES, SOLID, Edge, Square, Terrain

# Each of these is in the order of the constants in `field`.
State = Literal["standing", "cut_down", "saved", "captured", "surrendered", "escaped"]
Stance = Literal["advance", "hold", "skirmish", "withdraw"]
Phase = Literal["opening", "first_volley", "return_fire", "movement", "melee", "over"]
Morale = Literal["none", "pride", "psychological"]
Heart = Literal["loyal", "disloyal", "agent"]


def _lower(words: object) -> object:
    return words.strip().lower() if isinstance(words, str) else words


AnyCase = BeforeValidator(_lower)
Gear = Annotated[
    Literal["bow", "horse", "sling", "silk", "fire-pot", "explosive", "panacea"], AnyCase
]


class Turn(Model):
    """What a figure has done, and been told to do, this round. Others are named by their index."""

    target: int = -1
    fired: bool = False
    last_shot: bool = False
    moved: bool = False
    left: int = 0
    heading: int = -1
    run: int = 0
    charged: bool = False
    wish: int = -1


class Figure(Model):
    name: Name = "Fighter"
    at: Square
    skills: Skills = DEFAULTS
    modifier: Roll = "0"
    armor: Armor | None = None
    gear: Annotated[tuple[Gear, ...], Field(max_length=40)] = ()
    squad: Line = ""
    stance: Annotated[Stance | None, AnyCase] = None  # See `posture` for the default.
    heart: Annotated[Heart, AnyCase] = "loyal"
    leader: bool = False
    armed: bool = True
    captures: bool = False
    saves_pots: bool = False
    slowed: bool = False
    helpless: bool = False
    hidden: bool = False

    state: State = "standing"
    prone: bool = False
    fleeing: bool = False
    hangs_back: bool = False
    dismounted: bool = False
    scarred: bool = False
    turn: Turn = Turn()

    @property
    def mounted(self) -> bool:
        return "horse" in self.gear and not self.dismounted

    @property
    def posture(self) -> Stance:
        """By default a horse archer skirmishes, even once unhorsed, and anyone else advances."""
        horse_archer = "horse" in self.gear and "bow" in self.gear
        return self.stance or ("skirmish" if horse_archer else "advance")


class Side(Model):
    name: Name
    fighters: Annotated[tuple[Figure, ...], Field(max_length=MOST_FIGHTERS)]
    morale: Annotated[Morale | None, AnyCase] = None  # The battle's, unless given.
    stance: Annotated[Stance | None, AnyCase] = None  # For those who have none of their own.
    ambush: bool = False


class Progress(Model):
    round: Annotated[int, Field(ge=0, le=10_000)] = 0
    phase: Phase = "opening"
    first: Literal[0, 1] = 0
    mustered: tuple[int, int] = (0, 0)
    shaken: tuple[int, int] = (0, 0)
    bloodless: int = 0
    still: int = 0
    fires: tuple[tuple[int, int, int], ...] = ()  # A square, and the round in which it is out.


class Position(Model):
    """Everything that the rules need. A figure's index in `figures` is how others name it."""

    terrain: Terrain
    names: tuple[str, str]
    figures: tuple[tuple[int, Figure], ...]  # Each with its side.
    morale: tuple[Morale, Morale]
    ambusher: int | None = None
    simultaneous: bool = False
    strays_are_rolled: bool = False
    defense: Literal["prowess", "acuity"] = "prowess"
    progress: Progress = Progress()


class Scenario(Model):
    """A battle file."""

    name: Line = ""
    map: tuple[str, ...]
    walls: tuple[Edge, ...] = ()
    doors: tuple[Edge, ...] = ()
    sides: Annotated[tuple[Side, ...], Field(min_length=2, max_length=2)]
    morale: Annotated[Morale, AnyCase] = "pride"
    simultaneous: bool = False
    strays_are_rolled: bool = False
    defense: Literal["prowess", "acuity"] = "prowess"

    @model_validator(mode="after")
    def _can_be_fought(self) -> Self:
        first, second = self.sides
        if first.name == second.name:
            raise Invalid(f"Both sides are named {first.name}. Give them different names.")
        if first.ambush and second.ambush:
            raise Invalid("Only one side can lie in ambush.")
        for side in self.sides:
            if not side.fighters:
                raise Invalid(f"{side.name} has no fighters.")
            if any(each.turn != Turn() for each in side.fighters):
                raise Invalid("A battle file starts before the first round, so leave out `turn`.")
            for each in side.fighters:
                modifier_of(each)
        position = self.position()
        position.terrain.check()
        check_placing(position.terrain, [figure for _, figure in position.figures])
        return self

    def position(self) -> Position:
        first, second = self.sides
        return Position.model_construct(
            terrain=Terrain(self.map, self.walls, self.doors),
            names=(first.name, second.name),
            figures=tuple(self._figures()),
            morale=(first.morale or self.morale, second.morale or self.morale),
            ambusher=0 if first.ambush else 1 if second.ambush else None,
            simultaneous=self.simultaneous,
            strays_are_rolled=self.strays_are_rolled,
            defense=self.defense,
        )

    def _figures(self) -> Iterator[tuple[int, Figure]]:
        for number, side in enumerate(self.sides):
            for figure in side.fighters:
                yield number, figure.model_copy(update={"stance": figure.stance or side.stance})


def modifier_of(figure: Figure) -> notation.Formula:
    modifier = notation.parse(figure.modifier)
    if len(modifier.sides) > 10 or max(modifier.sides, default=0) > 20:
        raise Invalid(f"{figure.name} has too large a modifier: at most ten dice, none above d20.")
    return modifier


def check_placing(terrain: Terrain, figures: list[Figure]) -> None:
    if len(figures) > MOST_FIGHTERS:
        raise Invalid(f"A battle has at most {MOST_FIGHTERS} fighters, not {len(figures)}.")
    taken: dict[Square, str] = {}
    for figure in figures:
        x, y = figure.at
        if not (0 <= x < terrain.width and 0 <= y < terrain.height):
            raise Invalid(f"{figure.name} is off the map, at [{x}, {y}].")
        if figure.state != "standing":
            continue
        if terrain.square(figure.at) == SOLID:
            raise Invalid(f"{figure.name} is in a wall, at [{x}, {y}].")
        if figure.mounted and terrain.square(figure.at) == NO_HORSES:
            raise Invalid(f"{figure.name} rides on ground closed to horses, at [{x}, {y}].")
        if figure.at in taken:
            raise Invalid(f"{taken[figure.at]} and {figure.name} share the square [{x}, {y}].")
        taken[figure.at] = figure.name
