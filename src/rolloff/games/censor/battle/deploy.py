"""From a written position to a Field that the rules can play, and back."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, get_args

from rolloff.games.censor.battle import blasts, knacks, parasites, scenario
from rolloff.games.censor.battle.field import Field, Fighter, Trap, Witness
from rolloff.games.censor.battle.scenario import Figure, Position, Progress, Snare, Turn
from rolloff.games.censor.designs import DESIGNS, Does, Form
from rolloff.games.censor.skills import Skill
from rolloff.grid import ground, terrain
from rolloff.grid.ground import NOBODY

STATES, STANCES = get_args(scenario.State), get_args(scenario.Stance)
PHASES, MORALES, HEARTS = (
    get_args(each) for each in (scenario.Phase, scenario.Morale, scenario.Heart)
)
KNACKS, AILMENTS = get_args(knacks.Knack), get_args(knacks.Ailment)
BURSTS = ("ruins", "burns", "sleeps")
_AS_WRITTEN = "leader armed captures saves_pots slowed".split()
_CHANGING = "hidden prone fleeing hangs_back scarred frenzied stalled held fuse".split()
_SPENT = {"silk": "silk", "panacea": "doses"}
_TURN = tuple(Turn.model_fields)


def deploy(position: Position, witness: Witness | None = None) -> Field:
    progress = position.progress
    b = Field(
        witness=witness,
        count=len(position.figures),
        round=progress.round,
        phase=PHASES.index(progress.phase),
        first=progress.first,
        ambusher=NOBODY if position.ambusher is None else position.ambusher,
        unseen=position.unseen,
        foreseen=NOBODY if position.foreseen is None else position.foreseen,
        guards_with_prowess=position.defense == "prowess",
        simultaneous=position.simultaneous,
        strays_are_rolled=position.strays_are_rolled,
        morale=[MORALES.index(each) for each in position.morale],
        mustered=list(progress.mustered),
        shaken=list(progress.shaken),
        bloodless=progress.bloodless,
        still=progress.still,
    )
    terrain.lay(b, position.terrain)
    b.exit, b.burns_until = [0] * b.size, [0] * b.size
    for y, row in enumerate(position.terrain.rows):
        for x in range(len(row) if terrain.EXIT in row else 0):
            b.exit[ground.cell_at(b, x, y)] = int(row[x] == terrain.EXIT)
    b.exits = any(b.exit)
    for x, y, until in progress.fires:
        b.burns_until[ground.cell_at(b, x, y)], b.last_fire = until, max(b.last_fire, until)
    b.path, b.beside = [0] * 32, [0] * 8
    b.listed, b.score, b.came_by, b.queue, b.columns, b.rows = ([0] * b.count for _ in range(6))
    for id, (side, figure) in enumerate(position.figures):
        fighter = _fighter(figure, position.alacrity)
        fighter.id, fighter.side, fighter.at = id, side, ground.cell_at(b, *figure.at)
        b.fighters.append(fighter)
        b.team.append(side)
        if figure.state == "standing":
            ground.occupy(b, fighter.at, id)
        if "host" in figure.knacks:
            b.host = id
    b.traps = [_trap(b, side, snare) for side, snare in position.traps]
    b.trap_count = len(b.traps)
    monstrous = knacks.PARASITE | knacks.ERUPTS | knacks.DISRUPTOR
    b.uncanny = any(f.brazier or f.knacks & monstrous for f in b.fighters)
    if b.uncanny:
        parasites.stir(b)
    return b


def _fighter(figure: Figure, alacrity: Skill | None) -> Fighter:
    skills, modifier, brazier = figure.skills, scenario.modifier_of(figure), figure.brazier
    extra = [
        sides + 32 * (sign < 0) for sides, sign in zip(modifier.sides, modifier.signs, strict=True)
    ]
    carried: dict[str, Any] = {name: figure.gear.count(gear) for gear, name in _SPENT.items()}
    erupts, on_foot = "erupts" in figure.knacks, "shoots_on_foot" in figure.knacks
    archery, horsemanship = skills[Skill.ARCHERY].sides, skills[Skill.HORSEMANSHIP].sides
    return Fighter(
        state=STATES.index(figure.state),
        stance=STANCES.index(figure.posture),
        heart=HEARTS.index(figure.heart),
        prowess=0 if erupts else skills[Skill.PROWESS].sides,
        acuity=skills[Skill.ACUITY].sides,
        archery=archery,
        horsemanship=horsemanship,
        horse_archery=0 if on_foot else min(archery, horsemanship),
        alchemy=skills[Skill.ALCHEMY].sides,
        alacrity=skills[alacrity].sides if alacrity else 4,
        flute=skills[Skill.FLUTE].sides,
        fetches=skills[Skill.FETCHES_AND_FETISHES].sides,
        prophecy=skills[Skill.PROPHECY].sides,
        bonus=modifier.bonus,
        extra_dice=sum(each << 6 * place for place, each in enumerate(extra)),
        armor={None: 0, "1/4": 1, "1/2": 2}[figure.armor],
        flasks=sum(scenario.flask_of(each) << 4 * n for n, each in enumerate(_flasks(figure.gear))),
        bow="bow" in figure.gear,
        sling="sling" in figure.gear,
        mounted=figure.mounted,
        helpless=figure.is_helpless,
        rooted=erupts,
        knacks=_bits(figure.knacks, KNACKS),
        ailments=_bits(figure.ailments, AILMENTS),
        brazier=brazier.against.sides if brazier else 0,
        brazier_radius=half_squares_in(brazier.feet) if brazier else 0,
        brazier_does=BURSTS.index(brazier.does) if brazier else 0,
        **{name: getattr(figure, name) for name in (*_AS_WRITTEN, *_CHANGING)},
        **carried,
        **vars(figure.turn),
    )


def _trap(b: Field, side: int, snare: Snare) -> Trap:
    design = DESIGNS[snare.made_as]
    return Trap(
        at=ground.cell_at(b, *snare.at),
        side=side,
        does=int(design.does),
        die=(snare.fetches if design.does is Does.HOLDS else design.attack).sides,
        radius=half_squares_in(design.feet),
        spirit=design.form is Form.NOCTURNE,
        found=snare.found,
        sprung=snare.sprung,
    )


def half_squares_in(feet: int) -> int:
    """Five feet takes in the diagonals, since they are adjacent."""
    return 3 if feet == 5 else feet * 2 // 5


@lru_cache(maxsize=256)
def _flasks(gear: tuple[str, ...]) -> tuple[str, ...]:
    """In the order that they are thrown: explosives first."""
    thrown = filter(scenario.flask_of, gear)
    return tuple(sorted(thrown, key=lambda each: not scenario.flask_of(each) & knacks.EXPLODES))


def _bits(names: tuple[str, ...], order: tuple[str, ...]) -> int:
    return sum(1 << order.index(name) for name in set(names)) if names else 0


def _names(bits: int, order: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for place, name in enumerate(order) if bits >> place & 1)


def changes_to(b: Field, f: Fighter, figure: Figure) -> dict[str, Any]:
    """What has become of a figure, as the fields that differ."""
    now = {
        "at": terrain.square_of(b, f.at),
        "state": STATES[f.state],
        "heart": HEARTS[f.heart],
        "dismounted": "horse" in figure.gear and not f.mounted,
        "brazier": figure.brazier if f.brazier else None,
        **{name: getattr(f, name) for name in _CHANGING},
    }
    changes = {name: value for name, value in now.items() if value != getattr(figure, name)}
    if STANCES[f.stance] != figure.posture:
        changes["stance"] = STANCES[f.stance]
    for name, order in [("knacks", KNACKS), ("ailments", AILMENTS)]:
        if getattr(f, name) != _bits(getattr(figure, name), order):
            changes[name] = _names(getattr(f, name), order)
    flasks = _flasks(figure.gear)
    kept = [each for each in figure.gear if each not in _SPENT and each not in flasks]
    kept += flasks[len(flasks) - (f.flasks.bit_length() + 3) // 4 :]
    gear = (*kept, *(each for each, name in _SPENT.items() for _ in range(getattr(f, name))))
    if len(gear) != len(figure.gear):
        changes["gear"] = gear
    turn = {name: getattr(f, name) for name in _TURN}
    if turn != vars(figure.turn):
        changes["turn"] = Turn.model_construct(**turn)
    return changes


def position_after(b: Field, position: Position) -> Position:
    """The position that `b` was deployed from, with all that has happened since."""
    figures = tuple(
        (f.side, figure.model_copy(update=changes) if changes else figure)
        for f, (_, figure) in zip(b.fighters, position.figures, strict=True)
        for changes in [changes_to(b, f, figure)]
    )
    land = replace(position.terrain, doors=terrain.still_shut(b, position.terrain))
    traps = tuple(
        (side, snare.model_copy(update={"sprung": trap.sprung}))
        for trap, (side, snare) in zip(b.traps, position.traps, strict=True)
    )
    return position.model_copy(
        update={"terrain": land, "figures": figures, "traps": traps, "progress": progress_of(b)}
    )


def progress_of(b: Field) -> Progress:
    cells = range(b.size if b.round < b.last_fire else 0)
    burning = (cell for cell in cells if blasts.is_burning(b, cell))
    return Progress(
        round=b.round,
        phase=PHASES[b.phase],
        first=1 if b.first else 0,
        mustered=(b.mustered[0], b.mustered[1]),
        shaken=(b.shaken[0], b.shaken[1]),
        bloodless=b.bloodless,
        still=b.still,
        fires=tuple((*terrain.square_of(b, cell), b.burns_until[cell]) for cell in burning),
    )
