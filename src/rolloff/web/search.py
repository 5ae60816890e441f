"""One box that finds any person, place, scene, item, rule or action that the seat knows of."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from rolloff.engine.action import Offer
from rolloff.web.layout import Visit
from rolloff.web.screens import layout_of
from rolloff.web.story import rulebook
from rolloff.web.templating import url

MOST_HITS = 12


@dataclass(frozen=True)
class Hit:
    kind: str
    label: str
    address: str = ""  # Of a page or a dialog.
    offer: Offer | None = None
    also: str = ""  # Other names for it.
    text: str = ""
    args: dict[str, int] = field(default_factory=dict)


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _at_any_table(visit: Visit) -> Iterator[Hit]:
    view = visit.view
    for verb, step in [("undo", view.undo), ("redo", view.redo)]:
        if step:
            yield Hit(
                "Action", f"{verb.title()}: {step.label}", f"/api/{verb}", args={"step": step.step}
            )
    yield Hit("Action", "Roll dice", "/dialog/dice")
    yield Hit("Action", "Recap", "/dialog/recap")
    yield Hit("Page", "Odds", "/odds", also="chance probability")
    yield Hit("Page", "Log", "/table/log", also="chat whisper note")
    yield Hit("Page", "Files", "/table/files", also="import export print handouts roster journal")
    for handout in view.handouts:
        yield Hit("Handout", handout.title, url("/dialog/handout", id=handout.id))
    yield Hit("Page", "Private notes", "/table/notes")
    yield Hit("Page", "Settings", "/table/settings", also="rulings real dice dark light")
    if view.me.gm:
        yield Hit("Page", "Invite players", "/table/seats", also="seats revoke link code")
        yield Hit("Page", "Backups", "/table/settings", also="download restore")
        for seat in view.seats:
            yield Hit("Action", f"View as {seat.name}", url("/table/scene", **{"as": seat.id}))


def _other_pages(visit: Visit, listed: Iterable[Hit]) -> Iterator[Hit]:
    known = {hit.address for hit in listed if hit.kind == "Page"}
    for name, page in layout_of(visit).pages.items():
        if not page.tab and page.is_open_to(visit.view.me) and f"/table/{name}" not in known:
            yield Hit("Page", page.title, f"/table/{name}")


def _everything(visit: Visit, own: Iterable[Hit]) -> Iterator[Hit]:
    common, own = list(_at_any_table(visit)), list(own)
    return chain(common, _other_pages(visit, common + own), own, _in_any_game(visit))


def _in_any_game(visit: Visit) -> Iterator[Hit]:
    view = visit.view.game
    for place in view.places:
        also, text = " ".join(place.aliases), f"{place.text} {place.notes}"
        yield Hit("Place", place.name, url("/dialog/place", id=place.id), also=also, text=text)
    for scene in view.plot.scenes if view.plot else ():
        yield Hit("Scene", scene.title, url("/table/script", id=scene.id), text=scene.notes)
    for section in rulebook(visit)[1].values():
        yield Hit("Rule", section.title, url("/dialog/rule", id=section.id), text=section.text)
    for offer in visit.caller.table.offers(visit.viewer):
        if not offer.warning:  # Death and madness are never one keystroke away.
            yield Hit("Action", offer.label, offer=offer)
    for name, label in [("person", "New person"), ("place", "New place"), ("scene", "New scene")]:
        if view.gm:
            yield Hit("Action", label, f"/dialog/edit-{name}")


def ranked(visit: Visit, own: Iterable[Hit]) -> dict[str, Any]:
    """Names that begin with the words come first, and mentions in the text last."""
    sought = _plain(visit.get("q")[:100]).strip()
    ranks: list[list[Hit]] = [[], [], [], []]
    for hit in _everything(visit, own) if sought else ():
        label = _plain(hit.label)
        if hit.args and not label.startswith(sought):
            continue  # Undo names a step, whose words are no reason to take it back.
        fields = (label, f"{label} {_plain(hit.also)}", hit.text.casefold())
        matches = [all(word in each for word in sought.split()) for each in fields]
        tests = [label.removeprefix("the ").startswith(sought), *matches]
        if any(tests):
            ranks[tests.index(True)].append(hit)
    return {"hits": [hit for rank in ranks for hit in rank][:MOST_HITS]}
