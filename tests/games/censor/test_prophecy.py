ILM = "censor-ilm"


def ask(gm, *faces, who=ILM):
    gm.act("prophesy", *faces, who=who, question="Who sets the fires?")


def test_each_win_grows_the_die_as_far_as_d12_or_by_ruling_d20(gm, bo, truth):
    def grown():
        ask(gm, 2, 1)
        gm.act("pass_time", watches=3)
        return truth.person(ILM).skills["prophecy"]

    assert [grown() for _ in range(5)] == ["d6", "d8", "d10", "d12", "d12"]
    gm.act("set_switch", switch="rule-prophecy", value="d20")
    assert grown() == "d20"


def test_a_match_brings_nothing_and_spends_the_day(gm, bo, truth):
    ask(gm, 2, 2)
    assert (truth.person(ILM).skills["prophecy"], truth.person(ILM).conditions) == ("d4", ())
    assert "sees nothing" in bo.log[-1]
    assert "today" in bo.refused("prophesy", who=ILM, question="And now?")


def test_a_loss_is_madness_for_good(gm, bo):
    ask(gm, 1, 2)
    gm.act("pass_time", watches=90)
    assert "Psychosis" in bo.refused("check", who=ILM, skill="flute")


def test_others_risk_madness_too_but_not_the_ceramic_noblewoman(gm, truth):
    ask(gm, 1, 2, who="woad-hermit")
    ask(gm, 1, 2, who="exiled-noblewoman")
    assert truth.person("woad-hermit").conditions
    assert not truth.person("exiled-noblewoman").conditions


def test_nobody_prophesies_at_0_or_by_a_plain_check(ana, bo):
    assert "no Prophecy" in ana.refused("prophesy", who="censor-ansel", question="Why?")
    bo.refused("check", who=ILM, skill="prophecy")


def test_a_reading_is_shown_to_the_seers_player_alone(gm, ana, bo):
    gm.act("save_person", id="headman", met=True, corrupt=True, disloyal=False)
    bo.act("prophesy", 4, 1, who=ILM, subject="headman")
    assert bo.person("headman")["reading"].startswith("Loyal, but Corrupt")
    assert not ana.person("headman")["reading"]
    assert not any("Corrupt" in line for line in ana.log)


def test_the_gm_sets_the_die_against_a_players_question(gm, bo):
    bo.act("prophesy", "d20", 4, 19, who=ILM, question="What lies in the sanctum?")
    assert any("4 to 19" in line for line in gm.log)
    assert not any("4 to 19" in line for line in bo.log)
