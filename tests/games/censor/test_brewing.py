"""Gathering reagents, and Alchemy against d12."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rolloff.dice import notation
from rolloff.games.censor.rules.alchemy import Brew, brewing_odds
from tests.support.bench import Bench

ROWS = (
    "Healing, Poisoning, Hypervigilance, Ardor, Suppressing, Bodily Stasis, Euphoria, "
    "Transfiguration, Dissolving, Explosive, Arsonizing, Revealing, Entheogen, Solidifying, "
    "Barrenness, Interrogation, Scarab Sand, Battle Psychosis, Psychostabilization, Life-Containing"
).split(", ")


@pytest.fixture
def play():
    return Bench()


def brew(play, *faces, effect="revealing", who="ash"):
    return play.act("brew", *faces, who=who, effect=effect)


def test_a_watch_of_gathering_supplies_three_brews_that_take_no_time(play):
    play.act("gather", who="ash")
    assert (play.has("reagents"), play.now) == (3, 1)
    play.act("travel", place="road")
    brew(play, 5, 4)
    assert (play.has("reagents"), play.now) == (2, 1)
    assert "already brewed" in play.refused("brew", who="ash", effect="ardor")


def test_without_reagents_a_brew_takes_the_watch_and_a_place_that_has_them(play):
    brew(play, 5, 4)
    assert play.now == 1 and play.holds(counter="gatherings", at_least=1, at_most=1)
    play.act("travel", place="road")
    assert "reagents" in play.refused("brew", who="ash", effect="ardor")
    assert "reagents" in play.refused("gather", who="ash")


def test_a_gm_who_says_not_now_spends_nothing(play):
    play.answers += ["no", "no"]
    brew(play).act("gather", who="ash")
    assert (play.now, play.doses, play.has("reagents")) == (0, [], 0)


def test_a_win_against_d12_makes_the_dose_that_was_wanted(play):
    assert brew(play, 5, 4).doses == ["Revealing dose"]
    assert play.rolled == [8, 12]


@pytest.mark.parametrize(("face", "row"), list(enumerate(ROWS, 1)))
def test_a_loss_makes_whatever_the_d20_shows(play, face, row):
    assert brew(play, 4, 5, face).doses == [f"{row} dose"]


@pytest.mark.parametrize(
    ("face", "name"), [(10, "Revealing and Explosive dose"), (12, "Heightened Revealing dose")]
)
def test_a_tie_adds_a_second_effect_or_heightens_the_first(play, face, name):
    assert brew(play, 5, 5, face).doses == [name]


def test_a_natural_1_outranks_a_tie_and_is_suffered_for_a_watch(play):
    brew(play, 1, 1, 7)
    assert (play.doses, play.under("ash")) == ([], {"Euphoria"})
    assert play.wait(1).under("ash") == set()


def test_a_1_made_by_a_jinx_is_not_natural(play):
    assert brew(play.afflict("ash", "Jinx"), 2, 3, 7).doses == ["Euphoria dose"]


@pytest.mark.parametrize(
    ("row", "faces", "dice", "left"),
    [
        (2, (2, 3), [8, 6], {"Poisoned"}),
        (9, (2, 3), [8, 4], {"Defaced", "Dying"}),
        (10, (3, 2), [8, 8], {"Dying"}),
        (11, (3, 2), [6, 8], {"Dying"}),
    ],
)
def test_poison_acid_blast_and_fire_attack_a_clumsy_brewer(play, row, faces, dice, left):
    brew(play, 1, 6, row, *faces)
    assert (play.rolled[3:], play.under("ash"), play["ash"].life) == (dice, left, "alive")


@pytest.mark.parametrize(
    ("reading", "doubled", "single"),
    [("tie", (5, 5), (8, 3)), ("size", (3, 8), (5, 5)), ("top", (8, 3), (3, 8))],
)
def test_the_three_readings_of_hitting_the_skill_exactly(play, reading, doubled, single):
    play.act("set_switch", switch="rule-exactly", value=reading)
    assert brew(play, *doubled, 4).doses == ["Revealing and Ardor dose"]
    brew(play, *single, ...)
    assert sum(" and " in name for name in play.doses) == 1


@pytest.mark.parametrize(
    ("reading", "ways"),  # Of 96, for a d8: clean, doubled, stray and mishap.
    [("tie", (28, 7, 49, 12)), ("size", (28, 7, 49, 12)), ("top", (21, 12, 51, 12))],
)
def test_a_d8_brewers_exact_odds(reading, ways):
    odds = brewing_odds(notation.die(8), reading)
    assert [odds[each] for each in Brew] == [Fraction(n, 96) for n in ways]


@given(st.sampled_from([4, 6, 8, 10, 12]), st.sampled_from(["-1", "-d4", "-d4-1", "0"]))
def test_no_penalty_helps_a_brew_or_changes_the_chance_of_a_mishap(sides, penalty):
    odds = brewing_odds(notation.die(sides) + notation.parse(penalty), "tie")
    assert odds[Brew.MISHAP] == Fraction(1, sides)
    assert (odds[Brew.CLEAN] == Fraction(sides - 1, 24)) == (penalty == "0")
    assert odds[Brew.CLEAN] <= Fraction(sides - 1, 24)


def test_each_brewer_makes_one_panacea_a_week(play):
    play.follower("kit", alchemy="d6")
    brew(play, 5, 4, effect="healing")
    brew(play, 5, 4, effect="healing", who="kit")
    brew(play, 4, 5, 1)  # A stray one counts too.
    assert play.has("healing") == 2
    assert "day 8, morning" in play.wait(17).refused("brew", who="ash", effect="healing")
    assert brew(play.wait(1), 5, 4, effect="healing").has("healing") == 1


def test_panacea_spoils_in_seven_days_and_other_doses_keep(play):
    brew(brew(play, 5, 4, effect="healing"), 5, 4)
    assert play.wait(18).has("healing") == 1
    assert play.wait(1).doses == ["Revealing dose"]


@pytest.mark.parametrize("holder", ["osk", "town"])
def test_panacea_that_is_found_spoils_a_week_later(play, holder):
    play.person("osk", life="dead")
    dose = play.dose("healing", holder=holder)
    play.act("search", subject="osk").act("save_item", id=dose, holder="ash")
    assert (play.wait(20).has("healing"), play.wait(1).has("healing")) == (1, 0)


def test_an_antidote_can_be_brewed_but_not_a_coin_or_a_bolus(play):
    assert brew(play, 5, 4, effect="antidote").doses == ["Antidote dose"]
    for effect in ("coin", "bolus"):
        assert "No alchemist" in play.refused("brew", who="ash", effect=effect)


def test_a_stat_block_cannot_brew_or_make_a_fetish(play):
    play.person("monk", stock=True, met=False)
    assert "stat block" in play.refused("brew", gm=True, who="monk", effect="ardor")
    assert "stat block" in play.refused("make_fetish", gm=True, who="monk", design="jinx")


def test_under_a_curse_the_gm_picks_the_row(play):
    play.answers += ["yes", "9"]
    assert brew(play.afflict("ash", "Curse"), 4, 5).doses == ["Dissolving dose"]
