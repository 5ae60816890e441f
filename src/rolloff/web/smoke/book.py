"""What the story page needs, with no GM."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rolloff.engine.words import counted
from rolloff.games.smoke.entities.scenes import DAY
from rolloff.games.smoke.offers import challenges, solo, story
from rolloff.games.smoke.tables.book import INFLUENCE
from rolloff.games.smoke.views.story import ChoiceView, SceneView
from rolloff.games.smoke.views.whole import View
from rolloff.web import book
from rolloff.web.book import Pick
from rolloff.web.layout import Visit
from rolloff.web.smoke import contexts, gear


def page(visit: Visit) -> dict[str, Any]:
    view: View = visit.view.game
    shared = book.page(visit)
    scene: SceneView | None = shared["scene"]
    own = (choice for choice in scene.choices if not choice.leads_to) if scene else ()
    ways = {
        each.args["place"]: Pick("", each) for each in solo.turnings(view) if "place" in each.args
    }
    for each in view.scenes:
        ways |= {c.leads_to: p for c in each.choices if c.leads_to for p in _pick(visit, each, c)}
    return (
        shared
        | contexts.own_hero(visit, *INFLUENCE)
        | {
            "when": f"Day {view.clock.day}, {view.clock.time}",
            "picks": book.worth_showing(
                p for choice in own if scene for p in _pick(visit, scene, choice)
            ),
            "harvests": list(_harvests(view)),
            "present": view.strangers,
            "invitations": {},
            "ways": [(view.place(id), pick) for id, pick in ways.items()],
            "waits": [Pick(_WAITS[each.label], each) for each in story.waits(view)],
            "tip": _tip(view),
        }
    )


_WAITS = {"An hour": "Let an hour pass", "Dawn": "Sleep until dawn"}


def _pick(visit: Visit, scene: SceneView, choice: ChoiceView) -> Iterator[Pick]:
    days, hours = divmod(choice.hours, DAY)
    cost = counted(choice.hours, "hour") if hours else counted(days, "day") * bool(days)
    offers = list(book.allowed(visit, story.attempts(visit.view.game, scene, choice)))
    if choice.skill and offers:
        best, *rest = sorted(offers, key=lambda each: not each.enabled)
        others = tuple(Pick(each.label, each, detail=each.odds) for each in rest)
        yield Pick(choice.label, best, cost, f"{best.label}. To win: {best.odds}", others=others)
    else:
        yield from (Pick(choice.label, replace(each, odds=""), cost) for each in offers)


def _harvests(view: View) -> Iterator[Pick]:
    """Each by whoever is best at it."""
    for source in view.now.sources:
        skill = view.now.tables.harvests[source.harvest].skill
        for sheet in contexts.best_first(view, skill)[:1]:
            for each in challenges.harvests(view, sheet):
                if each.enabled and each.args["source"] == source.id:
                    detail = f"{each.odds}. {gear.yields(source, view.now.tables)}"
                    yield Pick(each.label, each, "an hour", detail)


def _tip(view: View) -> str:
    """Each of the game's challenges is taught the first time that it comes up."""
    if view.talks:
        return "influence" * (
            not any(each.impression and each.impression.talked for each in view.people)
        )
    if view.chapter is None or view.chapter.talking or view.clock.day > 2:
        return ""
    if sum(place.visited for place in view.places) < 2:
        return "rolls"
    return "study" if len(view.materials) > 4 and not view.inquiries else ""
