"""A map as people write it, and laying it out as a Ground."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rolloff.errors import Invalid
from rolloff.grid import ground
from rolloff.grid.ground import DOOR, DX, DY, LARGEST, NOBODY, TALL, WALL, Ground

FLOOR, SOLID, EXIT, NO_HORSES = ".", "#", "E", "^"
SQUARES = FLOOR + SOLID + EXIT + NO_HORSES
Square = tuple[int, int]
Edge = tuple[int, int, Literal["north", "west"]]  # Of the square at that column and row.


@dataclass(frozen=True)
class Terrain:
    rows: tuple[str, ...]
    walls: tuple[Edge, ...] = ()
    doors: tuple[Edge, ...] = ()  # The shut ones.

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def square(self, at: Square) -> str:
        """Everything off the map is solid."""
        x, y = at
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else SOLID

    def check(self) -> None:
        if not self.rows or not self.rows[0]:
            raise Invalid("The map is empty.")
        if max(self.height, *map(len, self.rows)) > LARGEST:
            raise Invalid(f"A map is at most {LARGEST} by {LARGEST} squares.")
        for y, row in enumerate(self.rows):
            if len(row) != self.width:
                raise Invalid(
                    f"The map is ragged: row {y} has {len(row)} squares; row 0 has {self.width}."
                )
            if odd := row.strip(SQUARES):
                raise Invalid(f"Row {y} of the map has {odd[0]!r}. Use only {' '.join(SQUARES)}.")
        for x, y, side in (*self.walls, *self.doors):
            if not (0 <= x <= self.width and 0 <= y <= self.height):
                raise Invalid(f"The {side} edge of [{x}, {y}] is off the map.")


_FIXED = "width size strips thin_walls offset column row strip bit top solid no_horses".split()
_CHANGING = "north west who ways touches ring strip_ways".split()


def lay(g: Ground, terrain: Terrain) -> None:
    """Fill in an empty Ground."""
    laid = _surveyed(terrain)
    for name in _FIXED:
        setattr(g, name, getattr(laid, name))
    for name in _CHANGING:
        setattr(g, name, list(getattr(laid, name)))
    g.company, g.distance, g.due = [0] * g.size, [0] * g.size, [0] * (5 * g.strips)
    g.occupied, g.unreached, g.wanted = ([0] * g.strips for _ in range(3))


def square_of(g: Ground, cell: int) -> Square:
    return g.column[cell], g.row[cell]


def still_shut(g: Ground, terrain: Terrain) -> tuple[Edge, ...]:
    """The doors that nobody has opened since the terrain was laid."""
    return tuple(
        (x, y, side)
        for x, y, side in terrain.doors
        if getattr(g, side)[ground.cell_at(g, x, y)] != ground.OPEN
    )


@lru_cache(maxsize=16)
def _surveyed(terrain: Terrain) -> Ground:
    width = terrain.width + 2
    g = Ground(width=width, size=width * (terrain.height + 2))
    g.thin_walls = bool(terrain.walls or terrain.doors)
    g.offset = [dx + dy * width for dx, dy in zip(DX, DY, strict=True)]
    g.column = [cell % width - 1 for cell in range(g.size)]
    g.row = [cell // width - 1 for cell in range(g.size)]
    g.top = [y * width + x for y in range(0, terrain.height + 2, TALL) for x in range(width)]
    g.strip = [cell // width // TALL * width + cell % width for cell in range(g.size)]
    g.bit = [1 << cell // width % TALL for cell in range(g.size)]
    g.strips, g.strip_ways = len(g.top), [0] * (3 * 8 * len(g.top))
    squares = [terrain.square(square_of(g, cell)) for cell in range(g.size)]
    g.solid = [int(square == SOLID) for square in squares]
    g.no_horses = [int(square == NO_HORSES) for square in squares]
    g.north, g.west, g.touches = [0] * g.size, [0] * g.size, [0] * g.size
    g.who, g.ways, g.ring = [NOBODY] * g.size, [0] * (3 * g.size), [0] * (g.size + width + 1)
    edges = dict.fromkeys(terrain.doors, DOOR) | dict.fromkeys(terrain.walls, WALL)
    for (x, y, side), kind in edges.items():
        cell = ground.cell_at(g, x, y)
        getattr(g, side)[cell] = kind
        ground.flip_edge(g, cell, side == "north")
    for cell in range(g.size):
        if g.solid[cell]:
            ground.flip_square(g, cell)
        ground.survey(g, cell)
    return g
