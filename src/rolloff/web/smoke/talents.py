"""A seat with several heroes sends the one who is best at the work."""

from collections.abc import Iterator
from dataclasses import replace

from rolloff.engine.action import Offer
from rolloff.engine.words import listing
from rolloff.games.smoke.entities.characters import Sheet
from rolloff.games.smoke.offers import challenges
from rolloff.games.smoke.rules import rolls
from rolloff.games.smoke.views.people import PersonView
from rolloff.games.smoke.views.whole import View


def best_first(view: View, *skills: str) -> list[Sheet]:
    """By the best that each has of these skills."""

    def talent(sheet: Sheet) -> int:
        return max((rolls.talent(sheet, view.now.tables, each) for each in skills), default=0)

    return sorted(view.mine, key=talent, reverse=True)


def _first_able(offers: list[Offer]) -> list[Offer]:
    return sorted(offers, key=lambda each: not each.enabled)[:1]


def sizing_up(view: View, person: PersonView) -> list[Offer]:
    by = {o.args["who"]: o for o in challenges.dealings(view, person) if o.action == "size_up"}
    return _first_able([by[each.id] for each in best_first(view, "insight") if each.id in by])


def harvests(view: View) -> Iterator[Offer]:
    """One for each source, with what it yields after the odds."""
    tables = view.now.tables
    by = {sheet.id: list(challenges.harvests(view, sheet)) for sheet in view.mine}
    for number, source in enumerate(view.now.sources):
        row = tables.harvests[source.harvest]
        names = [ware.name for key in row.yields if (ware := tables.ware(key))]
        for best in _first_able([by[each.id][number] for each in best_first(view, row.skill)]):
            yield replace(best, odds=best.odds + f". For {listing(names)}" * bool(names))
