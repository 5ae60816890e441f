"""Positions to forecast: the battle as a seat knows it, under another plan or a guess."""

from collections.abc import Callable

from rolloff.games.censor.battle.scenario import Figure, Position, Stance
from rolloff.games.censor.combat.entities import FOES, PARTY
from rolloff.games.censor.skills import ORDINARY, Die


def supposing(position: Position, enemy: Die) -> Position:
    """Players do not know the enemy's dice, so they say what they fear."""
    guess = dict.fromkeys(ORDINARY, enemy)
    return _with(position, FOES, lambda figure: {"skills": figure.skills | guess})


def with_stances(position: Position, archers: Stance | None, others: Stance | None) -> Position:
    def plan(figure: Figure) -> dict[str, object]:
        return {"stance": (archers if "bow" in figure.gear else others) or figure.stance}

    return _with(position, PARTY, plan)


def _with(
    position: Position, side: int, changes: Callable[[Figure], dict[str, object]]
) -> Position:
    figures = tuple(
        (whose, figure.model_copy(update=changes(figure)) if whose == side else figure)
        for whose, figure in position.figures
    )
    return position.model_copy(update={"figures": figures})
