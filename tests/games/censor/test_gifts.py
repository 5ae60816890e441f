"""What certain followers can do that nobody else can. Those for battle are tested there."""

import pytest

from rolloff.games.censor.rules import loyalty
from tests.support.bench import Bench


def gifted(gift, **given):
    play = Bench()
    play.follower("kit", traits=[gift], **given)
    play.person("osk", acuity="d6", impersonation="d12")
    return play


def test_one_crafts_with_poetry_but_still_searches_with_fetches():
    play = gifted("crafts_with_poetry", poetry="d12")
    assert play.act("make_fetish", 11, 10, who="kit", design="banshee").rolled == [12, 10]
    assert play.act("search_for_fetishes", 1, who="kit").rolled == [4]


@pytest.mark.parametrize("face", [1, 2, 3, 4])
def test_one_is_touched_by_a_spirit_one_time_in_four_and_by_a_reed_always(face):
    play = gifted("spirit_ward")
    play.gm("spring_fetish", face, fetish=play.fetish("whisperer"), on=["kit"])
    assert (play.rolled, play.under("kit")) == ([4], {"Frightened"} if face == 1 else set())
    play.gm("spring_fetish", fetish=play.fetish("stunning-reed"), on=["kit"])
    assert "Dazed" in play.under("kit")


@pytest.mark.parametrize(("face", "left"), [(1, {"Dying"}), (2, set())])
def test_one_weaves_a_suit_a_day_which_stops_one_blow_19_times_in_20(face, left):
    play = gifted("makes_silk").act("weave_silk", who="kit", wearer="ash")
    assert "day 2" in play.refused("weave_silk", who="kit", wearer="kit")
    play.give("arsonizing", "ash", 6, 1, face)
    assert (play.rolled[2], play.under("ash"), play.has("silk")) == (20, left, 0)
    assert play.wait(3).act("weave_silk", who="kit", wearer="kit").has("silk") == 1


def test_one_hears_lies_with_impersonation():
    play = gifted("hears_lies", impersonation="d10")
    assert play.act("hear_out", 1, 2, who="kit", subject="osk").rolled == [10, 12]


def test_one_lacquers_a_single_dose_into_a_fetish():
    play = gifted("infuses")
    paper = play.fetish("jinx", ours=True, found=True)
    play.act("infuse", who="kit", fetish=paper, item=play.dose("suppressing"))
    assert play.doses == []
    assert "none yet" in play.refused("infuse", who="kit", fetish=paper, item=play.dose("ardor"))
    assert play.act("spring_fetish", fetish=paper, on=["osk"]).under("osk") == {"Jinx", "Asleep"}


@pytest.mark.parametrize(
    ("traits", "acuity", "left"), [([], 3, {"Asleep"}), ([], 4, set()), (["wary"], 3, set())]
)
def test_one_lulls_the_unwary_with_flute_against_acuity(traits, acuity, left):
    play = gifted("lulls", flute="d12").gm("save_person", id="osk", traits=traits)
    play.act("lull", 4, acuity, who="kit", subject="osk")
    assert (play.rolled, play.under("osk")) == ([12, 6], left)


def test_one_senses_hidden_fetishes_while_awake():
    play = gifted("senses_hidden")
    play.fetish("hex", place="road")
    play.afflict("kit", "Asleep").act("travel", place="road")
    assert not (play["trap"].found or play.holds(active="revealing"))
    play.wait(1).act("travel", place="town").act("travel", place="road")
    assert play["trap"].found and play.holds(active="revealing")


def test_an_adventure_can_ask_for_the_one_who_hums():
    assert gifted("hums").holds(along="hums") and not gifted("lulls").holds(along="hums")


def test_a_lawspeaker_is_heeded_as_a_censor_is():
    assert gifted("lawspeaker").act("declaim", 4, 3, who="kit", art="law").sentiment == 7
    assert "heeded" in gifted("lulls").refused("declaim", who="kit")


def test_one_is_corrupt_after_14_days_without_a_purses_worth_of_livestock():
    play = gifted("needs_livestock")
    assert [loyalty.is_corrupt(play["kit"], day) for day in (14, 15)] == [False, True]
    assert "purse" in play.refused("give_livestock", who="kit")
    play.item("purse", sort="purse")
    play.act("set_clock", day=15).act("give_livestock", who="kit")
    assert (loyalty.is_corrupt(play["kit"], 28), play.has("purse")) == (False, 0)


def test_the_steadfast_take_no_part_in_a_mutiny():
    assert not loyalty.is_disloyal(gifted("steadfast")["kit"], mutiny=True)
    assert loyalty.is_disloyal(gifted("hums")["kit"], mutiny=True)


@pytest.mark.parametrize(
    ("verb", "args"),
    [
        ("lull", {"subject": "osk"}),
        ("weave_silk", {"wearer": "osk"}),
        ("infuse", {"fetish": "trap", "item": "dose"}),
    ],
)
def test_nobody_else_has_them(verb, args):
    assert "gift" in gifted("hums").refused(verb, who="kit", **args)
