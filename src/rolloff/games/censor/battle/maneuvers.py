"""Automatic tactics for moving: close in and gang up, charge, keep one's distance, or get out."""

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

TAKEN = (
    26  # How much further a fighter will go for a free square, rather than wait behind a friend.
)
CROWDED_OUT = -2  # In place of a number of steps.


def maneuver(b: Field, side: int) -> None:
    """Move everyone who has not been moved by hand. Each kind of mover shares one search."""
    for kind in range(4):
        mode, leaving, movers = kind & 1, kind >= 2, 0
        for id in range(b.count):
            f = b.fighters[id]
            free = f.left > 0 and not f.moved and f.side == side and f.state == STANDING
            if free and movement.gait(f) == mode:
                b.listed[movers] = id
                movers += (aiming.stance_of(b, f) == WITHDRAW) == leaving
        for attempt in range(2):
            movers = _move_listed(b, movers, mode, leaving, attempt == 0 and not leaving)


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
                searched = True
            steps = _toward_goal(b, f, mode, stance, may_wait and stance == ADVANCE)
        if steps == CROWDED_OUT:
            b.listed[waiting] = f.id
            waiting += 1
            continue
        if steps > 0:
            b.still = b.still if b.still >= aiming.RESTLESS else 0
            movement.travel(b, f, steps, leaving)
            searched = searched and not (
                b.trap_count and f.left == 0
            )  # A blast has its own search.
        _use_what_is_at_hand(b, f, stance)
    return waiting


def _without_searching(b: Field, f: Fighter, stance: int) -> int:
    """The steps that a fighter takes, or -1 to stay put, or 0 to head for the enemy."""
    if harm.foes_beside(b, f):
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
    movement.bar_the_way(b, side)
    for cell in range(b.size if leaving and b.exits else 0):
        if b.exit[cell]:
            paths.offer(b, cell, 0)
    for id in range(0 if leaving else b.count):
        foe = b.fighters[id]
        if foe.state == STANDING and foe.side != side and not foe.hidden:
            reach = b.touches[foe.at] | b.ways[foe.at]
            for direction in range(8):
                if reach >> direction & 1:
                    cell = foe.at + b.offset[direction]
                    paths.offer(b, cell, 0 if b.who[cell] == NOBODY else TAKEN)


def _toward_goal(b: Field, f: Fighter, mode: int, stance: int, may_wait: bool) -> int:
    burning = b.distance[f.at] == paths.BARRED
    paths.spread(b, mode, paths.FAR, 0 if burning else f.at)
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
    here = paths.FAR if b.distance[at] == paths.BARRED else b.distance[at]
    while here > short or steps > kept:
        best, least = -1, paths.FAR
        ways, uphill = b.ways[mode * b.size + at], 0 if steps > kept else -1
        for direction in range(8):
            to, cost = at + b.offset[direction], ground.stride(direction)
            there = b.distance[to]
            if ways >> direction & 1 and cost <= left and 0 <= there <= here + uphill:
                score = 4 * (there + cost) + (2 if b.who[to] != NOBODY else 0)
                score += 64 if steps and direction == (heading + 4) & 7 else 0
                if f.mounted:
                    score += 24 if movement.is_sharp(heading, direction) else direction != heading
                else:
                    score += direction & 1  # Straight first, so that a line stays a line.
                if score < least:
                    best, least = direction, score
        if best < 0:
            break
        at, heading, left = at + b.offset[best], best, left - ground.stride(best)
        here, b.path[steps] = b.distance[at], best
        steps += 1
        kept = steps if b.who[at] == NOBODY else kept
    return CROWDED_OUT if all_the_way and (steps > kept or here > 0) else kept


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
