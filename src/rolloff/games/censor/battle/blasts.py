"""Fire-pots, explosives, area attacks and burning squares. Distances are in half squares."""

from rolloff.games.censor.battle import harm, hooks
from rolloff.games.censor.battle.field import STANDING, Field, Fighter
from rolloff.grid import ground, paths
from rolloff.grid.ground import AS_A_BLAST, NOBODY

FIRE = 6  # The die of a fire's attack.
BURNS_FOR = 3  # Rounds. House rule.
EXPLOSION, EXPLOSION_RADIUS = 8, 4
SKILLED_SLINGER = 8  # Archery.


def throwing_die(f: Fighter, distance: int) -> int:
    """d4 within 10 feet, and a step more for each 5 feet up to 30. Beyond that, 0."""
    squares = (distance + 1) // 2 - (2 if f.sling and f.archery >= SKILLED_SLINGER else 0)
    return 2 * max(2, squares) if squares <= 6 else 0


def throw(b: Field, f: Fighter, cell: int) -> None:
    """An explosive if they have one, or else a fire-pot. A loss breaks it harmlessly."""
    explosive = f.explosives > 0
    if explosive:
        f.explosives -= 1
        if harm.chance(b, 4) > harm.skill(b, f, f.alchemy, hooks.FOR_ALCHEMY):
            hooks.tell(b, hooks.MISFIRES, f.id, NOBODY)
            explode(b, f.at, NOBODY)
            return
    else:
        f.pots -= 1
    against = throwing_die(f, ground.between(b, f.at, cell))
    margin = harm.skill(b, f, f.prowess, hooks.TO_THROW) - harm.chance(b, against)
    if margin < 0:
        return
    if margin == 0:
        direction = harm.chance(b, 8) - 1
        cell += b.offset[direction] if b.touches[cell] >> direction & 1 else 0
    if explosive:
        explode(b, cell, f.side)
    else:
        ignite(b, cell)
        if b.who[cell] != NOBODY:
            harm.attack(b, b.fighters[b.who[cell]], FIRE)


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


def explode(b: Field, cell: int, spared_side: int) -> None:
    """Strikes d4 of those in reach. Whoever is not Cut Down is knocked over."""
    left = caught(b, cell, EXPLOSION_RADIUS, spared_side)
    for _ in range(min(left, harm.chance(b, 4))):
        picked = harm.chance(b, left) - 1
        victim = b.fighters[b.queue[picked]]
        left -= 1
        b.queue[picked] = b.queue[left]
        harm.attack(b, victim, EXPLOSION)
        if victim.state == STANDING:
            harm.knock_down(b, victim)


def area_attack(b: Field, cell: int, radius: int, sides: int, burns: bool) -> None:
    """Everyone in reach saves separately."""
    for each in range(caught(b, cell, radius, NOBODY)):
        harm.attack(b, b.fighters[b.queue[each]], sides)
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
            harm.attack(b, f, FIRE)
