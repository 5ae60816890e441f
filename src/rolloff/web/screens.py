"""Drawing a seat's page, region by region, from its view."""

from typing import Any
from urllib.parse import parse_qsl, urlsplit

from rolloff.engine.audience import GM
from rolloff.errors import NotYours, Refused, Unknown
from rolloff.web.auth import Caller
from rolloff.web.censor.layout import CENSOR
from rolloff.web.layout import Layout, Screen, Visit
from rolloff.web.templating import render

LAYOUTS: dict[str, Layout] = {"censor": CENSOR}
REGIONS = {name: f"regions/{name}.html" for name in ("top", "tabs", "asks", "log", "composer")}


def visit_to(caller: Caller, address: str) -> tuple[str, Visit]:
    """The name of the page or dialog at an address, and who is looking at it."""
    parts = urlsplit(address)
    query = dict(parse_qsl(parts.query))
    viewer = caller.viewer(query.get("as"))
    return parts.path.rpartition("/")[2], Visit(caller, viewer, caller.table.view(viewer), query)


def layout_of(visit: Visit) -> Layout:
    return LAYOUTS[visit.caller.table.game.id]


def allowed(screens: dict[str, Screen], name: str, visit: Visit) -> Screen:
    if name not in screens:
        raise Unknown("There is no such page.")
    if screens[name].gm_only and not visit.view.me.gm:
        raise NotYours("That page is the GM’s.")
    return screens[name]


def _context(visit: Visit) -> dict[str, Any]:
    view, caller = visit.view, visit.caller
    pages = layout_of(visit).pages.items()
    return {
        "table": view,
        "me": view.me,
        "game": view.game,
        "rules": caller.table.game.id,
        "query": visit.query,
        "seat_names": {GM: "the GM"} | {seat.id: seat.name for seat in view.seats},
        "tabs": {name: p for name, p in pages if not p.tab and (view.me.gm or not p.gm_only)},
        "recent": caller.table.play.log.on_screen(visit.viewer),
    }


def draw(screen: Screen, visit: Visit) -> str:
    return render(screen.template, **_context(visit), **screen.context(visit))


def regions(name: str, visit: Visit) -> dict[str, str]:
    layout, host = layout_of(visit), visit.caller.host
    page = layout.pages.get(name)
    try:
        main = draw(allowed(layout.pages, name, visit), visit)
    except Refused as refusal:  # What the page showed has been undone or deleted.
        main = render("pages/gone.html", reason=str(refusal))
    context = _context(visit) | {
        "tab": (page and page.tab) or name,
        "invited": host.network.invited,
        "trouble": host.backup_trouble if visit.view.me.gm else "",
        "returning": visit.caller.table.play.log.returning(visit.viewer),
    }
    drawn = {id: render(each, **context) for id, each in (REGIONS | layout.regions).items()}
    return drawn | {"main": render("regions/main.html", name=name, query=visit.query, page=main)}
