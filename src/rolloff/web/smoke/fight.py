"""The fight, laid out as its separate melees."""

from typing import Any

from rolloff.errors import Illegal
from rolloff.games.smoke.entities.fights import Fight, Fighter
from rolloff.web import story
from rolloff.web.layout import Visit
from rolloff.web.smoke.contexts import game


def _melees(fight: Fight) -> list[list[Fighter]]:
    groups: list[set[str]] = []
    for pair in fight.locked:
        touching = [group for group in groups if not group.isdisjoint(pair)]
        groups = [group for group in groups if group not in touching] + [set(pair).union(*touching)]
    return [[each for each in fight.fighters if each.id in group] for group in groups]


def page(visit: Visit) -> dict[str, Any]:
    view = game(visit)
    if (fight := view.now.fight) is None:
        return {"fight": None}
    free = [each for each in fight.fighters if not fight.locked_with(each.id)]
    own = [each for each in fight.fighters if view.person(each.id).seat == view.seat]
    if view.gm:  # Who may play many, and so is shown only the one whose turn it is.
        turn = (fight.fighter(id) for id in fight.queue[:1])
        own = [each for each in turn if view.person(each.id).seat in (None, view.seat)]
    else:  # Those who can only wait make way for one who can act.
        first = [each for each in own if each.id in fight.queue[:1]]
        own = first or [each for each in own if each.token and not each.out] or own
    return {
        "lately": story.stage(visit)["lately"],
        "fight": fight,
        "melees": _melees(fight),
        "free": sorted(free, key=lambda each: bool(each.out)),
        "acting": own,
    }


def fighter(visit: Visit) -> dict[str, Any]:
    view = game(visit)
    if (fight := view.now.fight) is None:
        raise Illegal("There is no fight.")
    return {"fight": fight, "fighter": fight.fighter(visit.get("id"))}
