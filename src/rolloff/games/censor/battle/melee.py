"""Fights, and breaking away from one."""

from rolloff.games.censor.battle import harm, hooks
from rolloff.games.censor.battle.field import Field, Fighter
from rolloff.grid.ground import NOBODY


def can_harm(b: Field, f: Fighter) -> bool:
    """Not if prone, or a rider who shot this round, or taken by surprise."""
    surprised = b.round == 0 and f.side != b.ambusher
    return not (f.prone or f.helpless or surprised or (f.mounted and f.fired))


def is_lethal(f: Fighter) -> bool:
    return f.armed and not f.captures


def gather(b: Field, lone: Fighter) -> int:
    """How many are on a lone fighter. They are left in `b.beside`."""
    stack = 0
    for direction in range(8):
        other = b.who[lone.at + b.offset[direction]]
        if other != NOBODY and b.fighters[other].lone == lone.id:
            b.beside[stack] = other
            stack += 1
    return stack


def exchange(b: Field, lone: Fighter, stack: int, why: int) -> int:
    """Everyone rolls Prowess. Gives the one of the stack who beats the lone fighter, if any."""
    lone.rolled = harm.skill(b, lone, lone.prowess, why)
    best = -(1 << 30)
    for each in range(stack):
        f = b.fighters[b.beside[each]]
        f.rolled = harm.skill(b, f, f.prowess, why)
        best = max(best, f.rolled)
    _charge(b, lone, best, why)
    victor, best = NOBODY, lone.rolled
    for each in range(stack):
        f = b.fighters[b.beside[each]]
        _charge(b, f, lone.rolled, why)
        if f.rolled > best and can_harm(b, f):
            victor, best = f.id, f.rolled
    return victor


def _charge(b: Field, f: Fighter, against: int, why: int) -> None:
    """A rider who charged may roll again, and the second result stands."""
    if f.charged:
        f.charged = False
        advised = f.rolled < against or (f.rolled == against and 2 * against <= f.prowess)
        if hooks.rerolls(b, f.id, advised):
            f.rolled = harm.skill(b, f, f.prowess, why)


def fight(b: Field, lone: Fighter) -> None:
    """One higher roll fells the lone fighter. Failing that, they fell everyone they outrolled."""
    stack = gather(b, lone)
    victor = exchange(b, lone, stack, hooks.TO_FIGHT)
    for each in range(stack):
        hooks.tell(b, hooks.FIGHTS, b.beside[each], lone.id)
    if victor != NOBODY:
        harm.defeat(b, lone, is_lethal(b.fighters[victor]))
    elif can_harm(b, lone):
        for each in range(stack):
            f = b.fighters[b.beside[each]]
            if f.rolled < lone.rolled:
                harm.defeat(b, f, is_lethal(lone))


def resolve(b: Field, engaged: int) -> None:
    """Nobody is in two Fights, so their order changes nothing."""
    for each in range(engaged):
        f = b.fighters[b.listed[each]]
        harm.reveal(b, f)
        if f.lone == f.id:
            b.still = 0
            fight(b, f)


def disengage(b: Field, f: Fighter) -> bool:
    """Beat every enemy in reach, and harm none. A loss is an ordinary defeat."""
    foes = harm.foes_beside(b, f)
    victor = exchange(b, f, foes, hooks.TO_DISENGAGE)
    free = True
    for each in range(foes):
        free = free and f.rolled > b.fighters[b.beside[each]].rolled
    hooks.tell(b, hooks.BREAKS_AWAY if free else hooks.IS_HELD, f.id, NOBODY)
    if victor != NOBODY:
        harm.defeat(b, f, is_lethal(b.fighters[victor]))
    return free
