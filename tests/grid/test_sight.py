import random
from fractions import Fraction
from itertools import pairwise, product
from math import atan2, floor, tau

import pytest

from rolloff.grid import ground, sight
from rolloff.grid.terrain import Terrain
from tests.grid import maps

CORNERS = list(product((0, 1), repeat=2))


def oracle(land, bodies, a, b):
    """Cut each ray at every grid line, in exact fractions, and look at each piece and each cut."""
    thin = {*land.walls, *land.doors}

    def full(square):
        return square not in (a, b) and (square in bodies or land.square(square) == "#")

    def on_a_wall(x, y):
        return (x == floor(x) and (x, floor(y), "west") in thin) or (
            y == floor(y) and (floor(x), y, "north") in thin
        )

    def pinched(x, y, back, onward):
        blockers = [(i - 0.5, j - 0.5) for i, j in CORNERS if full((x + i - 1, y + j - 1))]
        spokes = {
            (1, 0): (x, y, "north"),
            (-1, 0): (x - 1, y, "north"),
            (0, 1): (x, y, "west"),
            (0, -1): (x, y - 1, "west"),
        }
        blockers += [way for way, edge in spokes.items() if edge in thin]

        def angle(way):
            return (atan2(way[1], way[0]) - atan2(back[1], back[0])) % tau

        return len({angle(way) < angle(onward) for way in blockers}) == 2

    def clear(p, q):
        dx, dy = q[0] - p[0], q[1] - p[1]
        into_a = (a[0] + 0.5 - p[0], a[1] + 0.5 - p[1])
        into_b = (b[0] + 0.5 - q[0], b[1] + 0.5 - q[1])
        if p == q:
            return not pinched(*p, into_a, into_b)
        cuts = sorted({Fraction(n, abs(d)) for d in (dx, dy) if d for n in range(abs(d) + 1)})
        for t in (sum(pair) / 2 for pair in pairwise(cuts)):
            x, y = p[0] + t * dx, p[1] + t * dy
            if on_a_wall(x, y) or (dx and dy and full((floor(x), floor(y)))):
                return False
        for t in cuts:
            x, y = p[0] + t * dx, p[1] + t * dy
            if x.denominator == y.denominator == 1:
                back, onward = into_a if t == 0 else (-dx, -dy), into_b if t == 1 else (dx, dy)
                if pinched(int(x), int(y), back, onward):
                    return False
            elif on_a_wall(x, y):
                return False
        return True

    rays = product(CORNERS, CORNERS)
    return any(clear((a[0] + i, a[1] + j), (b[0] + k, b[1] + m)) for (i, j), (k, m) in rays)


def sees(g, a, b):
    return sight.sees(g, ground.cell_at(g, *a), ground.cell_at(g, *b))


def crowd(seed):
    rng = random.Random(seed)
    size = rng.randint(5, 16), rng.randint(5, 12)
    land = maps.random_terrain(rng, *size, rng.choice((0.05, 0.2)), rng.choice((0, 0.05, 0.2)))
    squares = maps.floor(land)
    bodies = rng.sample(squares, len(squares) // rng.randint(3, 7) + 2)
    return land, bodies, [rng.sample(bodies, 2) for _ in range(60)]


@pytest.mark.parametrize("count", [30, pytest.param(1000, marks=pytest.mark.soak)])
def test_sight_is_exact_geometry_with_and_without_the_table(count):
    outcomes = set()
    for seed in range(count):
        land, bodies, pairs = crowd(seed)
        traced, tabled = maps.laid(land, bodies), maps.laid(land, bodies, tabulates=True)
        for a, b in pairs:
            expected = oracle(land, set(bodies), a, b)
            assert sees(traced, a, b) == sees(tabled, a, b) == expected, (seed, a, b)
            outcomes.add(expected)
    assert outcomes == {True, False}


@pytest.mark.parametrize("change", [maps.mirrored, maps.rotated])
def test_sight_is_the_same_mirrored_rotated_and_reversed(change):
    for seed in range(60):
        land, bodies, pairs = crowd(seed)
        image, move = change(land)
        g, h = maps.laid(land, bodies), maps.laid(image, map(move, bodies))
        for a, b in pairs:
            assert sees(g, a, b) == sees(g, b, a) == sees(h, move(a), move(b)), (seed, a, b)


def test_a_full_table_starts_again(monkeypatch):
    monkeypatch.setattr(sight, "SIGHT_TABLE", sight.LONGEST_ENTRY + 100)
    land, bodies, pairs = crowd(3)
    traced, tabled = maps.laid(land, bodies), maps.laid(land, bodies, tabulates=True)
    assert [sees(tabled, *pair) for pair in pairs * 2] == [sees(traced, *p) for p in pairs * 2]


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("..... a.#.b .....", True),  # Along the pillar's side.
        ("..#.. a.#.b ..#..", False),  # Both seams are shut.
        ("a.# .#. #.b", False),  # So is a diagonal one.
        ("a# #b", False),
        ("a# .b", True),
    ],
)
def test_seams(picture, expected):
    rows = picture.split()
    where = {c: (x, y) for y, row in enumerate(rows) for x, c in enumerate(row)}
    g = maps.laid(Terrain(tuple(rows)), [where["a"], where["b"]])
    assert sees(g, where["a"], where["b"]) == expected


def test_a_door_blocks_sight_until_it_is_opened():
    g = maps.laid(Terrain(("....",), doors=((2, 0, "west"),)))
    assert not sees(g, (0, 0), (3, 0))
    ground.open_door(g, ground.cell_at(g, 1, 0), ground.EAST)
    assert sees(g, (0, 0), (3, 0))
