"""Drugs, poison, flasks and followers' gifts on the map."""

import pytest

from rolloff.games.censor.battle import blasts, deploy, harm, hooks, knacks, movement, shooting
from rolloff.games.censor.battle.field import MELEE, MOVEMENT, OPENING
from rolloff.grid import ground
from tests.games.censor.battle.scripted import HORSE, HORSE_ARCHER, Scripted


def opening(picture, *faces, **given):
    fray = Scripted(picture, **given)
    fray.b.round = 0
    return fray.play(OPENING, *faces)


@pytest.mark.parametrize(
    ("calm", "die", "total"),
    [("d4", 8, 1), ("d6", 10, 1), ("d8", 12, 1), ("d10", 12, 3), ("d12", 20, 1)],
)
def test_battle_psychosis_is_two_steps_of_prowess(calm, die, total):
    fray = Scripted("A.z", A={"prowess": calm, "frenzied": True})
    assert (fray.do([1], harm.prowess, fray["A"], hooks.TO_FIGHT), fray.rolled) == (total, [die])


def test_a_traitor_takes_the_drug_turns_and_cannot_fall_in_the_first_fight():
    traitor = {"heart": "traitor", "knacks": ["drugged"], "prowess": "d10"}
    fray = opening("AT....z", 2, 1, T=traitor, A={"prowess": "d8"})
    assert (fray["T"].side, fray.play(MELEE, 1, 8).down, fray.rolled) == (1, "", [12, 8])
    assert fray.play(MELEE, 8, 1).down == "T"


@pytest.mark.parametrize(("venom", "down"), [(3, ""), (4, "z")])
def test_on_a_clash_a_poisoned_blade_is_prowess_against_d6(venom, down):
    fray = Scripted("Az", A={"knacks": ["venom"]}, z={"prowess": "d10", "armor": "1/2"})
    assert (fray.play(MELEE, 2, 2, 3, venom).down, fray.rolled[2:]) == (down, [10, 6])


def test_panacea_is_no_help_against_poison():
    fray = Scripted("Azy", A={"knacks": ["venom"]}, y={"gear": ["panacea"]}).play(MELEE, 2, 2, 1, 6)
    assert fray.down == "z" and not harm.can_heal(fray.b, fray["y"], fray["z"])


@pytest.mark.parametrize(
    ("acid", "down", "more"), [(2, "", 0), (3, "", knacks.BLINDED), (4, "z", 0)]
)
def test_thrown_acid_is_d4_against_prowess_defaces_and_blinds_on_a_tie(acid, down, more):
    fray = Scripted("A.z", A={"gear": ["acid"]}, z={"prowess": "d6", "gear": ["bow"]})
    fray.shoot("Az", 4, 1, acid, 3)
    assert (fray.rolled[2:], fray.down, fray["z"].ailments) == ([4, 6], down, knacks.DEFACED | more)
    assert (shooting.bow_die(fray["z"]) == 0) == (acid == 3)


POULTICE = {"gear": ["explosive+acid+fire-pot"], "alchemy": "d12", "prowess": "d10"}
THROWN = (1, 12, 10, 1, 1, 1)  # No misfire, a good throw, and one victim.


@pytest.mark.parametrize(
    ("faces", "dice", "down"),
    [
        ((8, 1), [8], "z"),
        ((1, 4, 4, 1), [8, 4], "z"),
        ((1, 4, 1, 4, 6, 1), [8, 4, 6], "z"),
        ((1, 4, 1, 4, 1, 4), [8, 4, 6], ""),
    ],
)
def test_the_poultice_is_a_blast_then_acid_on_the_survivors_then_fire(faces, dice, down):
    fray = Scripted("A...z", A=POULTICE).shoot("Az", *THROWN, *faces)
    assert (fray.rolled[6::2], fray.down, fray["A"].flasks) == (dice, down, 0)
    assert blasts.is_burning(fray.b, fray["z"].at) and fray["z"].prone == (len(dice) > 1)


def test_a_heightened_flask_is_a_die_higher():
    fray = Scripted("A.z", A={"gear": ["fire-pot+heightened"]})
    assert fray.shoot("Az", 4, 1, 1, 1).rolled[2] == 8


CHISEL, WIGHT = {"knacks": ["petrifies"]}, {"knacks": ["entity"]}


@pytest.mark.parametrize(("foe", "stone"), [(WIGHT, True), ({}, False)])
def test_the_chisel_turns_an_entity_that_it_beats_to_stone(foe, stone):
    fray = Scripted("Az", A=CHISEL, z=foe).play(MELEE, 1, 2)
    assert (fray.down, bool(fray["z"].ailments & knacks.PETRIFIED)) == ("z", stone)


@pytest.mark.parametrize(("coin", "down"), [(1, "Az"), (2, "A")])
def test_half_the_time_it_takes_its_bearers_killer_too(coin, down):
    fray = Scripted("Az", A=CHISEL, z=WIGHT).play(MELEE, 2, 1, coin)
    assert (fray.rolled[2], fray.down) == (2, down)


def test_a_parasite_turned_to_stone_does_not_burst():
    fray = Scripted("Az", A=CHISEL, z={"knacks": ["parasite", "entity"]})
    assert fray.play(MELEE, 1, 2).down == "z"


@pytest.mark.parametrize(("gift", "mounted"), [(["rides_anywhere"], True), ([], False)])
def test_one_rider_crosses_ground_that_is_closed_to_horses(gift, mounted):
    fray = Scripted("A^^^z", A=HORSE | {"knacks": gift}).play(MOVEMENT, automatic=True)
    assert (fray["A"].mounted, fray.at("A")) == (mounted, (3 * mounted, 0))
    assert (movement.gait(fray["A"]), mounted) == (ground.ON_FOOT, bool(gift))


@pytest.mark.parametrize(("dismounted", "die"), [(False, 0), (True, 10)])
def test_one_archer_must_dismount_to_shoot(dismounted, die):
    archer = HORSE_ARCHER | {"knacks": ["shoots_on_foot"], "dismounted": dismounted}
    assert shooting.bow_die(Scripted("A.z", A=archer)["A"]) == die


@pytest.mark.parametrize(("gift", "faces", "round"), [([], (), 0), (["vigilant"], (2, 1), 1)])
def test_hypervigilance_adds_1_to_the_sentry(gift, faces, round):
    assert opening("A..z", 3, 2, *faces, ambush=True, z={"knacks": gift}).b.round == round


@pytest.mark.parametrize(("fallen", "run"), [("w", False), ("wx", True)])
def test_some_all_run_at_half_strength_whoever_leads_them(fallen, run):
    down = {each: {"state": "cut_down"} for each in fallen}
    fray = Scripted("A..zyxw", morale="half", z={"leader": True}, **down).play(MELEE)
    assert (fray["z"].fleeing, fray["y"].fleeing) == (run, run)


def test_what_was_done_to_a_fighter_survives_being_written_down():
    fray = Scripted("A.z", A={"gear": ["acid", "acid"]}).shoot("Az", 4, 1, 3, 3)
    (_, thrower), (_, victim) = deploy.position_after(fray.b, fray.position).figures
    assert (thrower.gear, set(victim.ailments)) == (("acid",), {"blinded", "defaced"})
