"""Hearing people out, playing to them and against them, searching them, and verse."""

import pytest

from tests.support.bench import Bench

SKILLS = {"impersonation": "d10", "acuity": "d6", "gambling": "d12", "poetry": "d10"}
DOSSIER = {
    "id": "on-liar",
    "of": "liar",
    "lies": [{"say": "The story slips.", "when": {"place": "town"}}],
    "searched": [{"say": "The hem is scorched."}],
    "freed": [{"say": "{who} runs home."}],
}


@pytest.fixture
def play():
    play = Bench(people=[{"id": "liar", "name": "Liar", "met": True}], dossiers=[DOSSIER])
    play.person("osk", **SKILLS)
    play.item("purse", sort="purse", quantity=3)
    return play


@pytest.mark.parametrize(("theirs", "read"), [(3, True), (4, False), (5, False)])
def test_acuity_must_beat_impersonation_to_judge_a_statement_once_a_day(play, theirs, read):
    play.answers += ["yes", "lie"]
    play.act("hear_out", 4, theirs, who="ash", subject="osk", statement="I was home")
    assert (play.rolled, "“I was home” is a lie" in play.told) == ([8, 10], read)
    assert "day 2" in play.refused("hear_out", who="ash", subject="osk")


@pytest.mark.parametrize(("place", "said"), [("temple", "The story slips."), ("road", "meant.")])
def test_the_adventure_says_what_is_heard_and_failing_that_the_gm(play, place, said):
    play.act("travel", place=place).act("hear_out", 4, 3, who="ash", subject="liar")
    assert play.told.endswith(said)


@pytest.mark.parametrize(("alacrity", "die"), [("acuity", 6), ("prowess", 4)])
def test_flute_against_alacrity_lowers_a_listeners_guard_for_a_day(play, alacrity, die):
    play.act("set_switch", switch="rule-alacrity", value=alacrity)
    play.act("play_for", 4, 3, who="ash", subject="osk")
    assert (play.rolled, play.die("osk", "impersonation")) == ([8, die], "d8")
    assert play.wait(3).die("osk", "impersonation") == "d10"


@pytest.mark.parametrize(("theirs", "purses"), [(3, 5), (4, 3), (5, 1)])
def test_gambling_wins_returns_or_loses_the_stake(play, theirs, purses):
    play.act("gamble", 4, theirs, who="ash", subject="osk", stake=2)
    assert (play.rolled, play.has("purse")) == ([8, 12], purses)


def test_nobody_stakes_what_they_lack_or_plays_the_party_for_its_own_money(play):
    play.follower("kit")
    assert "common" in play.refused("gamble", who="ash", subject="kit")
    play.act("gamble", 1, 2, who="ash", subject="osk")
    assert "purses" in play.refused("gamble", who="ash", subject="liar", stake=3)


@pytest.mark.parametrize("state", ["Asleep", "Captive"])
def test_searching_the_defenseless_lays_out_all_that_they_hid(play, state):
    saber = play.item("saber", holder="liar", secret=True)
    box = play.fetish("disruptor", holder="liar")
    assert "asleep, captive or dead" in play.refused("search", subject="liar")
    play.afflict("liar", state).act("search", subject="liar")
    assert play.holds(seen=saber) and play[box].ours and play.told.endswith("scorched.")


def test_a_captive_who_is_let_go_may_talk(play):
    assert "no captive" in play.refused("let_go", subject="liar")
    play.afflict("liar", "Captive").act("let_go", subject="liar")
    assert (play.under("liar"), play.told.endswith("Liar runs home.")) == (set(), True)


@pytest.mark.parametrize(("theirs", "sentiment"), [(3, 7), (5, 6)])
def test_poems_and_lawgiving_share_one_try_a_week_against_d6(play, theirs, sentiment):
    play.act("declaim", 4, theirs, who="ash")
    assert (play.rolled, play.sentiment, play.now) == ([8, 6], sentiment, 1)
    assert "day 8" in play.refused("declaim", who="ash", art="law")
    assert play.wait(20).act("declaim", 4, 3, who="ash", art="law").sentiment == sentiment + 1


def test_a_tied_poem_may_be_tried_again(play):
    assert play.act("declaim", 4, 4, who="ash").act("declaim", 4, 3, who="ash").sentiment == 7


@pytest.mark.parametrize(
    ("rival", "audience", "sentiment"), [(2, 2, 7), (3, 1, 6), (1, 3, 6), (4, 1, 5), (1, 4, 5)]
)
def test_a_contest_must_beat_both_rival_and_audience(play, rival, audience, sentiment):
    play.act("declaim", 3, rival, audience, who="ash", rival="osk")
    assert (play.rolled, play.sentiment) == ([8, 10, 4], sentiment)
