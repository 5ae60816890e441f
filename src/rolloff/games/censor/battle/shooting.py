"""The shooting phase. Distances are in half squares."""

from rolloff.games.censor.battle import blasts, harm, hooks, knacks
from rolloff.games.censor.battle.field import BYSTANDING, CUT_DOWN, STANDING, Field, Fighter
from rolloff.grid import ground, sight
from rolloff.grid.ground import NOBODY

LONG_RANGE = 24  # 60 feet.
FARTHEST = 96  # 240 feet.
STRAY = 12  # The die against a missed shot at a parasite killing its host.


def bow_die(f: Fighter) -> int:
    if not f.bow or f.ailments & knacks.BLINDED:
        return 0
    return f.horse_archery if f.mounted else f.archery


def can_shoot(b: Field, f: Fighter) -> bool:
    if not (f.bow or f.flasks) or not (f.state == STANDING or f.last_shot):
        return False
    unwilling = f.fleeing or f.hangs_back
    return not (f.prone or f.helpless or unwilling or harm.is_engaged(b, f))


def would_throw(f: Fighter, distance: int) -> bool:
    willing = f.flasks > 0 and not f.saves_pots
    return willing and f.prowess > 0 and blasts.throwing_die(f, distance) > 0


def has_shot(b: Field, f: Fighter, target: Fighter) -> bool:
    distance = ground.between(b, f.at, target.at)
    in_range = would_throw(f, distance) or (bow_die(f) > 0 and distance <= FARTHEST)
    exposed = target.state == STANDING and not target.knacks & knacks.ERUPTS
    return in_range and exposed and sight.sees(b, f.at, target.at)


def volley(b: Field, side: int) -> None:
    """Targets are fixed before any die is rolled, so a shot at someone just felled is wasted."""
    for id in range(b.count):
        f = b.fighters[id]
        if f.side == side and f.target >= 0:
            target = b.fighters[f.target]
            f.fired = True
            b.still = 0
            harm.reveal(b, f)
            if would_throw(f, ground.between(b, f.at, target.at)):
                hooks.tell(b, hooks.THROWS, id, target.id)
                blasts.throw(b, f, target.at)
            else:
                hooks.tell(b, hooks.SHOOTS, id, target.id)
                shoot(b, f, target)
        if f.side == side:
            f.target = NOBODY


def shoot(b: Field, f: Fighter, target: Fighter) -> None:
    if target.state != STANDING or not bow_die(f):
        return
    friends = harm.foes_beside(b, target)
    if friends and harm.chance(b, 2) == 1:
        friend = b.fighters[b.beside[harm.chance(b, friends) - 1]]
        hooks.tell(b, hooks.HITS_A_FRIEND, f.id, friend.id)
        if not b.strays_are_rolled:
            harm.defeat(b, friend, True)
            return
        target = friend
    if _loose(b, f, target) > harm.skill(b, target, target.acuity, hooks.TO_DODGE):
        harm.defeat(b, target, True)
    elif endangers_the_host(b, target) and _loose(b, f, target) > harm.chance(b, STRAY):
        b.fighters[b.host].state = CUT_DOWN
        hooks.tell(b, hooks.IS_HIT_BY_A_STRAY, b.host, NOBODY)


def _loose(b: Field, f: Fighter, target: Fighter) -> int:
    face = hooks.face(b, f.id, bow_die(f), hooks.TO_SHOOT)
    if ground.between(b, f.at, target.at) > LONG_RANGE:
        face = min(face, hooks.face(b, f.id, bow_die(f), hooks.TO_SHOOT))
    return harm.modified(b, f, face)


def endangers_the_host(b: Field, target: Fighter) -> bool:
    lodged = target.knacks & knacks.LODGED != 0 and b.host != NOBODY
    return lodged and b.fighters[b.host].state == BYSTANDING
