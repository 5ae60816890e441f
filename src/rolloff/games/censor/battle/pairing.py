"""Sorting those in reach of each other into Fights: as many pairs as can be, and then stacks."""

from rolloff.games.censor.battle import harm
from rolloff.games.censor.battle.field import STANDING, Field, Fighter
from rolloff.grid.ground import NOBODY


def assign(b: Field, moved: int) -> int:
    """Set each fighter's `lone`. Gives how many are engaged, and leaves them in `b.listed`."""
    engaged, wishes = 0, False
    for id in range(b.count):
        f = b.fighters[id]
        f.partner = f.lone = b.came_by[id] = NOBODY
        if f.state == STANDING and harm.is_engaged(b, f):
            b.listed[engaged] = id
            b.score[id] = 1
            engaged += 1
    for each in range(engaged):
        f = b.fighters[b.listed[each]]
        if f.partner == NOBODY and _wish_stands(b, f) and b.fighters[f.wish].partner == NOBODY:
            f.partner, b.fighters[f.wish].partner = f.wish, f.id
            wishes = True
    for overrules in range(2 if wishes else 1):  # A wish gives way only to make another pair.
        for each in range(engaged):
            f = b.fighters[b.listed[each]]
            if f.side == moved and f.partner == NOBODY and (overrules or not _wish_stands(b, f)):
                _pair(b, f, overrules > 0)
    for each in range(engaged):
        f = b.fighters[b.listed[each]]
        if f.partner == NOBODY:
            _stack(b, f)
    for each in range(engaged):
        f = b.fighters[b.listed[each]]
        if f.lone == NOBODY:
            f.lone = f.partner if f.side == moved else f.id
    return engaged


def _wish_stands(b: Field, f: Fighter) -> bool:
    for each in range(harm.foes_beside(b, f) if f.wish != NOBODY else 0):
        if b.beside[each] == f.wish:
            return True
    return False


def _pair(b: Field, spare: Fighter, overrules: bool) -> None:
    """Find an unpaired enemy, if need be by having a chain of comrades each take the next one."""
    b.queue[0] = spare.id
    done, queued, free = 0, 1, NOBODY
    while done < queued and free == NOBODY:
        f = b.fighters[b.queue[done]]
        done += 1
        for each in range(harm.foes_beside(b, f)):
            foe = b.fighters[b.beside[each]]
            wished = foe.partner != NOBODY and b.fighters[foe.partner].wish == foe.id
            if b.came_by[foe.id] == NOBODY and free == NOBODY and (overrules or not wished):
                b.came_by[foe.id] = f.id
                if foe.partner == NOBODY:
                    free = foe.id
                else:
                    b.queue[queued] = foe.partner
                    queued += 1
    reached = free
    for each in range(1, queued):  # The enemies that were visited, to be unmarked below.
        b.queue[each] = b.fighters[b.queue[each]].partner
    while free != NOBODY:
        f = b.fighters[b.came_by[free]]
        b.fighters[free].partner = f.id
        f.partner, free = free, f.partner
    for each in range(1, queued):
        b.came_by[b.queue[each]] = NOBODY
    if reached != NOBODY:
        b.came_by[reached] = NOBODY


def _stack(b: Field, f: Fighter) -> None:
    """Join the chosen Fight, or else the smallest, against the strongest enemy.

    No more pairs can be made, so no two spare fighters ever join one pair from opposite sides.
    """
    best, least = NOBODY, 1 << 30
    for each in range(harm.foes_beside(b, f)):
        foe = b.fighters[b.beside[each]]
        score = -1 if foe.id == f.wish else 100 * b.score[foe.id] - foe.prowess
        if score < least:
            best, least = foe.id, score
    lone = b.fighters[best]
    f.lone = lone.lone = b.fighters[lone.partner].lone = best
    b.score[best] += 1
