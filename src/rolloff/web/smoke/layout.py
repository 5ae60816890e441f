"""The pages and dialogs of Where There's Smoke."""

from collections.abc import Callable
from itertools import islice
from types import SimpleNamespace
from typing import Any

from rolloff.games.smoke import offers
from rolloff.games.smoke.actions.checks import DIFFICULTIES
from rolloff.games.smoke.entities.challenges import RELIABILITIES
from rolloff.games.smoke.reasons import fighting, living
from rolloff.games.smoke.rules import (
    armor,
    carrying,
    craft,
    influence,
    making,
    melee,
    pools,
    rolls,
    trade,
)
from rolloff.games.smoke.tables import book, files
from rolloff.games.smoke.views import odds
from rolloff.story.scenes import DONE
from rolloff.web import common, story
from rolloff.web.book import without_a_gm
from rolloff.web.layout import Layout, Screen, Visit, nothing_more
from rolloff.web.smoke import contexts, editors, fight, gear, search, sheet, talents
from rolloff.web.smoke.book import page as story_page
from rolloff.web.templating import templates

_MODULES = (
    *(armor, carrying, craft, influence, making, melee, pools, rolls, trade),
    *(fighting, living, offers, odds, book, files, gear, sheet, talents),
)
templates.globals["smoke"] = SimpleNamespace(
    **{module.__name__.rpartition(".")[2]: module for module in _MODULES},
    difficulties=DIFFICULTIES,
    reliabilities=RELIABILITIES,
    first=islice,
    done=DONE,
)

Context = Callable[[Visit], dict[str, Any]]


def _page(name: str, context: Context = nothing_more, **more: Any) -> tuple[str, Screen]:
    return name, Screen(f"smoke/pages/{name}.html", name.capitalize(), context, **more)


def _dialogs(contexts: dict[str, Context], gm_only: bool = False) -> dict[str, Screen]:
    return {
        name: Screen(f"smoke/dialogs/{name}.html", context=context, gm_only=gm_only)
        for name, context in contexts.items()
    }


LAYOUT = Layout(
    pages=dict(
        [
            _page("scene", contexts.stage, on_phone_bar=True),
            _page("party", on_phone_bar=True),
            _page("improve", contexts.for_one, tab="party"),
            _page("gear", gear.page, on_phone_bar=True),
            _page("fight", fight.page, on_phone_bar=True),
            _page("talks", contexts.stage),
            _page("study", lambda visit: contexts.own_hero(visit, "research")),
            _page("craft", contexts.workshop),
            _page("market", contexts.market),
            ("map", Screen("pages/map.html", "Map")),
            _page("people", contexts.people),
            _page("person", contexts.person, tab="people"),
            _page("prep", gm_only=True),
            _page("script", story.scene, gm_only=True, tab="prep"),
            _page("tables"),
            ("rules", story.RULES),
            *common.PAGES.items(),
        ]
    ),
    dialogs={
        **_dialogs(
            {
                "roll": contexts.roll,
                "heroes": nothing_more,
                "make-hero": contexts.draft_hero,
                "describe": contexts.for_one,
                "animal": contexts.for_one,
                "item": gear.item,
                "coins": nothing_more,
                "buy": contexts.ware,
                "project": contexts.recipe,
                "fighter": fight.fighter,
                "close-in": fight.fighter,
                "help": contexts.for_one,
                "material": editors.material,
                "time": nothing_more,
            }
        ),
        **_dialogs(
            {
                "edit-person": editors.person_to_edit,
                "edit-item": gear.item_to_edit,
                "edit-organization": editors.organization,
                "edit-choice": editors.choice_to_edit,
                "edit-tables": editors.table_texts,
                "lineup": nothing_more,
                "rule-on": contexts.for_one,
            },
            gm_only=True,
        ),
        "search": Screen("dialogs/search.html", context=search.results),
        **story.DIALOGS,
        **common.DIALOGS,
    },
    gauges="smoke/gauges.html",
    styles=("smoke",),
)
WITHOUT_A_GM = without_a_gm(
    LAYOUT, story_page, Screen("book/casebook.html", "Casebook"), ("party", "craft")
)
