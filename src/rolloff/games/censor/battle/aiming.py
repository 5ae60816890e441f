"""Automatic tactics for archers: spread the shots, and never risk a friend or a host."""

from rolloff.games.censor.battle import blasts, harm, knacks, movement, shooting
from rolloff.games.censor.battle.field import (
    ADVANCE,
    HOLD,
    SKIRMISH,
    STANDING,
    WITHDRAW,
    Field,
    Fighter,
)
from rolloff.grid import ground, sight
from rolloff.grid.ground import NOBODY

RESTLESS = 3  # Rounds in which nobody acts, before those who hold their ground advance.
IMPATIENT = 12  # Rounds in which nobody falls, before everyone closes in.
ALREADY_A_TARGET = 12  # As bad as being this many half squares further off.
LONG_SHOT = 16
LOOKS_IN_PASSING, LOOKS_AT_LEISURE = 6, 24  # How many targets an archer tries for a clear line.
NO_SHOT = 1 << 40


def stance_of(b: Field, f: Fighter) -> int:
    if f.fleeing or f.stance == WITHDRAW:
        return WITHDRAW
    if b.bloodless >= IMPATIENT or (f.stance == HOLD and b.still >= RESTLESS):
        return ADVANCE
    return ADVANCE if f.stance == SKIRMISH and not shooting.bow_die(f) else f.stance


def nearest_foe(b: Field, f: Fighter) -> int:
    nearest = _nearest(b, f.side, f.at)
    return NOBODY if nearest == NO_SHOT else nearest & 1023


def room_at(b: Field, side: int, cell: int) -> int:
    """How far a square is from the nearest enemy."""
    return _nearest(b, side, cell) >> 10


def _nearest(b: Field, side: int, cell: int) -> int:
    """The distance, above ten bits of id."""
    least = NO_SHOT
    for id in range(b.count):
        other = b.fighters[id]
        if other.state == STANDING and other.side != side and not other.hidden:
            least = min(least, ground.between(b, cell, other.at) << 10 | id)
    return least


def is_threatened(b: Field, f: Fighter, foe: int) -> bool:
    """Whether that enemy could reach them in one move."""
    if foe == NOBODY:
        return False
    other = b.fighters[foe]
    return ground.between(b, f.at, other.at) <= movement.speed(other) + 3


def _would_rather_move(b: Field, f: Fighter) -> bool:
    stance = stance_of(b, f)
    if f.mounted:  # Shooting would spoil a charge.
        foe = nearest_foe(b, f) if stance == ADVANCE else NOBODY
        return foe != NOBODY and ground.between(b, f.at, b.fighters[foe].at) <= movement.speed(f)
    if stance == WITHDRAW or b.bloodless >= IMPATIENT or blasts.is_burning(b, f.at):
        return True
    return stance == SKIRMISH and is_threatened(b, f, nearest_foe(b, f))


def aim(b: Field, side: int, moves_next: bool) -> bool:
    """Drop the orders that cannot be carried out, and choose for everyone who has none.

    Gives whether anyone is able to shoot.
    """
    foes = NOBODY
    for id in range(b.count):
        f = b.fighters[id]
        if f.side != side:
            continue
        if not shooting.can_shoot(b, f):
            f.target = NOBODY
            continue
        foes = _list_targets(b, side) if foes == NOBODY else foes
        if f.target >= 0 and not shooting.has_shot(b, f, b.fighters[f.target]):
            f.target = NOBODY
        lies_in_wait = f.hidden and f.stance == HOLD and b.still < RESTLESS
        holds_fire = lies_in_wait or f.captures
        if f.target == NOBODY and not (holds_fire or (moves_next and _would_rather_move(b, f))):
            _choose(b, f, foes)
    return foes != NOBODY


def _list_targets(b: Field, side: int) -> int:
    """Leaves the enemies' squares in `b.listed`, and how poor a target each is in `b.score`."""
    for id in range(b.count):
        b.came_by[id] = 0
    for id in range(b.count):
        if b.fighters[id].side == side and b.fighters[id].target >= 0:
            b.came_by[b.fighters[id].target] += ALREADY_A_TARGET
    foes = 0
    for id in range(b.count):
        f = b.fighters[id]
        if f.state == STANDING and f.side != side and not (f.hidden or _is_no_target(b, f)):
            b.listed[foes], b.score[foes] = f.at, b.came_by[id]
            b.columns[foes], b.rows[foes] = b.column[f.at], b.row[f.at]
            foes += 1
    return foes


def _is_no_target(b: Field, f: Fighter) -> bool:
    if f.knacks and (f.knacks & knacks.ERUPTS or shooting.endangers_the_host(b, f)):
        return True
    can_be_taken_alive = f.helpless and not f.held
    return can_be_taken_alive or harm.is_engaged(b, f)


def _choose(b: Field, f: Fighter, foes: int) -> None:
    """The nearest in sight, allowing for who is already being shot at."""
    reach = shooting.FARTHEST if shooting.bow_die(f) else 0
    while shooting.would_throw(f, reach + 1):
        reach += 1
    x, y = b.column[f.at], b.row[f.at]
    for each in range(foes):
        distance = ground.half_squares(b.columns[each] - x, b.rows[each] - y)
        score = b.score[each] + distance + (LONG_SHOT if distance > shooting.LONG_RANGE else 0)
        b.queue[each] = score << 10 | each if distance <= reach else NO_SHOT
    for _ in range(LOOKS_IN_PASSING if stance_of(b, f) == ADVANCE else LOOKS_AT_LEISURE):
        least = NO_SHOT
        for each in range(foes):
            least = min(least, b.queue[each])
        if least == NO_SHOT:
            return
        best = least & 1023
        b.queue[best] = NO_SHOT
        if sight.sees(b, f.at, b.listed[best]):
            f.target = b.who[b.listed[best]]
            b.score[best] += ALREADY_A_TARGET
            return
