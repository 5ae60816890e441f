"""Suspicion, knowledge and proof, and how an adventure ends."""

import pytest

from tests.support.bench import Bench


def clue(id, gives, **more):
    return {"id": id, "route": "Somehow", "text": f"[{id}]", "gives": gives, **more}


SECRETS = [
    {
        "id": "arson",
        "title": "It was arson",
        "clues": [clue("soot", "suspicion"), clue("wick", "knowledge"), clue("letter", "proof")],
        "then": [{"sentiment": {"by": 1, "cause": "The truth"}}],
    },
    {
        "id": "miller",
        "title": "The miller did it",
        "clues": [clue("flour", "suspicion", enough_with="arson")],
    },
]
ENDINGS = [
    {"id": "fallen", "when": {"counter": "censors-able", "at_most": 0}},
    {"id": "solved", "when": {"knows": "arson"}},
    {"id": "proved", "when": {"proves": "arson"}},
]
EPILOGUE = [
    {"about": "The mill", "when": {"knows": "miller"}, "text": "It is sold."},
    {"about": "The mill", "text": "It grinds on."},
]


@pytest.fixture
def play():
    endings = [each | {"title": each["id"].title(), "text": "So."} for each in ENDINGS]
    return Bench(secrets=SECRETS, endings=endings, epilogue=EPILOGUE)


@pytest.mark.parametrize(
    ("id", "known", "proved"),
    [("soot", False, False), ("wick", True, False), ("letter", True, True)],
)
def test_a_clue_gives_suspicion_knowledge_or_proof(play, id, known, proved):
    play.act("give_clue", clue=id)
    assert (play.holds(knows="arson"), play.holds(proves="arson")) == (known, proved)
    assert ("It was arson" in play.told) == known
    assert play.holds(found=id) and f"[{id}]" in play.told


def test_a_clue_is_told_once_and_a_secret_has_its_consequences_once(play):
    play.happen({"clue": "wick"}, {"clue": "wick"}, {"clue": "letter"})
    assert (play.told.count("[wick]"), play.sentiment) == (1, 7)
    assert "already" in play.refused("give_clue", clue="wick")


@pytest.mark.parametrize("order", [("flour", "wick"), ("wick", "flour")])
def test_a_suspicion_is_enough_with_another_secret_until_that_is_taken_back(play, order):
    assert not play.act("give_clue", clue=order[0]).holds(knows="miller")
    assert play.act("give_clue", clue=order[1]).holds(knows="miller")
    play.act("give_clue", clue="wick", found=False)
    assert play.holds(none=[{"knows": "miller"}, {"knows": "arson"}], found="flour")


@pytest.mark.parametrize(
    ("clues", "ending", "mill"),
    [([], "filed", "It grinds on."), (["letter", "flour"], "solved", "It is sold.")],
)
def test_the_first_ending_and_the_first_passage_that_fit_are_told(play, clues, ending, mill):
    play.happen(*({"clue": id} for id in clues)).act("file_report")
    assert (play["stage"].ending, dict(play["stage"].epilogue)["The mill"]) == (ending, mill)
    assert "already over" in play.refused("file_report")


@pytest.mark.parametrize(
    ("state", "ending"), [("Psychosis", "fallen"), ("Captive", "fallen"), ("Asleep", "filed")]
)
def test_a_mad_or_captive_censor_is_lost(play, state, ending):
    assert play.afflict("ash", state).happen({"end": "It ends."})["stage"].ending == ending


def test_the_gm_can_refuse_a_report_or_declare_an_ending(play):
    play.answers.append("no")
    assert play.act("file_report")["stage"].ending is None
    assert play.act("declare_ending", ending="Flood")["stage"].ending_title == "Flood"


def test_the_epilogue_tells_of_everyone_who_rode_with_the_party_and_nobody_else(play):
    play.follower("kit")
    play.follower("lu", life="dead")
    play.follower("spy", heart={"turned_to": "the Guild"})
    play.person("osk")
    told = dict(play.act("award_cachet", cachet=3).act("file_report")["stage"].epilogue)
    fates = dict(reversed(line.split(": ")) for line in told["The company"].split("\n\n"))
    assert fates.keys() == {"Ash.", "Kit.", "Lu.", "Spy."} and len(set(fates.values())) == 4
    assert "the Guild" in fates["Spy."] and "3 Cachet" in told["The Citadel"]
