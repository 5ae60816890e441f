"""Automatic tactics for moving: close in and gang up, charge, keep one's distance, or get out."""

from collections.abc import Iterator
from itertools import product

from rolloff.games.censor.battle import aiming, blasts, dashes, harm, hooks, movement, shooting
from rolloff.games.censor.battle.field import (
    ADVANCE,
    CUT_DOWN,
    SKIRMISH,
    STANDING,
    WITHDRAW,
    Field,
    Fighter,
)
from rolloff.grid import ground, paths
from rolloff.grid.ground import DOOR, NOBODY

TAKEN = 26  # How much further a fighter will go for a free square, rather than queue.
STRAIGHT = 0x55  # A bit for each direction that is not diagonal.
CROWDED_OUT = -2  # In place of a number of steps.


def _efforts() -> Iterator[int]:
    """How much a step is disliked, in eighths of a square."""
    for heading, mounted, under_way, direction in product(range(-1, 8), (0, 1), (0, 1), range(8)):
        effort = 4 * ground.stride(direction)
        effort += 64 if under_way and direction == (heading + 4) & 7 else 0
        if mounted:
            yield effort + (24 if movement.is_sharp(heading, direction) else direction != heading)
        else:
            yield effort + (direction & 1)  # Straight first, so that a line stays a line.


EFFORTS = bytes(_efforts())  # A row of eight directions for each bearing.


def maneuver(b: Field, side: int) -> None:
    """Move everyone who has not been moved by hand. Each kind of mover shares one search."""
    for kind in range(4):
        mode, leaving, movers, others = kind & 1, kind >= 2, 0, False
        for id in range(b.count):
            f = b.fighters[id]
            if f.left > 0 and not f.moved and f.side == side and f.state == STANDING:
                its_kind = movement.gait(f) + 2 * (aiming.stance_of(b, f) == WITHDRAW)
                b.listed[movers] = id
                movers += its_kind == kind
                others |= its_kind > kind
        for attempt in range(2):
            movers = _move_listed(b, movers, mode, leaving, attempt == 0 and not leaving)
        if not others:
            return


def _move_listed(b: Field, movers: int, mode: int, leaving: bool, may_wait: bool) -> int:
    """Those who find their square just taken are listed again, to look for another."""
    searched, waiting = False, 0
    for each in range(movers):
        f = b.fighters[b.listed[each]]
        if f.state != STANDING or f.left == 0:  # A trap has just gone off.
            continue
        stance = aiming.stance_of(b, f)
        steps = 0 if leaving else _without_searching(b, f, stance)
        if steps == 0:
            if not searched:
                _set_goals(b, f.side, leaving)
                for later in range(each, movers):
                    mover = b.fighters[b.listed[later]]
                    paths.want(b, mover.at, mover.left // 2)
                searched = True
            steps = _toward_goal(b, f, mode, stance, may_wait and stance == ADVANCE)
        if steps == CROWDED_OUT:
            b.listed[waiting] = f.id
            waiting += 1
            continue
        if steps > 0:
            b.still = b.still if b.still >= aiming.RESTLESS else 0
            movement.travel(b, f, steps, leaving)
            if b.trap_count and f.left == 0:
                searched = False  # A blast has its own search.
        _use_what_is_at_hand(b, f, stance)
    return waiting


def _without_searching(b: Field, f: Fighter, stance: int) -> int:
    """The steps that a fighter takes, or -1 to stay put, or 0 to head for the enemy."""
    if harm.is_engaged(b, f):
        wants_out = stance == SKIRMISH and f.mounted
        return (dashes.wheel(b, f) or -1) if wants_out else -1
    if stance == ADVANCE:
        return dashes.charge(b, f) if f.mounted and not f.fired else 0
    foe = aiming.nearest_foe(b, f)
    if blasts.is_burning(b, f.at) or (stance == SKIRMISH and aiming.is_threatened(b, f, foe)):
        wheels = f.mounted and stance == SKIRMISH
        return (dashes.wheel(b, f) if wheels else dashes.away(b, f, foe)) or -1
    if stance != SKIRMISH or foe == NOBODY:
        return -1
    in_range = ground.between(b, f.at, b.fighters[foe].at) <= shooting.LONG_RANGE
    return -1 if f.fired and in_range else 0


def _set_goals(b: Field, side: int, leaving: bool) -> None:
    paths.begin(b)
    movement.bar_enemies(b, side)
    if not leaving:
        paths.surround(b, TAKEN)
    movement.bar_hazards(b, side)
    for cell in range(b.size if leaving and b.exits else 0):
        if b.exit[cell]:
            paths.offer(b, cell, 0)


def _toward_goal(b: Field, f: Fighter, mode: int, stance: int, may_wait: bool) -> int:
    burning = b.distance[f.at] == paths.BARRED
    paths.carry_on(b, mode, paths.FAR, 0 if burning else f.at)
    if b.distance[f.at] == paths.FAR:
        if stance == WITHDRAW:
            return dashes.away(b, f, aiming.nearest_foe(b, f))
        if f.mounted and not f.fired and aiming.nearest_foe(b, f) != NOBODY:
            f.mounted = False
            hooks.tell(b, hooks.DISMOUNTS, f.id, NOBODY)
        return 0
    if stance == WITHDRAW and b.exit[f.at]:
        movement.travel(b, f, 0, True)
        return 0
    # A skirmisher stops short of a footman's reach, unless there is no shot to be had from there.
    short = movement.ON_FOOT + 4 if stance == SKIRMISH and f.fired else 0
    left = min(f.left, 6) if stance == SKIRMISH and b.distance[f.at] <= 2 * f.left else f.left
    return _descend(b, f, mode, left, short, may_wait and 0 < b.distance[f.at] <= left)


def _descend(b: Field, f: Fighter, mode: int, left: int, short: int, all_the_way: bool) -> int:
    """Walk downhill. From a square that a comrade holds, sidestep in search of a free one."""
    at, heading, steps, kept = f.at, f.heading, 0, 0
    here = min(paths.FAR, b.distance[at])
    while here > short or steps > kept:
        affordable = 0xFF if left > 2 else STRAIGHT if left == 2 else 0
        ways = b.ways[mode * b.size + at] & affordable
        bearing = 4 * (heading + 1) + 2 * f.mounted + (steps > 0)
        best = _best_step(b, at, ways, bearing, here if steps > kept else here - 1) if ways else -1
        if best < 0:
            break
        at, heading, left = at + b.offset[best], best, left - ground.stride(best)
        here, b.path[steps] = b.distance[at], best
        steps += 1
        kept = steps if b.who[at] == NOBODY else kept
    return CROWDED_OUT if all_the_way and (steps > kept or here > 0) else kept


def _best_step(b: Field, at: int, ways: int, bearing: int, highest: int) -> int:
    """The easiest direction that leads no higher than this, or -1. A free square is better."""
    least, row = paths.FAR, 8 * (bearing & 63)  # The mask shows the compiler it is not negative.
    for direction in range(8):
        to = at + b.offset[direction]
        there = b.distance[to]
        score = 4 * there + EFFORTS[row + direction] + 2 * (b.who[to] != NOBODY)
        is_open = ways >> direction & (there <= highest)
        least = min(least, score << 3 | direction if is_open else paths.FAR)
    return -1 if least == paths.FAR else least & 7


def _use_what_is_at_hand(b: Field, f: Fighter, stance: int) -> None:
    """Open a door on an enemy, or spend a dose on a fallen leader."""
    if f.state != STANDING:
        return
    for direction in range(0, 8 if b.thin_walls and stance == ADVANCE else 0, 2):
        other = b.who[f.at + b.offset[direction]]
        behind = other != NOBODY and b.fighters[other].side != f.side
        if behind and ground.edge(b, f.at, direction) == DOOR:
            ground.open_door(b, f.at, direction)
    for id in range(b.count if f.doses else 0):
        patient = b.fighters[id]
        if patient.leader and patient.state == CUT_DOWN and harm.can_heal(b, f, patient):
            harm.heal(b, f, patient)
