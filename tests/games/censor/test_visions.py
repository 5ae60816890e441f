"""Awakening Prophecy, the visions that an adventure offers, and borrowed dice."""

import pytest

from tests.support.bench import Bench

VISIONS = [
    {"id": "lair", "question": "Where?", "against": "d20", "then": [{"say": "{who} sees a pit."}]},
    {"id": "later", "question": "When?", "when": {"place": "road"}},
]


@pytest.fixture
def play():
    play = Bench(visions=VISIONS)
    play.follower("seer", prophecy="d8")
    return play


def test_an_entheogen_awakens_prophecy_at_d4_and_adds_nothing_to_a_seer(play):
    play.give("entheogen", "ash").give("entheogen", "seer").wait(3)
    assert (play.die("ash", "prophecy"), play.die("seer", "prophecy")) == ("d4", "d8")


@pytest.mark.parametrize(
    ("theirs", "sees", "die", "left"),
    [(4, True, "d10", set()), (5, False, "d8", set()), (6, False, "d8", {"Psychosis"})],
)
def test_a_vision_comes_with_growth_or_not_at_all_or_brings_madness(play, theirs, sees, die, left):
    play.act("prophesy", 5, theirs, who="seer", vision="lair")
    assert (play.rolled, "Seer sees a pit." in play.told) == ([8, 20], sees)
    assert (play.die("seer", "prophecy"), play.under("seer")) == (die, left)
    assert f"to {theirs}" not in play.told


def test_a_vision_not_yet_on_offer_is_refused_as_if_there_were_none(play):
    assert play.refused("prophesy", who="seer", vision="later") == play.refused(
        "prophesy", who="seer", vision="nothing"
    )


@pytest.mark.parametrize(("who", "die"), [("ash", "d4"), ("seer", "d8")])
@pytest.mark.parametrize("theirs", [14, 16])
def test_a_borrowed_die_is_safe_does_not_grow_and_is_a_catalyst(play, who, die, theirs):
    play.item("bulb", lends="d20")
    play.act("prophesy", 15, theirs, who=who, vision="lair", using="bulb")
    assert (play.rolled, play.die(who, "prophecy"), play.under(who)) == ([20, 20], die, set())
    assert (play.has("bulb"), "pit" in play.told) == (0, theirs == 14)


def test_only_what_lends_a_die_can_be_used(play):
    assert "no help" in play.refused("prophesy", who="seer", vision="lair", using=play.item("cup"))


def test_for_a_safe_seer_a_loss_closes_that_subject_for_seven_days(play):
    play.follower("doll", prophecy="d10", traits=["safe_prophecy"])
    play.act("prophesy", 1, 2, who="doll", vision="lair").wait(3)
    assert play.under("doll") == set()
    play.act("prophesy", 1, 1, who="doll", subject="seer").wait(17)
    assert "day 8" in play.refused("prophesy", who="doll", vision="lair")
    assert "pit" in play.wait(1).act("prophesy", 2, 1, who="doll", vision="lair").told


def test_a_hidden_seer_who_has_looked_today_does_not_stop_the_story(play):
    play.person("witch", prophecy="d4", met=False)
    scry = {"check": {"skill": "prophecy", "who": "witch", "seen": "gm"}}
    play.happen(scry, scry, {"say": "The night passes."}, faces=(2, 1))
    assert play.die("witch", "prophecy") == "d6" and play.told.endswith("The night passes.")
