"""The order of a battle: surprise, initiative, and the phases of each round."""

from rolloff.games.censor.battle import (
    aiming,
    blasts,
    bursts,
    harm,
    hooks,
    knacks,
    maneuvers,
    melee,
    morale,
    movement,
    pairing,
    parasites,
    shooting,
    traps,
)
from rolloff.games.censor.battle.field import (
    ESCAPED,
    FIRST_VOLLEY,
    LAST_ROUND,
    MELEE,
    MOVEMENT,
    OPENING,
    OVER,
    RETURN_FIRE,
    STANDING,
    WITHDRAW,
    Field,
)
from rolloff.grid import ground
from rolloff.grid.ground import NOBODY


def mover(b: Field) -> int:
    """The side with initiative moves in A rounds, the odd ones, and the other side in B rounds."""
    return b.first if b.round == 0 else (b.first + b.round + 1) & 1


def acting(b: Field) -> int:
    if b.phase == FIRST_VOLLEY:
        return b.first
    return 1 - b.first if b.phase == RETURN_FIRE else mover(b)


def winner(b: Field) -> int:
    """The one side that still has anyone in the fight, or NOBODY."""
    first, second = morale.strength(b, 0), morale.strength(b, 1)
    return NOBODY if (first > 0) == (second > 0) else int(second > 0)


def goes_on(b: Field) -> bool:
    return b.phase != OVER and b.round <= LAST_ROUND


def play_phase(b: Field, move_the_rest: bool) -> None:
    """Carry out the phase with the orders given, and tactics for everyone who has none."""
    side, phase = acting(b), b.phase
    if phase == OPENING:
        _open(b)
    elif phase == FIRST_VOLLEY or phase == RETURN_FIRE:
        if aiming.aim(b, side, side == mover(b)):
            shooting.volley(b, side)
        if b.uncanny:
            parasites.harry(b, side)
        b.phase = MOVEMENT if b.round == 0 else phase + 1
        if b.phase == MOVEMENT:
            movement.ready(b, mover(b))
    elif phase == MOVEMENT:
        if move_the_rest:
            maneuvers.maneuver(b, side)
        blasts.scorch(b, side)
        if b.uncanny:
            bursts.on_contact(b)
        b.phase = MELEE
    else:
        melee.resolve(b, pairing.assign(b, side))
        _end_round(b)
    if b.uncanny:
        parasites.stir(b)
    last_shots_to_come = b.simultaneous and b.phase == RETURN_FIRE
    if (b.bloodless == 0 or phase == OPENING or phase == MELEE) and not last_shots_to_come:
        end_if_decided(b)
    if phase == MELEE and b.phase != OVER:
        _next_round(b)


def is_decided(b: Field) -> bool:
    return not (morale.fights_on(b, 0) and morale.fights_on(b, 1))


def end_if_decided(b: Field) -> None:
    if is_decided(b):
        b.phase = OVER


def _open(b: Field) -> None:
    morale.try_hearts(b)
    b.mustered[0], b.mustered[1] = morale.strength(b, 0), morale.strength(b, 1)
    b.phase = FIRST_VOLLEY
    if b.mustered[0] and b.mustered[1] and not _surprise(b):
        _next_round(b)


def _best(b: Field, side: int, rank: int, sneaking: bool) -> int:
    """The fighter with the rank-th best Acuity, or Prowess. Past the last, it starts again."""
    rank, last = rank % morale.strength(b, side), 1 << 30
    for _ in range(rank + 1):
        best = -1
        for id in range(b.count):
            f = b.fighters[id]
            alert = 3 if b.round == 0 and f.knacks & knacks.VIGILANT and b.ambusher != NOBODY else 0
            key = (f.prowess if sneaking else f.acuity + alert) << 10 | 1023 - id
            if f.side == side and morale.in_the_fight(f) and best < key < last:
                best = key
        last = best
    return 1023 - (last & 1023)


def _surprise(b: Field) -> bool:
    """Stealth against Acuity wins round 0: a free volley, move and melee."""
    if b.ambusher == NOBODY:
        return False
    sneak = b.fighters[_best(b, b.ambusher, 0, True)]
    sentry = b.fighters[_best(b, 1 - b.ambusher, 0, False)]
    unseen = b.unseen
    if not unseen:
        stealth = harm.prowess(b, sneak, hooks.FOR_SURPRISE)
        alert = int(sentry.knacks & knacks.VIGILANT != 0)
        unseen = stealth > harm.skill(b, sentry, sentry.acuity, hooks.FOR_SURPRISE) + alert
    hooks.tell(b, hooks.SURPRISES if unseen else hooks.IS_NOTICED, sneak.id, sentry.id)
    b.first = b.ambusher
    return unseen


def _initiative(b: Field) -> None:
    """Acuity against Acuity, with a new pair after each tie. Only dice of 0 could tie for ever."""
    b.first = max(0, b.foreseen)
    for pair in range(1000 if b.foreseen == NOBODY else 0):
        first, second = b.fighters[_best(b, 0, pair, False)], b.fighters[_best(b, 1, pair, False)]
        margin = harm.skill(b, first, first.acuity, hooks.FOR_INITIATIVE)
        margin -= harm.skill(b, second, second.acuity, hooks.FOR_INITIATIVE)
        b.first = int(margin < 0)
        if margin:
            break
    hooks.tell(b, hooks.SEIZES_INITIATIVE, NOBODY, b.first)


def _end_round(b: Field) -> None:
    traps.haunt(b)
    if b.uncanny:
        bursts.as_the_round_ends(b)
        parasites.last_resort(b)
    for id in range(b.count):
        f = b.fighters[id]
        f.fired = f.moved = f.charged = f.last_shot = False
        f.left, f.heading, f.wish = 0, -1, NOBODY
        if 0 < f.held <= b.round:
            f.held, f.helpless = 0, False
        if f.state == STANDING and (f.fleeing or f.stance == WITHDRAW):
            foe = aiming.nearest_foe(b, f)
            if foe != NOBODY and ground.between(b, f.at, b.fighters[foe].at) > shooting.FARTHEST:
                harm.take_out(b, f, ESCAPED, hooks.ESCAPES)
        if b.still > 2 * aiming.RESTLESS and f.state == STANDING:
            harm.reveal(b, f)
    morale.check_if_due(b, 0)
    morale.check_if_due(b, 1)


def _next_round(b: Field) -> None:
    if b.round == 0:
        _initiative(b)
    b.round += 1
    b.bloodless += 1
    b.still += 1
    b.phase = FIRST_VOLLEY
