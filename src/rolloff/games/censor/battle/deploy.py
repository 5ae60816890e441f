"""From a written position to a Field that the rules can play, and back."""

from dataclasses import replace
from typing import Any, get_args

from rolloff.games.censor.battle import scenario
from rolloff.games.censor.battle.field import Field, Fighter, Witness
from rolloff.games.censor.battle.scenario import Figure, Position, Progress, Turn
from rolloff.games.censor.skills import Skill
from rolloff.grid import ground, terrain
from rolloff.grid.ground import NOBODY

STATES, STANCES = get_args(scenario.State), get_args(scenario.Stance)
PHASES, MORALES, HEARTS = (
    get_args(each) for each in (scenario.Phase, scenario.Morale, scenario.Heart)
)
_AS_WRITTEN = "leader armed captures saves_pots slowed helpless".split()
_CHANGING = "hidden prone fleeing hangs_back scarred".split()
_SPENT = {"silk": "silk", "fire-pot": "pots", "explosive": "explosives", "panacea": "doses"}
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
        fighter = _fighter(figure, position.defense)
        fighter.id, fighter.side, fighter.at = id, side, ground.cell_at(b, *figure.at)
        b.fighters.append(fighter)
        if figure.state == "standing":
            ground.occupy(b, fighter.at, id)
    return b


def _fighter(figure: Figure, defense: str) -> Fighter:
    def die(skill: str) -> int:
        return 0 if figure.helpless else figure.skills[Skill(skill)].sides

    modifier = scenario.modifier_of(figure)
    extra = [
        sides + 32 * (sign < 0) for sides, sign in zip(modifier.sides, modifier.signs, strict=True)
    ]
    carried: dict[str, Any] = {name: figure.gear.count(gear) for gear, name in _SPENT.items()}
    return Fighter(
        state=STATES.index(figure.state),
        stance=STANCES.index(figure.posture),
        heart=HEARTS.index(figure.heart),
        prowess=die("prowess"),
        acuity=die("acuity"),
        archery=die("archery"),
        horsemanship=die("horsemanship"),
        horse_archery=min(die("archery"), die("horsemanship")),
        alchemy=die("alchemy"),
        guard=die(defense),
        bonus=modifier.bonus,
        extra_dice=sum(each << 6 * place for place, each in enumerate(extra)),
        armor={None: 0, "1/4": 1, "1/2": 2}[figure.armor],
        bow="bow" in figure.gear,
        sling="sling" in figure.gear,
        mounted=figure.mounted,
        **{name: getattr(figure, name) for name in (*_AS_WRITTEN, *_CHANGING)},
        **carried,
        **vars(figure.turn),
    )


def changes_to(b: Field, f: Fighter, figure: Figure) -> dict[str, Any]:
    """What has become of a figure, as the fields that differ."""
    kept = [each for each in figure.gear if each not in _SPENT]
    now = {
        "at": terrain.square_of(b, f.at),
        "state": STATES[f.state],
        "heart": HEARTS[f.heart],
        "dismounted": "horse" in figure.gear and not f.mounted,
        **{name: getattr(f, name) for name in _CHANGING},
    }
    changes = {name: value for name, value in now.items() if value != getattr(figure, name)}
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
    return position.model_copy(
        update={"terrain": land, "figures": figures, "progress": progress_of(b)}
    )


def progress_of(b: Field) -> Progress:
    cells = range(b.size if b.round < b.last_fire else 0)
    burning = (cell for cell in cells if b.round < b.burns_until[cell])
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
