import pytest


def test_a_skipped_event_does_nothing_until_it_is_rearmed(gm, truth):
    gm.refused("settle_event", event="poem-lands")
    gm.act("pass_time", watches=3)
    gm.act("settle_event", event="poem-lands", accept=False)
    assert (gm.level("sentiment"), truth.due) == (6, set())
    gm.act("rearm", id="poem-lands")
    gm.act("settle_event", event="poem-lands")
    assert gm.level("sentiment") == 3


@pytest.mark.parametrize(("face", "die"), [(3, "d6"), (2, "d4"), (1, "d4")])
def test_the_falling_out_kills_d4_hands_and_the_weaver_scries_unharmed(
    gm, ana, truth, table_rolls, face, die
):
    gm.act("set_clock", day=4)
    hands, heard = truth.counter("hands-left"), ana.log
    table_rolls(3, face, 2)
    gm.act("settle_event", event="falling-out")
    assert truth.counter("hands-left") == hands - 3
    assert ("hand-foresees" in truth.flags) == (face == 3)
    weaver = truth.person("weaver")
    assert (weaver.skills["prophecy"], weaver.conditions) == (die, ())
    assert ana.log == heard


def test_the_shrine_fire_sets_a_d12_against_the_next_search_only(gm, ana, truth):
    gm.act("set_story", id="shrine-doomed", value=1)
    gm.act("settle_event", event="shrine-burns")
    assert "shrine-burns" not in truth.due
    gm.act("find_recruits", 8, 12, who="censor-ansel")
    assert ana.game["recruiting"]["search"]["challenge"]["against"] == "d8"


def test_stones_strike_d4_followers_and_kill_on_a_1_in_20(gm, draft, truth, table_rolls):
    followers = draft(5)
    gm.act("set_clock", day=2)
    gm.act("set_track", track="sentiment", value=4)
    table_rolls(3, 2, 1, 20)
    question = gm.act("settle_event", event="stoning")["question"]
    for option in (followers[3], followers[0], ""):
        question = gm.act("answer", question=question["id"], option=option)["question"]
    assert list(truth.dead) == [followers[0]]  # The GM's second pick met the 1.


def test_stones_come_once_a_day_in_town_at_sentiment_4(gm, draft, truth):
    draft(1)
    gm.act("set_clock", day=2)
    gm.act("set_track", track="sentiment", value=5)
    assert "stoning" not in truth.due
    gm.act("set_track", track="sentiment", value=4)
    gm.act("settle_event", event="stoning", accept=False)
    assert "stoning" not in truth.due
    gm.act("pass_time", watches=3)
    assert "stoning" in truth.due
    gm.act("travel", place="mine")
    assert "stoning" not in truth.due
