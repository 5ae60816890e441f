"""Braziers that burst on contact, or a round after their bearer falls."""

import pytest

from rolloff.games.censor.battle import knacks
from rolloff.games.censor.battle.field import MELEE, MOVEMENT
from tests.games.censor.battle.scripted import BOW, Scripted

MIST = {"brazier": {"feet": 10, "against": "d8", "does": "ruins"}}  # And the steam, likewise.
JELLY = {"brazier": {"feet": 10, "against": "d8", "does": "burns"}}
EMBERS = {"brazier": {"feet": 15, "against": "d10", "does": "sleeps"}}


@pytest.mark.parametrize("bearer", [MIST, JELLY])
def test_on_contact_all_within_10_feet_roll_alacrity_against_d8_and_a_tie_escapes(bearer):
    fray = Scripted("CBAzyx", z=bearer, A={"acuity": "d6"}).play(MOVEMENT, 5, 4, 4, 4, 2, 1, 1, 2)
    assert fray.rolled == [8, 6, *[8, 4] * 3]  # A, B, and the bearer's friends x and y.
    assert fray.down == "Axz"


def test_mist_gets_under_armor_and_past_a_coin_and_fire_does_neither():
    mist = Scripted("Az", z=MIST, A={"armor": "1/2"}).play(MOVEMENT, 8, 1)
    assert mist.down == "Az" and mist["A"].ailments == knacks.RUINED
    assert Scripted("Az", z=JELLY, A={"armor": "1/2"}).play(MOVEMENT, 8, 1, 2).down == "z"


def test_embers_put_those_within_15_feet_to_sleep_against_d10():
    fray = Scripted("DCBAz", z=EMBERS).play(MOVEMENT, *(10, 4) * 3)
    assert [fray[each].helpless for each in "ABCDz"] == [True, True, True, False, True]
    assert (fray.rolled[:2], fray.down) == ([10, 4], "")


def test_a_bearer_who_touches_no_enemy_does_not_burst():
    assert Scripted("A.zy", z=MIST).play(MOVEMENT).down == ""


def test_a_bearer_who_is_shot_bursts_as_the_next_round_ends_and_only_once():
    fray = Scripted("A.......z.y", z=MIST, A=BOW).shoot("Az", 8, 1).play(MELEE)
    assert fray.down == "z"
    assert fray.play(MELEE, 1, 4).play(MELEE).down == "z"


def test_a_bearer_never_runs():
    fray = Scripted("A..z.yxw", z=MIST, morale="half")
    fray.b.mustered[1] = 8
    assert [fray.play(MELEE)[each].fleeing for each in "zy"] == [False, True]
