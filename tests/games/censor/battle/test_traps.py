"""Fetishes on the map."""

import pytest

from rolloff.games.censor.battle import deploy, harm, hooks, knacks, movement
from rolloff.games.censor.battle.field import MELEE, MOVEMENT
from rolloff.games.censor.battle.scenario import Snare
from tests.games.censor.battle.scripted import Scripted


def trapped(design, picture="A.....*.....z", side=1, found=False, **given):
    """The star is the trap, and it is the small letters' unless `side` says otherwise."""
    y, row = next((y, row) for y, row in enumerate(picture.split()) if "*" in row)
    fray = Scripted(picture.replace("*", "."), **given)
    snare = Snare(made_as=design, at=(row.index("*"), y), found=found)
    fray.b = deploy.deploy(fray.position.model_copy(update={"traps": ((side, snare),)}), fray)
    fray.b.round = 1
    return fray


def march(fray, *faces):
    return fray.walk("A", "e e e e e e", *faces)


def test_a_trap_stops_the_first_enemy_beside_it_and_goes_off_once():
    fray = march(trapped("jinx"))
    assert fray.at("A") == (5, 0)
    assert march(fray).at("A") == (11, 0)


def test_its_own_side_passes_and_those_who_know_of_it_go_round():
    assert march(trapped("jinx", side=0))["A"].ailments == 0
    picture = "A..*...z ........ ........"
    for found in (True, False):
        fray = trapped("jinx", picture, found=found).play(MOVEMENT, automatic=True)
        assert bool(fray["A"].ailments) != found and fray.at("A")[0] >= 2


@pytest.mark.parametrize(
    ("design", "faces", "total"), [("jinx", [], 3), ("hex", [3], 1), ("whisperer", [], 3)]
)
def test_a_jinx_a_hex_and_a_whisperer_take_from_every_roll(design, faces, total):
    fray = march(trapped(design))
    assert fray.do([4, *faces], harm.prowess, fray["A"], hooks.TO_FIGHT) == total
    assert fray["z"].ailments == 0


def test_a_curse_waits_for_the_aftermath():
    assert march(trapped("curse"))["A"].ailments == knacks.CURSED


@pytest.mark.parametrize(
    ("design", "die", "down"),
    [
        ("rupturing-reed", 6, "Aw"),
        ("liquefying-reed", 8, "Awx"),
        ("disintegrating-reed", 10, "Awxy"),
    ],
)
def test_a_reed_attacks_friend_and_foe_in_its_radius_through_armor(design, die, down):
    fray = march(trapped(design, "A.....*wxyz", A={"armor": "1/2"}), *(die, 1) * len(down))
    assert (fray.rolled[:2], fray.down, fray["A"].ailments) == ([die, 4], down, knacks.RUINED)


def test_a_stunning_reed_floors_those_within_10_feet_and_a_distraction_costs_a_move():
    fray = march(trapped("stunning-reed", "A.....*.yz"))
    assert [fray[each].prone for each in "Ayz"] == [True, True, False]
    movement.ready((fray := march(trapped("distracting-reed"))).b, 0)
    assert (fray["A"].left, fray["A"].prone, fray["z"].stalled) == (0, False, False)


@pytest.mark.parametrize(("attack", "prone"), [(2, False), (3, True)])
def test_a_poltergeist_is_a_d4_attack_that_knocks_down(attack, prone):
    fray = march(trapped("poltergeist"), attack, 2)
    assert (fray.rolled, fray["A"].prone, fray.down) == ([4, 4], prone, "")


def test_a_banshee_is_a_d8_attack_on_everyone_within_60_feet():
    fray = march(trapped("banshee", "A.....*...........yz"), 8, 1, 8, 1)
    assert (fray.down, fray["A"].ailments) == ("Ay", 0)


def test_a_specter_attacks_one_intruder_each_round():
    fray = march(trapped("specter", "A.....*....z B..........."))
    assert fray.play(MELEE, 1, 4, 4).down == ""
    assert (fray.play(MELEE, 2, 5, 4).down, fray.rolled) == ("B", [2, 8, 4])


@pytest.mark.parametrize(
    ("knack", "faces", "touched"),
    [("spirit_ward", [1], True), ("spirit_ward", [2], False), ("vessel", [], False)],
)
def test_a_ward_or_life_containing_turns_a_spirit_aside(knack, faces, touched):
    assert bool(march(trapped("whisperer", A={"knacks": [knack]}), *faces)["A"].ailments) == touched


@pytest.mark.parametrize(
    ("theirs", "down", "scarred"), [(3, "", False), (4, "", True), (5, "A", False)]
)
def test_a_malediction_fells_unless_a_neighbors_alchemy_meets_a_d8(theirs, down, scarred):
    fray = march(trapped("malediction", "A.....*...z ....B......", B={"alchemy": "d10"}), 4, theirs)
    assert (fray.rolled, fray.down, fray["A"].scarred) == ([10, 8], down, scarred)


def test_nobody_helps_through_a_wall():
    fray = trapped("malediction", "A.....*...z .....B.....", walls=[[5, 1, "north"]])
    assert march(fray).down == "A"


def test_a_second_skin_shows_those_who_lurk_within_15_feet_and_stops_nobody():
    lurkers = {each: {"hidden": True} for each in "BC"}
    fray = march(trapped("second-skin", "A.....*...z C....B.....", **lurkers))
    assert (fray.at("A"), fray["B"].hidden, fray["C"].hidden) == ((6, 0), False, True)


@pytest.mark.parametrize(("theirs", "held"), [(4, False), (5, True)])
def test_a_disruptor_holds_an_entity_and_nobody_else(theirs, held):
    wight = {"knacks": ["entity"], "skills": {"prophecy": "d6"}}
    fray = march(trapped("disruptor", A=wight), 4, theirs)
    assert (fray.rolled, fray["A"].helpless, fray["z"].helpless) == ([6, 8], held, False)


@pytest.mark.parametrize(
    ("faces", "ailments"), [([7], 0), ([5], knacks.ASLEEP), ([9, 1, 4], knacks.DEFACED)]
)
def test_near_an_aspergil_a_flask_holds_whatever_the_d20_says(faces, ailments):
    fray = trapped("aspergil", "A.z.*", A={"gear": ["fire-pot"]}).shoot("Az", 4, 1, *faces)
    assert (fray.rolled[2], fray["z"].ailments, fray.down) == (20, ailments, "")
