"""Walking distances, spreading out from any number of squares at once."""

from rolloff.grid.ground import DX, DY, Ground, stride

FAR = 1 << 30
BARRED = -1


def begin(g: Ground) -> None:
    for cell in range(g.size):
        g.distance[cell] = FAR
    for bucket in range(8):
        g.filled[bucket] = 0
    g.front = g.queued = 0


def offer(g: Ground, cell: int, distance: int) -> None:
    """Note a way to a square. A starting square may be given a handicap of up to 7."""
    if distance < g.distance[cell]:
        g.distance[cell] = distance
        bucket = distance & 7
        g.buckets[bucket * g.size + g.filled[bucket]] = cell
        g.filled[bucket] += 1
        g.queued += 1


def spread(g: Ground, mode: int, limit: int, goal: int) -> None:
    """Carry on until every distance up to `limit`, or up to the goal's, is final.

    Steps cost 2 or 3, so a ring of buckets serves in place of a heap.
    """
    size, width = g.size, g.width
    while g.queued and g.front <= min(limit, g.distance[goal]):
        front, bucket = g.front, g.front & 7
        for waiting in range(g.filled[bucket]):
            cell = g.buckets[bucket * size + waiting]
            if g.distance[cell] == front:
                ways = g.ways[mode * size + cell]
                for direction in range(8):
                    to, further = (
                        cell + DX[direction] + DY[direction] * width,
                        front + 2 + (direction & 1),
                    )
                    if further < g.distance[to] and ways >> direction & 1:
                        offer(g, to, further)
        g.queued -= g.filled[bucket]
        g.filled[bucket] = 0
        g.front += 1


def back_from(g: Ground, mode: int, cell: int, direction: int) -> bool:
    """Whether a shortest way to this square can end with a step in that direction."""
    reverse = (direction + 4) & 7
    if not g.ways[mode * g.size + cell] >> reverse & 1:
        return False
    before = g.distance[cell + g.offset[reverse]]
    return before != BARRED and before + stride(direction) == g.distance[cell]
