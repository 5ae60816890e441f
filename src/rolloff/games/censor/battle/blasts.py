"""Thrown flasks, area attacks and burning squares. Distances are in half squares."""

from rolloff.games.censor.battle import harm, hooks, knacks
from rolloff.games.censor.battle.field import CUT_DOWN, STANDING, Field, Fighter
from rolloff.games.censor.battle.knacks import BURNS, DISSOLVES, EXPLODES, HEIGHTENED
from rolloff.games.censor.designs import Does
from rolloff.grid import ground, paths
from rolloff.grid.ground import AS_A_BLAST, NOBODY

ACID, FIRE = 4, 6  # The dice of their attacks.
SCRAMBLES = int(Does.SCRAMBLES)
BURNS_FOR = 3  # Rounds. House rule.
EXPLOSION, EXPLOSION_RADIUS = 8, 4
SKILLED_SLINGER = 8  # Archery.


def throwing_die(f: Fighter, distance: int) -> int:
    """d4 within 10 feet, and a step more for each 5 feet up to 30. Beyond that, 0."""
    squares = (distance + 1) // 2 - (2 if f.sling and f.archery >= SKILLED_SLINGER else 0)
    return 2 * max(2, squares) if squares <= 6 else 0


def throw(b: Field, f: Fighter, cell: int) -> None:
    """Their next flask. A loss breaks it harmlessly."""
    flask, f.flasks = f.flasks & 15, f.flasks >> 4
    if flask & EXPLODES and harm.chance(b, 4) > harm.skill(b, f, f.alchemy, hooks.FOR_ALCHEMY):
        hooks.tell(b, hooks.MISFIRES, f.id, NOBODY)
        _break(b, flask, f.at, NOBODY)
        return
    against = throwing_die(f, ground.between(b, f.at, cell))
    margin = harm.prowess(b, f, hooks.TO_THROW) - harm.chance(b, against)
    if margin == 0:
        direction = harm.chance(b, 8) - 1
        cell += b.offset[direction] if b.touches[cell] >> direction & 1 else 0
    if margin >= 0:
        _break(b, _as_it_acts_at(b, flask, cell), cell, f.side)


def _as_it_acts_at(b: Field, flask: int, cell: int) -> int:
    """Near an Aspergil, a d20 says what it holds. Most of the twenty do nothing when thrown."""
    for id in range(b.trap_count):
        trap = b.traps[id]
        if trap.does == SCRAMBLES and ground.between(b, cell, trap.at) <= trap.radius:
            row = harm.chance(b, 20)
            if row == 5 and b.who[cell] != NOBODY:
                harm.put_to_sleep(b, b.fighters[b.who[cell]])
            return DISSOLVES if row == 9 else EXPLODES if row == 10 else BURNS if row == 11 else 0
    return flask


def _break(b: Field, flask: int, cell: int, spared_side: int) -> None:
    """An explosive strikes d4 of those in reach, and anything else whoever is on the square."""
    if flask & BURNS:
        ignite(b, cell)
    if not flask & EXPLODES:
        if b.who[cell] != NOBODY:
            _douse(b, b.fighters[b.who[cell]], flask)
        return
    left = caught(b, cell, EXPLOSION_RADIUS, spared_side)
    for _ in range(min(left, harm.chance(b, 4))):
        picked = harm.chance(b, left) - 1
        victim = b.fighters[b.queue[picked]]
        left -= 1
        b.queue[picked] = b.queue[left]
        _douse(b, victim, flask)


def _douse(b: Field, f: Fighter, flask: int) -> None:
    """The blast, which knocks over whoever it spares, then acid, then fire."""
    more = 2 if flask & HEIGHTENED else 0
    if flask & EXPLODES:
        harm.attack(b, f, EXPLOSION + more, knacks.RUINED)
        if f.state == STANDING:
            harm.knock_down(b, f)
    if flask & DISSOLVES and f.state == STANDING:
        margin = harm.chance(b, ACID + more) - harm.prowess(b, f, hooks.TO_RESIST)
        f.ailments |= knacks.DEFACED
        if margin > 0:
            harm.take_out(b, f, CUT_DOWN, hooks.IS_CUT_DOWN)
        elif margin == 0:
            f.ailments |= knacks.BLINDED
            hooks.tell(b, hooks.IS_BLINDED, f.id, NOBODY)
    if flask & BURNS:
        harm.attack(b, f, FIRE + more, 0)


def caught(b: Field, cell: int, radius: int, spared_side: int) -> int:
    """How many are in reach of a blast, which goes round walls. They are left in `b.queue`."""
    paths.begin(b)
    paths.offer(b, cell, 0)
    paths.spread(b, AS_A_BLAST, radius, 0)
    found = 0
    for id in range(b.count):
        f = b.fighters[id]
        if f.state == STANDING and f.side != spared_side and b.distance[f.at] <= radius:
            b.queue[found] = id
            found += 1
    return found


def area_attack(b: Field, cell: int, radius: int, sides: int, burns: bool) -> None:
    """Everyone in reach saves separately."""
    for each in range(caught(b, cell, radius, NOBODY)):
        harm.attack(b, b.fighters[b.queue[each]], sides, 0 if burns else knacks.RUINED)
    for square in range(b.size if burns else 0):
        if b.distance[square] <= radius:
            ignite(b, square)


def ignite(b: Field, cell: int) -> None:
    b.burns_until[cell] = b.last_fire = b.round + BURNS_FOR


def is_burning(b: Field, cell: int) -> bool:
    return b.round < b.burns_until[cell]


def scorch(b: Field, side: int) -> None:
    """Fire attacks whoever is still in it when their side has had its chance to move."""
    for id in range(b.count if b.round < b.last_fire else 0):
        f = b.fighters[id]
        if f.state == STANDING and f.side == side and is_burning(b, f.at):
            harm.attack(b, f, FIRE, 0)
