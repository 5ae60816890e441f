"""Ailments, antidotes, Coins and frenzy, once the fighting stops."""

import pytest

from tests.support.skirmish import Skirmish


@pytest.fixture
def play():
    play = Skirmish()
    play.follower("kit", prowess="d6")
    return play


def won(play, **kit):
    return play.begin().mark("Warden", state="cut_down").mark("Kit", **kit).end()


@pytest.mark.parametrize(
    ("state", "ailments", "left"),
    [
        ("standing", ("blinded", "defaced"), {"Blinded", "Defaced"}),
        ("standing", ("jinxed", "cursed", "frightened"), {"Jinx", "Curse"}),
        ("standing", ("asleep",), {"Asleep"}),
        ("saved", ("festering",), {"Festering burns"}),
        ("saved", ("infested",), {"Infested", "Severely wounded"}),
    ],
)
def test_what_was_done_on_the_map_goes_on_the_sheet(play, state, ailments, left):
    assert won(play, state=state, ailments=ailments).close().under("kit") == left


def test_only_an_antidote_saves_the_poisoned(play):
    play.dose("healing")
    won(play, state="cut_down", ailments=("poisoned",))
    assert "antidote" in play.refused("give_dose", patient=play.id("Kit"))
    play.dose("antidote")
    play.act("give_dose", patient=play.id("Kit")).close()
    assert (play["kit"].life, play.doses) == ("alive", ["Healing dose"])


def test_the_fallen_can_be_given_the_panacea_that_they_carry(play):
    play.dose("healing", holder="kit")
    won(play, state="cut_down").act("give_dose", 4, 3, patient=play.id("Kit")).close()
    assert (play["kit"].life, play.die("kit", "prowess"), play.doses) == ("alive", "d6", [])


@pytest.mark.parametrize(("face", "life"), [(2, "alive"), (3, "dead")])
def test_the_coin_works_two_times_in_three_and_lifts_no_hex(play, face, life):
    play.dose("coin")
    won(play, state="cut_down", ailments=("hexed",)).act("give_coin", face, patient=play.id("Kit"))
    assert (play.rolled, play.close()["kit"].life, play.doses) == ([3], life, [])
    assert ("Hex" in play.under("kit")) == (life == "alive")


def test_no_coin_helps_the_blasted_and_no_dose_a_stone_or_a_slain_host(play):
    play.dose("coin")
    play.dose("healing")
    kit = won(play, state="cut_down", ailments=("petrified", "ruined")).id("Kit")
    assert "not enough" in play.refused("give_coin", patient=kit)
    assert "stone" in play.refused("give_dose", patient=kit)
    play.mark("Warden", knacks=("host",))
    assert "outright" in play.refused("give_dose", patient=play.id("Warden"))


@pytest.mark.parametrize(
    ("guard", "faces", "life"),
    [
        ({"fleeing": True}, [2], "alive"),
        ({"fleeing": True}, [3], "dead"),
        ({"state": "surrendered"}, [], "dead"),
    ],
)
def test_a_foe_is_given_their_coin_if_a_comrade_is_still_free(guard, faces, life):
    play = Skirmish({"person": "warden"}, {"person": "guard"})
    play.dose("coin", holder="warden", secret=True)
    play.begin().mark("Warden", state="cut_down").mark("Guard", **guard)
    assert play.close(*faces)["warden"].life == life


@pytest.mark.parametrize("dose", ["battle-psychosis", "bolus"])
@pytest.mark.parametrize(("d20", "life"), [(6, "alive"), (7, "dead")])
def test_the_frenzied_roll_base_prowess_against_d20_once(play, dose, d20, life):
    assert play.give(dose, "kit").begin().figure("Kit").frenzied
    assert (play.close(6, d20).rolled, play["kit"].life) == ([6, 20], life)
    assert not play.wait(1).under("kit") & {"Battle Psychosis", "Guardian Bolus"}


def test_a_blade_is_poisoned_for_one_battle(play):
    assert "venom" in play.give("poisoning", "kit", way="blade").begin().figure("Kit").knacks
    assert "venom" not in play.close().begin().figure("Kit").knacks


def test_a_foe_drugged_asleep_in_mid_battle_is_beaten_and_taken(play):
    play.begin().gm("reveal", id="warden").give("suppressing", "warden").act("play_phase").close()
    assert "Captive" in play.under("warden") and play.told.endswith("[won]")


def test_a_beaten_party_keeps_no_captives():
    play = Skirmish({"person": "warden"}, {"person": "guard", "count": "2"}).begin()
    play.mark("Warden", state="captured").mark("Guard", 1, state="surrendered")
    play.mark("Ash", state="escaped").close()
    assert (play.under("warden"), play["guards"].value) == (set(), 4)
    assert play.told.endswith("[lost]")


@pytest.mark.parametrize(
    ("warden", "told"),
    [({"state": "cut_down"}, "[bloody] [won]"), ({"fleeing": True}, "reckoning. [fled] [won]")],
)
def test_the_adventure_hears_of_blood_escapes_and_the_outcome(warden, told):
    play = Skirmish({"person": "warden", "if_escaped": [{"say": "[fled]"}]})
    assert play.begin().mark("Warden", **warden).close().told.endswith(told)


@pytest.mark.parametrize(("part_of", "resolve"), [("", 6), ("The assault", 5)])
def test_the_stages_of_one_assault_pay_for_a_censors_melee_once(part_of, resolve):
    play = Skirmish(battle={"part_of": part_of})
    for _ in range(2):
        play.begin().close(resolve=["resolve-melee"])
    assert play["resolve"].value == resolve
