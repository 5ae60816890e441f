"""One box that finds any person, place, scene, item, rule or action that the seat knows of."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rolloff.engine.action import Offer
from rolloff.games.censor.actions.checks import Prophesy
from rolloff.games.censor.data.reference import reference
from rolloff.web.censor.contexts import game
from rolloff.web.layout import Visit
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


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _everything(visit: Visit) -> Iterator[Hit]:
    view = game(visit)
    for person in view.people:
        truth = person.truth
        also = " ".join([person.role, *((truth.true_name, *truth.aliases) if truth else ())])
        text = f"{person.description} {truth.notes if truth else ''}"
        yield Hit("Person", person.name, url("/table/person", id=person.id), also=also, text=text)
    for place in view.places:
        also, text = " ".join(place.aliases), f"{place.text} {place.notes}"
        yield Hit("Place", place.name, url("/dialog/place", id=place.id), also=also, text=text)
    for scene in view.plot.scenes if view.plot else ():
        yield Hit("Scene", scene.title, url("/table/script", id=scene.id), text=scene.notes)
    for section in reference()[1].values():
        yield Hit("Rule", section.title, url("/dialog/rule", id=section.id), text=section.text)
    for offer in visit.caller.table.offers(visit.viewer):
        if offer.action != Prophesy.verb:  # Madness is never one keystroke away.
            yield Hit("Action", offer.label, offer=offer)
    for item in view.items:
        yield Hit("Item", item.name, url("/dialog/item", id=item.id), text=item.description)
    for name, label in [("person", "New person"), ("place", "New place"), ("scene", "New scene")]:
        if view.gm:
            yield Hit("Action", label, f"/dialog/edit-{name}")


def results(visit: Visit) -> dict[str, Any]:
    """Names that begin with the words come first, and mentions in the text last."""
    sought = _plain(visit.get("q")[:100]).strip()
    ranked: list[list[Hit]] = [[], [], [], []]
    for hit in _everything(visit) if sought else ():
        label = _plain(hit.label)
        fields = (label, f"{label} {_plain(hit.also)}", hit.text.casefold())
        matches = [all(word in field for word in sought.split()) for field in fields]
        tests = [label.removeprefix("the ").startswith(sought), *matches]
        if any(tests):
            ranked[tests.index(True)].append(hit)
    return {"hits": [hit for rank in ranked for hit in rank][:MOST_HITS]}
