"""Rolling a skill, being defeated, and leaving the fight."""

from rolloff.games.censor.battle import frenzy, hooks, knacks
from rolloff.games.censor.battle.field import (
    CAPTURED,
    CUT_DOWN,
    FIRST_VOLLEY,
    SAVED,
    STANDING,
    Field,
    Fighter,
)
from rolloff.grid import ground
from rolloff.grid.ground import NOBODY

SILK_DIE = 20  # It fails only on a 1.


def skill(b: Field, f: Fighter, sides: int, why: int) -> int:
    """A skill at 0 counts as 0, and so does any skill of the helpless."""
    return modified(b, f, hooks.face(b, f.id, sides, why)) if sides and not f.helpless else 0


def prowess(b: Field, f: Fighter, why: int) -> int:
    if f.frenzied and not f.helpless:
        return skill(b, f, frenzy.die(f.prowess), why) + frenzy.bonus(f.prowess)
    return skill(b, f, f.prowess, why)


def prowess_spread(f: Fighter) -> int:
    """The least and the most that their Prowess can come to, added up."""
    sides = frenzy.die(f.prowess) if f.frenzied else f.prowess
    flat, extra = f.bonus + (frenzy.bonus(f.prowess) if f.frenzied else 0), f.extra_dice
    flat -= int(f.ailments & knacks.JINXED != 0) + int(f.ailments & knacks.FRIGHTENED != 0)
    spread = 1 + sides + 2 * flat - (1 + 4 if f.ailments & knacks.HEXED else 0)
    while extra:
        spread += (1 + (extra & 31)) * (-1 if extra & 32 else 1)
        extra >>= 6
    return spread


def modified(b: Field, f: Fighter, face: int) -> int:
    total, extra = face + f.bonus, f.extra_dice
    if f.ailments:
        total -= int(f.ailments & knacks.JINXED != 0) + int(f.ailments & knacks.FRIGHTENED != 0)
        total -= chance(b, 4) if f.ailments & knacks.HEXED else 0
    while extra:
        total += hooks.face(b, NOBODY, extra & 31, hooks.FOR_CHANCE) * (-1 if extra & 32 else 1)
        extra >>= 6
    return total


def chance(b: Field, sides: int) -> int:
    return hooks.face(b, NOBODY, sides, hooks.FOR_CHANCE)


def foes_beside(b: Field, f: Fighter) -> int:
    """How many enemies are within arm's reach. They are left in `b.beside`."""
    found, foes = 0, ground.rivals(b, f.at, f.side)
    while foes:
        b.beside[found] = b.who[f.at + b.offset[ground.lowest(foes)]]
        found, foes = found + 1, foes & foes - 1
    return found


def is_engaged(b: Field, f: Fighter) -> bool:
    return ground.rivals(b, f.at, f.side) != 0


def reveal(b: Field, f: Fighter) -> None:
    if f.hidden:
        f.hidden = False
        hooks.tell(b, hooks.IS_REVEALED, f.id, NOBODY)


def take_out(b: Field, f: Fighter, state: int, news: int) -> None:
    ground.occupy(b, f.at, NOBODY)
    f.state = state
    b.bloodless = b.still = 0
    hooks.tell(b, news, f.id, NOBODY)


def deflects(b: Field, f: Fighter) -> bool:
    """Silk comes first, and is spent whether or not it holds."""
    if f.silk:
        f.silk -= 1
        if hooks.face(b, f.id, SILK_DIE, hooks.FOR_ARMOR) > 1:
            hooks.tell(b, hooks.SILK_HOLDS, f.id, NOBODY)
            return True
    if f.armor and hooks.face(b, f.id, 4, hooks.FOR_ARMOR) <= f.armor:
        hooks.tell(b, hooks.ARMOR_HOLDS, f.id, NOBODY)
        return True
    return False


def defeat(b: Field, f: Fighter, lethal: bool) -> None:
    """A blow that is not lethal throws its victim down, and a second one captures them."""
    if f.state != STANDING or deflects(b, f):
        return
    if lethal:
        take_out(b, f, CUT_DOWN, hooks.IS_CUT_DOWN)
        f.last_shot = b.simultaneous and b.phase == FIRST_VOLLEY
    elif f.prone or f.helpless:
        take_out(b, f, CAPTURED, hooks.IS_CAPTURED)
    else:
        knock_down(b, f)


def knock_down(b: Field, f: Fighter) -> None:
    f.prone, f.mounted, f.left = True, False, 0
    hooks.tell(b, hooks.IS_THROWN_DOWN, f.id, NOBODY)


def stall(b: Field, f: Fighter) -> None:
    f.stalled = True
    hooks.tell(b, hooks.IS_STALLED, f.id, NOBODY)


def put_to_sleep(b: Field, f: Fighter) -> None:
    f.helpless, f.held, f.left, f.ailments = True, 0, 0, f.ailments | knacks.ASLEEP
    b.bloodless = 0
    hooks.tell(b, hooks.FALLS_ASLEEP, f.id, NOBODY)


def disable(b: Field, f: Fighter, ailment: int, news: int) -> None:
    """Out of the fight, but not dying."""
    f.ailments |= ailment
    take_out(b, f, SAVED, news)


def is_beaten(b: Field, f: Fighter, sides: int) -> bool:
    """By an attack that names no defense. A tie does no harm."""
    attack = chance(b, sides)
    if b.guards_with_prowess:
        return attack > prowess(b, f, hooks.TO_RESIST)
    return attack > skill(b, f, f.acuity, hooks.TO_RESIST)


def attack(b: Field, f: Fighter, sides: int, leaves: int) -> None:
    """Fire or a blast. `leaves` is the ailment of whoever it Cuts Down."""
    if f.state == STANDING and is_beaten(b, f, sides):
        defeat(b, f, True)
        f.ailments |= 0 if f.state == STANDING else leaves


def can_heal(b: Field, healer: Fighter, patient: Fighter) -> bool:
    """With a dose, a free hand, and a fallen comrade within reach."""
    near = healer.at == patient.at
    for direction in range(8):
        within_reach = b.touches[healer.at] >> direction & 1 != 0
        near = near or (within_reach and healer.at + b.offset[direction] == patient.at)
    able = healer.state == STANDING and healer.doses > 0 and not (healer.prone or healer.helpless)
    curable = patient.state == CUT_DOWN and not patient.ailments & (
        knacks.POISONED | knacks.PETRIFIED
    )
    comrade = curable and patient.side == healer.side
    return near and able and comrade and not is_engaged(b, healer)


def heal(b: Field, healer: Fighter, patient: Fighter) -> None:
    """Panacea always saves, but unless the healer wins it costs a step of Prowess."""
    healer.doses -= 1
    patient.state, patient.last_shot = SAVED, False
    patient.ailments &= ~knacks.RUINED
    patient.scarred = skill(b, healer, healer.alchemy, hooks.FOR_ALCHEMY) <= chance(b, 4)
    hooks.tell(b, hooks.HEALS, healer.id, patient.id)
