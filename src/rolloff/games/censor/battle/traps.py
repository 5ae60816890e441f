"""Fetishes on the map. Each goes off when one of the other side comes next to it."""

from rolloff.games.censor.battle import blasts, harm, hooks, knacks
from rolloff.games.censor.battle.field import CUT_DOWN, STANDING, Field, Fighter, Trap
from rolloff.games.censor.designs import Does
from rolloff.grid import ground, paths
from rolloff.grid.ground import NOBODY

DISTRACTS, FRIGHTENS, STUNS, TOPPLES, ATTACKS, HAUNTS, WARNS, SCRAMBLES, HOLDS = map(
    int, list(Does)[:9]
)
JINXES, HEXES, CURSES, STOPS_A_HEART = map(int, list(Does)[9:])
HOLDS_FOR = 10  # Rounds.
RESCUE = 8  # The die against saving someone from a Malediction.


def tripped_by(b: Field, f: Fighter, cell: int) -> int:
    """The trap that stops them here, if any. A Second Skin warns its maker, and stops nobody."""
    for id in range(b.trap_count):
        trap = b.traps[id]
        reach = trap.radius if trap.does == WARNS else 3
        live = not trap.sprung and trap.side != f.side and trap.does != SCRAMBLES
        if live and ground.between(b, cell, trap.at) <= reach and _is_open(b, trap, cell):
            if trap.does != WARNS:
                return id
            spring(b, id, f.id)
    return NOBODY


def _is_open(b: Field, trap: Trap, cell: int) -> bool:
    """A wall shields whoever passes on its other side, except from a Second Skin."""
    for direction in range(8):
        if trap.at + b.offset[direction] == cell:
            return trap.does == WARNS or b.touches[trap.at] >> direction & 1 != 0
    return True


def bar_the_known(b: Field, side: int) -> None:
    for id in range(b.trap_count):
        trap = b.traps[id]
        harmful = trap.does != WARNS and trap.does != SCRAMBLES
        if harmful and trap.found and not trap.sprung and trap.side != side:
            paths.bar(b, trap.at)
            for direction in range(8):
                if b.touches[trap.at] >> direction & 1:
                    paths.bar(b, trap.at + b.offset[direction])


def spring(b: Field, id: int, by: int) -> None:
    """`by` is whoever set it off, or NOBODY for its own maker's doing."""
    trap = b.traps[id]
    trap.sprung = True
    hooks.tell(b, hooks.SPRINGS, by, id)
    if trap.does == WARNS:  # It needs no search, so a march can go on with its own.
        for each in range(b.count):
            f = b.fighters[each]
            near = each == by or ground.between(b, f.at, trap.at) <= trap.radius
            if near and f.state == STANDING:
                _touch(b, id, f)
        return
    found = blasts.caught(b, trap.at, trap.radius, NOBODY) if trap.radius else int(by != NOBODY)
    if not trap.radius:
        b.queue[0] = by
    for each in range(0 if trap.does == HAUNTS else found):
        _touch(b, id, b.fighters[b.queue[each]])


def haunt(b: Field) -> None:
    """Each round, a specter that is loose attacks one of those in earshot."""
    for id in range(b.trap_count):
        trap = b.traps[id]
        if trap.sprung and trap.does == HAUNTS:
            found = blasts.caught(b, trap.at, trap.radius, trap.side)
            if found:
                _touch(b, id, b.fighters[b.queue[harm.chance(b, found) - 1]])


def _touch(b: Field, id: int, f: Fighter) -> None:
    trap = b.traps[id]
    does, warded = trap.does, f.knacks & knacks.SPIRIT_WARD != 0
    if trap.spirit and (f.knacks & knacks.VESSEL or (warded and harm.chance(b, 4) > 1)):
        return
    if f.side == trap.side and (does == DISTRACTS or does == FRIGHTENS or does == WARNS):
        return
    hooks.tell(b, hooks.IS_TOUCHED, f.id, id)
    if does == DISTRACTS:
        harm.stall(b, f)
    elif does == WARNS:
        harm.reveal(b, f)
    elif does == HOLDS:
        hold(b, f, trap.die)
    elif does == STOPS_A_HEART:
        _stop_the_heart(b, f)
    elif does == STUNS or (does == TOPPLES and harm.is_beaten(b, f, trap.die)):
        harm.knock_down(b, f)
    elif (does == ATTACKS or does == HAUNTS) and harm.is_beaten(b, f, trap.die):
        f.ailments |= 0 if trap.spirit else knacks.RUINED
        harm.take_out(b, f, CUT_DOWN, hooks.IS_CUT_DOWN)
    elif does == FRIGHTENS or does == JINXES:
        f.ailments |= knacks.FRIGHTENED if does == FRIGHTENS else knacks.JINXED
    elif does == HEXES or does == CURSES:
        f.ailments |= knacks.HEXED if does == HEXES else knacks.CURSED


def hold(b: Field, f: Fighter, fetches: int) -> None:
    """An entity's Prophecy against the emplacer's Fetches and Fetishes. A tie is not held."""
    able = f.knacks & knacks.ENTITY != 0 and f.state == STANDING and not f.helpless
    if able and fetches and harm.skill(b, f, f.prophecy, hooks.TO_RESIST) < harm.chance(b, fetches):
        f.helpless, f.held = True, b.round + HOLDS_FOR
        hooks.tell(b, hooks.IS_HELD_FAST, f.id, NOBODY)


def _stop_the_heart(b: Field, f: Fighter) -> None:
    """The best alchemist within reach may save them, on a tie at a step of Prowess."""
    rescuer = NOBODY
    for direction in range(8):
        id = b.who[f.at + b.offset[direction]] if b.touches[f.at] >> direction & 1 else NOBODY
        comrade = id != NOBODY and b.fighters[id].side == f.side and not b.fighters[id].helpless
        if comrade and (rescuer == NOBODY or b.fighters[id].alchemy > b.fighters[rescuer].alchemy):
            rescuer = id
    margin = -1
    if rescuer != NOBODY:
        r = b.fighters[rescuer]
        margin = harm.skill(b, r, r.alchemy, hooks.FOR_ALCHEMY) - harm.chance(b, RESCUE)
    f.scarred = f.scarred or margin == 0
    if margin < 0:
        harm.take_out(b, f, CUT_DOWN, hooks.IS_CUT_DOWN)
