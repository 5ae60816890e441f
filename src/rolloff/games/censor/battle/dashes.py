"""Automatic moves that need no search. Each leaves its steps in `b.path`, and gives how many."""

from rolloff.games.censor.battle import aiming, blasts, harm, movement, shooting
from rolloff.games.censor.battle.field import WITHDRAW, Field, Fighter
from rolloff.grid import ground, paths
from rolloff.grid.ground import NOBODY


def charge(b: Field, f: Fighter) -> int:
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
    if not b.ways[movement.gait(f) * b.size + at] >> direction & 1:
        return False
    to = at + b.offset[direction]
    other = b.who[to]
    return (other == NOBODY or b.fighters[other].side == f.side) and not blasts.is_burning(b, to)


def away(b: Field, f: Fighter, foe: int) -> int:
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


def wheel(b: Field, f: Fighter) -> int:
    """A horse archer's straight run to the edge of short range, past the enemy if cornered."""
    best, kept = 0, 0
    most = -1 if blasts.is_burning(b, f.at) else aiming.room_at(b, f.side, f.at)
    for direction in range(8):
        at = f.at
        for step in range(f.left // ground.stride(direction)):
            if not _can_step(b, f, at, direction):
                break
            at += b.offset[direction]
            room = min(aiming.room_at(b, f.side, at), shooting.LONG_RANGE)
            if b.who[at] == NOBODY and (room > most or (room == most and step + 1 < kept)):
                best, kept, most = direction, step + 1, room
    for step in range(kept):
        b.path[step] = best
    return kept
