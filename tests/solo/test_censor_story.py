"""The referee of Investigating Censor: scenes, talk, sights and events."""

import pytest

from rolloff.games.censor.data.conditions import CAPTIVE
from rolloff.games.censor.skills import Die, Skill
from tests.solo.tables import ANSEL, KORRO, SECRET, SMITH, TESHI, VEY, choice, scene

CANNOT_WAIT = "This cannot wait. Choose what to do about it first."


def event(id, when, *then, **more):
    return {"id": id, "title": id.title(), "when": when, "then": [{"say": id}, *then]} | more


def sight(about, text, **more):
    return {"about": about, "text": text} | more


def among(told, *lines):
    return [line for line in told if line in lines]


def choices(player):
    return [each["args"]["choice"] for each in player.offered("choose") if each["enabled"]]


def also(player):
    return [each["scene"] for each in player.chapter["also"]]


# Gathering.


def test_nothing_happens_until_the_party_sets_out(gather):
    ana = gather(scenes=[scene("gate", choice("knock"))])
    assert ana.refused("set_out") == "Choose someone to play first."
    ana.join(ANSEL)
    assert ana.refused("travel", place="road") == ana.refused("pass_time") == "Set out first."
    assert not ana.heard("The gate scene.")
    assert "The gate scene." in ana.told("set_out")
    assert ana.refused("set_out") == "The party has set out already."


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_bodyguard_stands_in_for_each_censor_short_of_three(censors, count):
    ana = censors(party=(ANSEL, KORRO, TESHI)[:count])
    assert len(ana.followers) == 3 - count


def test_a_dead_bodyguard_is_not_replaced(censors):
    ana = censors(party=[ANSEL])
    ana.session.change(ana.followers[0]["id"], life="dead")
    ana.act("pass_time")
    assert len(ana.followers) == 1


def test_one_player_takes_three_censors_at_most(gather):
    ana = gather().join(ANSEL, KORRO, TESHI)
    assert "the party is made up" in ana.refused("take_censor", censor=VEY)


def test_after_setting_out_only_a_newcomer_takes_a_censor(censors):
    ana = censors(party=[ANSEL])
    assert "the party is made up" in ana.refused("take_censor", censor=VEY)
    bo = ana.session.seat("Bo", VEY)
    assert bo.person(VEY)["mine"]


# Scenes.


def test_scenes_open_in_the_order_written_and_those_of_the_place_first(censors):
    written = [scene("anywhere", choice("go"), place=None), scene("zeta", choice("go"))]
    ana = censors(scenes=[*written, scene("alpha", choice("go"))])
    assert (ana.chapter["scene"], also(ana)) == ("zeta", ["alpha", "anywhere"])
    assert "The alpha scene." in ana.choose("go")
    assert "The anywhere scene." in ana.choose("go")
    ana.choose("go")
    assert (ana.chapter["scene"], also(ana)) == (None, [])


def test_a_scene_waits_for_its_place_its_condition_or_its_summons(censors):
    ana = censors(
        flags="open",
        scenes=[
            scene("gate", choice("unlock", {"set": "open"})),
            scene("ghost", choice("go"), summoned=True),
            scene("yard", choice("call", {"begin": "ghost"}), when={"flag": "open"}),
            scene("ditch", choice("go"), place="road"),
        ],
    )
    assert also(ana) == []
    for id in ("ghost", "yard", "ditch", "nothing"):
        assert ana.refused("turn_to", scene=id) == "That is not on offer now."
    assert "The yard scene." in ana.choose("unlock")
    assert "The ghost scene." in ana.choose("call")
    assert "The ditch scene." in ana.told("travel", place="road")


def test_turning_between_scenes_reads_each_once_and_takes_no_time(censors):
    ana = censors(scenes=[scene("gate", choice("knock")), scene("well", choice("drink"))])
    assert ana.told("turn_to", scene="well") == ["The well scene."]
    assert ana.told("turn_to", scene="gate") == []
    assert (ana.chapter["scene"], also(ana), ana.game["clock"]["now"]) == ("gate", ["well"], 0)


def test_a_scene_of_no_place_comes_up_once_and_does_not_follow_the_party(censors):
    ana = censors(scenes=[scene("shop", choice("buy", repeat="freely"), place=None)])
    assert ana.chapter["scene"] == "shop"
    ana.act("travel", place="road")
    assert (ana.chapter["scene"], also(ana)) == (None, ["shop"])


def test_a_scene_is_retold_by_the_first_telling_that_holds(censors):
    retold = [
        {"when": {"flag": "flooded"}, "text": "It is under water."},
        {"when": {"flag": "burned"}, "text": "It is ash."},
        {"when": {"flag": "burned"}, "text": "It is soot."},
    ]
    ana = censors(
        flags="burned flooded",
        scenes=[
            scene("gate", choice("burn", {"set": "burned"})),
            scene("barn", choice("go"), retold=retold),
        ],
    )
    assert ana.choose("burn") == ["Burn", "It is ash."]
    assert [each["text"] for each in ana.game["scenes"] if each["id"] == "barn"] == ["It is ash."]


def test_a_choice_takes_its_watches_and_a_daily_one_comes_back_at_dawn(censors):
    ana = censors(scenes=[scene("field", choice("dig", watches=2, repeat="daily"))])
    ana.choose("dig")
    assert (ana.game["clock"]["now"], choices(ana)) == (2, [])
    ana.act("pass_time")
    assert (ana.chapter["scene"], choices(ana)) == ("field", ["dig"])


def test_a_deadly_choice_is_offered_with_its_warning_and_waits_for_nobody(censors):
    ana = censors(
        flags="leapt",
        scenes=[scene("cliff", choice("leap", {"set": "leapt"}, warning="It is far."))],
    )
    assert [each["warning"] for each in ana.offered("choose")] == ["It is far."]
    assert 'data-confirm="It is far."' in ana.page
    ana.choose("leap")
    assert (ana.session.flags, ana.view["questions"]) == ({"leapt"}, [])


def test_a_choice_names_whoever_of_a_friends_would_do_it_better(censors):
    rhyme = choice("rhyme", check={"skill": "poetry", "against": "d6"})
    ana = censors(party=[ANSEL], scenes=[scene("gate", rhyme)])
    bo = ana.session.seat("Bo", KORRO)
    assert "Ana could send Sister Ansel, with Poetry d10." in bo.page
    assert "could send" not in ana.page
    guard = ana.session[ana.followers[0]["id"]]
    ana.session.change(guard.id, skills=guard.skills | {Skill.POETRY: Die.D20})
    assert f"Ana could send {guard.name}, with Poetry d20." in bo.page


def test_a_friends_joining_leaves_the_scene_open_to_read(censors):
    ana = censors(party=[ANSEL], scenes=[scene("gate", choice("knock"), choice("wait"))])
    assert "<h2>Gate</h2>" in ana.session.seat("Bo", KORRO).page
    ana.choose("knock")
    assert "<summary>Gate</summary>" in ana.page


def test_places_heard_of_together_are_told_in_one_sentence(censors):
    look = choice("look", {"reveal": "cave"}, {"reveal": "mill"})
    ana = censors(places=[{"id": "mill", "name": "Mill"}], scenes=[scene("gate", look)])
    ana.choose("look")
    assert "The party learns of Cave and Mill." in ana.page


def test_a_pressing_scene_comes_first_and_holds_the_party(censors):
    ana = censors(
        flags="lit",
        scenes=[
            scene("gate", choice("light", {"set": "lit"}), choice("knock")),
            scene("fire", choice("douse"), pressing=True, when={"flag": "lit"}),
        ],
    )
    assert "The fire scene." in ana.choose("light")
    assert {
        ana.refused("travel", place="road"),
        ana.refused("pass_time"),
        ana.refused("turn_to", scene="gate"),
        ana.refused("choose", scene="gate", choice="knock"),
        ana.refused("file_report"),
    } == {CANNOT_WAIT}
    assert choices(ana) == ["douse"]
    ana.choose("douse")
    assert (ana.chapter["pressing"], choices(ana)) == (False, ["knock"])


def test_a_pressing_scene_with_no_open_choice_holds_nobody(censors):
    blocked = choice("douse", obstacles=[{"when": {"place": "town"}, "why": "No water."}])
    ana = censors(scenes=[scene("fire", blocked, pressing=True)])
    assert ana.heard("The fire scene.")
    ana.act("travel", place="road")
    assert ana.game["here"] == "road"


@pytest.mark.parametrize(("faces", "flags"), [((10, 1), {"saw"}), ((1, 8), set())])
def test_the_referee_makes_a_secret_roll_once_for_whoever_is_best(gather, faces, flags):
    check = {"skill": "acuity", "against": "d8", "seen": "gm", "win": [{"set": "saw"}]}
    notice = choice("notice", gm_only=True, repeat="freely", check=check)
    ana = gather(flags="saw", scenes=[scene("lane", notice, choice("walk", repeat="freely"))])
    told = ana.join(ANSEL, KORRO, TESHI).told("set_out", *faces)  # Only Teshi has a d10.
    assert (told, ana.session.flags) == (["You set out.", "The lane scene."], flags)
    ana.choose("walk", 10, 1)
    assert (ana.session.flags, choices(ana)) == (flags, ["walk"])
    assert ana.refused("choose", scene="lane", choice="notice", who=TESHI)


# Talk, leads and sights.


@pytest.fixture
def at_the_forge(censors):
    topics = [choice("greet"), choice("accuse", {"say": "He weeps."}, when={"found": "tracks"})]
    return censors(
        people=[SMITH],
        secrets=[SECRET],
        scenes=[
            scene("mud", choice("look", {"clue": "tracks"})),
            scene("forge", *topics, who="smith"),
        ],
    )


def test_talk_opens_when_it_is_turned_to_and_ends_on_taking_leave(at_the_forge):
    ana = at_the_forge
    assert ana.chapter["talk"] == [{"scene": "forge", "words": "Forge", "new": 1, "who": "smith"}]
    assert ana.told("turn_to", scene="forge") == ["The forge scene."]
    assert ana.chapter["talking"]
    ana.act("turn_to")
    assert (ana.chapter["talking"], choices(ana)) == (False, ["look"])


def test_a_topic_opens_with_its_clue(at_the_forge):
    ana = at_the_forge
    ana.act("turn_to", scene="forge")
    assert ana.refused("choose", scene="forge", choice="accuse")
    ana.choose("greet")
    ana.act("turn_to", scene="mud")
    assert [each["new"] for each in ana.chapter["talk"]] == [0]
    ana.choose("look")
    assert [each["new"] for each in ana.chapter["talk"]] == [1]
    ana.act("turn_to", scene="forge")
    assert "He weeps." in ana.choose("accuse")


def test_there_is_no_talk_with_someone_left_behind(at_the_forge):
    ana = at_the_forge
    ana.act("turn_to", scene="forge")
    ana.act("travel", place="road")
    assert (ana.chapter["scene"], ana.chapter["talk"], choices(ana)) == (None, [], [])
    assert ana.refused("turn_to", scene="forge") == "That is not on offer now."


def test_a_follower_can_be_talked_to_anywhere(at_the_forge):
    ana = at_the_forge
    ana.act("enlist", people=["smith"], censor=ANSEL)
    ana.act("travel", place="road")
    assert [each["who"] for each in ana.chapter["talk"]] == ["smith"]


def test_a_captive_has_the_talk_of_their_kind(censors):
    ana = censors(people=[SMITH | {"tags": ["thief"]}], scenes=[scene("plea", who="thief")])
    assert ana.chapter["talk"] == []
    ana.session.change("smith", conditions=(CAPTIVE,))
    assert [(each["scene"], each["who"]) for each in ana.chapter["talk"]] == [("plea", "smith")]


def test_a_lead_shows_while_it_holds_and_once_its_place_is_known(censors):
    ana = censors(
        flags="asked",
        scenes=[scene("gate", choice("ask", {"set": "asked"}, {"reveal": "cave"}))],
        leads=[
            {"text": "Search the cave.", "place": "cave"},
            {"text": "Ask at the gate.", "when": {"none": [{"flag": "asked"}]}},
        ],
    )
    assert ana.chapter["leads"] == [{"text": "Ask at the gate.", "place": None}]
    ana.choose("ask")
    assert ana.chapter["leads"] == [{"text": "Search the cave.", "place": "cave"}]
    assert "Search the cave." in ana.get("/table/casebook").text


def test_sights_are_told_once_each_and_never_two_on_a_subject_running(censors):
    sights = [sight("Sky", "Rain."), sight("Sky", "Hail."), sight("Dogs", "Barking.")]
    ana = censors(flags="war", sights=[sight("War", "Drums.", when={"flag": "war"}), *sights])
    every = ("Drums.", "Rain.", "Hail.", "Barking.")
    assert among(ana.log, *every) == []
    told = [among(ana.told("pass_time"), *every) for _ in range(4)]
    assert told == [["Rain."], ["Barking."], ["Hail."], []]


def test_a_sight_is_told_on_coming_back_but_not_on_a_first_visit(censors):
    ana = censors(sights=[sight("Sky", "Rain.")])
    assert "Rain." not in ana.told("travel", place="road")
    assert "Rain." in ana.told("travel", place="town")


# Events and visitors.


def test_events_happen_in_order_and_one_that_ends_the_adventure_last(censors):
    rung = {"flag": "rung"}
    ana = censors(
        flags="rung",
        scenes=[scene("bell", choice("ring", {"set": "rung"}))],
        events=[event("doom", rung, {"end": "So."}), event("owls", rung), event("bats", rung)],
    )
    assert among(ana.choose("ring"), "doom", "owls", "bats") == ["owls", "bats", "doom"]
    assert ana.view["ending"] == "home"


def lose(ana, *censors):
    for each in censors:
        ana.session.change(each, life="dead")
    return ana.told("pass_time")


def test_the_adventure_ends_with_its_last_censor(censors):
    ana = censors(party=[ANSEL, KORRO])
    lose(ana, ANSEL)
    assert ana.view["ending"] is None
    assert "The adventure ends: No Censor is left." in lose(ana, KORRO)


def test_the_adventures_own_ending_for_that_is_waited_for(censors):
    gone = {"counter": "censors-able", "at_most": 0}
    ana = censors(party=[ANSEL], events=[event("wake", gone, {"end": "So."}, at_dawn="plots")])
    lose(ana, ANSEL)
    assert "No Censor is fit to act." in ana.page
    assert "So. The adventure ends: Home Again." in ana.told("pass_time", watches=2)


def test_a_captive_censor_is_told_what_is_left_to_do(censors):
    ana = censors(party=[ANSEL])
    assert "No Censor is fit" not in ana.page
    ana.session.change(ANSEL, conditions=(CAPTIVE,))
    ana.act("pass_time")
    assert "see what comes of it, or file the report." in ana.page


def test_a_later_event_waits_for_the_watch_to_turn(censors):
    ana = censors(
        flags="rung",
        scenes=[scene("bell", choice("ring", {"set": "rung"}))],
        events=[event("echo", {"flag": "rung"}, later=True)],
    )
    assert "echo" not in ana.choose("ring") + ana.told("travel", place="road")
    assert "echo" in ana.told("pass_time")
    assert "echo" not in ana.told("pass_time")


def test_an_event_comes_again_after_its_days(censors):
    ana = censors(events=[event("market", {"place": "town"}, every=2)])
    assert ana.log.count("market") == 1
    assert ["market" in ana.told("pass_time", watches=3) for _ in range(2)] == [False, True]


def test_an_event_waits_for_a_pressing_scene(censors):
    fire = scene("fire", choice("shout", {"set": "heard"}), choice("douse"), pressing=True)
    ana = censors(flags="heard", scenes=[fire], events=[event("crowd", {"flag": "heard"})])
    assert "crowd" not in ana.choose("shout")
    assert "crowd" in ana.choose("douse")


def test_sleep_stops_for_an_event_that_interrupts(censors):
    ana = censors(events=[event("raid", {"counter": "watch", "at_least": 2}, interrupts=True)])
    assert "raid" in ana.told("pass_time", watches=3)
    assert ana.game["clock"]["now"] == 2


def test_one_visitor_comes_on_each_day_that_the_party_is_at_their_haunt(censors):
    names = ["tinker", "tailor"]
    rows = [{"person": id, "place": "road"} for id in names]
    table = {"id": "guests", "name": "Guests", "use": "visitors", "die": "d4", "haunt": "road"}
    ana = censors(people=[{"id": id, "name": id} for id in names], tables=[table | {"rows": rows}])

    def met():
        return sum(ana.person(id) is not None for id in names)

    assert met() == 0
    for place in ("road", "town", "road"):
        ana.act("travel", place=place)
        assert met() == 1
    for _ in range(2):  # By the second dawn the table has run out.
        ana.act("pass_time", watches=3)
        assert met() == 2
