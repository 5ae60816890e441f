"""What the dialogs for brewing, making, dosing and dealing need."""

from collections.abc import Iterable
from typing import Any, get_args

from rolloff.engine.world import no_such
from rolloff.errors import Unknown
from rolloff.games.censor.actions import alchemy, citadel, dealings, fetishes
from rolloff.games.censor.designs import DesignName
from rolloff.games.censor.entities.citadel import Reward
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Item
from rolloff.games.censor.prospects import Challenge
from rolloff.games.censor.skills import Skill
from rolloff.games.censor.tinctures import BREWED, HARMFUL
from rolloff.games.censor.views import errands
from rolloff.games.censor.views.candidates import Candidate, candidates
from rolloff.games.censor.views.citadel import RewardView
from rolloff.games.censor.views.dealings import dealings_with, declaiming
from rolloff.games.censor.views.errands import Errand
from rolloff.games.censor.views.workshop import FetishView
from rolloff.web.censor.contexts import game
from rolloff.web.layout import Visit

SHORTLIST = 4


def _fetish(visit: Visit) -> FetishView:
    for each in game(visit).workshop.fetishes:
        if each.id == visit.get("fetish"):
            return each
    raise no_such(Fetish)


def _reward(visit: Visit) -> RewardView:
    for each in game(visit).citadel.rewards:
        if each.id == visit.get("reward"):
            return each
    raise no_such(Reward)


def _like_it(visit: Visit) -> list[Errand]:
    view = game(visit)
    if person := visit.get("subject") or visit.get("rival"):
        return list(dealings_with(view, view.person(person)))
    match visit.get("verb"):
        case alchemy.Brew.verb:
            return [errands.brewing(view, effect) for effect in BREWED]
        case fetishes.MakeFetish.verb:
            return [errands.making(view, name) for name in get_args(DesignName)]
        case fetishes.DisarmFetish.verb:
            return [errands.disarming(view, _fetish(visit))]
        case citadel.WriteLetter.verb:
            return [errands.writing(view, _reward(visit))]
        case dealings.Declaim.verb:
            return [declaiming(view, art) for art in ("poem", "law")]
    return [errands.gathering(view), errands.searching(view)]


def _shortlist(able: Iterable[Candidate]) -> tuple[list[Candidate], list[Candidate]]:
    """The best few, and the rest. Of followers with the same odds, one stands for all."""
    first: list[Candidate] = []
    rest: list[Candidate] = []
    for each in able:
        alike = any(c.summary == each.summary and not c.person.censor for c in first)
        (rest if len(first) == SHORTLIST or (alike and not each.person.censor) else first).append(
            each
        )
    return first, rest


def errand(visit: Visit) -> dict[str, Any]:
    """The address gives its verb and arguments."""
    for each in _like_it(visit):
        asked = all(visit.get(name) == value for name, value in each.args.items())
        if asked and each.action.verb == visit.get("verb"):
            delves = each.action is citadel.WriteLetter and _reward(visit).delves
            other = each.args.get("subject") or each.args.get("rival")
            able, others = _shortlist([] if each.reason else each.able())
            return {
                "errand": each,
                "able": able,
                "others": others,
                "delves": delves,
                "other": other and game(visit).person(other),
            }
    raise Unknown("That is not on offer now.")


def dose(visit: Visit) -> dict[str, Any]:
    view = game(visit)
    item = next((each for each in view.items if each.id == visit.get("id") and each.holds), None)
    if item is None:
        raise no_such(Item)
    near = (p for p in view.people if p.seat or p.here or p.is_captive or p.newly_dead)
    patients = [p for p in near if p.newly_dead or p.life == "alive"]
    patients = [p for p in patients if p.truth is None or p.truth.met]
    patients.sort(key=lambda p: (not (p.conditions or p.newly_dead), not p.censor, not p.seat))
    if HARMFUL.intersection(item.holds):
        patients.sort(key=lambda person: person.seat is not None)
    givers = [each.person for each in candidates(view, Challenge(Skill.ALCHEMY, None, view.ties))]
    return {"item": item, "patients": patients, "givers": givers}


def fetish(visit: Visit) -> dict[str, Any]:
    near = (p for p in game(visit).people if (p.seat or p.here) and p.life == "alive")
    return {"fetish": _fetish(visit), "near": [p for p in near if p.truth is None or p.truth.met]}
