"""Investigating Censor's pages and dialogs."""

from itertools import groupby

from rolloff.engine.words import slug
from rolloff.games.censor import skills
from rolloff.games.censor.data.conditions import CONDITIONS
from rolloff.games.censor.data.traits import TRAITS
from rolloff.games.censor.designs import DESIGNS
from rolloff.games.censor.entities.trackers import WATCHES, Clock
from rolloff.games.censor.offers.people import cannot_take
from rolloff.games.censor.offers.story import warning_for
from rolloff.games.censor.tinctures import BREWED
from rolloff.games.censor.views import hazards
from rolloff.games.censor.views.candidates import candidates, cannot_roll
from rolloff.games.censor.views.citadel import investments
from rolloff.games.censor.views.dealings import dealings_with
from rolloff.games.censor.views.remedies import remedies
from rolloff.grid.terrain import Terrain
from rolloff.web import common, story
from rolloff.web.book import without_a_gm
from rolloff.web.censor import board, book, clues, contexts, errands, rolls, search
from rolloff.web.layout import Layout, Screen, nothing_more
from rolloff.web.templating import templates

templates.globals["censor"] = {
    "skills": skills,
    "dice": list(skills.Die),
    "conditions": CONDITIONS,
    "watches": WATCHES,
    "slug": slug,
    "candidates": candidates,
    "cannot_roll": cannot_roll,
    "cannot_take": cannot_take,
    "warning_for": warning_for,
    "dealings_with": dealings_with,
    "investments": investments,
    "remedies": remedies,
    "hazards": hazards,
    "brewed": BREWED,
    "designs": DESIGNS,
    "designs_by_form": {
        form: list(tiers) for form, tiers in groupby(DESIGNS.items(), lambda each: each[1].form)
    },
    "traits": TRAITS,
    "layers_of": lambda grid: board.layers(
        Terrain(grid.rows, grid.walls, grid.doors), grid.open_doors, ()
    ),
    "moment": Clock.at,
}

LAYOUT = Layout(
    pages={
        "scene": Screen("censor/pages/scene.html", "Scene", contexts.stage, on_phone_bar=True),
        "map": Screen("pages/map.html", "Map", on_phone_bar=True),
        "party": Screen("censor/pages/party.html", "Party", contexts.party, on_phone_bar=True),
        "battle": Screen("censor/pages/battle.html", "Battle", board.page, on_phone_bar=True),
        "recruit": Screen("censor/pages/recruit.html", "Recruit"),
        "workshop": Screen("censor/pages/workshop.html", "Workshop"),
        "clues": Screen("censor/pages/clues.html", "Clues", clues.page),
        "citadel": Screen("censor/pages/citadel.html", "Citadel", contexts.party),
        "people": Screen("censor/pages/people.html", "People", contexts.people),
        "person": Screen("censor/pages/person.html", "Person", contexts.person, tab="people"),
        "trackers": Screen("censor/pages/trackers.html", "Trackers"),
        "prep": Screen("censor/pages/prep.html", "Prep", gm_only=True),
        "script": Screen("censor/pages/script.html", "Scene", story.scene, True, tab="prep"),
        "rules": story.RULES,
        **common.PAGES,
    },
    dialogs={
        "roll": Screen("censor/dialogs/roll.html", context=rolls.check),
        "prophesy": Screen("censor/dialogs/prophesy.html", context=rolls.prophecy),
        "who": Screen("censor/dialogs/who.html", context=rolls.who_tries),
        "pick": Screen("censor/dialogs/pick.html", context=rolls.who_is_picked),
        "errand": Screen("censor/dialogs/errand.html", context=errands.errand),
        "dose": Screen("censor/dialogs/dose.html", context=errands.dose),
        "fetish": Screen("censor/dialogs/fetish.html", context=errands.fetish),
        "censors": Screen("censor/dialogs/censors.html"),
        "make-censor": Screen("censor/dialogs/make-censor.html", context=contexts.making),
        "describe": Screen("censor/dialogs/describe.html", context=contexts.person),
        "item": Screen("censor/dialogs/item.html", context=contexts.item),
        "battle-dice": Screen("censor/dialogs/battle-dice.html", context=board.last_dice),
        "figure": Screen("censor/dialogs/figure.html", context=board.figure),
        "search": Screen("dialogs/search.html", context=search.results),
        **{
            name: Screen(f"censor/dialogs/{name}.html", context=context, gm_only=True)
            for name, context in {
                "edit-person": contexts.person_to_edit,
                "edit-choice": contexts.choice_to_edit,
                "add-figures": nothing_more,
                "blast": board.blast,
                "afflict": contexts.person,
                "cause": contexts.cause,
                "event": contexts.event,
            }.items()
        },
        **story.DIALOGS,
        **common.DIALOGS,
    },
    gauges="censor/gauges.html",
    styles=("battle", "crafts"),
)
WITHOUT_A_GM = without_a_gm(
    LAYOUT,
    book.page,
    Screen("book/casebook.html", "Casebook", clues.page),
    ("party", "map"),
    "clues",
)
