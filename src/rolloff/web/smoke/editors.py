"""What the forms need in which things are written or changed."""

from collections.abc import Iterable
from typing import Any

from rolloff.engine.world import no_such
from rolloff.games.smoke.actions.choices import Aftermath
from rolloff.games.smoke.entities import scenes
from rolloff.games.smoke.entities.challenges import Material
from rolloff.games.smoke.entities.characters import Character, Mind, Organization
from rolloff.games.smoke.tables import book, files
from rolloff.games.smoke.tables.book import Tables
from rolloff.web import story
from rolloff.web.layout import Visit
from rolloff.web.smoke.contexts import game


def person_to_edit(visit: Visit) -> dict[str, Any]:
    view = game(visit)
    neutral = Mind(disposition=view.now.tables.favor)
    new = Character.model_construct(
        id="", name="", place=view.here, modifier=0, health=15, met=True, mind=neutral
    )
    return {"person": view.person(visit.get("id")).truth if visit.get("id") else new}


def _to_edit(visit: Visit, among: Iterable[Any], kind: type[Material | Organization]) -> Any:
    found = next((each for each in among if each.id == visit.get("id")), None)
    if visit.get("id") and not found:
        raise no_such(kind)
    return found or kind.model_construct(id="", name="", known=True)


def material(visit: Visit) -> dict[str, Any]:
    return {"material": _to_edit(visit, game(visit).materials, Material)}


def organization(visit: Visit) -> dict[str, Any]:
    return {"organization": _to_edit(visit, game(visit).organizations, Organization)}


def choice_to_edit(visit: Visit) -> dict[str, Any]:
    """With no scene named, the form asks for one."""
    owner = story.scene_named(visit, visit.get("scene")) if visit.get("scene") else None
    new = scenes.Choice.model_construct(id="", label="")
    choice = next((c for c in owner.choices if c.id == visit.get("id")), new) if owner else new
    check = choice.check or scenes.Check.model_construct(skill="")
    outcomes = {"win": check.win, "lose": check.lose, "then": choice.then}
    aftermaths = {name: Aftermath.of(effects) for name, effects in outcomes.items()}
    view = game(visit)
    named: list[Any] = [*view.places, *view.people, *view.materials, *view.organizations]
    return {
        "scene": owner,
        "choice": choice,
        "check": check,
        "aftermaths": aftermaths,
        "secrets": [(e.id, e.name) for e in named] + [(e.id, e.question) for e in view.topics],
    }


def table_texts(visit: Visit) -> dict[str, Any]:
    """Without the adventure's own rows, which a replacement leaves alone."""
    standard = visit.caller.table.play.world.get(Tables, book.STANDARD)
    return {"texts": {name: files.write(name, standard.rows(name)) for name in book.ROW_OF}}
