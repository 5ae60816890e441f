"""Automatic tactics for moving: close in and gang up, charge, keep one's distance, or get out."""

from rolloff.games.censor.battle import aiming, blasts, harm, hooks, movement, shooting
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
from rolloff.grid.ground import DOOR, MOUNTED, NOBODY, ON_FOOT

TAKEN = 7  # The handicap of a square beside an enemy that a comrade already holds.


def maneuver(b: Field, side: int) -> None:
    """Move everyone who has not been moved by hand. Each kind of mover shares one search."""
    for search in range(4):
        mode, leaving, searched = search & 1, search >= 2, False
        for id in range(b.count):
            f = b.fighters[id]
            if f.left == 0 or f.moved or f.side != side or f.state != STANDING:
                continue
            stance = aiming.stance_of(b, f)
            if f.mounted != (mode == MOUNTED) or (stance == WITHDRAW) != leaving:
                continue
            steps = 0 if leaving else _without_searching(b, f, stance)
            if steps == 0:
                if not searched:
                    _set_goals(b, side, mode, leaving)
                    searched = True
                steps = _toward_goal(b, f, mode, stance)
            if steps > 0:
                b.still = b.still if b.still >= aiming.RESTLESS else 0
                movement.travel(b, f, steps, leaving)
            _use_what_is_at_hand(b, f, stance)


def _without_searching(b: Field, f: Fighter, stance: int) -> int:
    """The steps that a fighter takes, or -1 to stay put, or 0 to head for the enemy."""
    if harm.foes_beside(b, f):
        wants_out = stance == SKIRMISH and f.mounted
        return (_away(b, f, b.beside[0]) or -1) if wants_out else -1
    if stance == ADVANCE:
        return _charge(b, f) if f.mounted and not f.fired else 0
    foe = aiming.nearest_foe(b, f)
    if blasts.is_burning(b, f.at) or (stance == SKIRMISH and aiming.is_threatened(b, f, foe)):
        return _away(b, f, foe) or -1
    if stance != SKIRMISH or foe == NOBODY:
        return -1
    in_range = ground.between(b, f.at, b.fighters[foe].at) <= shooting.LONG_RANGE
    return -1 if f.fired and in_range else 0


def _set_goals(b: Field, side: int, mode: int, leaving: bool) -> None:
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


def _toward_goal(b: Field, f: Fighter, mode: int, stance: int) -> int:
    burning = b.distance[f.at] == paths.BARRED
    paths.spread(b, mode, paths.FAR, 0 if burning else f.at)
    if b.distance[f.at] == paths.FAR:
        if stance == WITHDRAW:
            return _away(b, f, aiming.nearest_foe(b, f))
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
    return _descend(b, f, mode, left, short)


def _descend(b: Field, f: Fighter, mode: int, left: int, short: int) -> int:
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
                if score < least:
                    best, least = direction, score
        if best < 0:
            break
        at, heading, left = at + b.offset[best], best, left - ground.stride(best)
        here, b.path[steps] = b.distance[at], best
        steps += 1
        kept = steps if b.who[at] == NOBODY else kept
    return kept


def _charge(b: Field, f: Fighter) -> int:
    """The steps of a straight run that ends beside an enemy and earns the reroll, or 0."""
    start = f.at
    for direction in range(8):
        at, steps = start, 0
        while (steps + 1) * ground.stride(direction) <= f.left and _can_step(b, f, at, direction):
            at += b.offset[direction]
            b.path[steps] = direction
            steps += 1
            if steps >= movement.CHARGE and b.who[at] == NOBODY:
                f.at = at
                engaged = harm.foes_beside(b, f)
                f.at = start
                if engaged and not b.fighters[b.beside[0]].hidden:
                    return steps
    return 0


def _can_step(b: Field, f: Fighter, at: int, direction: int) -> bool:
    if not b.ways[(MOUNTED if f.mounted else ON_FOOT) * b.size + at] >> direction & 1:
        return False
    to = at + b.offset[direction]
    other = b.who[to]
    return (other == NOBODY or b.fighters[other].side == f.side) and not blasts.is_burning(b, to)


def _away(b: Field, f: Fighter, foe: int) -> int:
    """Put ground between oneself and an enemy. A rider takes no sharp turn to do it."""
    threat = f.at if foe == NOBODY else b.fighters[foe].at
    at, heading, left, steps, kept = f.at, f.heading, f.left, 0, 0
    far_enough = shooting.LONG_RANGE if f.stance != WITHDRAW and not f.fleeing else paths.FAR
    while ground.between(b, at, threat) < far_enough or not kept:
        best, most = -1, -1 if blasts.is_burning(b, at) else ground.between(b, at, threat)
        for direction in range(8):
            sharp = f.mounted and movement.is_sharp(heading, direction)
            if ground.stride(direction) <= left and not sharp and _can_step(b, f, at, direction):
                distance = ground.between(b, at + b.offset[direction], threat)
                if distance > most:
                    best, most = direction, distance
        if best < 0:
            break
        at, heading, left = at + b.offset[best], best, left - ground.stride(best)
        b.path[steps] = best
        steps += 1
        kept = steps if b.who[at] == NOBODY else kept
    return kept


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
