"""What each of the game's templates needs, drawn from the seat's view."""

from collections import defaultdict
from typing import Any

from rolloff.engine.world import no_such
from rolloff.errors import Unknown
from rolloff.games.censor.actions.choices import Aftermath
from rolloff.games.censor.entities.effects import Check
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.entities.scenes import Choice
from rolloff.games.censor.entities.trackers import Cause
from rolloff.games.censor.rules.making import SPREAD
from rolloff.games.censor.skills import ORDINARY, Skill
from rolloff.games.censor.views.people import PersonView
from rolloff.games.censor.views.whole import View
from rolloff.web import story
from rolloff.web.layout import Visit

_GROUPS = (
    "Here",
    "Captives",
    "Met",
    "With the party",
    "Not yet met",
    "Stat blocks",
    "Dead or fled",
)


def game(visit: Visit) -> View:
    view: View = visit.view.game
    return view


def stage(visit: Visit) -> dict[str, Any]:
    digest = game(visit).digest
    return story.stage(visit, *(digest.public if digest else ()))


def party(visit: Visit) -> dict[str, Any]:
    """Each Censor's squads. A dead Censor is listed for as long as anyone follows them."""
    view = game(visit)
    squads: defaultdict[str, defaultdict[str, list[PersonView]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for follower in view.party:
        if follower.bond:
            squads[follower.bond.censor][follower.bond.squad].append(follower)
    fallen = [view.person(id) for id in squads if not view.person(id).seat]
    return {"leaders": [*view.censors, *fallen], "squads": squads}


def people(visit: Visit) -> dict[str, Any]:
    groups: dict[str, list[PersonView]] = {title: [] for title in _GROUPS}
    for each in game(visit).people:
        if not (each.censor and not each.seat and each.life == "alive"):
            groups[_group(each)].append(each)
    return {"groups": groups}


def _group(person: PersonView) -> str:
    if person.life != "alive":
        return "Dead or fled"
    if person.seat:
        return "With the party"
    if person.truth and person.truth.stock:
        return "Stat blocks"
    if person.truth and not person.truth.met:
        return "Not yet met"
    if person.is_captive:
        return "Captives"
    return "Here" if person.here else "Met"


def person(visit: Visit) -> dict[str, Any]:
    return {"person": game(visit).person(visit.get("id"))}


def person_to_edit(visit: Visit) -> dict[str, Any]:
    view = game(visit)
    new = Person.model_construct(id="", name="", place=view.here)
    return {"person": view.person(visit.get("id")).truth if visit.get("id") else new}


def item(visit: Visit) -> dict[str, Any]:
    found = next((each for each in game(visit).items if each.id == visit.get("id")), None)
    if visit.get("id") and not found:
        raise no_such(Item)
    return {
        "item": found or Item.model_construct(id="", name="", holder=visit.get("holder") or None)
    }


def choice_to_edit(visit: Visit) -> dict[str, Any]:
    owner = story.scene_named(visit, visit.get("scene"))
    new = Choice.model_construct(id="", label="")
    choice = next((each for each in owner.choices if each.id == visit.get("id")), new)
    check = choice.check or Check(skill=Skill.ACUITY)
    outcomes = {"win": check.win, "match": check.match, "lose": check.lose, "then": choice.then}
    aftermaths = {name: Aftermath.of(effects) for name, effects in outcomes.items()}
    return {"scene": owner, "choice": choice, "check": check, "aftermaths": aftermaths}


def cause(visit: Visit) -> dict[str, Any]:
    view = game(visit)
    for each in (*view.sentiment.causes, *view.resolve.causes):
        if each.cause.id == visit.get("id"):
            return {"cause": each.cause, "challenge": each.challenge}
    raise no_such(Cause)


def event(visit: Visit) -> dict[str, Any]:
    plot = game(visit).plot
    for each in plot.due if plot else ():
        if each.id == visit.get("id"):
            return {"event": each}
    raise Unknown("That event is not due.")


def making(visit: Visit) -> dict[str, Any]:
    return {"spread": dict(zip(ORDINARY, SPREAD.elements(), strict=True))}
