"""Random maps, and the same map mirrored or rotated."""

from rolloff.grid import ground, terrain
from rolloff.grid.terrain import Terrain


def random_terrain(rng, width, height, solid=0.15, thin=0.0, squares=""):
    def square():
        if rng.random() < solid:
            return "#"
        return rng.choice(squares) if squares and rng.random() < 0.05 else "."

    rows = tuple("".join(square() for _ in range(width)) for _ in range(height))
    edges = [(x, y, s) for x in range(width) for y in range(height) for s in ("north", "west")]
    edges = [edge for edge in edges if rng.random() < thin]
    return Terrain(rows, tuple(edges[::3] + edges[1::3]), tuple(edges[2::3]))


def floor(land):
    squares = ((x, y) for y in range(land.height) for x in range(land.width))
    return [at for at in squares if land.square(at) != "#"]


def laid(land, bodies=(), tabulates=False):
    g = ground.Ground(tabulates=tabulates)
    terrain.lay(g, land)
    if tabulates:
        g.sight_start, g.sight_slot = [0] * ground.SIGHT_SPAN**2, [0] * (4 * g.size)
        g.sight_corners, g.sight_table = list(g.sight_start), [0] * ground.SIGHT_TABLE
    for who, at in enumerate(bodies):
        g.team.append(0)
        ground.occupy(g, ground.cell_at(g, *at), who)
    return g


def mirrored(land):
    """Gives the new map, and where each square has gone."""

    def flip(edges):
        return tuple((land.width - x - (side == "north"), y, side) for x, y, side in edges)

    image = Terrain(tuple(row[::-1] for row in land.rows), flip(land.walls), flip(land.doors))
    return image, lambda at: (land.width - 1 - at[0], at[1])


def rotated(land):
    def swap(edges):
        return tuple((y, x, "west" if side == "north" else "north") for x, y, side in edges)

    rows = tuple(map("".join, zip(*land.rows, strict=True)))
    image, move = mirrored(Terrain(rows, swap(land.walls), swap(land.doors)))
    return image, lambda at: move(at[::-1])


def can_step(land, at, to):
    """The rule for one step, straight from the written map."""
    (x, y), (u, v) = at, to
    if x == u or y == v:
        return land.square(to) != "#" and edge_between(at, to) not in land.walls
    return all(
        land.square(by) != "#"
        and land.square(to) != "#"
        and not {edge_between(at, by), edge_between(by, to)} & {*land.walls, *land.doors}
        for by in ((u, y), (x, v))
    )


def edge_between(a, b):
    return (*max(a, b), "north" if a[0] == b[0] else "west")


def neighbors(at):
    return [(at[0] + dx, at[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
