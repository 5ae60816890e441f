"""What the pages say around a battle of the adventure's own."""

import pytest


@pytest.fixture
def fought(gm, ana):
    """The party has four hunters, of whom one is down, and has taken a monk."""
    gm.act("draw", [1, 1, 2], table="concentrations", row=1)
    ana.act("draft_recruits", site="hunters-camp", censor="censor-ansel", count=4)
    gm.act("stage_battle", battle="stage-two")
    gm.act("adjust_battle", shown=True)
    figures = gm.game["battle"]["figures"]
    hunter = next(each for each in figures if each["squad"] == "Hunters")
    taken, *rest = (each["id"] for each in reversed(figures) if each["side"])
    gm.act("stop_fighting")
    gm.act("edit_figures", figures=[hunter["id"], *rest], state="cut_down")
    gm.act("edit_figures", figures=[taken], state="captured")
    return hunter["name"]


def main_of(seat, address):
    return seat.get(address).text.partition("<main")[2].partition("</main>")[0]


def test_the_gm_alone_reads_a_battles_notes(gm, ana):
    ruling = "a brazier bursts on contact"
    assert ruling in main_of(gm, "/table/prep")
    gm.act("stage_battle", battle="stage-two")
    gm.act("adjust_battle", shown=True)
    assert ruling in main_of(gm, "/table/battle")
    assert ruling not in ana.get("/table/battle").text + ana.get("/api/view").text


def test_everyone_sees_who_has_fallen_and_from_which_squad(gm, ana, fought):
    row = f'{fought} <span class="tag">Hunters</span><span class="tag bad">Dying'
    assert row in main_of(gm, "/table/battle")
    assert row in main_of(ana, "/table/battle")
    assert "give_dose" not in main_of(ana, "/table/battle")


def test_a_player_left_on_the_battle_page_reads_how_it_ended(gm, ana, fought):
    gm.act("close_battle")
    page = main_of(ana, "/table/battle")
    assert f"Dead: {fought}." in page and "The last brazier rolls" in page
    gm.act("pass_time", watches=1)
    assert fought not in main_of(ana, "/table/battle")


def test_captives_are_named_for_what_they_are_and_listed_wherever_the_party_goes(gm, ana, fought):
    gm.act("close_battle")
    assert "(Monk of the Inner Orchard)." in main_of(ana, "/table/battle")
    gm.act("travel", place="garden")
    captives = main_of(ana, "/table/people").partition('data-key="Captives" open')[2]
    assert "Monk of the Inner Orchard" in captives.partition("</details>")[0]


def test_a_fallen_madmans_brazier_stays_on_the_map(gm):
    gm.act("stage_battle", battle="stage-two")
    madmen = [each["id"] for each in gm.game["battle"]["figures"] if "brazier" in each["signs"]]
    gm.act("edit_figures", figures=madmen[:1], state="cut_down")
    assert main_of(gm, "/table/battle").count('class="brazier"') == len(madmen)


def test_the_dead_are_offered_neither_talk_nor_a_writ(gm, ana):
    offers = ("Open their topics", "Serve a Writ", "No Writ")
    assert any(each in main_of(gm, "/table/person?id=abbot") for each in offers)
    gm.act("save_person", id="abbot", life="dead")
    assert not any(each in main_of(gm, "/table/person?id=abbot") for each in offers)


def test_the_godbeasts_sight_is_offered_where_it_is_needed(gm, ana, bo):
    gm.act("begin_scene", scene="the-guest")
    assert "using=" in main_of(bo, "/table/scene")
    assert "instead, with no madness" in bo.get("/dialog/prophesy?who=censor-ilm").text


def test_a_pick_goes_by_squad_and_shows_the_die_that_matters(gm, ana, fought):
    gm.act("close_battle")
    gm.act("begin_scene", scene="the-workroom")
    dialog = ana.get("/dialog/pick?scene=the-workroom&choice=seize").text
    assert dialog.index("<legend>Censors") < dialog.index("<legend>Hunters")
    prowess = gm.person("censor-ansel")["sheet"]["dice"]["prowess"]
    assert "It takes Prowess." in dialog and f"Sister Ansel <small>{prowess}<" in dialog
