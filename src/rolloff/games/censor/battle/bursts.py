"""Those who are their own weapon: brazier bearers, and parasites that burst."""

from rolloff.games.censor.battle import blasts, harm, hooks, knacks
from rolloff.games.censor.battle.field import CUT_DOWN, ESCAPED, STANDING, Field, Fighter
from rolloff.grid.ground import NOBODY

RUINS, BURNS, SLEEPS = range(3)
PARASITE_DIE, ADJACENT = 8, 3


def on_contact(b: Field) -> None:
    for id in range(b.count):
        f = b.fighters[id]
        primed = f.brazier > 0 or (f.volatile and not f.helpless)
        if primed and f.state == STANDING and harm.is_engaged(b, f):
            _burst(b, f)


def as_the_round_ends(b: Field) -> None:
    """A parasite struck in melee bursts now, and a brazier a round after its bearer falls."""
    for id in range(b.count):
        f = b.fighters[id]
        if 0 < f.fuse <= b.round + 1:
            _burst(b, f)
        elif f.brazier and not f.fuse and f.state != STANDING and f.state != ESCAPED:
            f.fuse = b.round + 2


def _burst(b: Field, f: Fighter) -> None:
    f.fuse = 0
    harm.reveal(b, f)
    hooks.tell(b, hooks.BURSTS, f.id, NOBODY)
    if f.knacks & knacks.PARASITE:
        if f.state == STANDING:
            harm.take_out(b, f, CUT_DOWN, hooks.IS_CUT_DOWN)
        for each in range(blasts.caught(b, f.at, ADJACENT, NOBODY)):
            near = b.fighters[b.queue[each]]
            if not near.knacks & knacks.PARASITE:
                harm.attack(b, near, PARASITE_DIE, knacks.RUINED)
        return
    against, f.brazier = f.brazier, 0
    for each in range(blasts.caught(b, f.at, f.brazier_radius, NOBODY)):
        near = b.fighters[b.queue[each]]
        if near.id == f.id or harm.chance(b, against) > harm.skill(
            b, near, near.alacrity, hooks.TO_RESIST
        ):
            _overcome(b, near, f.brazier_does)
    if f.brazier_does == BURNS:
        blasts.ignite(b, f.at)


def _overcome(b: Field, f: Fighter, does: int) -> None:
    """Mist and steam get under armor. Fire does not."""
    if does == SLEEPS:
        harm.put_to_sleep(b, f)
    elif does == BURNS:
        harm.defeat(b, f, True)
    else:
        f.ailments |= knacks.RUINED
        harm.take_out(b, f, CUT_DOWN, hooks.IS_CUT_DOWN)
