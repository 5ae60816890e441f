ANSEL = {"who": "censor-ansel"}


def test_penalties_add_up_and_may_take_a_total_below_1(gm, ana):
    gm.act("afflict", name="Jinx", **ANSEL)
    gm.act("afflict", name="Hex", **ANSEL)
    ana.act("check", [2, 4], 1, skill="acuity", **ANSEL)
    assert "loses, -3 to 1" in ana.log[-1]


def test_the_same_condition_does_not_stack(gm, ana):
    gm.act("afflict", name="Jinx", **ANSEL)
    gm.act("afflict", name="jinx", **ANSEL)
    ana.act("check", 4, 3, skill="acuity", **ANSEL)
    assert "matches, 3 to 3" in ana.log[-1]


def test_a_sleeper_tries_nothing_until_woken(gm, ana):
    gm.act("afflict", name="asleep", **ANSEL)
    assert "Asleep" in ana.refused("check", skill="acuity", **ANSEL)
    gm.act("lift_condition", name="asleep", **ANSEL)
    ana.act("check", skill="acuity", **ANSEL)


def test_the_lingering_have_no_skills(gm, ana):
    gm.act("afflict", name="Lingering", **ANSEL)
    assert set(ana.person("censor-ansel")["sheet"]["dice"].values()) == {"0"}


def test_crawling_skin_passes_at_dawn_and_a_hex_does_not(gm, ana):
    gm.act("afflict", name="Crawling skin", **ANSEL)
    gm.act("afflict", name="Hex", **ANSEL)
    gm.act("pass_time", watches=2)
    assert len(ana.person("censor-ansel")["conditions"]) == 2
    gm.act("pass_time")
    assert [each["name"] for each in ana.person("censor-ansel")["conditions"]] == ["Hex"]


def test_a_modifier_is_kept_small_enough_for_any_number_to_add_up(gm, ana):
    for modifier in ("21", "-600", "3d4", "d100"):
        gm.refused("afflict", name="Blessed", modifier=modifier, **ANSEL)
