"""Walking distances, spreading out from any number of squares at once.

The search takes a whole strip of squares at a time. Steps cost 2 or 3, so `due` needs four rows of
strips for the distances just ahead, used in rotation, and a fifth for starts with a handicap.
"""

from rolloff.grid.ground import (
    AS_A_BLAST,
    EAST,
    NORTH,
    NORTHEAST,
    NORTHWEST,
    ON_FOOT,
    SOUTH,
    SOUTHEAST,
    SOUTHWEST,
    TALL,
    WEST,
    Ground,
    lowest,
    stride,
)

FAR = 1 << 30
BARRED = FAR + 1
LATE = 4  # The fifth row.
WHOLE_STRIP, FIRST, LAST = (1 << TALL) - 1, 1, 1 << TALL - 1


def begin(g: Ground) -> None:
    for cell in range(g.size):
        g.distance[cell] = FAR
    for strip in range(g.strips):
        g.unreached[strip], g.wanted[strip] = WHOLE_STRIP, 0
    for each in range(5 * g.strips):
        g.due[each] = 0
    g.front = g.last_due = g.handicap = 0


def bar(g: Ground, cell: int) -> None:
    g.distance[cell] = BARRED
    g.unreached[g.strip[cell]] &= ~g.bit[cell]


def offer(g: Ground, cell: int, handicap: int) -> None:
    """Start from this square too. All the starts that have a handicap must have the same one."""
    g.due[(LATE * g.strips if handicap else 0) + g.strip[cell]] |= g.bit[cell]
    g.handicap = max(g.handicap, handicap)


def surround(g: Ground, handicap: int) -> None:
    """Start from all the squares a step or an arm's reach from those that are barred so far.

    The handicap is for the ones that somebody stands on.
    """
    late, g.handicap = LATE * g.strips, handicap
    for strip in range(g.strips):
        barred = WHOLE_STRIP ^ g.unreached[strip]
        if barred:
            _take_steps(g, AS_A_BLAST, strip, barred, late, late)
        if barred and g.thin_walls:
            _take_steps(g, ON_FOOT, strip, barred, late, late)
    for strip in range(g.strips):
        g.due[strip] |= g.due[late + strip] & ~g.occupied[strip]


def want(g: Ground, cell: int, squares: int) -> None:
    """Have distances noted this many squares each way from a cell. Elsewhere they stay FAR."""
    x, y, first = g.column[cell] + 1, g.row[cell] + 1, 0
    while first < g.strips:
        north, south = max(0, y - squares), min(TALL - 1, y + squares)
        rows = WHOLE_STRIP >> (TALL - 1 - south + north) << north if north <= south else 0
        for strip in range(first + max(0, x - squares), first + min(g.width, x + squares + 1)):
            g.wanted[strip] |= rows
        y, first = y - TALL, first + g.width


def spread(g: Ground, mode: int, limit: int, goal: int) -> None:
    """A whole search, which wants every square and goes round any whose distance is BARRED."""
    for strip in range(g.strips):
        g.unreached[strip] = g.wanted[strip] = WHOLE_STRIP
    for cell in range(g.size):
        if g.distance[cell] == BARRED:
            bar(g, cell)
    carry_on(g, mode, limit, goal)


def carry_on(g: Ground, mode: int, limit: int, goal: int) -> None:
    """Until every wanted distance up to `limit`, or up to the goal's, is known."""
    while g.front <= min(max(g.last_due, g.handicap), limit) and g.distance[goal] == FAR:
        now, first = (g.front & 3) * g.strips, 0
        for strip in range(g.strips if g.front == g.handicap else 0):
            g.due[now + strip] |= g.due[LATE * g.strips + strip]
        while first < g.strips:
            busy = 0  # A bit for each strip with new squares. A processor cannot guess which.
            for each in range(min(TALL, g.strips - first)):
                busy |= (g.due[now + first + each] & g.unreached[first + each] != 0) << each
            if busy:
                _step_out(g, mode, first, busy)
            first += TALL
        g.front += 1


def _step_out(g: Ground, mode: int, first: int, busy: int) -> None:
    """Take every step from the new squares at the front, and note their distance."""
    front, width, strips = g.front, g.width, g.strips
    now, near, far = (front & 3) * strips, (front + 2 & 3) * strips, (front + 3 & 3) * strips
    g.last_due = front + 3
    while busy:
        strip, busy = first + lowest(busy), busy & busy - 1
        new, top = g.due[now + strip] & g.unreached[strip], g.top[strip]
        g.unreached[strip] ^= new
        _take_steps(g, mode, strip, new, near, far)
        new &= g.wanted[strip]
        while new:
            g.distance[top + width * lowest(new)] = front
            new &= new - 1


def _take_steps(g: Ground, mode: int, strip: int, bits: int, near: int, far: int) -> None:
    """Straight steps land in one row, and diagonals in the other. A shift goes north or south."""
    due, ways = g.due, g.strip_ways
    west, east, by = strip - 1, strip + 1, 8 * (mode * g.strips + strip)
    due[near + west] |= bits & ways[by + WEST]
    due[near + strip] |= (bits & ways[by + NORTH]) >> 1 | (bits & ways[by + SOUTH]) << 1
    due[near + east] |= bits & ways[by + EAST]
    due[far + west] |= (bits & ways[by + NORTHWEST]) >> 1 | (bits & ways[by + SOUTHWEST]) << 1
    due[far + east] |= (bits & ways[by + NORTHEAST]) >> 1 | (bits & ways[by + SOUTHEAST]) << 1
    if bits & (FIRST | LAST):  # On a tall map, steps lead off the ends into other strips.
        for direction in (NORTH, NORTHEAST, SOUTHEAST, SOUTH, SOUTHWEST, NORTHWEST):
            end, other_end = (FIRST, LAST) if g.offset[direction] < 0 else (LAST, FIRST)
            if bits & end & ways[by + direction]:
                due[(far if direction & 1 else near) + strip + g.offset[direction]] |= other_end


def back_from(g: Ground, mode: int, cell: int, direction: int) -> bool:
    """Whether a shortest way to this square can end with a step in that direction."""
    reverse = (direction + 4) & 7
    if not g.ways[mode * g.size + cell] >> reverse & 1:
        return False
    before = g.distance[cell + g.offset[reverse]]
    return before != BARRED and before + stride(direction) == g.distance[cell]
