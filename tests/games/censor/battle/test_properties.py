import random
from collections import Counter
from functools import cache

import pytest

from rolloff.games.censor.battle import movement, pairing, rounds
from rolloff.games.censor.battle.deploy import deploy, position_after
from rolloff.games.censor.battle.scenario import Scenario, check_placing
from rolloff.grid import terrain
from rolloff.grid.ground import DX, DY, NOBODY
from tests.games.censor.battle.generated import Seeded, battle
from tests.grid import maps


@pytest.mark.parametrize("count", [120, pytest.param(3000, marks=pytest.mark.soak)])
def test_nobody_crosses_a_wall_goes_too_far_or_shares_a_square(count, monkeypatch):
    travel = movement.travel

    def watched(b, f, steps, leaving):
        land = position_after(b, position).terrain
        at, left = terrain.square_of(b, f.at), movement.speed(f)
        passed = [at]
        for direction in b.path[:steps]:
            to = at[0] + DX[direction], at[1] + DY[direction]
            assert maps.can_step(land, at, to)
            assert not (f.mounted and land.square(to) == "^")
            at, left = to, left - (3 if DX[direction] and DY[direction] else 2)
            passed.append(at)
        travel(b, f, steps, leaving)
        assert left >= 0
        assert terrain.square_of(b, f.at) in passed
        places[f.id] = f.at

    monkeypatch.setattr(movement, "travel", watched)
    for seed in range(count):
        position = battle(seed)
        b = deploy(position, Seeded(seed + 1 << 33))
        places = [f.at for f in b.fighters]
        while rounds.goes_on(b):
            rounds.play_phase(b, True)
            assert places == [f.at for f in b.fighters]
            standing = {f.at: f.id for f in b.fighters if f.state == 0}
            assert len(standing) == sum(f.state == 0 for f in b.fighters)
            assert standing == {cell: who for cell, who in enumerate(b.who) if who != NOBODY}
        check_placing(position.terrain, [each for _, each in position_after(b, position).figures])


def most_pairs(firsts, reach):
    @cache
    def best(index, taken):
        if index == len(firsts):
            return 0
        paired = (1 + best(index + 1, taken | {foe}) for foe in reach[firsts[index]] - taken)
        return max([best(index + 1, taken), *paired])

    return best(0, frozenset())


@pytest.mark.parametrize("count", [400, pytest.param(20_000, marks=pytest.mark.soak)])
def test_pairs_are_as_many_as_can_be_and_every_fight_is_one_against_some(count):
    for seed in range(count):
        rng = random.Random(seed)
        squares = rng.sample([(x, y) for x in range(5) for y in range(4)], rng.randint(4, 15))
        split = rng.randrange(1, len(squares))
        sides = [
            {"name": name, "fighters": [{"at": at} for at in part]}
            for name, part in (("A", squares[:split]), ("B", squares[split:]))
        ]
        b = deploy(Scenario.read({"map": ["....."] * 4, "sides": sides}).position())
        ids, moved = range(len(squares)), rng.randrange(2)
        reach = [
            {j for j in ids if (i < split) != (j < split) and squares[j] in maps.neighbors(at)}
            for i, at in enumerate(squares)
        ]
        for f in b.fighters:
            if f.side == moved and rng.random() < 0.3:
                f.wish = rng.choice(ids)
        pairing.assign(b, moved)
        fights = Counter(f.lone for f in b.fighters if f.lone != NOBODY)
        assert len(fights) == most_pairs(range(split), reach), seed
        for f in b.fighters:
            assert (f.lone != NOBODY) == bool(reach[f.id])
            assert f.lone in (NOBODY, f.id) or f.lone in reach[f.id]
        assert all(b.fighters[lone].lone == lone and size > 1 for lone, size in fights.items())
