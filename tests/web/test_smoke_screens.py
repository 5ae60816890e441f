import shutil
from pathlib import Path

import pytest

from tests.support import sedgeby
from tests.support.sedgeby import WREN


@pytest.fixture
def campaign(originals, tmp_path):
    return shutil.copy(originals / "smoke-starter", tmp_path / "evening.rolloff")


def test_every_screen_draws_at_every_moment_for_those_who_may_see_it(session, gm):
    _, bo = sedgeby.reach_the_foundry(session)
    watcher = session.seat("Cy")
    for moment in sedgeby.moments(session):
        for address, gm_only in sedgeby.addresses(gm):
            assert gm.get(address).status_code == 200, (moment, address)
            assert bo.get(address).status_code == (403 if gm_only else 200), (moment, address)
            if address.startswith("/table") and not (gm_only or "improve" in address):
                assert watcher.get(address).status_code == 200, (moment, address)


def test_what_people_type_stays_text(session, gm):
    markup = "'\"><img src=x onerror=alert(1)>"
    _, bo = sedgeby.reach_the_foundry(session)
    bo.act("describe", who=WREN, name=markup, role=markup, description=markup)
    gm.act("save_character", id="hesper", name=markup, languages=[markup], passions=[markup])
    gm.act("save_item", name=markup, about=markup, holder=WREN)
    gm.act("save_material", id="claims", name=markup, description=markup, notes=markup)
    gm.act("save_organization", id="company", name=markup, obligation=markup)
    gm.act("replace_tables", tables={"ranks": "name,prestige,bonus,coppers\n<img src=x>,0,1,2"})
    gm.act("grant_advantage", who=WREN, label=markup, bonus=1)
    bo.act("research", who=WREN, question=markup, materials=["claims"])
    gm.act("begin_talks", subject="hesper")
    for fighting in (False, True):
        if fighting:
            gm.act("start_fight", name=markup, chokepoint=markup, foes=[{"who": "hesper"}])
        for address, _ in sedgeby.addresses(gm):
            assert "<img src=x" not in gm.get(address).text, address
    assert "&lt;img" in gm.get("/table/fight").text


def test_a_fault_is_told_once(session, gm):
    sedgeby.reach_the_foundry(session)
    [armor] = [i for i in gm.game["now"]["sheets"][WREN]["items"] if i["ware"] == "boiled leather"]
    gm.act("save_item", item=armor["id"], wear=2)
    assert gm.get(f"/table/gear?who={WREN}").text.lower().count("broken") == 1
    gm.act("begin_talks", subject="hesper")
    clock = gm.get("/dialog/time").text
    assert clock.count("come first") == 1 and "Let it pass" not in clock
    assert gm.refused("replace_tables") == "No table has been changed."


def test_the_manuals_table_of_ranks_is_complete(gm):
    manual = (Path(__file__).parents[2] / "docs" / "smoke-tables.md").read_text("utf-8")
    gm.act("replace_tables", tables={"ranks": manual.split("```csv\n")[1].split("```")[0]})
    assert "A bunk, a meal and a fair hearing" in gm.get("/table/tables?open=ranks").text


def test_the_other_games_battle_map_is_politely_missing(gm):
    for reply in (gm.get("/api/battle/options"), gm.post("/api/battle/ping", at=[1, 1])):
        assert (reply.status_code, reply.json()["detail"]) == (404, "This game has no battle map.")


def test_the_api_page_is_for_the_game_being_played(gm):
    def verbs(**query):
        return {
            path.rpartition("/")[2] for path in gm.get("/openapi.json", **query).json()["paths"]
        }

    assert {"sway", "note"} <= verbs() and "prophesy" not in verbs()
    assert "prophesy" in verbs(game="censor") and "sway" not in verbs(game="censor")
    assert gm.get("/openapi.json?game=chess").status_code == 404


def test_the_small_hours_are_remarked_on(session, gm):
    bo = session.seat("Bo")
    bo.act("take_hero", hero=WREN)
    gm.act("pass_time", hours=15)
    gm.act("begin_scene", scene="the-reeve")
    assert "Sleep until dawn" not in bo.get("/table/scene").text
    gm.act("pass_time", hours=2)
    gm.act("begin_scene", scene="the-belfry")
    page = bo.get("/table/scene").text
    assert "It is 1 am" in page and "Sleep until dawn" in page
    assert "nightgown" in page and "fully dressed" not in page


def test_the_starters_heroes_are_in_the_company_from_the_first(session):
    bo = session.seat("Bo")
    bo.act("take_hero", hero=WREN)
    assert bo.game["now"]["sheets"][WREN]["member"]["organization"] == "company"


def test_craft_says_what_a_harvest_yields_and_what_haste_saves(session):
    _, bo = sedgeby.reach_the_foundry(session)
    page = bo.get("/table/craft").text
    assert "to win. For Bell bronze" in page
    assert page.index('data-key="town bell"') < page.index('data-key="dagger"')
    assert "Hurry: 10 days" in bo.get(f"/dialog/project?who={WREN}&recipe=town bell").text


def test_the_form_for_a_choice_shows_what_the_adventure_wrote(gm):
    form = gm.get("/dialog/edit-choice?scene=the-road&id=heave").text
    assert "It comes free with a belch" in form and 'value="athletics" selected' in form


def test_ready_fights_are_listed_as_the_adventure_has_them(gm):
    assert [each["id"] for each in gm.game["plot"]["fights"]][:2] == ["toll-bridge", "thicket"]
