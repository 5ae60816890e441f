"""Parasites in a host, which grow wilder as their kin die, and the beast that boils the ground."""

from rolloff.games.censor.battle import harm, hooks, knacks, morale, traps
from rolloff.games.censor.battle.field import ADVANCE, STANDING, Field, Fighter
from rolloff.grid.ground import NOBODY

CALM, PIPING, GOUTING, DETONATING, STREAKING = range(5)
ERUPTION = 6


def losses(b: Field, parasites: bool) -> int:
    """In whole quarters: of the parasites, or else of those who keep them."""
    side, all_told, lost = _their_side(b), 0, 0
    for id in range(b.count):
        f = b.fighters[id]
        if (
            f.side == side
            and not f.knacks & knacks.HOST
            and (f.knacks & knacks.PARASITE != 0) == parasites
        ):
            all_told += 1
            lost += f.state != STANDING
    return 4 * lost // all_told if all_told else 0


def _their_side(b: Field) -> int:
    for id in range(b.count):
        if b.fighters[id].knacks & (knacks.PARASITE | knacks.DISRUPTOR):
            return b.fighters[id].side
    return NOBODY


def wildness(b: Field) -> int:
    """A step for each quarter of them killed. Half their keepers down is as bad as half of them."""
    all_told, left = 0, 0
    for id in range(b.count):
        if b.fighters[id].knacks & knacks.PARASITE:
            all_told += 1
            left += b.fighters[id].state == STANDING
    if left == 1 and all_told > 1:
        return STREAKING
    return max(min(losses(b, True), DETONATING), GOUTING if losses(b, False) >= 2 else CALM)


def stir(b: Field) -> None:
    """Let each do what the losses so far have unlocked."""
    wild = wildness(b)
    for id in range(b.count):
        f = b.fighters[id]
        if f.knacks & knacks.PARASITE:
            f.bow, f.rooted = GOUTING <= wild < STREAKING, wild < STREAKING
            f.volatile = wild >= DETONATING
            if wild == STREAKING and f.state == STANDING:
                f.knacks, f.stance = f.knacks & ~knacks.LODGED, ADVANCE


def harry(b: Field, side: int) -> None:
    """Beside their side's volley, each pipes at one enemy, or boils the ground under one."""
    piping = wildness(b) >= PIPING
    for id in range(b.count):
        f = b.fighters[id]
        if f.side != side or not morale.in_the_fight(f):
            continue
        if f.knacks & knacks.PARASITE and piping:
            _pipe(b, f)
        elif f.knacks & knacks.ERUPTS and not harm.is_engaged(b, f):
            _erupt(b, f)


def _any_foe(b: Field, f: Fighter) -> int:
    foes = 0
    for id in range(b.count):
        if b.fighters[id].side != f.side and b.fighters[id].state == STANDING:
            b.queue[foes] = id
            foes += 1
    return b.queue[harm.chance(b, foes) - 1] if foes else NOBODY


def _pipe(b: Field, f: Fighter) -> None:
    """Flute against Acuity, or lose a move."""
    id = _any_foe(b, f)
    if id != NOBODY:
        listener = b.fighters[id]
        tune = harm.skill(b, f, f.flute, hooks.FOR_CHANCE)
        if tune > harm.skill(b, listener, listener.acuity, hooks.TO_RESIST):
            harm.stall(b, listener)


def _erupt(b: Field, f: Fighter) -> None:
    """House rule: on the map, one eruption a round. Prowess against d6 reaches cover."""
    id = _any_foe(b, f)
    if id != NOBODY:
        victim = b.fighters[id]
        if harm.prowess(b, victim, hooks.TO_RESIST) < harm.chance(b, ERUPTION):
            harm.disable(b, victim, knacks.FESTERING, hooks.IS_SCALDED)


def last_resort(b: Field) -> None:
    """Whoever carries a Disruptor sets it and runs, once half of either kind are gone."""
    for id in range(b.count):
        f = b.fighters[id]
        ready = f.knacks & knacks.DISRUPTOR != 0 and morale.in_the_fight(f)
        if ready and max(losses(b, True), losses(b, False)) >= 2:
            f.knacks &= ~knacks.DISRUPTOR
            hooks.tell(b, hooks.DISRUPTS, id, NOBODY)
            for other in range(b.count):
                traps.hold(b, b.fighters[other], f.fetches)
            morale.run(b, f)
