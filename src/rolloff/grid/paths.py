"""Walking distances, spreading out from any number of squares at once."""

from rolloff.grid.ground import ANY_PLACE, BUCKETS, DX, DY, Ground, stride

FAR = 1 << 30
BARRED = -1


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
        bucket = g.front % BUCKETS
        _step_out(g, mode, bucket, 0)
        _step_out(g, mode, bucket, 1)
        g.queued -= g.filled[bucket]
        g.filled[bucket] = 0
        g.front += 1


def _step_out(g: Ground, mode: int, bucket: int, diagonal: int) -> None:
    """Offer every straight step from the front, or every diagonal one.

    This is the forecast's hottest loop. Whether a step helps is too hard for a processor to guess,
    so each is written into the bucket, and only those that help are counted.
    """
    further, width, ways_at = g.front + stride(diagonal), g.width, mode * g.size
    onward = further % BUCKETS
    first = end = onward * g.size + g.filled[onward]
    for waiting in range(bucket * g.size, bucket * g.size + g.filled[bucket]):
        cell = g.buckets[waiting & ANY_PLACE]
        ways = g.ways[ways_at + cell & ANY_PLACE] >> diagonal
        for turn in range(0, 8, 2):
            to = cell + DX[turn + diagonal] + DY[turn + diagonal] * width & ANY_PLACE
            known = g.distance[to]
            helps = ways >> turn & (further < known)
            g.distance[to] = known + (further - known) * helps
            g.buckets[end & ANY_PLACE] = to
            end += helps
    g.filled[onward] += end - first
    g.queued += end - first


def back_from(g: Ground, mode: int, cell: int, direction: int) -> bool:
    """Whether a shortest way to this square can end with a step in that direction."""
    reverse = (direction + 4) & 7
    if not g.ways[mode * g.size + cell] >> reverse & 1:
        return False
    before = g.distance[cell + g.offset[reverse]]
    return before != BARRED and before + stride(direction) == g.distance[cell]
