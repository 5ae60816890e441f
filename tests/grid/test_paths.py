import heapq
import random
from dataclasses import replace

import pytest

from rolloff.grid import ground, paths, terrain
from tests.grid import maps


def dijkstra(land, start, closed):
    found, heap = {}, [(0, start)]
    while heap:
        distance, at = heapq.heappop(heap)
        if at not in found:
            found[at] = distance
            for to in maps.neighbors(at):
                if maps.can_step(land, at, to) and closed not in (land.square(at), land.square(to)):
                    cost = 2 if at[0] == to[0] or at[1] == to[1] else 3
                    heapq.heappush(heap, (distance + cost, to))
    return found


def distances(land, start, mode=ground.ON_FOOT):
    g = maps.laid(land)
    paths.begin(g)
    paths.offer(g, ground.cell_at(g, *start), 0)
    paths.spread(g, mode, paths.FAR, 0)
    found = {at: g.distance[ground.cell_at(g, *at)] for at in maps.floor(land)}
    return {at: distance for at, distance in found.items() if distance < paths.FAR}


def cases():
    for seed in range(40):
        rng = random.Random(seed)
        land = maps.random_terrain(rng, 12, 9, 0.2, rng.choice((0, 0.15)), "^")
        yield land, rng.choice(maps.floor(land))


@pytest.mark.parametrize(("mode", "closed"), [(ground.ON_FOOT, None), (ground.MOUNTED, "^")])
def test_distances_are_the_shortest(mode, closed):
    for land, start in cases():
        assert distances(land, start, mode) == dijkstra(land, start, closed)


@pytest.mark.parametrize("height", [61, 62, 63, 64, 126, ground.LARGEST])
def test_paths_cross_from_strip_to_strip_on_a_tall_map(height):
    land = maps.random_terrain(random.Random(height), 8, height, 0.05)
    for start in (maps.floor(land)[3], maps.floor(land)[-3]):
        found = distances(land, start)
        assert found == dijkstra(land, start, None)
        assert {0, height - 1} <= {y for _, y in found}


@pytest.mark.parametrize("y", [3, 60, 61, 62, 63, 69])
def test_a_search_from_round_a_body_notes_only_the_squares_that_are_wanted(y):
    land, body, taken = terrain.Terrain(("." * 9,) * 70), (4, y), (5, y)
    g = maps.laid(land, [body, taken])
    paths.begin(g)
    paths.bar(g, ground.cell_at(g, *body))
    paths.surround(g, 1)
    paths.want(g, ground.cell_at(g, *body), 2)
    paths.carry_on(g, ground.ON_FOOT, paths.FAR, 0)
    found = {at: g.distance[ground.cell_at(g, *at)] for at in maps.floor(land)}
    near = {(u, v) for u, v in found if abs(u - 4) <= 2 and abs(v - y) <= 2}
    assert {at for at in found if found[at] != paths.FAR} == near
    assert {at for at in near if found[at] == 0} == near & set(maps.neighbors(body)) - {taken}
    assert (found[body], found[taken], found[2, y]) == (paths.BARRED, 1, 2)


@pytest.mark.parametrize("change", [maps.mirrored, maps.rotated])
def test_paths_are_the_same_mirrored_rotated_and_reversed(change):
    for land, start in cases():
        image, move = change(land)
        found = distances(land, start)
        assert distances(image, move(start)) == {move(at): far for at, far in found.items()}
        end = max(found, key=found.get)
        assert distances(land, end)[start] == found[end]


def test_an_opened_door_is_as_if_it_had_never_been():
    for land, _ in cases():
        g = maps.laid(land)
        opened = [(x, y, side) for x, y, side in land.doors[::2] if x and y]
        for x, y, side in opened:
            ground.open_door(g, ground.cell_at(g, x, y), getattr(ground, side.upper()))
        shut = terrain.still_shut(g, land)
        assert set(shut) == set(land.doors) - set(opened)
        fresh = maps.laid(replace(land, doors=shut))
        assert (g.ways, g.touches, g.ring) == (fresh.ways, fresh.touches, fresh.ring)
        assert g.strip_ways == fresh.strip_ways
