"""Fights, and breaking away from one."""

from rolloff.games.censor.battle import harm, hooks, knacks
from rolloff.games.censor.battle.field import CUT_DOWN, STANDING, Field, Fighter
from rolloff.grid.ground import NOBODY

VENOM = 6  # The die against surviving a poisoned blade.


def can_harm(b: Field, f: Fighter) -> bool:
    """Not if prone or defenseless, or a rider who shot this round, or taken by surprise."""
    surprised = b.round == 0 and f.side != b.ambusher
    defenseless = f.helpless or f.knacks & knacks.ERUPTS != 0
    return not (f.prone or defenseless or surprised or (f.mounted and f.fired))


def is_lethal(f: Fighter) -> bool:
    return f.armed and not f.captures


def gather(b: Field, lone: Fighter) -> int:
    """How many are on a lone fighter. They are left in `b.beside`."""
    stack = 0
    for each in range(harm.foes_beside(b, lone)):
        b.beside[stack] = b.beside[each]
        stack += b.fighters[b.beside[each]].lone == lone.id
    return stack


def exchange(b: Field, lone: Fighter, stack: int, why: int) -> int:
    """Everyone rolls Prowess. Gives the one of the stack who beats the lone fighter, if any."""
    lone.rolled = harm.prowess(b, lone, why)
    best = -(1 << 30)
    for each in range(stack):
        f = b.fighters[b.beside[each]]
        f.rolled = harm.prowess(b, f, why)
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
        if hooks.rerolls(b, f.id, should_reroll(f.rolled, against, harm.prowess_spread(f))):
            f.rolled = harm.prowess(b, f, why)


def should_reroll(rolled: int, against: int, least_and_most: int) -> bool:
    """After a loss, or after a tie that a new roll is likelier to win than to lose."""
    return rolled < against or (rolled == against and 2 * against < least_and_most)


def fight(b: Field, lone: Fighter) -> None:
    """One higher roll fells the lone fighter. Failing that, they fell everyone they outrolled."""
    stack = gather(b, lone)
    victor = exchange(b, lone, stack, hooks.TO_FIGHT)
    for each in range(stack):
        hooks.tell(b, hooks.FIGHTS, b.beside[each], lone.id)
    if victor != NOBODY:
        strike(b, b.fighters[victor], lone)
    for each in range(stack):
        f = b.fighters[b.beside[each]]
        if victor == NOBODY and f.rolled < lone.rolled and can_harm(b, lone):
            strike(b, lone, f)
        elif victor == NOBODY and f.rolled == lone.rolled and f.knacks | lone.knacks:
            _graze(b, f, lone)
            _graze(b, lone, f)
        f.knacks &= ~knacks.SUDDEN
    lone.knacks &= ~knacks.SUDDEN


def strike(b: Field, winner: Fighter, loser: Fighter) -> None:
    if loser.knacks & knacks.SUDDEN or loser.state != STANDING:
        return
    if winner.knacks & knacks.PARASITE:
        if not harm.deflects(b, loser):
            harm.disable(b, loser, knacks.INFESTED, hooks.IS_INFESTED)
    else:
        harm.defeat(b, loser, is_lethal(winner))
    if loser.state == STANDING or not winner.knacks | loser.knacks:
        return
    if winner.knacks & knacks.PETRIFIES and loser.knacks & knacks.ENTITY:
        _petrify(b, loser)
    elif loser.knacks & knacks.PETRIFIES and winner.knacks & knacks.ENTITY:
        if harm.chance(b, 2) == 1:
            _petrify(b, winner)
    elif loser.knacks & knacks.PARASITE and not loser.helpless:
        loser.fuse = b.round + 1


def _petrify(b: Field, f: Fighter) -> None:
    f.ailments |= knacks.PETRIFIED | knacks.RUINED
    if f.state == STANDING:
        harm.take_out(b, f, CUT_DOWN, hooks.IS_PETRIFIED)
    else:
        hooks.tell(b, hooks.IS_PETRIFIED, f.id, NOBODY)


def _graze(b: Field, f: Fighter, other: Fighter) -> None:
    """A clash draws blood: enough for a poisoned blade, or to burst a parasite."""
    if not can_harm(b, f) or other.state != STANDING:
        return
    if other.knacks & knacks.PARASITE and not other.helpless:
        other.fuse = b.round + 1
    elif f.knacks & knacks.VENOM and harm.prowess(b, other, hooks.TO_RESIST) < harm.chance(
        b, VENOM
    ):
        other.ailments |= knacks.POISONED
        harm.take_out(b, other, CUT_DOWN, hooks.IS_POISONED)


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
        strike(b, b.fighters[victor], f)
    return free
