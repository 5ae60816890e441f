"""What the story page needs, with no GM."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rolloff.engine.words import counted, signed
from rolloff.games.smoke.entities.scenes import DAY
from rolloff.games.smoke.offers import solo, story
from rolloff.games.smoke.rules import rolls
from rolloff.games.smoke.tables.book import INFLUENCE
from rolloff.games.smoke.views.story import ChoiceView, SceneView
from rolloff.games.smoke.views.whole import View
from rolloff.table.log import LogLine
from rolloff.web import book
from rolloff.web.book import Pick
from rolloff.web.layout import Visit
from rolloff.web.smoke import contexts, talents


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
    harvests = (each for each in talents.harvests(view) if each.enabled)
    when = f"Day {view.clock.day}, {view.clock.time}"
    return (
        shared
        | contexts.own_hero(visit, *INFLUENCE)
        | {
            "when": when,
            "passage": _undated(shared["passage"], when),
            "picks": book.worth_showing(
                p for choice in own if scene for p in _pick(visit, scene, choice)
            ),
            "harvests": [Pick(o.label, o, "an hour", o.odds) for o in harvests],
            "present": view.strangers,
            "invitations": {},
            "ways": [(view.place(id), pick) for id, pick in ways.items()],
            "waits": [Pick(_WAITS[each.label], each) for each in story.waits(view)],
            "tip": _tip(view, scene),
        }
    )


_WAITS = {"An hour": "Let an hour pass", "Dawn": "Sleep until dawn"}


def _undated(passage: list[LogLine], when: str) -> list[LogLine]:
    """The heading has the time, so it is told again only after an earlier one."""
    times = [line.text for line in passage if line.style == "time"]
    return [line for line in passage if line.style != "time"] if times == [when] else passage


def _pick(visit: Visit, scene: SceneView, choice: ChoiceView) -> Iterator[Pick]:
    days, hours = divmod(choice.hours, DAY)
    cost = counted(choice.hours, "hour") if hours else counted(days, "day") * bool(days)
    offers = list(book.allowed(visit, story.attempts(visit.view.game, scene, choice)))
    if choice.skill and offers:
        best, *rest = sorted(offers, key=lambda each: not each.enabled)
        others = tuple(Pick(each.label, each, detail=each.odds) for each in rest)
        detail = f"{best.label}. To win: {best.odds}"
        yield Pick(choice.label, best, cost, detail, _friend(visit, choice.skill), others=others)
    else:
        yield from (Pick(choice.label, replace(each, odds=""), cost) for each in offers)


def _friend(visit: Visit, skill: str) -> str:
    """Another player's hero, if none of this seat's is as good."""
    view: View = visit.view.game
    tables = view.now.tables
    able = sorted((each for each in view.party if each.up), key=lambda each: not each.mine)
    talent = {each.id: rolls.talent(view.now.sheets[each.id], tables, skill) for each in able}
    best = max(able, key=lambda each: talent[each.id], default=None)
    if best is None or best.mine:
        return ""
    player = next(seat.name for seat in visit.view.seats if seat.id == best.seat)
    bonus = f"{tables.name('skills', skill)} {signed(talent[best.id])}"
    return f"{player} could send {best.name}, with {bonus}."


def _tip(view: View, scene: SceneView | None) -> str:
    """Each of the game's challenges is taught the first time that it comes up."""
    if view.talks:
        return "influence" * (
            not any(each.impression and each.impression.talked for each in view.people)
        )
    if view.chapter is None or view.chapter.talking or view.clock.day > 2:
        return ""
    if sum(place.visited for place in view.places) < 2:
        return "rolls" * bool(scene and any(each.skill for each in scene.choices))
    return "study" if len(view.materials) > 4 and not view.inquiries else ""
