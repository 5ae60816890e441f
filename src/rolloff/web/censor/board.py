"""What the battle page needs: the terrain as SVG paths, and the figures by squad."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from typing import Any

from rolloff.engine.world import no_such
from rolloff.errors import Unknown
from rolloff.games.censor.actions.battle_phases import AreaAttack
from rolloff.games.censor.combat.aftermath import RECKONING
from rolloff.games.censor.combat.entities import Battle
from rolloff.games.censor.combat.grounds import SKETCHES
from rolloff.games.censor.offers.battle import cannot_begin, squads
from rolloff.games.censor.views import battle_odds, options
from rolloff.games.censor.views.battle import BattleView
from rolloff.grid.terrain import EXIT, NO_HORSES, SOLID, Edge, Square, Terrain
from rolloff.table.log import LogLine
from rolloff.web.censor.contexts import game
from rolloff.web.censor.forecaster import FORECASTER
from rolloff.web.layout import Visit


def battle_of(visit: Visit) -> BattleView:
    if battle := game(visit).battle:
        return battle
    raise no_such(Battle)


def _squares(squares: Iterable[Square]) -> str:
    return "".join(f"M{x} {y}h1v1h-1z" for x, y in squares)


def _runs(terrain: Terrain, kind: str) -> str:
    runs = (
        (y, run)
        for y, row in enumerate(terrain.rows)
        for run in re.finditer(f"{re.escape(kind)}+", row)
    )
    return "".join(f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z" for y, run in runs)


def _edges(edges: Iterable[Edge]) -> str:
    return "".join(f"M{x} {y}{'h' if side == 'north' else 'v'}1" for x, y, side in edges)


@lru_cache(maxsize=8)
def layers(
    terrain: Terrain, open_doors: tuple[Edge, ...], fog: tuple[Square, ...]
) -> dict[str, str]:
    return {
        "exit": _runs(terrain, EXIT),
        "rough": _runs(terrain, NO_HORSES),
        "solid": _runs(terrain, SOLID),
        "fog": _squares(fog),
        "wall": _edges(terrain.walls),
        "door": _edges(terrain.doors),
        "door is-open": _edges(open_doors),
    }


def _odds(battle: BattleView) -> str:
    if battle.phase == "opening":
        return battle_odds.of_the_opening(battle)
    return battle_odds.of_morale(battle)


def _since_the_battle(log: tuple[LogLine, ...]) -> list[LogLine]:
    """What followed a battle closed in this watch, for a phone that was still looking at it."""
    since: list[LogLine] = []
    for line in takewhile(lambda line: line.style != "time", reversed(log)):
        since.insert(0, line)
        if line.text.endswith(RECKONING) and not line.speaker:
            return since
    return []


def page(visit: Visit) -> dict[str, Any]:
    view = game(visit)
    log = visit.caller.table.play.log.on_screen(visit.viewer)
    if view.battle is None:
        maps = [*SKETCHES.items(), *view.saved_maps]
        return {"battle": None, "maps": maps, "lately": _since_the_battle(log)}
    FORECASTER.warm_up()
    battle, position = view.battle, view.battle.position
    fires = _squares((x, y) for x, y, _ in position.progress.fires)
    return {
        "battle": battle,
        "layers": layers(position.terrain, battle.open_doors, battle.fog) | {"fire": fires},
        "squads": squads(view),
        "cannot_begin": cannot_begin(battle),
        "odds": _odds(battle) if view.gm else "",
        "latest": [line for line in log[-3:] if line.style == "battle"][:-3:-1],  # Newest first.
    }


def figure(visit: Visit) -> dict[str, Any]:
    """One figure, or several that are selected together. The first speaks for them."""
    battle, ids = battle_of(visit), visit.get("ids").split(",")
    known = {each.id: index for index, each in enumerate(battle.figures)}
    if not known.keys() >= set(ids):
        raise Unknown("There is no such figure. It may have left the map.")
    first, (_, stats) = battle.figures[known[ids[0]]], battle.position.figures[known[ids[0]]]
    return {"battle": battle, "ids": ids, "figure": first, "stats": stats}


def last_dice(visit: Visit) -> dict[str, Any]:
    return {"battle": battle_of(visit)}


def blast(visit: Visit) -> dict[str, Any]:
    battle = battle_of(visit)
    given = {name: visit.get(name) for name in ("die", "feet") if visit.get(name)}
    attack = AreaAttack.read({"at": visit.get("at").split(","), **given})
    area, victims = options.blast(battle, attack.at, attack.feet, attack.die.sides)
    drawn = layers(battle.position.terrain, battle.open_doors, battle.fog) | {
        "fire": _squares(area)
    }
    return {"battle": battle, "blast": attack, "layers": drawn, "victims": victims}
