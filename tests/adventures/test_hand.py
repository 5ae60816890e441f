"""Finding the Hand, fighting it, and what it does meanwhile."""

import pytest

from rolloff.games.censor.combat.entities import FOES, PARTY

ANSEL = "censor-ansel"


def test_a_drugged_hand_gives_up_the_meeting_places_and_the_leader(gm, tale):
    tale.begin("two-drinkers")
    hands = tale.truth.counter("hands-left")
    gm.act("interrogate", 6, 1, who=ANSEL, subject="young-drinker")
    assert all(map(tale.facts.knows, ("meeting-place", "old-house", "hands-master")))
    assert (tale.sentiment, tale.truth.counter("hands-left")) == (6, hands - 1)


def test_a_lulled_drinker_is_found_to_carry_a_saber(gm, tale):
    tale.begin("two-drinkers")
    tale.enlist("threadplayer")
    gm.act("lull", 12, 1, who="threadplayer", subject="gray-drinker")
    gm.act("search", subject="gray-drinker")
    assert tale.facts.proves("the-drinkers")


def test_a_turned_drinker_gives_the_hall_and_stays_out_of_it(tale):
    tale.win("two-drinkers", "listen")
    tale.win("two-hands", "divide")
    assert tale.facts.seen("alley-chimes")
    tale.choose("the-meeting", "attack")
    assert len(tale.figures()) == tale.truth.counter("hands-left")  # The Weaver makes it up.
    assert not tale.figures("gray-drinker")


def test_the_decoy_has_a_d6_reed_that_alerts_the_hand(tale):
    tale.choose("asking-around", "ask")
    tale.choose("the-hollow", "force", 6, 1)
    assert "Dying" in tale.under(ANSEL)
    assert "hand-alerted" in tale.truth.flags and tale.facts.knows("old-house")


def test_the_banshee_screams_at_everyone_with_a_d8(tale, bo):
    tale.reveal("blind-alleys")
    tale.choose("three-lanes", "corner", 8, 1, 8, 1)
    assert tale.under(ANSEL) == tale.under("censor-ilm") == ["Dying"]


def test_a_disarmed_banshee_gives_surprise_on_the_hall(gm, tale):
    tale.reveal("blind-alleys")
    tale.win("three-lanes", "feel")
    gm.act("disarm_fetish", 6, 1, who=ANSEL, fetish="alley-chimes")
    tale.choose("three-lanes", "corner")
    tale.choose("the-meeting", "attack")
    assert (tale.battle.unseen, tale.battle.traps) == (True, ())


def test_the_hall_has_the_weaver_his_foresight_his_poultice_and_the_banshee(tale):
    tale.choose("the-key", "escort")
    tale.given("alleys-followed", hand_foresees=1)
    tale.choose("the-meeting", "attack")
    [weaver] = tale.figures("weaver")
    assert 1 <= weaver.figure.gear.count("explosive+acid+fire-pot") <= 4
    assert "venom" in weaver.figure.knacks
    assert (tale.battle.foreseen, tale.battle.morale, len(tale.battle.traps)) == (FOES, "half", 1)
    assert tale.figures("monk", side=PARTY)


def test_rooting_out_takes_the_hall_and_the_weaver_and_pays_2_sentiment_and_3_cachet(tale):
    tale.given("alleys-followed")
    tale.choose("the-meeting", "attack")
    tale.fight(weaver="escaped")
    assert tale.truth.counter("hands-left") == 0
    assert tale.facts.knows("lacquer-source") and tale.facts.has("purse") == 4
    assert "hand-broken" not in tale.truth.due
    tale.win("the-foyer", "search")
    tale.choose("the-workroom", "seize")
    tale.fight("captured")
    tale.accept("weaver-falls", "hand-broken")
    tale.choose("the-prisoner", "send")
    assert (tale.sentiment, tale.cachet, tale.is_open("the-prisoner")) == (8, 3, False)


@pytest.mark.parametrize(("rescue", "lives"), [((6, 5), True), ((5, 6), False)])
def test_the_weavers_door_stops_a_heart(tale, bo, rescue, lives):
    tale.win("the-glaze", "study")
    tale.choose("the-foyer", "open", *rescue)
    assert tale.facts.alive(ANSEL) == lives
    assert tale.is_open("the-workroom")


def test_an_unwary_weaver_can_be_seized_and_his_poultice_taken(gm, tale):
    tale.win("the-glaze", "study")
    tale.win("the-foyer", "search")
    tale.choose("the-workroom", "seize", 6, 1)
    gm.act("search", subject="weaver")
    assert tale.facts.captive("weaver") and tale.facts.seen("blast-poultice")


def test_the_hand_strikes_every_third_day_and_the_third_leaves_a_prisoner(gm, tale):
    tale.given(sentiment=12, poem_answered=1, hands_fell_out=1)
    for day, watch, event in [(3, 0, "first"), (6, 2, "second"), (9, 0, "third")]:
        tale.given(day=day - 1, watch=watch)
        assert f"{event}-attack" not in tale.truth.due
        tale.given(day=day, watch=watch)
        tale.accept(f"{event}-attack")
    assert {"shrine-burned", "inn-burned"} <= tale.truth.flags and "headman" in tale.truth.dead
    assert tale.facts.captive("hand") and tale.facts.knows("meeting-place")
    tale.given(day=12)
    gm.act("pass_time", watches=3)
    tale.accept("hand-raid")
    assert tale.figures("hand") and tale.sentiment == 8


def test_attacks_outlive_the_weaver_until_a_eulogy_beats_a_d6(gm, tale):
    gm.act("save_person", id="weaver", life="dead")
    tale.accept("weaver-falls")
    tale.given(day=4)
    assert "first-attack" not in tale.truth.due
    tale.accept("stray-fires")
    tale.choose("eulogy", "speak", 6, 6)
    tale.given(day=7)
    assert "stray-fires" in tale.truth.due
    tale.choose("eulogy", "speak", 7, 6)
    assert "stray-fires" not in tale.truth.due
