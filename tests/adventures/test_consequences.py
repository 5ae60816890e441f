"""What the adventure must remember, and what it must stop offering."""

import pytest

from rolloff.games.censor import party
from rolloff.games.censor.combat.entities import PARTY
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.story.entities import Flag

ANSEL = "censor-ansel"


def kill(gm, id):
    gm.act("save_person", id=id, life="dead")


def test_no_weaver_no_monks_and_a_eulogy_disarm_the_hand_though_its_hall_stands(gm, tale):
    tale.given("alleys-watched", "sanctum-spied")
    tale.begin("the-meeting")
    kill(gm, "weaver")
    tale.accept("weaver-falls")
    tale.win("eulogy", "speak")
    assert "hand-broken" not in tale.truth.due
    tale.win("terms", "demand")
    before = tale.sentiment
    tale.accept("hand-broken")
    assert (tale.sentiment - before, tale.cachet, tale.is_open("the-meeting")) == (2, 6 + 3, False)
    gm.act("file_report")
    assert tale.stage.ending == "full_peace"


def test_the_poem_of_a_beaten_hand_does_not_land(tale):
    tale.given(hand_rooted_out=True, day=2)
    assert "poem-lands" not in tale.truth.due


def test_a_poem_that_has_landed_can_be_answered_after_the_hand_is_beaten(tale):
    tale.given(day=2)
    tale.accept("poem-lands")
    tale.given(hand_rooted_out=True)
    tale.choose("rival-poem", "answer", 4, 1, 1)
    assert tale.sentiment == 6 + 1


def test_a_captive_weaver_has_no_vision(gm, tale):
    gm.act("afflict", who="weaver", name="Captive")
    tale.given(drinkers_misread=True)
    tale.accept("falling-out")
    assert not any("sits up" in line or "Weaver sees" in line for line in gm.log)


def test_the_eulogy_saves_a_doomed_shrine(tale):
    tale.given(shrine_doomed=True, eulogy_given=True)
    assert "shrine-burns" not in tale.truth.due


def test_a_weaver_who_ran_from_home_is_not_there_until_the_hall_falls(tale):
    tale.win("the-glaze", "study")
    tale.win("the-foyer", "search")
    tale.choose("the-workroom", "attack")
    tale.fight("escaped")
    assert "has run" in tale.barred("the-workroom", "attack")
    tale.choose("the-meeting", "attack")
    tale.fight(weaver="escaped")
    tale.choose("the-workroom", "attack")
    assert tale.figures("weaver")


def test_a_quarrel_that_nobody_plays_for_comes_to_blood(tale, table_rolls):
    tale.begin("inn-quarrel")
    tale.given(day=2)
    table_rolls(2, 1)
    tale.accept("quarrel-left")
    assert (len(tale.truth.dead), "inn-burned" in tale.truth.flags) == (2, True)


@pytest.mark.parametrize(
    ("scene", "flag"),
    [
        ("inn-quarrel", "inn_burned"),
        ("housekeeping", "manor_burned"),
        ("unmasked", "champion_fought"),
        ("unmasked", "monks_overthrown"),
        ("evening-tune", "monks_overthrown"),
    ],
)
def test_a_scene_does_not_outlast_its_reason(gm, tale, scene, flag):
    gm.act("begin_scene", scene=scene)
    tale.given(**{flag: True})
    gm.act("pass_time")
    assert not tale.is_open(scene)


@pytest.mark.parametrize(
    ("scene", "who"),
    [
        ("two-drinkers", "gray-drinker"),
        ("two-hands", "young-drinker"),
        ("evening-tune", "threadplayer"),
    ],
)
def test_a_scene_does_not_outlive_its_people(gm, tale, scene, who):
    gm.act("begin_scene", scene=scene)
    kill(gm, who)
    gm.act("pass_time")
    assert not tale.is_open(scene)


def test_the_bog_gives_no_herbs_while_the_beast_guards_them(gm, tale):
    gm.act("travel", place="lowland-bog")
    assert "no reagents" in gm.refused("gather", who=ANSEL)
    tale.given("stumps-found")
    tale.choose("the-shell", "kill")
    gm.act("travel", place="lowland-bog")
    gm.act("gather", who=ANSEL)


def test_the_godbeast_takes_no_writ_and_lends_nothing_once_dead(gm, tale):
    tale.given("sanctum-spied")
    tale.win("terms", "demand")
    tale.enlist("godbeast")
    assert party.followers(tale.world) == []
    tale.choose("the-guest", "kill")
    assert not any(item.lends and item.quantity for item in party.possessions(tale.world))


def test_a_soul_lost_to_the_splinters_is_past_the_coin(tale, draft, table_rolls):
    [follower] = draft(1)
    tale.given(promenades_won=True, monks_hostile=True)
    tale.choose("the-basins", "cask")
    tale.choose("the-cliff", "storm")
    table_rolls(1)
    tale.win("the-doors", "cask")
    assert tale.truth.person(follower).died[1] == "ruin"


def test_under_the_partys_disruptor_the_parasites_come_out_and_the_godbeast_lives(gm, tale):
    gm.act("save_person", id=ANSEL, skills={"fetches_and_fetishes": "d20"})
    gm.act("make_fetish", 20, 1, who=ANSEL, design="disruptor")
    [box] = [each.id for each in tale.world.all(Fetish) if each.ours]
    for id in ("abbot", "wandering-mercenary"):
        kill(gm, id)
    tale.given(sanctum_monks=0, sanctum_hosts=0, host_umbraliths=0, sanctum_umbraliths=2)
    gm.act("afflict", who="umbralith", name="Unlucky", modifier="-20")
    gm.act("begin_scene", scene="the-stair")
    tale.choose("the-stair", "descend")
    gm.act("lay_trap", fetish=box, figure=tale.figures(side=PARTY)[0].id)
    gm.act("play_phase")
    gm.act("spring_trap", fetish=box)
    assert all(each.figure.is_helpless for each in tale.figures("umbralith"))
    gm.act("close_battle")
    assert {"godbeast-freed", "monks-overthrown"} <= tale.truth.flags
    assert (tale.under(ANSEL), tale.cachet) == ([], 6)


def enabled(seat, verb):
    return [each["args"] for each in seat.offers if each["action"] == verb and each["enabled"]]


def test_no_second_battle_is_offered_and_a_hidden_one_is_not_given_away(gm, ana, tale):
    tale.given(sentiment=0, watch=2)
    gm.act("begin_scene", scene="the-mud")
    before = ana.offers
    gm.act("set_up_battle", foes=[{"person": "monk"}])
    assert {each["choice"] for each in enabled(gm, "choose")} == {"search"}
    assert {"event": "militia-gathers"} not in enabled(gm, "settle_event")
    assert ana.offers == before
    gm.act("adjust_battle", shown=True)
    assert enabled(gm, "choose") == enabled(ana, "choose") == []


def test_no_choice_is_taken_after_the_ending(gm, tale):
    gm.act("file_report")
    assert "over" in tale.barred("street-flute", "play")


def test_a_weaver_left_lingering_is_in_the_partys_hands(gm, tale):
    gm.act("set_switch", switch="rule-cut-down", value="linger")
    tale.given("alleys-watched")
    tale.choose("the-meeting", "attack")
    tale.fight()
    assert "hand-broken" in tale.truth.due


def test_the_monks_turn_on_the_party_when_their_abbot_dies_out_of_battle(gm, tale):
    assert "abbot-slain" not in tale.truth.due
    kill(gm, "abbot")
    tale.accept("abbot-slain")
    assert "abbot-slain" not in tale.truth.due
    assert tale.truth.world.get(Flag, "monks-hostile").value


@pytest.mark.parametrize("met", [False, True])
def test_the_epilogue_names_the_weaver_only_to_a_party_that_knows_of_him(gm, tale, met):
    if met:
        gm.act("reveal", id="weaver")
    gm.act("file_report")
    assert any("Weaver" in about for about, _ in tale.stage.epilogue) == met
