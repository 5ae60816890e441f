"""The movement phase. Distances are in half squares."""

from rolloff.games.censor.battle import blasts, harm, hooks, knacks, melee, traps
from rolloff.games.censor.battle.field import ESCAPED, STANDING, Field, Fighter
from rolloff.grid import ground, paths
from rolloff.grid.ground import DOOR, MOUNTED, NOBODY

ON_FOOT, SLOWED, ON_HORSEBACK = 13, 7, 25  # 6.5, 3.5 and 12.5 squares.
CHARGE = 6  # Squares in a straight line.
SHARP_TURN = 6  # The die against a turn of more than 45 degrees.


def speed(f: Fighter) -> int:
    if f.mounted:
        return ON_HORSEBACK
    return SLOWED if f.slowed else ON_FOOT


def gait(f: Fighter) -> int:
    """Which squares are open to them."""
    return MOUNTED if f.mounted and not f.knacks & knacks.RIDES_ANYWHERE else ground.ON_FOOT


def ready(b: Field, side: int) -> None:
    """Shooting on foot costs this round's move, and so does getting up."""
    for id in range(b.count):
        f = b.fighters[id]
        if f.side == side and f.state == STANDING:
            stuck = f.prone or f.helpless or f.hangs_back or (f.fired and not f.mounted)
            f.left = 0 if stuck or f.rooted or f.stalled else speed(f)
            f.prone = f.stalled = False


def bar_the_way(b: Field, side: int) -> None:
    """Begin a search for paths. They go through allies, but not through enemies or fire."""
    paths.begin(b)
    bar_enemies(b, side)
    bar_hazards(b, side)


def bar_enemies(b: Field, side: int) -> None:
    for id in range(b.count):
        f = b.fighters[id]
        if f.state == STANDING and f.side != side and not f.hidden:
            paths.bar(b, f.at)


def bar_hazards(b: Field, side: int) -> None:
    for cell in range(b.size if b.round < b.last_fire else 0):
        if blasts.is_burning(b, cell):
            paths.bar(b, cell)
    traps.bar_the_known(b, side)


def is_sharp(heading: int, direction: int) -> bool:
    return heading >= 0 and (direction - heading + 1) & 7 > 2


def travel(b: Field, f: Fighter, steps: int, leaving: bool) -> None:
    """Follow the first `steps` of `b.path`, and stop on the last free square that was reached."""
    if not f.moved and harm.is_engaged(b, f) and not melee.disengage(b, f):
        f.moved, f.left = True, 0
        return
    f.moved = True
    ground.occupy(b, f.at, NOBODY)
    at, run, trap = f.at, 0, NOBODY
    for step in range(steps):
        direction = b.path[step]
        if not _takes_step(b, f, at, direction):
            break
        at += b.offset[direction]
        if b.who[at] == NOBODY:
            f.at, run = at, f.run
        trap = traps.tripped_by(b, f, at) if b.trap_count else NOBODY
        if trap != NOBODY:
            break
    ground.occupy(b, f.at, f.id)
    harm.reveal(b, f)
    hooks.tell(b, hooks.MOVES, f.id, NOBODY)
    engaged = harm.foes_beside(b, f)
    for each in range(engaged):
        harm.reveal(b, b.fighters[b.beside[each]])
    f.charged = f.mounted and run >= CHARGE and engaged > 0
    if f.charged:
        hooks.tell(b, hooks.CHARGES, f.id, NOBODY)
    if trap != NOBODY:
        f.left = 0
        traps.spring(b, trap, f.id)
    elif leaving and b.exit[f.at]:
        harm.take_out(b, f, ESCAPED, hooks.ESCAPES)


def _takes_step(b: Field, f: Fighter, at: int, direction: int) -> bool:
    other = b.who[at + b.offset[direction]]
    if other != NOBODY and b.fighters[other].side != f.side:
        harm.reveal(b, b.fighters[other])
        return False
    cost = ground.stride(direction)
    while f.mounted and is_sharp(f.heading, direction) and cost <= f.left and not _turns(b, f):
        f.left = max(0, f.left - 2)
    if cost > f.left:
        return False
    if b.thin_walls and not direction & 1 and ground.edge(b, at, direction) == DOOR:
        ground.open_door(b, at, direction)
    f.left -= cost
    f.run = f.run + 1 if direction == f.heading else 1
    f.heading = direction
    return True


def _turns(b: Field, f: Fighter) -> bool:
    """A tie makes the turn. A natural 1 throws the rider."""
    if not f.horsemanship:
        return False
    face = hooks.face(b, f.id, f.horsemanship, hooks.TO_TURN)
    if face == 1:
        hooks.tell(b, hooks.IS_UNHORSED, f.id, NOBODY)
        harm.knock_down(b, f)
        return False
    return harm.modified(b, f, face) >= harm.chance(b, SHARP_TURN)
