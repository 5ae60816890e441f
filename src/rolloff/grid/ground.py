"""A map of squares with a solid border, thin walls and doors, and the bodies that stand on it."""

from dataclasses import dataclass, field
from typing import Any

LARGEST = 128  # Squares along a side.
CELLS = (LARGEST + 3) * (LARGEST + 2) + 2
FARTHEST_SIGHT = 48  # Squares along either axis.
SIGHT_SPAN = 2 * FARTHEST_SIGHT + 1
SIGHT_TABLE = 1 << 21
TALL = 63  # Squares in a strip: a piece of one column, kept as the bits of a number.
STRIPS = (LARGEST + 2) * ((LARGEST + 1) // TALL + 1)
MOST_BODIES = 600
NOBODY = -1

# Directions run clockwise from north, so the odd ones are diagonal.
DX = (0, 1, 1, 1, 0, -1, -1, -1)
DY = (-1, -1, 0, 1, 1, 1, 0, -1)
NORTH, NORTHEAST, EAST, SOUTHEAST, SOUTH, SOUTHWEST, WEST, NORTHWEST = range(8)

OPEN, WALL, DOOR = range(3)  # What lies along an edge. A door is open once it has been passed.
ON_FOOT, MOUNTED, AS_A_BLAST = range(3)


def room_for(capacity: int, each: type = int, bits: int = 64) -> Any:
    """A list, and its fixed size when compiled. Fewer bits, counting the sign, save cache."""
    return field(default_factory=list, metadata={"capacity": capacity, "each": each, "bits": bits})


@dataclass(slots=True)
class Ground:
    """A cell is a square's index, row by row. A corner has that of the cell southeast of it."""

    width: int = 0
    size: int = 0
    strips: int = 0
    thin_walls: bool = False
    offset: list[int] = room_for(8)  # From a cell to its neighbor, by direction.
    column: list[int] = room_for(CELLS)
    row: list[int] = room_for(CELLS)
    strip: list[int] = room_for(CELLS, bits=16)
    bit: list[int] = room_for(CELLS)  # Each cell's own, in its strip.
    top: list[int] = room_for(STRIPS)  # Each strip's first cell.
    solid: list[int] = room_for(CELLS)
    no_horses: list[int] = room_for(CELLS)
    north: list[int] = room_for(CELLS)  # What lies along each cell's north edge,
    west: list[int] = room_for(CELLS)  # and along its west edge.
    who: list[int] = room_for(CELLS, bits=16)
    occupied: list[int] = room_for(STRIPS)  # The squares that have a body, by strip.
    team: list[int] = room_for(MOST_BODIES)  # Of each body: 0 or 1.

    # Worked out from the above, as a bit for each direction.
    ways: list[int] = room_for(3 * CELLS, bits=16)  # Open steps: on foot, mounted, as a blast.
    touches: list[int] = room_for(CELLS, bits=16)  # Neighbors within arm's reach.
    ring: list[int] = room_for(CELLS, bits=16)  # Edges and squares round a corner that block sight.
    company: list[int] = room_for(CELLS, bits=32)  # Neighbors of team 0, and above those, team 1.
    strip_ways: list[int] = room_for(3 * 8 * STRIPS)  # The ways, by mode, strip and direction.

    # Scratch space for paths.
    distance: list[int] = room_for(CELLS, bits=32)
    unreached: list[int] = room_for(STRIPS)
    due: list[int] = room_for(5 * STRIPS)
    wanted: list[int] = room_for(STRIPS)
    front: int = 0
    last_due: int = 0
    handicap: int = 0

    # What each line of sight passes, by offset. It repays its cost only over many battles.
    tabulates: bool = False
    sight_start: list[int] = room_for(SIGHT_SPAN * SIGHT_SPAN)
    sight_corners: list[int] = room_for(SIGHT_SPAN * SIGHT_SPAN)
    sight_table: list[int] = room_for(SIGHT_TABLE)
    sight_slot: list[int] = room_for(4 * CELLS)
    sight_begun: int = 0
    sight_end: int = 0


def cell_at(g: Ground, x: int, y: int) -> int:
    return (y + 1) * g.width + x + 1


def half_squares(dx: int, dy: int) -> int:
    """Distance, with a straight step as 2 and a diagonal as 3."""
    across, down = abs(dx), abs(dy)
    return across + down + max(across, down)


def between(g: Ground, a: int, b: int) -> int:
    return half_squares(g.column[a] - g.column[b], g.row[a] - g.row[b])


def stride(direction: int) -> int:
    return 2 + (direction & 1)


def lowest(bits: int) -> int:
    """The place of the lowest bit that is set."""
    return (bits & -bits).bit_length() - 1


def occupy(g: Ground, cell: int, who: int) -> None:
    """Stand a body on an empty square, or with NOBODY take it off."""
    g.who[cell] = who
    flip_square(g, cell)
    g.occupied[g.strip[cell]] ^= g.bit[cell]
    joins = 0 if who == NOBODY else 1 << 8 * g.team[who]
    for direction in range(8):
        near = cell - g.offset[direction]
        g.company[near] = g.company[near] & ~(0x101 << direction) | joins << direction


def rivals(g: Ground, cell: int, team: int) -> int:
    """A bit for each direction in which someone of the other team is within arm's reach."""
    return g.company[cell] >> 8 * (1 - team) & g.touches[cell]


def flip_square(g: Ground, cell: int) -> None:
    g.ring[cell] ^= 1 << SOUTHEAST
    g.ring[cell + 1] ^= 1 << SOUTHWEST
    g.ring[cell + g.width] ^= 1 << NORTHEAST
    g.ring[cell + g.width + 1] ^= 1 << NORTHWEST


def edge(g: Ground, cell: int, direction: int) -> int:
    """What lies between a cell and its neighbor to the north, east, south or west."""
    if direction == NORTH:
        return g.north[cell]
    if direction == SOUTH:
        return g.north[cell + g.width]
    return g.west[cell] if direction == WEST else g.west[cell + 1]


def is_clear(g: Ground, cell: int, direction: int) -> bool:
    return edge(g, cell, direction) == OPEN and not g.solid[cell + g.offset[direction]]


def survey(g: Ground, cell: int) -> None:
    """Work out the ways from a square. Nobody cuts a corner, but one can fight round it."""
    ways = riding = touches = 0
    for direction in range(0 if g.solid[cell] else 8):
        to, bit = cell + g.offset[direction], 1 << direction
        if direction & 1:
            left, right = direction - 1, (direction + 1) & 7
            by_left = is_clear(g, cell, left) and is_clear(g, cell + g.offset[left], right)
            by_right = is_clear(g, cell, right) and is_clear(g, cell + g.offset[right], left)
            walks, reaches = by_left and by_right, by_left or by_right
        else:
            walks = edge(g, cell, direction) != WALL and not g.solid[to]
            reaches = is_clear(g, cell, direction)
        ways |= bit if walks else 0
        riding |= bit if walks and not (g.no_horses[cell] or g.no_horses[to]) else 0
        touches |= bit if reaches else 0
    g.touches[cell] = touches
    _open_ways(g, ON_FOOT, cell, ways)
    _open_ways(g, MOUNTED, cell, riding)
    _open_ways(g, AS_A_BLAST, cell, touches)


def _open_ways(g: Ground, mode: int, cell: int, ways: int) -> None:
    """Doors never shut again, so no bit of a strip has to be cleared."""
    g.ways[mode * g.size + cell] = ways
    first, bit = 8 * (mode * g.strips + g.strip[cell]), g.bit[cell]
    for direction in range(8):
        if ways >> direction & 1:
            g.strip_ways[first + direction] |= bit


def flip_edge(g: Ground, cell: int, is_north: bool) -> None:
    g.ring[cell] ^= 1 << (EAST if is_north else SOUTH)
    g.ring[cell + (1 if is_north else g.width)] ^= 1 << (WEST if is_north else NORTH)


def open_door(g: Ground, cell: int, direction: int) -> None:
    owner = max(cell, cell + g.offset[direction])
    is_north = (direction & 3) == NORTH
    if is_north:
        g.north[owner] = OPEN
    else:
        g.west[owner] = OPEN
    flip_edge(g, owner, is_north)
    survey(g, owner)
    for each in range(8):
        survey(g, owner + g.offset[each])
