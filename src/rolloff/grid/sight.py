"""Corner-to-corner sight: any of sixteen rays that gets through will do.

A ray is stopped by a solid or occupied square that it enters, and by a thin wall that it crosses or
runs along. At a corner it is stopped when there is a blocker on each side of it, which shuts seams.
"""

from rolloff.grid.ground import (
    EAST,
    FARTHEST_SIGHT,
    SIGHT_SPAN,
    SIGHT_TABLE,
    SOUTH,
    SOUTHEAST,
    Ground,
    between,
)

# A ray is two corners of two bits each. Those that run parallel go first, as they differ the most.
RAYS = (0, 15, 5, 10, 3, 12, 6, 9, 1, 2, 4, 7, 8, 11, 13, 14)
ALL_RAYS = 0xFFFF
OWN_SQUARE = (3, 5, 1, 7)  # The direction in which a square lies from each of its corners.
HEADING = (7, 0, 1, 6, 0, 2, 5, 4, 3)  # By the signs of dy and dx.
BIAS = 1 << 15
LONGEST_ENTRY = 16 * 8 * SIGHT_SPAN


def sees(g: Ground, a: int, b: int) -> bool:
    """The same in both directions. Whoever stands on the two squares is not in the way."""
    if g.tabulates:
        return _look_up(g, min(a, b), max(a, b))
    if _walled_off(g, a, b):
        return False
    for ray in range(16):  # noqa: SIM110 (compiled code has no generators)
        if not _trace(g, a, b, ray):
            return True
    return False


def _walled_off(g: Ground, a: int, b: int) -> bool:
    """A short cut: whether some rank of squares is blocked right across all sixteen rays."""
    dx, dy = g.column[b] - g.column[a], g.row[b] - g.row[a]
    across, down = 1 if dx > 0 else -1, g.width if dy > 0 else -g.width
    length, rise, ahead, aside = abs(dx), abs(dy), across, down
    if rise > length:
        length, rise, ahead, aside = rise, length, down, across
    middle, part = a, length  # The middle line is part / (2 * length) of the way over its square.
    for _ in range(length - 1):
        middle, part = middle + ahead, part + 2 * rise
        if part >= 2 * length:
            middle, part = middle + aside, part - 2 * length
        if g.ring[middle] & 1 << SOUTHEAST:
            behind = part > length + rise or g.ring[middle - aside] & 1 << SOUTHEAST
            beyond = part < length - rise or g.ring[middle + aside] & 1 << SOUTHEAST
            if behind and beyond:
                return True
    return False


def _trace(g: Ground, a: int, b: int, ray: int) -> bool:
    """Whether a ray is stopped."""
    start, end = RAYS[ray] & 3, RAYS[ray] >> 2
    corner = a + (start & 1) + (start >> 1) * g.width
    last = b + (end & 1) + (end >> 1) * g.width
    dx = g.column[b] + (end & 1) - g.column[a] - (start & 1)
    dy = g.row[b] + (end >> 1) - g.row[a] - (start >> 1)
    sx, sy = int(dx > 0) - int(dx < 0), int(dy > 0) - int(dy < 0)
    heading, came_from = HEADING[3 * sy + sx + 4], OWN_SQUARE[start]
    while corner != last:
        if _pinched(g, a, b, ray, corner, came_from, heading):
            return True
        if heading & 1:
            cell = corner - (1 if sx < 0 else 0) - (g.width if sy < 0 else 0)
            cell = _cross_squares(g, a, b, ray, cell, dx, dy)
            if cell < 0:
                return True
            corner = cell + (1 if sx > 0 else 0) + (g.width if sy > 0 else 0)
        else:
            if g.thin_walls and _meets(g, a, ray, corner, 1 << heading, 1 << heading):
                return True
            corner += g.offset[heading]
        came_from = (heading + 4) & 7
    return _pinched(g, a, b, ray, last, came_from, OWN_SQUARE[end])


def _cross_squares(g: Ground, a: int, b: int, ray: int, cell: int, dx: int, dy: int) -> int:
    """Follow a slanting ray to the next corner that it hits. Gives the last square, or -1."""
    error = abs(dy) - abs(dx)
    while cell == a or cell == b or not _meets(g, a, ray, cell, 1 << SOUTHEAST, 1 << SOUTHEAST):
        if error == 0:
            return cell
        if error < 0:
            onward, wall, error = cell + (1 if dx > 0 else -1), 1 << SOUTH, error + abs(dy)
        else:
            onward, wall, error = (
                cell + (g.width if dy > 0 else -g.width),
                1 << EAST,
                error - abs(dx),
            )
        if g.thin_walls and _meets(g, a, ray, max(cell, onward), wall, wall):
            break
        cell = onward
    return -1


def _pinched(g: Ground, a: int, b: int, ray: int, corner: int, came_from: int, going: int) -> bool:
    counts = 0xFF if g.thin_walls else 0xAA
    for each in range(4):
        square = corner - (each & 1) - (each >> 1) * g.width
        if square == a or square == b:
            counts &= ~(1 << OWN_SQUARE[each])
    one_side, other_side = _arc(came_from, going) & counts, _arc(going, came_from) & counts
    if came_from == going or not (one_side and other_side):
        return False
    return _meets(g, a, ray, corner, one_side, other_side)


def _arc(first: int, last: int) -> int:
    """The directions strictly between two, clockwise."""
    bits = ((1 << ((last - first - 1) & 7)) - 1) << (first + 1)
    return (bits | bits >> 8) & 0xFF


def _meets(g: Ground, a: int, ray: int, corner: int, one_side: int, other_side: int) -> bool:
    """Whether both sides of a corner have a blocker. When tabulating, note the question instead."""
    if not g.tabulates:
        return g.ring[corner] & one_side != 0 and g.ring[corner] & other_side != 0
    question = (corner - a + BIAS) | one_side << 16 | other_side << 24
    slot = 4 * corner + ((one_side >> 3 & 3) if one_side == other_side else 3)
    asked = g.sight_slot[slot]
    if asked > g.sight_begun and g.sight_table[asked] & 0xFFFFFFFF == question:
        g.sight_table[asked] |= 1 << (32 + ray)
    else:
        g.sight_end += 1
        g.sight_slot[slot] = g.sight_end
        g.sight_table[g.sight_end] = question | 1 << (32 + ray)
    return False


def _look_up(g: Ground, a: int, b: int) -> bool:
    """Ask each question once for all the rays that it could stop: squares, and then the rest."""
    dx, dy = g.column[b] - g.column[a], g.row[b] - g.row[a]
    offset = (dy + FARTHEST_SIGHT) * SIGHT_SPAN + dx + FARTHEST_SIGHT
    if not g.sight_start[offset]:
        _tabulate(g, a, b, offset)
    at, stopped = g.sight_corners[offset], 0
    for square in range(g.sight_start[offset], at):
        entry = g.sight_table[square]
        blocked = g.ring[a + (entry & 0xFFFF) - BIAS] >> SOUTHEAST & 1
        stopped |= (entry >> 32 & ALL_RAYS) * blocked
        if stopped == ALL_RAYS:
            return False
    while stopped != ALL_RAYS and g.sight_table[at]:
        entry = g.sight_table[at]
        ring = g.ring[a + (entry & 0xFFFF) - BIAS]
        met = (ring & entry >> 16 & 0xFF != 0) & (ring & entry >> 24 & 0xFF != 0)
        stopped |= (entry >> 32 & ALL_RAYS) * met
        at += 1
    return stopped != ALL_RAYS


def _tabulate(g: Ground, a: int, b: int, offset: int) -> None:
    if g.sight_end + LONGEST_ENTRY > SIGHT_TABLE:
        for each in range(SIGHT_SPAN * SIGHT_SPAN):
            g.sight_start[each] = 0
        for each in range(4 * g.size):
            g.sight_slot[each] = 0
        g.sight_end = 0
    g.sight_begun = g.sight_end
    g.sight_start[offset] = g.sight_corners[offset] = g.sight_end + 1
    for ray in range(16):
        _trace(g, a, b, ray)
    for at in range(g.sight_begun + 1, g.sight_end + 1):  # Crowds are thickest near the ends.
        corner = a + (g.sight_table[at] & 0xFFFF) - BIAS
        entry = g.sight_table[at] | min(between(g, a, corner), between(g, b, corner)) << 48
        if entry >> 16 & 0xFFFF == 0x101 << SOUTHEAST:  # It asks about a square.
            g.sight_corners[offset] += 1
        else:
            entry |= 1 << 60  # After all the squares, which are likelier to settle it.
        place = at
        while place > g.sight_begun + 1 and g.sight_table[place - 1] > entry:
            g.sight_table[place] = g.sight_table[place - 1]
            place -= 1
        g.sight_table[place] = entry
    g.sight_end += 1
    g.sight_table[g.sight_end] = 0
