"""The state of a battle."""

from dataclasses import dataclass
from typing import Protocol

from rolloff.grid.ground import CELLS, MOST_BODIES, NOBODY, Ground, room_for

MOST_FIGHTERS = MOST_BODIES
MOST_TRAPS = 30
LAST_ROUND = 100  # An automatic battle that lasts this long is undecided.

STANDING, CUT_DOWN, SAVED, CAPTURED, SURRENDERED, ESCAPED, BYSTANDING = range(7)
ADVANCE, HOLD, SKIRMISH, WITHDRAW = range(4)
OPENING, FIRST_VOLLEY, RETURN_FIRE, MOVEMENT, MELEE, OVER = range(6)
NO_MORALE, PRIDE, PSYCHOLOGICAL, AT_HALF = range(4)
LOYAL, DISLOYAL, AGENT, TRAITOR = range(4)
HOLD_FIRE = -2  # As a target. NOBODY leaves the choice to the tactics.


@dataclass(slots=True)
class Fighter:
    id: int = 0
    side: int = 0
    at: int = 0
    state: int = STANDING
    stance: int = ADVANCE

    # Dice, by their sides.
    prowess: int = 4
    acuity: int = 4
    archery: int = 4
    horse_archery: int = 4
    horsemanship: int = 4
    alchemy: int = 4
    alacrity: int = 4
    flute: int = 4
    fetches: int = 4
    prophecy: int = 0
    bonus: int = 0
    extra_dice: int = 0  # Six bits each: the sides, and 32 more if it is taken away.

    armor: int = 0  # In quarters.
    silk: int = 0
    flasks: int = 0
    doses: int = 0
    armed: bool = True
    bow: bool = False
    sling: bool = False
    mounted: bool = False
    slowed: bool = False
    helpless: bool = False
    leader: bool = False
    captures: bool = False
    saves_pots: bool = False  # Keeps pots and explosives for later.
    heart: int = LOYAL
    knacks: int = 0
    ailments: int = 0
    frenzied: bool = False
    rooted: bool = False
    volatile: bool = False  # Bursts when an enemy comes near.
    stalled: bool = False  # Loses their next move.
    held: int = 0  # The round in which a Disruptor lets them go.
    brazier: int = 0  # The die against getting clear of it.
    brazier_radius: int = 0
    brazier_does: int = 0
    fuse: int = 0  # They burst as the round before this one ends.

    hidden: bool = False
    prone: bool = False
    fleeing: bool = False
    hangs_back: bool = False
    scarred: bool = False  # By panacea, which cost a step of Prowess.

    # This round.
    target: int = NOBODY
    fired: bool = False
    last_shot: bool = False  # Cut Down in the first volley, where return fire is simultaneous.
    moved: bool = False
    left: int = 0  # Half squares of movement.
    heading: int = -1
    run: int = 0  # Squares in a straight line.
    charged: bool = False
    wish: int = NOBODY  # The opponent that the side which moved has picked.
    partner: int = NOBODY
    lone: int = NOBODY  # Who stands alone in this fighter's Fight, perhaps they themselves.
    rolled: int = 0


@dataclass(slots=True)
class Trap:
    at: int = 0
    side: int = 0  # Its maker's.
    does: int = 0
    die: int = 0
    radius: int = 0
    spirit: bool = False
    found: bool = False  # By the other side, who walk round it.
    sprung: bool = False


class Witness(Protocol):
    """In live play: where the dice come from, and who hears what happens."""

    def face(self, who: int, sides: int, why: int) -> int: ...
    def hear(self, what: int, who: int, other: int) -> None: ...
    def rerolls(self, who: int, advised: bool) -> bool: ...


@dataclass(slots=True)
class Field(Ground):
    fighters: list[Fighter] = room_for(MOST_FIGHTERS, Fighter)
    count: int = 0
    traps: list[Trap] = room_for(MOST_TRAPS, Trap)
    trap_count: int = 0
    uncanny: bool = False  # Someone has a brazier, or is a monster or its keeper.
    host: int = NOBODY  # The bystander in whom parasites are lodged.
    exit: list[int] = room_for(CELLS)
    exits: bool = False
    burns_until: list[int] = room_for(CELLS)  # The round in which a square's fire is out.
    last_fire: int = 0

    round: int = 0
    phase: int = OPENING
    first: int = 0  # The side with initiative.
    ambusher: int = NOBODY  # The side that tries for surprise, and during round 0 has it.
    unseen: bool = False  # The ambusher has surprise, with no roll.
    foreseen: int = NOBODY  # The side that has the initiative, with no roll.
    guards_with_prowess: bool = True
    simultaneous: bool = False  # Those who are shot still return fire.
    strays_are_rolled: bool = False  # A shot that strays to a friend can still miss.
    morale: list[int] = room_for(2)
    mustered: list[int] = room_for(2)
    shaken: list[int] = room_for(2)  # A bit for each morale trigger that has been used.
    bloodless: int = 0  # Rounds since anyone was put out of the fight.
    still: int = 0  # Rounds since anyone did anything.

    # Scratch space.
    path: list[int] = room_for(32)
    listed: list[int] = room_for(MOST_FIGHTERS)
    score: list[int] = room_for(MOST_FIGHTERS)
    came_by: list[int] = room_for(MOST_FIGHTERS)
    queue: list[int] = room_for(MOST_FIGHTERS)
    columns: list[int] = room_for(MOST_FIGHTERS)
    rows: list[int] = room_for(MOST_FIGHTERS)
    beside: list[int] = room_for(8)

    seed: int = 0  # The forecast's dice.
    witness: Witness | None = None
