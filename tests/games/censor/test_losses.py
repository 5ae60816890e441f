"""The lingering, the captured, the mad and the dead."""

ANSEL, ILM = "censor-ansel", "censor-ilm"


def test_the_lingering_die_of_their_wounds_in_the_end(gm, ana, bo, truth, wait):
    gm.act("afflict", who=ILM, name="Lingering")
    wait(8)
    assert ILM not in truth.dead
    wait(1)
    assert ILM in truth.dead


def test_a_captive_censor_escapes_at_a_dawn(gm, ana, bo, truth, table_rolls):
    gm.act("afflict", who=ILM, name="Captive")
    for faces, held in [((3, 3), True), ((4, 3), False)]:
        table_rolls(*faces)
        gm.act("pass_time", watches=3)
        assert bool(truth.person(ILM).conditions) == held


def test_a_captive_is_not_there_to_be_stoned(gm, truth, draft):
    [follower] = draft(1)
    gm.act("afflict", who=follower, name="Captive")
    gm.act("set_track", track="sentiment", value=4)
    gm.act("settle_event", event="stoning")
    assert not any("survives" in line or "killed by" in line for line in gm.log)


def test_a_dead_censor_is_replaced_after_three_days(gm, ana, bo):
    gm.act("save_person", id=ILM, life="dead")
    gm.act("set_clock", day=3, watch=2)
    assert "day 4" in bo.refused("take_censor", censor="censor-vey")
    assert not any(each["enabled"] for each in bo.offers if each["action"] == "take_censor")
    gm.act("set_clock", day=4, watch=0)
    bo.act("take_censor", censor="censor-vey")


def test_the_gm_can_seat_a_new_censor_at_once(gm, bo):
    gm.act("save_person", id=ILM, life="dead")
    gm.act("take_censor", censor="censor-vey", seat=bo.id)


def test_a_mad_ally_does_not_go_home_as_if_nothing_had_happened(gm, ana):
    gm.act("enlist", people=["woad-hermit"], censor=ANSEL)
    gm.act("afflict", who="woad-hermit", name="Psychosis")
    gm.act("file_report")
    assert "never well again" in dict(gm.game["epilogue"])["Woad Hermit"]
