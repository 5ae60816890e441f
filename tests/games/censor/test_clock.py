import pytest


def now(seat):
    clock = seat.game["clock"]
    return clock["day"], clock["watch"]


def test_a_day_has_three_watches(gm):
    for moment in [(1, "afternoon"), (1, "night"), (2, "morning")]:
        gm.act("pass_time")
        assert now(gm) == moment


def test_by_ruling_only_the_gm_moves_the_clock(gm, ana):
    gm.act("set_switch", switch="rule-clock", value="gm")
    gm.act("seek_allies", 1, 2, who="censor-ansel")
    assert now(ana) == (1, "morning")
    assert "today" in gm.refused("seek_allies", who="censor-ansel")


def test_every_two_weeks_from_home_cost_2_resolve(ana, draft, wait):
    draft(1)
    for days, resolve in [(13, 4), (1, 2), (13, 2), (1, 0)]:
        wait(3 * days)
        assert ana.level("resolve") == resolve


@pytest.mark.parametrize(
    ("size", "ruling", "cost"), [(34, "on", 0), (35, "on", 1), (45, "on", 2), (45, "off", 0)]
)
def test_each_full_ten_above_25_costs_1_resolve_a_week(gm, ana, draft, wait, size, ruling, cost):
    gm.act("set_switch", switch="rule-upkeep", value=ruling)
    draft(25)
    draft(size - 25)
    wait(3 * 8)
    assert ana.level("resolve") == 4 - cost
