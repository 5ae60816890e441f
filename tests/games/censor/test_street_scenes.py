"""The rival poem, the street flute and the signal at the crossroads."""

import pytest

ANSEL = "censor-ansel"
POEM = {"scene": "rival-poem", "choice": "answer", "who": ANSEL}
FLUTE = {"scene": "street-flute", "choice": "play", "who": ANSEL}
CROSSROADS = {"scene": "busy-crossroads", "who": ANSEL}


@pytest.mark.parametrize("timing", ["second-day", "at-once"])
@pytest.mark.parametrize(("face", "sentiment"), [(6, 7), (5, 6), (4, 3)])
def test_the_poem_leaves_7_on_a_win_6_on_a_match_and_3_on_a_loss(
    gm, ana, truth, timing, face, sentiment
):
    gm.act("set_switch", switch="poem-timing", value=timing)
    assert ("poem-lands" in truth.due) == (timing == "at-once")
    if timing == "at-once":
        gm.act("settle_event", event="poem-lands")
    gm.act("begin_scene", scene="rival-poem")
    ana.act("choose", face, 5, 2, **POEM)
    gm.act("pass_time", watches=2)
    if "poem-lands" in truth.due:
        gm.act("settle_event", event="poem-lands")
    assert ana.level("sentiment") == sentiment


def test_a_lost_poem_may_be_tried_again_the_next_day(gm, ana):
    gm.act("begin_scene", scene="rival-poem")
    ana.act("choose", 3, 1, 4, **POEM)
    assert "today" in ana.refused("choose", **POEM)
    gm.act("pass_time", watches=2)
    ana.act("choose", 5, 1, 4, **POEM)
    assert ana.level("sentiment") == 7


def test_a_matched_poem_keeps_its_meaning_whatever_the_ruling_on_ties(gm, ana):
    gm.act("set_switch", switch="rule-ties", value="roller")
    gm.act("begin_scene", scene="rival-poem")
    ana.act("choose", 5, 5, 2, **POEM)
    assert ana.level("sentiment") == 6


@pytest.mark.parametrize(("face", "sentiment"), [(4, 7), (3, 6), (2, 6)])
def test_a_street_flute_that_beats_a_d4_gives_1(gm, ana, face, sentiment):
    gm.act("begin_scene", scene="street-flute")
    ana.act("choose", face, 3, **FLUTE)
    assert ana.level("sentiment") == sentiment
    assert bool(ana.game["scenes"]) == (sentiment == 6)


def test_nobody_hears_a_flute_in_deserted_streets(gm, ana):
    gm.act("begin_scene", scene="street-flute")
    gm.act("set_track", track="sentiment", value=3)
    assert "deserted" in ana.refused("choose", **FLUTE)


@pytest.mark.parametrize(("choice", "faces"), [(FLUTE, [9, 1]), (POEM, [9, 1, 1])])
def test_a_scene_begun_again_does_not_pay_twice(gm, ana, choice, faces):
    gm.act("begin_scene", scene=choice["scene"])
    ana.act("choose", *faces, **choice)
    gm.act("pass_time", watches=3)
    gm.act("begin_scene", scene=choice["scene"])
    ana.refused("choose", **choice)


@pytest.mark.parametrize(("face", "burns"), [(7, True), (8, False)])
def test_a_missed_signal_dooms_the_shrine_and_a_match_does_not(gm, ana, truth, face, burns):
    gm.act("begin_scene", scene="busy-crossroads")
    ana.refused("choose", choice="notice", **CROSSROADS)
    ana.refused("choose", choice="follow", **CROSSROADS)
    gm.act("choose", face, 8, choice="notice", **CROSSROADS)
    assert ("shrine-burns" in truth.due) == burns
    assert not any("signal" in line for line in ana.log)


@pytest.mark.parametrize(
    ("face", "found", "burns"), [(6, True, False), (5, False, False), (4, False, True)]
)
def test_following_the_man_finds_the_hall_or_dooms_the_shrine(gm, ana, truth, face, found, burns):
    gm.act("begin_scene", scene="busy-crossroads")
    gm.act("choose", 8, 7, choice="notice", **CROSSROADS)
    ana.act("choose", face, 5, choice="follow", **CROSSROADS)
    assert any(place["id"] == "hall-of-hands" for place in ana.game["places"]) == found
    assert ("shrine-burns" in truth.due) == burns
    assert not ana.game["scenes"]


def test_letting_him_go_dooms_the_shrine(gm, ana, truth):
    gm.act("begin_scene", scene="busy-crossroads")
    gm.act("choose", 8, 7, choice="notice", **CROSSROADS)
    ana.act("choose", scene="busy-crossroads", choice="let-go")
    assert "shrine-burns" in truth.due
