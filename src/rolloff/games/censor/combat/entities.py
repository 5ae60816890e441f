"""The battle being fought, and the maps that it can be fought on."""

from typing import ClassVar, Final, Literal

from rolloff.engine.model import Id, Model, Name
from rolloff.engine.world import Entity
from rolloff.games.censor.battle.scenario import Figure, Gear, Morale, Progress
from rolloff.grid.terrain import Edge, Square, Terrain

PARTY: Final = 0
FOES: Final = 1
Allegiance = Literal[0, 1]


class Picture(Entity):
    """A map's background. It stands apart so that editing the map does not store it again."""

    kind: ClassVar[str] = "picture"
    jpeg: str = ""  # In base 64.
    svg: str = ""  # An adventure's own drawing.


class Battlefield(Entity):
    """The one in use has its kind as its id. Any others are saved maps."""

    kind: ClassVar[str] = "battlefield"
    id: Id = kind
    name: Name
    rows: tuple[str, ...]
    walls: tuple[Edge, ...] = ()
    doors: tuple[Edge, ...] = ()
    open_doors: tuple[Edge, ...] = ()
    fog: tuple[Square, ...] = ()
    picture: Id | None = None
    posts: dict[Id, Square] = {}  # Where an adventure's battles deploy people.

    @property
    def terrain(self) -> Terrain:
        return Terrain(self.rows, self.walls, self.doors)


class Token(Model):
    """A figure on the map. It stands for a person, or for one of many made from a stat block."""

    id: Id
    side: Allegiance
    figure: Figure
    person: Id | None = None
    stock: Id | None = None
    plural: str = ""
    carried: tuple[Gear, ...] = ()  # At the start, to tell what has been spent.
    post: Square | None = None  # Where the GM put it.
    counted_in: tuple[Id, ...] = ()  # The counters that fall if it is lost.
    chased: bool = False  # It has had its one chase, as hunter or quarry.
    open_sheet: bool = False  # Players know the dice of the party, and not of its allies.

    def but(self, **changes: object) -> Token:
        return self.model_copy(update={"figure": self.figure.model_copy(update=changes)})


class Mark(Model):
    """Something that the last step did, to draw on the map."""

    kind: str  # "shot", "fight", "move", "fall" or "save".
    who: Id
    other: Id | None = None
    origin: Square | None = None


class Laid(Model):
    """A fetish on the map."""

    fetish: Id
    at: Square
    sprung: bool = False
    touched: tuple[Id, ...] = ()  # Figures.


class Battle(Entity):
    kind: ClassVar[str] = "battle"
    id: Id = kind
    name: Name
    tokens: tuple[Token, ...] = ()
    progress: Progress = Progress()
    morale: Morale = "pride"  # The enemy's. The retinue has Resolve.
    ambusher: Allegiance | None = None
    unseen: bool = False  # The ambusher needs no roll.
    foreseen: Allegiance | None = None  # The side that needs none for initiative.
    encounter: Id | None = None
    traps: tuple[Laid, ...] = ()
    parleyed: bool = False
    shown: bool = False  # To the players.
    automatic: tuple[int, int] = (-1, -1)  # The last round that each side plays by itself.
    marks: tuple[Mark, ...] = ()
    dice: dict[Id, tuple[tuple[int, int], ...]] = {}  # The sides and faces of the last phase.
    deeds: tuple[Id, ...] = ()  # The causes of Resolve that the Censors have earned.
