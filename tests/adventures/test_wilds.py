"""The teahouse, the bog, the elixirbulb and the Citadel's rewards."""

import pytest

ANSEL, ILM = "censor-ansel", "censor-ilm"


@pytest.fixture
def tale(tale):
    tale.choose("asking-around", "ask")
    return tale


@pytest.mark.parametrize(
    ("way", "faces", "purses"), [("wager", [6, 1], 4), ("law", [9, 8], 4), ("buy", [], 1)]
)
def test_a_bloodless_end_to_the_loans_gives_d4_and_1(tale, way, faces, purses):
    tale.choose("the-cups", way, *faces, 4)
    assert (tale.sentiment, tale.facts.has("purse")) == (11, purses)
    assert "teahouse-burned" not in tale.truth.flags and "lender-gone" not in tale.truth.due


def test_deaths_at_the_teahouse_give_2_and_burn_it(tale):
    tale.choose("the-cups", "force")
    assert 3 <= len(tale.figures("hanger-on")) <= 18
    tale.fight()
    assert tale.sentiment == 8 and "teahouse-burned" in tale.truth.flags


def test_the_courtesan_sells_at_the_teahouse_and_on_the_road(gm, tale):
    tale.choose("cedar-boxes", "entheogen")
    tale.enlist("spiral-smoke")
    gm.act("travel", place="garden")
    tale.choose("boxes-on-the-road", "suppressing")
    tale.choose("boxes-on-the-road", "nail")
    assert [*map(tale.facts.has, ("purse", "entheogen", "suppressing", "poisoned-blade"))] == [
        1
    ] * 4


@pytest.mark.parametrize(("cover", "burned"), [(5, True), (6, False)])
def test_searching_the_bog_is_against_d8_and_cover_against_d6(tale, cover, burned):
    tale.choose("the-mud", "search", 8, 8, 6, cover)
    assert ("Festering burns" in tale.under(ANSEL)) == burned
    assert not tale.facts.seen("stump-cave")


def test_slaying_the_sepsizer_gives_4_sentiment_a_floor_of_1_and_2_cachet(gm, tale):
    tale.choose("the-hermit", "guide")
    tale.choose("the-shell", "kill")
    assert (tale.sentiment, tale.cachet) == (10, 2)
    gm.act("shift", track="sentiment", by=-20)
    assert tale.sentiment == 1 and "beast-dead" not in tale.truth.due


@pytest.mark.parametrize(("its_roll", "heard"), [((5, 4), True), ((1, 4), False)])
def test_talking_to_it_takes_two_wins_at_prophecy(tale, bo, table_rolls, its_roll, heard):
    tale.choose("the-hermit", "guide")
    table_rolls(*its_roll)
    tale.choose("the-shell", "speak", 4, 3, who=ILM)
    assert tale.facts.knows("dry-place") == heard
    if heard:
        tale.choose("the-shell", "pact")
        assert (tale.sentiment, tale.cachet) == (10, 0)


def test_the_bog_can_be_crossed_on_its_map(tale):
    tale.choose("the-mud", "cross")
    tale.fight()
    assert (tale.stage.place, tale.cachet) == ("stump-cave", 2)


def test_the_pit_and_the_chasm_together_give_the_secret(tale):
    tale.reveal("hunters-camp")
    tale.choose("the-pit", "ask")
    assert not tale.facts.knows("behind-the-wall")
    tale.choose("the-hermit", "ask")
    tale.win("the-flames", "sense")
    assert tale.facts.knows("behind-the-wall") and not tale.facts.proves("behind-the-wall")


@pytest.mark.parametrize(("face", "sees"), [(20, True), (1, False)])
def test_gathering_leads_to_the_bulb_and_a_safe_d20_against_the_sanctums_d20(gm, tale, face, sees):
    gm.act("gather", who=ANSEL)
    tale.accept("seeker-met")
    tale.win("the-pebbles", "seek")
    tale.choose("the-cup", "take")
    gm.act("prophesy", face, 19, who=ANSEL, vision="scry-monastery", using="elixirbulb")
    assert (tale.facts.knows("behind-the-wall"), tale.under(ANSEL)) == (sees, [])


def ask_for(gm, tale, reward, *faces, **args):
    gm.act("award_cachet", bounty="bounty-monastery")
    gm.act("write_letter", *faces, who=ANSEL, reward=reward, **args)
    tale.given(day=3, watch=2)
    gm.act("pass_time")
    return tale.world.by_id("citadel").cachet


def test_boluses_cost_2_and_come_by_the_margin_over_a_d4(gm, tale):
    assert (ask_for(gm, tale, "guardian-boluses", 7, 4), tale.facts.has("bolus")) == (4, 3)


def test_four_mounted_nomads_cost_2_and_one_stays_out_of_the_hall(gm, tale):
    assert ask_for(gm, tale, "nomad-team", 7, 6) == 4
    gm.act("stage_battle", battle="hall-battle")
    ours = {each.person: each.figure for each in tale.figures(side=0)}
    assert ours.keys() == {ANSEL, "unraveller", "burier-of-reagents", "deboner"}
    assert all("horse" in each.gear for each in ours.values())


def test_an_advisor_costs_2_and_gives_the_law(gm, tale):
    assert ask_for(gm, tale, "advisor-sent", 7, 6) == 4
    gm.act("declaim", 12, 6, who=gm.followers[0]["id"], art="law")
    assert tale.sentiment == 7


def test_a_delve_costs_4_and_finds_only_the_way_to_the_chasm(gm, tale):
    tale.given("snails-tested")
    assert ask_for(gm, tale, "oracular-delve", 10, 9, vision="scry-monastery") == 2
    assert tale.facts.knows("dry-place") and not tale.facts.knows("behind-the-wall")
