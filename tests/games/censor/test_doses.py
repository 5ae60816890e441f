"""What each of the twenty effects does, away from the battle map."""

from fractions import Fraction

import pytest

from rolloff.dice import notation
from rolloff.games.censor.rules.checks import odds
from tests.support.bench import Bench


@pytest.fixture
def play():
    play = Bench()
    play.follower("kit", prowess="d6", acuity="d8", impersonation="d8")
    return play


@pytest.mark.parametrize(("theirs", "prowess"), [(2, "d6"), (3, "d4"), (4, "d4")])
def test_healing_always_saves_but_a_tie_or_loss_costs_a_step_of_prowess(play, theirs, prowess):
    play.afflict("kit", "Dying").give("healing", "kit", 3, theirs)
    assert (play.rolled, play.die("kit", "prowess"), play.under("kit")) == ([8, 4], prowess, set())
    assert play.doses == []


def test_healing_past_d4_leaves_a_wreck_and_past_that_a_corpse(play):
    for _ in range(2):
        play.afflict("kit", "Severely wounded").give("healing", "kit", 1, 4)
    assert (play.die("kit", "prowess"), play.under("kit")) == ("0", {"Hobbling wreck"})
    assert play.afflict("kit", "Dying").give("healing", "kit", 1, 4)["kit"].life == "dead"


def test_sickness_or_a_heightened_dose_needs_no_roll_and_the_well_need_no_dose(play):
    assert play.afflict("kit", "Sick").give("healing", "kit").under("kit") == set()
    assert play.afflict("kit", "Dying").give("healing healing", "kit").under("kit") == set()
    assert "nothing" in play.refused("use_dose", item=play.dose("healing"), who="ash", on=["kit"])


@pytest.mark.parametrize(("theirs", "life"), [(4, "alive"), (5, "dead")])
def test_swallowed_poison_is_prowess_against_d12_or_death(play, theirs, life):
    assert play.give("poisoning", "kit", 4, theirs)["kit"].life == life
    assert play.rolled == [6, 12]


def test_a_scratch_is_against_d6_and_kills_in_a_watch_without_an_antidote(play):
    play.follower("lu")
    for who in ("lu", "kit"):
        play.give("poisoning", who, 2, 3, way="scratch")
    assert play.rolled == [6, 6]
    assert "nothing" in play.refused("use_dose", item=play.dose("healing"), who="ash", on=["kit"])
    play.give("antidote", "kit").wait(1)
    assert (play["kit"].life, play["lu"].life) == ("alive", "dead")


@pytest.mark.parametrize(
    ("effect", "dice"),
    [
        ("ardor", {"acuity": "d6", "poetry": "d6"}),
        ("euphoria", {"acuity": "d6", "flute": "d6"}),
        ("transfiguration", {"impersonation": "d12", "prowess": "d4"}),
        ("entheogen", {"acuity": "d6", "fetches_and_fetishes": "d6"}),
        ("interrogation", {"impersonation": "d4"}),
        ("psychostabilization", {"gambling": "d6"}),
    ],
)
def test_some_doses_shift_dice_for_a_day(play, effect, dice):
    before = {skill: play.die("kit", skill) for skill in dice}
    play.give(effect, "kit").wait(2)
    assert {skill: play.die("kit", skill) for skill in dice} == dice
    play.wait(1)
    assert {skill: play.die("kit", skill) for skill in dice} == before


def test_a_combined_dose_does_both_and_a_heightened_one_lasts_twice_as_long(play):
    play.give("ardor euphoria", "kit").give("revealing revealing", "kit")
    assert play.die("kit", "acuity") == "d4"
    assert play.wait(5).under("kit") == {"Revealing"}
    assert play.wait(1).under("kit") == set()


@pytest.mark.parametrize(
    ("effect", "faces", "dice"),
    [
        ("poisoning", (6, 1), [6, 20]),
        ("dissolving", (6, 1), [6, 6]),
        ("arsonizing", (1, 6), [8, 6]),
    ],
)
def test_a_heightened_attack_is_a_die_higher(play, effect, faces, dice):
    assert play.give(f"{effect} {effect}", "kit", *faces).rolled == dice


@pytest.mark.parametrize(("dosed", "heard"), [(True, "Seen."), (False, "Missed.")])
def test_hypervigilance_adds_1_against_a_surprise_attack(play, dosed, heard):
    if dosed:
        play.give("hypervigilance", "kit")
    check = {"skill": "alacrity", "who": "kit", "win": [{"say": "Seen."}]}
    check["match"] = [{"say": "Missed."}]
    assert play.happen({"check": check | {"sentry": True}}, faces=(3, 3)).told.endswith(heard)
    assert play.happen({"check": check}, faces=(3, 3)).told.endswith("Missed.")


def test_a_second_hypervigilance_brings_paranoia_and_may_stop_a_heart_that_a_third_restarts(play):
    play.give("hypervigilance", "kit").give("hypervigilance", "kit", 2, 3)
    assert (play.rolled, play["kit"].life) == ([6, 4], "dead")
    play.give("hypervigilance", "kit")
    assert play["kit"].life == "alive" and "Paranoia" in play.under("kit")
    assert "Paranoia" not in play.give("psychostabilization", "kit").under("kit")


def test_hypervigilance_raises_nobody_who_died_of_anything_else(play):
    assert play.give("poisoning", "kit", 1, 2).give("hypervigilance", "kit")["kit"].life == "dead"


def test_each_dose_of_sleep_after_the_first_is_prowess_against_d4(play):
    play.give("suppressing", "kit").give("suppressing", "kit", 3, 3)
    assert play.rolled == [6, 4]
    assert "Asleep" in play.wait(1).refused("check", who="kit", skill="flute")
    assert play.wait(1).under("kit") == set()
    assert play.give("suppressing suppressing", "kit", 2, 3)["kit"].life == "dead"


def test_stasis_holds_off_a_poison_for_a_week(play):
    play.afflict("kit", "Poisoned").give("bodily-stasis", "kit").wait(21)
    assert (play["kit"].life, play.under("kit")) == ("alive", {"Poisoned"})
    assert play.wait(1)["kit"].life == "dead"


@pytest.mark.parametrize("wound", ["Dying", "Lingering"])
def test_stasis_after_a_mortal_wound_is_worse_than_death(play, wound):
    play.afflict("kit", wound).give("bodily-stasis", "kit").wait(30, ...)
    assert (play["kit"].life, play.under("kit")) == ("alive", {"Worse than dead"})


@pytest.mark.parametrize(("attack", "life"), [(3, "alive"), (4, "dead")])
def test_transfiguration_forced_on_an_outsider_is_a_d8_attack(play, attack, life):
    play.person("osk")
    assert play.give("transfiguration", "osk", attack, 3)["osk"].life == life
    assert play.rolled == [8, 4]


@pytest.mark.parametrize(("acid", "more"), [(2, set()), (3, {"Blinded"}), (4, {"Dying"})])
def test_acid_is_d4_against_prowess_always_defaces_and_blinds_on_a_tie(play, acid, more):
    assert play.give("dissolving", "kit", 3, acid).under("kit") == {"Defaced", *more}
    assert play.rolled == [6, 4]
    assert (play.die("kit", "archery") == "0") == (acid == 3)


def test_an_explosive_is_a_d8_attack_on_d4_of_its_targets(play):
    foes = [play.person(id) for id in ("osk", "pim", "ren")]
    play.give("explosive", " ".join(foes), 3, 3, 2, *(8, 1) * 2)  # A tie is no misfire.
    assert play.rolled == [8, 4, 4, 8, 4, 8, 4]
    assert sum(play.under(id) == {"Dying"} for id in foes) == 2


def test_if_the_d4_beats_alchemy_it_goes_off_among_the_party(play):
    play.person("osk")
    play.give("explosive", "osk", 2, 3, 2, *(8, 1) * 2)
    assert [play.under(id) for id in ("ash", "kit", "osk")] == [{"Dying"}, {"Dying"}, set()]


def test_only_an_explosive_is_for_several(play):
    assert "one person" in play.refused(
        "use_dose", item=play.dose("ardor"), who="ash", on=["ash", "kit"]
    )


@pytest.mark.parametrize(("armor", "face", "hurt"), [(None, 1, 0), (None, 2, 1), ("1/4", 2, 0)])
def test_fire_is_a_d6_attack_and_a_solidified_shell_is_a_quarter_more_armor(
    play, armor, face, hurt
):
    play.follower("lu", armor=armor)
    play.give("solidifying", "lu").give("arsonizing", "lu", 6, 1, face)
    assert (play.rolled, "Dying" in play.under("lu")) == ([6, 4, 4], hurt)


def test_revealing_shows_what_is_hidden_here_and_wherever_the_party_goes(play):
    play.fetish("jinx")
    play.fetish("hex", id="far", place="road")
    play.give("revealing", "kit")
    assert (play["trap"].found, play["far"].found) == (True, False)
    assert play.act("travel", place="road")["far"].found


@pytest.mark.parametrize(
    ("effect", "ill"),
    [("barrenness", "Infested"), ("scarab-sand", "Sick"), ("scarab-sand", "Festering burns")],
)
def test_some_doses_cure_an_ill_and_keep_it_off_for_a_day(play, effect, ill):
    play.afflict("kit", ill).give(effect, "kit").afflict("kit", ill)
    assert ill not in play.under("kit")
    assert ill in play.wait(3).afflict("kit", ill).under("kit")


def test_psychostabilization_does_not_cure_psychosis(play):
    play.afflict("kit", "Psychosis").give("psychostabilization", "kit")
    assert "Psychosis" in play.under("kit")


def test_a_spirit_passes_into_life_containing(play):
    play.give("life-containing", "kit").gm(
        "spring_fetish", fetish=play.fetish("banshee"), on=["kit"]
    )
    assert play.under("kit") == {"Life-Containing"}


@pytest.mark.parametrize(
    ("calm", "frenzied"),
    [("d4", "d8"), ("d6", "d10"), ("d8", "d12"), ("d10", "d12+2"), ("d12", "d20")],
)
def test_battle_psychosis_is_two_steps_of_prowess_and_no_more(play, calm, frenzied):
    play.follower("lu", prowess=calm)
    assert play.give("battle-psychosis", "lu").die("lu", "prowess") == frenzied
    again = play.dose("battle-psychosis")
    assert "already" in play.refused("use_dose", item=again, who="ash", on=["lu"])


@pytest.mark.parametrize(("theirs", "life"), [(6, "alive"), (7, "dead")])
def test_afterward_base_prowess_must_match_a_d20(play, theirs, life):
    play.give("battle-psychosis", "kit").wait(1, 6, theirs)
    assert (play.rolled, play["kit"].life, play.under("kit")) == ([6, 20], life, set())


def test_a_d10_outlives_it_eleven_times_in_forty(play):
    play.follower("lu", prowess="d10")
    mine, theirs = map(notation.die, play.give("battle-psychosis", "lu").wait(1, ...).rolled)
    assert 1 - odds(mine, (theirs,)).lose == Fraction(275, 1000)


@pytest.mark.parametrize(("face", "life"), [(1, "alive"), (2, "alive"), (3, "dead")])
def test_the_coin_raises_the_newly_dead_two_times_in_three(play, face, life):
    play.afflict("kit", "Dying").wait(1).give("coin", "kit", face)
    assert (play.rolled, play["kit"].life, play.doses) == ([3], life, [])
    assert play.wait(1)["kit"].life == life


def test_the_coin_is_for_neither_the_living_nor_the_long_dead(play):
    coin = {"item": play.dose("coin"), "who": "ash", "on": ["kit"]}
    assert "newly dead" in play.refused("use_dose", **coin)
    assert "too long" in play.afflict("kit", "Dying").wait(2).refused("use_dose", **coin)


def test_a_coin_given_after_a_blast_brings_back_something_horrible(play):
    play.give("explosive", "kit", 8, 1, 1, 8, 1).wait(1).give("coin", "kit")
    assert play.under("kit") == {"Worse than dead"}


def test_a_guardian_bolus_is_hypervigilance_and_revealing_until_a_battle(play):
    assert play.give("bolus", "kit").under("kit") >= {"Hypervigilance", "Revealing"}
    assert (play.die("kit", "prowess"), play.wait(3).under("kit")) == ("d6", set())
