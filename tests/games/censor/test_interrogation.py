"""Alchemy against Acuity, for a confession."""

import pytest

from tests.support.bench import Bench

HAND = {"id": "hand", "name": "Hand", "tags": ["hands"], "met": True, "skills": {"acuity": "d6"}}
DOSSIER = {
    "id": "on-hands",
    "of": "hands",
    "questioned": [{"say": "The cup is drained."}],
    "confesses": [{"say": "{who} names the hall.", "when": {"place": "town"}}],
}


@pytest.fixture
def play():
    play = Bench(people=[HAND], dossiers=[DOSSIER])
    play.person("osk", acuity="d6")
    play.dose("interrogation")
    return play


def question(play, subject, *faces):
    return play.act("interrogate", *faces, who="ash", subject=subject)


@pytest.mark.parametrize(("acuity", "talks", "sentiment"), [(3, 1, 6), (4, 0, 6), (5, 0, 4)])
def test_the_guilty_confess_on_a_win_and_a_loss_costs_2_sentiment(play, acuity, talks, sentiment):
    question(play, "hand", 4, acuity)
    assert (play.rolled, play.sentiment, play.doses) == ([8, 6], sentiment, [])
    assert ("Hand names the hall." in play.told, "drained" in play.told) == (talks, True)
    assert "dose" in play.refused("interrogate", who="ash", subject="osk")


@pytest.mark.parametrize(("acuity", "sentiment"), [(3, 4), (4, 6), (5, 4)])
def test_an_innocent_costs_2_and_never_4_and_a_tie_shows_nothing(play, acuity, sentiment):
    assert question(play, "osk", 4, acuity).sentiment == sentiment
    assert play.holds(counter="innocents-drugged", at_least=1)


@pytest.mark.parametrize(
    ("face", "left", "lives"),
    [
        (1, {"Fatal insomnia"}, ("alive", "dead")),
        (2, {"Psychosis"}, ("alive", "alive")),
        (3, {"Catatonia"}, ("alive", "alive")),
        (4, set(), ("dead", "dead")),
    ],
)
def test_a_natural_1_fails_even_on_a_tie_and_destroys_the_subject(play, face, left, lives):
    question(play, "hand", 1, 1, face)
    assert (play.under("hand"), play.sentiment) == (left, 4)
    assert (play["hand"].life, play.wait(21)["hand"].life) == lives
    play.dose("interrogation")
    assert "Hand" in play.refused("interrogate", who="ash", subject="hand")


def test_an_agent_names_their_master_and_is_no_innocent(play):
    play.follower("kit", heart={"disloyal": True, "agent_of": "the Guild"})
    assert "serving the Guild" in question(play, "kit", 4, 3).told
    assert play.sentiment == 6


def test_a_win_is_answered_even_where_the_adventure_has_nothing_to_say(play):
    assert "answers every question" in question(play.act("travel", place="road"), "hand", 4, 3).told


def test_a_heightened_dose_is_a_die_higher_and_a_mixed_one_does_both():
    play = Bench(people=[HAND])
    play.dose("interrogation", "interrogation")
    assert question(play, "hand", 10, 3).rolled == [10, 6]
    play.dose("interrogation", "suppressing")
    assert question(play, "hand", 4, 3).under("hand") == {"Asleep"}


def test_an_enemy_must_be_caught_first_and_nobody_questions_themselves(play):
    play.person("foe", enemy=True)
    play.follower("kit")
    assert "captive" in play.refused("interrogate", who="ash", subject="foe")
    assert "two" in play.refused("interrogate", who="kit", subject="kit")
    assert question(play.afflict("foe", "Captive"), "foe", 4, 3).sentiment == 6


def test_a_child_is_spared(play):
    play.person("pip", tags=["child"])
    assert play.refused("interrogate", who="ash", subject="pip") == "Pip is a child."
