import pytest

AMOUNTS = {
    "melee": +1,
    "feast": +2,
    "leader": +3,
    "reward": +3,
    "revels": +3,
    "temple": +3,
    "victory": +3,
    "acclaim": +4,
    "undignified": -1,
    "absence": -2,
    "wrongdoing": -3,
    "retreat": -3,
    "starvation": -4,
    "suicidal": -4,
    "murder": -5,
}
FLUTE = {"cause": "resolve-flute", "who": "censor-ansel"}


def test_every_cause_moves_resolve_from_4_by_its_amount(gm, ana):
    listed = {each["cause"]["id"] for each in gm.game["resolve"]["causes"]}
    assert listed == {f"resolve-{cause}" for cause in [*AMOUNTS, "flute"]}
    for cause, amount in AMOUNTS.items():
        gm.act("apply_cause", cause=f"resolve-{cause}", which="The first")
        assert (cause, ana.level("resolve")) == (cause, 4 + amount)
        gm.do("/api/undo")


@pytest.mark.parametrize("cause", ["resolve-feast", "resolve-revels"])
def test_feasts_and_revels_count_once_in_two_weeks(gm, cause):
    gm.act("apply_cause", cause=cause)
    gm.act("set_clock", day=14)
    assert "day 15" in gm.refused("apply_cause", cause=cause)
    gm.act("set_clock", day=15)
    gm.act("apply_cause", cause=cause)


@pytest.mark.parametrize("cause", ["resolve-temple", "resolve-melee"])
def test_each_temple_and_each_battle_counts_once(gm, cause):
    gm.refused("apply_cause", cause=cause)
    gm.act("apply_cause", cause=cause, which="Red Gate")
    gm.refused("apply_cause", cause=cause, which=" red  gate")
    gm.act("apply_cause", cause=cause, which="Blue Gate")


def test_a_flute_that_beats_a_d4_gives_1_once_a_week(gm, ana):
    gm.act("apply_cause", 4, 4, **FLUTE)
    assert ana.level("resolve") == 4
    gm.act("apply_cause", 5, 4, **FLUTE)
    assert ana.level("resolve") == 5
    assert "day 8" in gm.refused("apply_cause", **FLUTE)


def test_resolve_stays_within_12_of_zero(gm):
    for by, bound in [(100, 12), (-100, -12)]:
        gm.act("shift", track="resolve", by=by)
        assert gm.level("resolve") == bound


def test_every_follower_is_disloyal_only_while_resolve_is_negative(gm, ana):
    gm.act("add_bodyguard", censor="censor-ansel")
    for value, flaws in [(0, []), (-1, ["Disloyal"]), (0, [])]:
        gm.act("set_track", track="resolve", value=value)
        assert gm.followers[0]["flaws"] == flaws
