import pytest

EFFECTS = ["Code of Silence", "Hail of Rocks", "Empty Streets", "The Monks Withdraw"]


def effects(seat):
    return [effect["name"] for effect in seat.game["sentiment"]["effects"]]


def test_each_cause_moves_sentiment_from_6_by_its_amount(gm, ana):
    amounts = {
        "disrespect": -2,
        "medical-aid": +1,
        "lender-stopped-bloody": +2,
        "rooting-out": +2,
        "bog-safe-both": +4,
        "hand-attack": -1,
    }
    for cause, amount in amounts.items():
        gm.act("apply_cause", cause=cause)
        assert (cause, ana.level("sentiment")) == (cause, 6 + amount)
        if amount > 0:
            gm.refused("apply_cause", cause=cause)
        gm.do("/api/undo")


def test_hostility_gathers_below_6_and_lifts_on_recovery(gm, ana):
    for value in (6, 5, 4, 3, 2, 5, 6):
        gm.act("set_track", track="sentiment", value=value)
        assert effects(ana) == EFFECTS[: 6 - value]


def test_the_two_worst_effects_are_known_only_to_the_gm(gm, ana):
    gm.act("set_track", track="sentiment", value=0)
    assert effects(gm) == [*EFFECTS, "Allies Turn", "Night Militias"]
    assert effects(ana) == EFFECTS
    assert not any("Militia" in line for line in ana.log)


@pytest.mark.parametrize(
    ("ruling", "then", "worst"), [("both", 10, 1), ("floor", 6, 1), ("gain", 10, -10)]
)
def test_a_safe_bog_gives_4_or_a_floor_of_1_or_both(gm, ruling, then, worst):
    gm.act("set_switch", switch="bog-reward", value=ruling)
    gm.act("apply_cause", cause=f"bog-safe-{ruling}")
    assert gm.level("sentiment") == then
    gm.act("shift", track="sentiment", by=-20)
    assert gm.level("sentiment") == worst


def test_a_bloodless_teahouse_gives_d4_and_1_and_is_paid_once(gm):
    gm.refused("apply_cause", cause="lender-stopped-flat")
    gm.act("apply_cause", 3, cause="lender-stopped-bloodless")
    assert gm.level("sentiment") == 10
    gm.act("set_switch", switch="teahouse-reward", value="flat")
    assert "already" in gm.refused("apply_cause", cause="lender-stopped-flat")


def test_the_teahouse_can_be_ruled_a_flat_2(gm):
    gm.act("set_switch", switch="teahouse-reward", value="flat")
    gm.act("apply_cause", cause="lender-stopped-flat")
    assert gm.level("sentiment") == 8


def test_a_poem_that_beats_a_d6_gives_1_once_a_week(gm, ana):
    gm.act("declaim", 7, 6, who="censor-ansel")
    assert ana.level("sentiment") == 7
    assert "day 8" in gm.refused("declaim", who="censor-ansel")


def test_players_see_a_secret_change_but_not_its_cause(gm, ana):
    gm.act("shift", track="sentiment", by=-1, cause="A follower steals", secret=True)
    assert ana.level("sentiment") == 5
    assert "steals" not in str([ana.view, ana.log])
