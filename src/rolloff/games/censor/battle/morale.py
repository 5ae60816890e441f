"""Who runs, who yields, and who was never going to fight."""

from rolloff.games.censor.battle import harm, hooks, knacks, melee, pairing
from rolloff.games.censor.battle.field import (
    ADVANCE,
    AGENT,
    AT_HALF,
    LOYAL,
    PRIDE,
    STANDING,
    SURRENDERED,
    TRAITOR,
    Field,
    Fighter,
)
from rolloff.grid import ground
from rolloff.grid.ground import NOBODY

LEADERLESS, OUTNUMBERED = 1, 2


def in_the_fight(f: Fighter) -> bool:
    return f.state == STANDING and not (f.fleeing or f.helpless)


def strength(b: Field, side: int) -> int:
    found = 0
    for id in range(b.count):
        found += b.fighters[id].side == side and in_the_fight(b.fighters[id])
    return found


def fights_on(b: Field, side: int) -> bool:
    for id in range(b.count):
        if b.fighters[id].side == side and in_the_fight(b.fighters[id]):
            return True
    return False


def run(b: Field, f: Fighter) -> None:
    f.fleeing, f.hangs_back = True, False
    hooks.tell(b, hooks.RUNS, f.id, NOBODY)


def turn(b: Field, f: Fighter) -> None:
    f.side, f.heart, f.hangs_back, f.fleeing = 1 - f.side, LOYAL, False, False
    b.team[f.id] = f.side
    if f.state == STANDING:  # So that the squares beside them learn of it.
        ground.occupy(b, f.at, NOBODY)
        ground.occupy(b, f.at, f.id)
    hooks.tell(b, hooks.TURNS, f.id, NOBODY)


def _betray(b: Field, f: Fighter) -> None:
    """They strike by surprise, and first take their drug if they have one."""
    turn(b, f)
    f.knacks, f.stance = f.knacks | knacks.SUDDEN, ADVANCE
    if f.knacks & knacks.DRUGGED:
        f.frenzied = True
        hooks.tell(b, hooks.FRENZIES, f.id, NOBODY)


def can_waver(f: Fighter) -> bool:
    return in_the_fight(f) and not (f.brazier or f.knacks & (knacks.PARASITE | knacks.ERUPTS))


def try_hearts(b: Field) -> None:
    """House rule: on a d6 the Disloyal flee on 1 or 2 and hang back on 3. An agent turns on 6."""
    for id in range(b.count):
        f = b.fighters[id]
        if f.heart == TRAITOR and in_the_fight(f):
            _betray(b, f)
        elif f.heart != LOYAL and in_the_fight(f):
            face = harm.chance(b, 6)
            if face <= 2:
                run(b, f)
            elif face == 3:
                f.hangs_back = True
                hooks.tell(b, hooks.HANGS_BACK, id, NOBODY)
            elif face == 6 and f.heart == AGENT:
                turn(b, f)


def triggers(b: Field, side: int) -> int:
    """Leaderless with half its number gone, or outnumbered three to one."""
    led = False
    for id in range(b.count):
        f = b.fighters[id]
        led = led or (f.side == side and f.leader and in_the_fight(f))
    left = strength(b, side)
    if b.morale[side] == AT_HALF:
        return LEADERLESS if 2 * left <= b.mustered[side] else 0
    leaderless = LEADERLESS if not led and 2 * left <= b.mustered[side] else 0
    return leaderless | (OUTNUMBERED if strength(b, 1 - side) >= 3 * left else 0)


def check_if_due(b: Field, side: int) -> None:
    """Each trigger counts once."""
    fresh = triggers(b, side) & ~b.shaken[side] if b.morale[side] else 0
    if fresh and strength(b, side) and strength(b, 1 - side):
        b.shaken[side] |= fresh
        check(b, side)


def check(b: Field, side: int) -> None:
    hooks.tell(b, hooks.WAVERS, NOBODY, side)
    if b.morale[side] == PRIDE:
        _pride(b, side)
    elif b.morale[side] == AT_HALF:
        for id in range(b.count):
            if b.fighters[id].side == side and can_waver(b.fighters[id]):
                run(b, b.fighters[id])
    else:
        _psychological(b, side)


def _pride(b: Field, side: int) -> None:
    """Prowess against d4: fight on, surrender on a match, or run."""
    for id in range(b.count):
        f = b.fighters[id]
        if f.side == side and can_waver(f):
            margin = harm.prowess(b, f, hooks.FOR_MORALE) - harm.chance(b, 4)
            if margin < 0:
                run(b, f)
            elif margin == 0:
                harm.take_out(b, f, SURRENDERED, hooks.SURRENDERS)


def _psychological(b: Field, side: int) -> None:
    """A round of combat that is only imagined. Its losers run, or yield if they are engaged."""
    pairing.assign(b, side)
    enemies = 0
    for id in range(b.count):
        b.score[id] = 0
        if b.fighters[id].side != side and in_the_fight(b.fighters[id]):
            b.queue[enemies] = id
            enemies += 1
    for id in range(b.count):
        f = b.fighters[id]
        if f.lone == id:
            _imagine(b, f, melee.gather(b, f))
        elif f.lone == NOBODY and f.side == side and in_the_fight(f) and enemies:
            b.beside[0] = b.queue[harm.chance(b, enemies) - 1]
            _imagine(b, f, 1)
    for id in range(b.count):
        f = b.fighters[id]
        if b.score[id] and f.side == side and can_waver(f):
            if f.lone == NOBODY:
                run(b, f)
            else:
                harm.take_out(b, f, SURRENDERED, hooks.SURRENDERS)


def _imagine(b: Field, lone: Fighter, stack: int) -> None:
    if melee.exchange(b, lone, stack, hooks.FOR_MORALE) != NOBODY:
        b.score[lone.id] = 1
        return
    for each in range(stack):
        b.score[b.beside[each]] |= b.fighters[b.beside[each]].rolled < lone.rolled
