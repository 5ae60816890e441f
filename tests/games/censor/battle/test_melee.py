"""In a Fight the lone fighter rolls first. In a pair, that is whoever did not move."""

import pytest

from rolloff.games.censor.battle import harm, pairing
from rolloff.games.censor.battle.field import CAPTURED, FIRST_VOLLEY, MELEE, OVER, SAVED
from tests.games.censor.battle.scripted import Scripted

D6 = {"prowess": "d6"}


@pytest.mark.parametrize(
    ("faces", "down"),
    [((8, 6, 6, 6), "abc"), ((6, 6, 5, 4), "bc"), ((2, 6, 5, 1), "S")],
    ids=["he outrolls them all", "a clash saves only one", "he falls before he can strike"],
)
def test_the_sword_saint_and_the_three_pirates(faces, down):
    battle = Scripted(".a. cSb", S={"prowess": "d12"}, a=D6, b=D6, c=D6).play(MELEE, *faces)
    assert (battle.down, battle.rolled) == (down, [12, 6, 6, 6])


@pytest.mark.parametrize(("faces", "down"), [((2, 3), "a"), ((3, 2), "A"), ((3, 3), "")])
def test_a_pair(faces, down):
    battle = Scripted("Aa").play(MELEE, *faces)
    assert (battle.down, battle.b.phase) == (down, OVER if down else FIRST_VOLLEY)


def test_fights_are_simultaneous():
    assert Scripted("Aa Bb").play(MELEE, 1, 4, 4, 1).down == "Ba"


def test_everyone_pairs_off_before_anyone_stacks():
    battle = Scripted("bAa ..B")
    pairing.assign(battle.b, 0)
    assert (battle["A"].lone, battle["B"].lone) == (battle["b"].id, battle["a"].id)


@pytest.mark.parametrize("foe", "ab")
def test_the_side_that_moved_picks_where_to_stack(foe):
    battle = Scripted("Aa. ..C Bb.")
    battle["C"].wish = battle[foe].id
    pairing.assign(battle.b, 0)
    assert battle["C"].lone == battle[foe].id


def test_nobody_fights_through_a_wall_or_a_shut_door():
    for barrier in ("walls", "doors"):
        assert not Scripted("Aa", **{barrier: [(1, 0, "west")]}).play(MELEE).rolled
    assert not Scripted("A# #a").play(MELEE).rolled
    assert Scripted("A# .a").play(MELEE, 1, 2).down == "a"


@pytest.mark.parametrize("gentle", [{"armed": False}, {"captures": True}])
def test_the_unarmed_throw_down_and_then_capture(gentle):
    battle = Scripted("Aa", A=gentle).play(MELEE, 1, 2)
    assert (battle["a"].prone, battle.down) == (True, "")
    assert battle.play(MELEE, 4, 1).those(CAPTURED) == "a"


def test_the_prone_do_no_harm():
    assert Scripted("Aa", a={"prone": True}).play(MELEE, 4, 1).down == ""


@pytest.mark.parametrize(
    ("armor", "face", "down"), [("1/4", 1, ""), ("1/4", 2, "a"), ("1/2", 2, ""), ("1/2", 3, "a")]
)
def test_deflection(armor, face, down):
    assert Scripted("Aa", a={"armor": armor}).play(MELEE, 1, 2, face).down == down


def test_one_save_answers_a_whole_stack_whose_losers_are_spared():
    battle = Scripted(".a. cSb", S={"armor": "1/4"}).play(MELEE, 2, 4, 4, 1, 1)
    assert battle.down == ""


def test_silk_comes_before_armor_and_works_once():
    dressed = {"armor": "1/4", "gear": ["silk"]}
    battle = Scripted("Aa", a=dressed).play(MELEE, 1, 2, 2)
    assert (battle.rolled[-1], battle.down) == (20, "")
    assert battle.play(MELEE, 2, 1, 2).down == "a"
    assert Scripted("Aa", a=dressed).play(MELEE, 1, 2, 1, 1).rolled == [4, 4, 20, 4]


def test_a_modifier_adds_to_the_roll():
    battle = Scripted("Aa", A={"modifier": "d6-d8+1"}).play(MELEE, 4, 1, 5, 2)
    assert (battle.rolled, battle.down) == ([4, 4, 6, 8], "a")


@pytest.mark.parametrize(("faces", "scarred"), [((3, 2), False), ((2, 2), True), ((1, 2), True)])
def test_panacea_always_saves_and_scars_unless_the_healer_wins(faces, scarred):
    battle = Scripted("AB..a", A={"gear": ["panacea"]}, B={"state": "cut_down"})
    assert harm.can_heal(battle.b, battle["A"], battle["B"])
    battle.do(faces, harm.heal, battle["A"], battle["B"])
    assert (battle.those(SAVED), battle["B"].scarred, battle["A"].doses) == ("B", scarred, 0)


@pytest.mark.parametrize("picture", ["A.B.a", "aAB"])
def test_a_healer_must_be_near_and_not_engaged(picture):
    battle = Scripted(picture, A={"gear": ["panacea"]}, B={"state": "cut_down"})
    assert not harm.can_heal(battle.b, battle["A"], battle["B"])
