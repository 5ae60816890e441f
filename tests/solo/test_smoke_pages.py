"""The Dowager of Sedgeby with no GM, as its pages show it to someone who plays four."""

import re

import pytest

from tests.solo.tables import BRANNOCH, ISAUDE, ODO, WREN, SoloSession, choice, scene


@pytest.fixture
def ana(tmp_path):
    with SoloSession.begin(tmp_path / "solo.rolloff", "smoke-starter") as session:
        session.ana.join(BRANNOCH, ISAUDE, ODO, WREN).act("set_out")
        yield session.ana


def come_to_town(ana):
    ana.session.change("crossed", value=True)
    ana.choose("walk-on")
    ana.choose("go")


def test_the_inn_comes_before_the_reeve_and_the_best_hero_goes(ana):
    assert "Odo Quillfeather harvests: Hedgerow" in ana.get("/table/craft").text
    come_to_town(ana)
    assert ana.chapter["scene"] == "the-inn"
    assert not ana.heard("one stool") and not ana.heard("There is the reeve.")
    assert "Isaude Marrable has <b>" in ana.get("/table/market").text
    ana.act("begin_talks", subject="anwick")
    assert re.findall(r"<b>(\w+) \w+ sizes up", ana.page) == ["Odo"]
    ana.act("size_up", who=ODO, subject="anwick")
    assert re.findall(r"<b>(\w+) \w+ sizes up", ana.page) == ["Isaude"]


def test_nothing_is_offered_that_needs_a_gm_and_the_gauge_shows_the_worst_hurt(ana):
    ana.session.change(WREN, wounds=20)
    addresses = ["/table/party", f"/dialog/help?who={BRANNOCH}", "/dialog/time"]
    pages = "".join(ana.get(each).text for each in addresses)
    assert re.findall("draw_support|draw_on|Take an animal|The GM is asked", pages) == []
    assert re.search(r'Least Health</span><span class="value">(\d+)', pages)[1] == "6"


def test_a_choice_names_a_friends_hero_who_is_better_at_it(heroes):
    heave = choice("heave", check={"skill": "Athletics"})
    ana = heroes([ODO], scenes=[scene("ditch", heave)])
    bo = ana.session.seat("Bo", BRANNOCH)
    assert "Bo could send Brannoch Tull, with Athletics +4." in ana.page
    assert "could send" not in bo.page


def test_what_closes_a_scene_is_told_before_the_next_and_not_under_it(heroes):
    own_up = choice("own-up", {"say": "He confesses."}, {"set": "confessed"})
    cell = scene("cell", own_up, until={"flag": "confessed"})
    ana = heroes([ODO], flags="confessed", scenes=[scene("inn", choice("drink")), cell])
    ana.act("turn_to", scene="cell")
    ana.choose("own-up")
    assert ana.chapter["scene"] == "inn"
    assert ana.page.index("He confesses.") < ana.page.index("The inn scene.")
