"""What runs out as watches pass, the order of a dawn, and events."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.bench import Bench

DAY_2 = {"counter": "day", "at_least": 2}


def event(id, *then, when=DAY_2, **more):
    return {"id": id, "title": id.title(), "when": when, "then": then, **more}


def scene(*then, watches):
    choice = {"id": "go", "label": "Go", "watches": watches, "then": then}
    return {"id": "bog", "title": "Bog", "choices": [choice]}


@pytest.mark.parametrize(
    ("name", "watches", "life"),
    [
        ("Asleep", 1, "alive"),
        ("Ardor", 3, "alive"),
        ("Dying", 1, "dead"),
        ("Festering burns", 3, "dead"),
    ],
)
def test_a_condition_runs_its_course_and_a_fatal_one_kills(name, watches, life):
    play = Bench().afflict("ash", name)
    for _ in range(watches):
        assert (play.under("ash"), play["ash"].life) == ({name}, "alive")
        play.wait(1)
    assert play["ash"].life == life and (life == "dead" or not play.under("ash"))


@settings(max_examples=20)
@given(st.lists(st.integers(1, 5), min_size=1, max_size=4))
def test_time_does_the_same_in_one_leap_as_in_several(leaps):
    def lived(*leaps):
        play = Bench(
            events=[
                event("tax", {"sentiment": {"by": -1, "cause": "Tax"}}, every=2, at_dawn="plots")
            ]
        )
        play.give("ardor ardor", "ash")
        for leap in leaps:
            play.wait(leap)
        return play.now, play.sentiment, play.under("ash")

    watches = sum(leaps)
    expected = watches, 6 - (watches // 3 + 1) // 2, {"Ardor"} if watches < 6 else set()
    assert lived(*leaps) == lived(watches) == expected


def test_whoever_is_cut_down_in_a_long_scene_is_still_dying_at_its_end():
    play = Bench(scenes=[scene({"afflict": {"who": "followers", "condition": "Dying"}}, watches=2)])
    play.follower("kit")
    play.act("begin_scene", scene="bog").act("choose", scene="bog", choice="go")
    assert play.now == 2 and play.give("healing", "kit", 4, 1).wait(1)["kit"].life == "alive"


def test_whoever_is_killed_in_a_long_scene_can_still_be_given_the_coin():
    play = Bench(scenes=[scene({"kill": {"who": "followers", "by": "a rock"}}, watches=2)])
    play.follower("kit")
    play.act("begin_scene", scene="bog").act("choose", scene="bog", choice="go")
    assert play.give("coin", "kit", 1)["kit"].life == "alive"


def test_the_clock_stops_for_someone_cut_down_at_dawn():
    play = Bench()
    play.fetish("rupturing-reed", holder="ash", ours=True, found=True, made=1)
    play.wait(9, 1, 6, 1)
    assert (play.now, play["ash"].life, play.under("ash")) == (3, "alive", {"Dying"})


def test_the_clock_stops_when_the_adventure_ends():
    play = Bench(events=[event("recall", {"end": "Recalled."}, at_dawn="plots")])
    assert (play.wait(9).now, play.wait(6).now) == (3, 9)


def test_dawn_runs_expiry_arrivals_spying_plots_betrayal_and_hostility_in_that_order():
    stages = ["hostility", "betrayal", "plots", "spying"]
    play = Bench(
        events=[event(stage, {"confide": f"[{stage}]"}, at_dawn=stage) for stage in stages],
        rewards=[{"id": "tea", "name": "Tea", "cost": 0, "against": "d4", "days": 1}],
    )
    play.follower("spy", heart={"turned_to": "the Guild"})
    play.dose("healing", spoils=2)
    play.afflict("ash", "Ardor").act("write_letter", 2, 1, who="ash", reward="tea")
    play.entries.clear()
    said = " ".join(entry.text for _, entry in play.wait(3).entries)
    marks = ["Ardor", "Healing", "Tea", "[spying]", "[plots]", "Guild", "[betrayal]", "[hostility]"]
    assert sorted(marks, key=said.index) == marks


def test_the_players_digest_has_what_they_heard_and_the_gms_the_rest():
    secretly = {"sentiment": {"by": -1, "cause": "Slander", "secret": True}}
    play = Bench(
        events=[event("rumor", {"say": "Smoke."}, {"confide": "Arson."}, secretly, at_dawn="plots")]
    )
    digest = play.wait(4)["digest"]
    assert digest.public == ("Smoke.", "Sentiment falls from 6 to 5: Nobody can say why.")
    assert digest.secret == ("Arson.", "Sentiment falls from 6 to 5: Slander.")
    assert (play.wait(2)["digest"].day, play["digest"].public) == (3, ())


@pytest.mark.parametrize(
    ("face", "purses", "after"), [(2, 1, (1, 6)), (1, 1, (0, 6)), (1, 0, (0, 5))]
)
def test_each_seventh_day_the_corrupt_steal_or_prey_on_a_1_in_6(face, purses, after):
    play = Bench()
    play.follower("kit", heart={"corrupt": True})
    play.item("purse", sort="purse", quantity=purses)
    play.wait(17).wait(1, face)
    assert (play.rolled, (play.has("purse"), play.sentiment)) == ([6], after)
    assert "Kit" not in play.told


def test_by_a_switch_the_corrupt_wait_for_the_gm():
    play = Bench().act("set_switch", switch="rule-corruption", value="gm")
    play.follower("kit", heart={"corrupt": True})
    assert play.wait(18, ...).rolled == []


@pytest.mark.parametrize(("interrupts", "now"), [(True, 2), (False, 6)])
def test_an_interrupting_event_stops_the_clock_in_its_watch(interrupts, now):
    night = {"counter": "watch", "at_least": 2}
    assert Bench(events=[event("raid", when=night, interrupts=interrupts)]).wait(6).now == now


@pytest.fixture
def fire():
    shift = {"sentiment": {"by": -3, "cause": "Fire"}}
    unlit = {"say": "Never.", "when": {"place": "road"}}
    parts = unlit, {"say": "It burns."}, {"do": [shift, {"set": "burned"}]}
    return Bench(flags=[{"id": "burned", "label": "Burned"}], events=[event("fire", *parts)]).wait(
        3
    )


def test_the_gm_can_reword_an_event_change_its_cost_and_leave_parts_out(fire):
    fire.act("settle_event", event="fire", only=[0, 1], words={0: "It smokes."}, amounts={1: -1})
    assert (fire.sentiment, fire.holds(flag="burned")) == (5, False)
    assert "It smokes." in fire.told and "burns" not in fire.told
    assert "not due" in fire.refused("settle_event", event="fire")


def test_an_event_put_off_comes_back_tomorrow(fire):
    fire.act("settle_event", event="fire", tomorrow=True)
    assert "not due" in fire.wait(2).refused("settle_event", event="fire")
    assert fire.wait(1).act("settle_event", event="fire").sentiment == 3
