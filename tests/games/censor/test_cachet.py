"""Cachet, letters to the Citadel, and Skill Investments."""

import pytest

from tests.support.bench import Bench

REWARDS = [
    {"id": "boluses", "cost": 2, "against": "d4", "by_margin": True},
    {"id": "team", "cost": 2, "against": "d6", "once": True, "then": [{"join": "nomads"}]},
    {"id": "delve", "cost": 4, "against": "d10", "delves": True},
]
REWARDS[0]["then"] = [{"give": {"dose": "bolus"}}]


@pytest.fixture
def play():
    play = Bench(
        people=[{"id": id, "name": id.title(), "tags": ["nomads"]} for id in ("ul", "bur")],
        bounties=[{"id": "beast", "deed": "Slaying the beast", "cachet": 6}],
        rewards=[each | {"name": each["id"].title()} for each in REWARDS],
        visions=[
            {"id": "who", "question": "Who?", "then": [{"say": "The miller."}]},
            {"id": "why", "question": "Why?", "then": [{"say": "A."}], "delve": [{"say": "Fog."}]},
        ],
    )
    play.follower("kit", prowess="d10")
    return play.act("award_cachet", bounty="beast")


def write(play, reward, *faces, **args):
    return play.act("write_letter", *faces, who="ash", reward=reward, **args)


def test_a_bounty_is_paid_once_with_as_many_investments_for_each_censor(play):
    assert "paid" in play.refused("award_cachet", bounty="beast")
    play.person("bo", censor=True, seat="gm")
    play.happen({"cachet": "beast"}).act("award_cachet", cachet=2)
    assert play["citadel"].cachet == 8
    assert [play[id].investments for id in ("ash", "bo", "kit")] == [8, 2, 0]


def test_as_many_boluses_come_in_three_days_as_the_poet_won_by(play):
    write(play, "boluses", 7, 2)
    assert (play.rolled, play["citadel"].cachet, play["ash"].investments) == ([8, 4], 4, 6)
    assert (play.wait(8).has("bolus"), play.wait(1).has("bolus")) == (0, 5)
    assert play.wait(9).has("bolus") == 5


@pytest.mark.parametrize("theirs", [3, 4])
def test_a_tie_or_a_loss_is_declined_and_costs_only_the_wait(play, theirs):
    play.act("set_switch", switch="rule-ties", value="roller")
    assert "on the road" in write(play, "team", 3, theirs).refused(
        "write_letter", who="ash", reward="boluses"
    )
    assert (play.wait(9)["citadel"].cachet, play["ul"].bond) == (6, None)
    assert write(play, "team", 3, 2)["citadel"].cachet == 4


def test_the_team_is_sent_once_and_stays_to_the_end(play):
    write(play, "team", 3, 2).wait(60)
    assert [play[id].bond.censor for id in ("ul", "bur")] == ["ash", "ash"]
    assert "only once" in play.refused("write_letter", who="ash", reward="team")


def test_dawn_still_comes_if_one_who_was_sent_for_cannot_serve(play):
    write(play, "team", 3, 2).gm("save_person", id="ul", enemy=True).wait(9)
    assert (play["ul"].in_party, play["bur"].in_party) == (False, True)


@pytest.mark.parametrize(("vision", "answer"), [("who", "The miller."), ("why", "Fog.")])
def test_a_delve_answers_one_question_at_no_risk(play, vision, answer):
    assert "question" in play.refused("write_letter", who="ash", reward="delve")
    assert write(play, "delve", 8, 7, vision=vision).rolled == [8, 10]
    assert play.wait(9).told.endswith(answer)
    assert "costs 4" in play.refused("write_letter", who="ash", reward="delve", vision="who")


def test_a_delve_for_the_partys_own_question_is_put_to_the_gm(play):
    assert "Is it so?" in write(play, "delve", 8, 7, question="Is it so?").wait(9).confided


def test_an_investment_raises_a_censors_or_a_followers_die_a_step_as_far_as_d12(play):
    play.act("invest", who="ash", skill="flute").act("invest", who="kit", skill="prowess")
    assert (play.die("ash", "flute"), play.die("kit", "prowess")) == ("d10", "d12")
    assert (play["ash"].investments, play["citadel"].cachet) == (4, 6)
    assert "d12" in play.refused("invest", who="kit", skill="prowess")


def test_an_investment_cannot_awaken_prophecy_or_buy_horse_archery(play):
    assert "from 0" in play.refused("invest", who="ash", skill="prophecy")
    assert "worked out" in play.refused("invest", who="ash", skill="horse_archery")
    play.act("award_cachet", cachet=-6)
    assert "no Skill Investment" in play.refused("invest", who="ash", skill="flute")


def test_investing_in_a_disguised_follower_raises_the_die_that_they_show(play):
    play.follower("spy", prowess="d12", cover={"prowess": "d6"})
    play.act("invest", who="spy", skill="prowess")
    assert play.told.endswith("from d6 to d8.") and play["spy"].skills["prowess"] == "d12"
