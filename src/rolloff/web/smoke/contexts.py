"""What each of the game's templates needs, drawn from the seat's view."""

import json
from typing import Any

from rolloff.engine.model import Model
from rolloff.errors import Illegal, Invalid, Unknown
from rolloff.games.smoke.actions.checks import Check
from rolloff.games.smoke.actions.heroes import MakeHero
from rolloff.games.smoke.entities.characters import Sheet
from rolloff.games.smoke.rules import making, rolls
from rolloff.games.smoke.views import odds
from rolloff.games.smoke.views.people import PersonView
from rolloff.games.smoke.views.whole import View
from rolloff.web import story
from rolloff.web.layout import Visit
from rolloff.web.smoke.talents import best_first


def game(visit: Visit) -> View:
    view: View = visit.view.game
    return view


def as_asked[M: Model](visit: Visit, model: type[M], *nested: str, **unless_given: object) -> M:
    """An action as a dialog's form has it so far. Its `nested` fields come as JSON."""
    given: dict[str, Any] = {k: v for k, v in visit.query.items() if k in model.model_fields}
    try:
        given |= {name: json.loads(given[name]) for name in nested if name in given}
    except ValueError, RecursionError:
        raise Invalid("That address is not one that the table made.") from None
    return model.read(unless_given | given)


def own_hero(visit: Visit, *skills: str) -> dict[str, Any]:
    """The one that the address names, or else this seat's best for the work."""
    mine = best_first(game(visit), *skills)
    return {"sheet": next((s for s in mine if s.id == visit.get("who")), mine[0] if mine else None)}


def stage(visit: Visit) -> dict[str, Any]:
    return story.stage(visit) | own_hero(visit)


def workshop(visit: Visit) -> dict[str, Any]:
    crafts = {recipe.skill for recipe in game(visit).now.tables.recipes.values()}
    return story.stage(visit) | own_hero(visit, *crafts)


def market(visit: Visit) -> dict[str, Any]:
    """Someone newly made has yet to be outfitted. Otherwise the best haggler goes."""
    new = [each for each in game(visit).mine if each.outfitting and not visit.get("who")]
    return {"sheet": new[-1]} if new else own_hero(visit, "negotiation")


def own_sheet(visit: Visit) -> Sheet:
    person = game(visit).person(visit.get("who"))
    if not (person.mine and person.sheet):
        raise Illegal(f"{person.name} is not yours to play now.")
    return person.sheet


def for_one(visit: Visit) -> dict[str, Any]:
    return {"sheet": own_sheet(visit)}


def person(visit: Visit) -> dict[str, Any]:
    return {"person": game(visit).person(visit.get("id"))}


def people(visit: Visit) -> dict[str, Any]:
    groups: dict[str, list[PersonView]] = {
        title: [] for title in ("Here", "Met", "Not yet met", "Stock", "Fallen")
    }
    for each in game(visit).people:
        if not (each.hero and each.state != "dead"):
            groups[_group(each)].append(each)
    return {"groups": groups}


def _group(person: PersonView) -> str:
    if person.truth and not person.hero and (person.truth.stock or not person.truth.met):
        return "Stock" if person.truth.stock else "Not yet met"
    return "Fallen" if not person.up else "Here" if person.here else "Met"


def roll(visit: Visit) -> dict[str, Any]:
    view, check, sheet = (
        game(visit),
        as_asked(visit, Check, "also", "companions", "others", "advantages"),
        own_sheet(visit),
    )
    tables = view.now.tables
    parts, skill = check.parts(sheet, tables), tables.skills[check.skill]
    rival = view.person(check.rival) if check.rival else None
    theirs = check.rival_skill or check.telling(tables).opposed_by or skill.key
    opposing = [view.person(id).sheet for id in dict.fromkeys([check.rival, *check.others]) if id]
    against = [
        rolls.total(rolls.parts(each, tables, theirs)) if each else None for each in opposing
    ]
    up = (each for each in view.people if each.up and each.id != sheet.id)
    rivals = (p for p in up if p.seat or not (p.hero or (p.truth and p.truth.stock)))
    return {
        "check": check,
        "sheet": sheet,
        "skill": skill,
        "telling": check.telling(tables),
        "parts": parts,
        "chance": odds.against_the_best(
            rolls.total(parts), against or [check.difficulty if view.gm else None]
        ),
        "rival": rival,
        "rivals": sorted(rivals, key=lambda each: not each.here),
    }


def draft_hero(visit: Visit) -> dict[str, Any]:
    tables = game(visit).now.tables
    draft = as_asked(visit, MakeHero, "stats", "skills", "languages", name="Someone").draft(tables)
    return {"draft": draft, "faults": list(making.not_for_a_beginner(draft, tables))}


def recipe(visit: Visit) -> dict[str, Any]:
    return for_one(visit) | {"recipe": game(visit).now.tables.row("recipes", visit.get("recipe"))}


def ware(visit: Visit) -> dict[str, Any]:
    now = game(visit).now
    if visit.get("ware") not in now.for_sale:
        raise Unknown("Nobody sells that.")
    return for_one(visit) | {"ware": now.tables.ware(visit.get("ware"))}
