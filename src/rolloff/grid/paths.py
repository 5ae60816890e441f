"""Walking distances, spreading out from any number of squares at once."""

from rolloff.grid.ground import ANY_PLACE, BUCKETS, DX, DY, Ground, stride

FAR = 1 << 30
BARRED = -1
SINK = 0  # A corner of the border, which no path reaches.


def begin(g: Ground) -> None:
    for cell in range(g.size):
        g.distance[cell] = FAR
    for bucket in range(BUCKETS):
        g.filled[bucket] = 0
    g.front = g.queued = 0


def offer(g: Ground, cell: int, distance: int) -> None:
    """Note a way to a square. A starting square may be given a handicap of less than BUCKETS."""
    if distance < g.distance[cell]:
        g.distance[cell] = distance
        bucket = distance % BUCKETS
        g.buckets[bucket * g.size + g.filled[bucket]] = cell
        g.filled[bucket] += 1
        g.queued += 1


def spread(g: Ground, mode: int, limit: int, goal: int) -> None:
    """Carry on until every distance up to `limit`, or up to the goal's, is final.

    Steps cost 2 or 3, so a ring of buckets serves in place of a heap.
    """
    while g.queued and g.front <= min(limit, g.distance[goal]):
        _step_out(g, mode)
        g.front += 1


def _step_out(g: Ground, mode: int) -> None:
    """Offer every step from the squares at the front.

    This is the forecast's hottest loop, and a processor cannot guess which steps will help. So it
    does not ask: every step is written down, and one that does not help goes to the SINK.
    """
    front, size, width = g.front, g.size, g.width
    now, near, far = front % BUCKETS, (front + 2) % BUCKETS, (front + 3) % BUCKETS
    nears, fars = g.filled[near], g.filled[far]
    for waiting in range(g.filled[now]):
        cell, helpful = g.buckets[now * size + waiting & ANY_PLACE], 0
        for direction in range(8):
            to = cell + DX[direction] + DY[direction] * width & ANY_PLACE
            helpful |= (front + 2 + (direction & 1) < g.distance[to]) << direction
        helpful &= g.ways[mode * size + cell & ANY_PLACE]
        for direction in range(8):
            to = cell + DX[direction] + DY[direction] * width & ANY_PLACE
            helps = helpful >> direction & 1
            g.distance[to * helps] = front + 2 + (direction & 1)
            if direction & 1:
                g.buckets[far * size + fars & ANY_PLACE], fars = to, fars + helps
            else:
                g.buckets[near * size + nears & ANY_PLACE], nears = to, nears + helps
    g.queued += nears - g.filled[near] + fars - g.filled[far] - g.filled[now]
    g.filled[now], g.filled[near], g.filled[far] = 0, nears, fars
    g.distance[SINK] = FAR


def back_from(g: Ground, mode: int, cell: int, direction: int) -> bool:
    """Whether a shortest way to this square can end with a step in that direction."""
    reverse = (direction + 4) & 7
    if not g.ways[mode * g.size + cell] >> reverse & 1:
        return False
    before = g.distance[cell + g.offset[reverse]]
    return before != BARRED and before + stride(direction) == g.distance[cell]
