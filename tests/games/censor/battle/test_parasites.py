"""Parasites, which grow wilder as they die, their host, and the beast that boils the ground."""

import pytest

from rolloff.games.censor.battle import harm, knacks, movement, parasites, shooting
from rolloff.games.censor.battle.field import FIRST_VOLLEY, MELEE, MOVEMENT, RETURN_FIRE, SAVED
from tests.games.censor.battle.scripted import BOW, Scripted

SKILLS = {"acuity": "d8", "archery": "d8", "flute": "d8", "prophecy": "d8"}
WORM = {"knacks": ["parasite", "entity"], "skills": SKILLS, "stance": "hold"}
DEAD = {"state": "cut_down"}


def hive(picture, dead="", **given):
    """The letters from s to z are parasites."""
    worms = {c: WORM | (DEAD if c in dead else {}) for c in "stuvwxyz" if c in picture}
    return Scripted(picture, **worms | given)


@pytest.mark.parametrize(
    ("dead", "pipes", "gouts", "detonates"),
    [(1, 0, 0, 0), (2, 1, 0, 0), (3, 1, 0, 0), (4, 1, 1, 0), (5, 1, 1, 0), (6, 1, 1, 1)],
)
def test_of_eight_they_pipe_at_2_killed_gout_at_4_and_detonate_at_6(dead, pipes, gouts, detonates):
    fray = hive("A....zyxwvuts", "stuvwxyz"[:dead])
    fray.do([1] * 3 * (8 - dead) * pipes, parasites.harry, 1)
    assert (shooting.bow_die(fray["z"]), fray["z"].volatile) == (8 * gouts, detonates)
    movement.ready(fray.b, 1)
    assert fray["z"].left == 0


@pytest.mark.parametrize(("fallen", "die"), [("", 0), ("a", 8)])
def test_they_gout_too_once_half_their_keepers_are_down(fallen, die):
    assert shooting.bow_die(hive("A...zy.ab", **dict.fromkeys(fallen, DEAD))["z"]) == die


@pytest.mark.parametrize(("tune", "moves"), [(3, 13), (4, 0)])
def test_piping_is_flute_against_acuity_or_lose_one_move(tune, moves):
    fray = hive("A....zyxw", "w").play(RETURN_FIRE, 1, tune, 3, *(1, 1, 4) * 2)
    assert (fray.rolled[1:3], fray["A"].left) == ([8, 4], moves)
    movement.ready(fray.b, 0)
    assert fray["A"].left == 13


def test_one_killed_in_melee_bursts_in_a_d8_attack_on_its_neighbors_but_not_its_kin():
    fray = hive("B..... Azy... .....x", A={"prowess": "d10"}, B={"helpless": True})
    fray.play(MELEE, 1, 9, 5, 5, 1)
    assert (fray.rolled, fray.down) == ([4, 10, 8, 10, 8], "Bz")


def test_a_clash_is_enough_to_burst_one():
    assert hive("Az...yx").play(MELEE, 2, 2, 1, 4).down == "z"


def test_one_killed_by_an_arrow_does_not_burst():
    assert hive("A...za.yx", A=BOW).shoot("Az", 8, 1).play(MELEE).down == "z"


def test_a_parasite_that_wins_enters_its_opponent():
    fray = hive("B.Az...y").play(MELEE, 3, 2)
    assert (fray.those(SAVED), fray["A"].ailments, fray.down) == ("A", knacks.INFESTED, "")


def test_at_three_quarters_they_detonate_when_an_enemy_comes_beside_them():
    fray = hive("B.Az..yxwvuts", "stuvwx").play(MOVEMENT, 8, 1)
    assert fray.down == "Astuvwxz"


def test_the_last_one_leaves_its_host_streaks_for_the_enemy_and_detonates():
    fray = hive("A....z..y", "y", z=WORM | {"knacks": ["parasite", "lodged"]})
    fray.b.round = 2
    assert fray.play(MOVEMENT, 8, 1, automatic=True).down == "Ayz"
    assert (fray.at("z"), fray["z"].knacks) == ((1, 0), knacks.PARASITE)


def lodged():
    host = {"state": "bystanding", "knacks": ["host"]}
    return hive("A...z.h.y", A=BOW, h=host, z=WORM | {"knacks": ["parasite", "lodged"]})


@pytest.mark.parametrize(("dodge", "against", "down"), [(4, 4, "h"), (5, 4, "h"), (5, 5, "")])
def test_a_missed_shot_at_one_in_the_host_is_rolled_afresh_against_d12(dodge, against, down):
    fray = lodged().shoot("Az", 4, dodge, 5, against)
    assert (fray.rolled, fray.down) == ([8, 8, 8, 12], down)


def test_a_hit_spares_the_host_and_archers_left_alone_do_not_risk_it():
    assert lodged().shoot("Az", 5, 4).down == "z"
    assert lodged().play(FIRST_VOLLEY).down == ""


KEEPER = {"knacks": ["disruptor"], "skills": {"fetches_and_fetishes": "d20"}}


def test_at_half_losses_the_keeper_sets_the_disruptor_and_runs_and_each_rolls_apart():
    assert not hive("A...zyxw.ab", "w", a=KEEPER).play(MELEE)["a"].fleeing
    fray = hive("A...zyxw.ab", "wx", a=KEEPER).play(MELEE, 5, 6, 5, 5)
    assert (fray.rolled, fray["a"].fleeing) == ([8, 20] * 2, True)
    assert (fray["y"].helpless, fray["z"].helpless) == (True, False)
    for _ in range(10):
        assert fray["y"].helpless
        fray.play(MELEE)
    assert not fray["y"].helpless


def test_a_keeper_with_no_skill_holds_nothing():
    keeper = KEEPER | {"skills": {"fetches_and_fetishes": "0"}}
    assert not hive("A...zyxw.ab", "wx", a=keeper).play(MELEE)["y"].helpless


def test_one_that_is_held_is_pulled_out_without_bursting():
    assert hive("Az...yx", z=WORM | {"held": 9}).play(MELEE, 1).down == "z"


BEAST = {"knacks": ["erupts"], "prowess": "d12"}


@pytest.mark.parametrize(("boil", "scalded"), [(3, ""), (4, "B")])
def test_an_eruption_is_prowess_against_d6_for_one_enemy_a_round(boil, scalded):
    fray = Scripted("AB...z", z=BEAST).play(RETURN_FIRE, 2, 3, boil)
    assert (fray.rolled, fray.those(SAVED)) == ([2, 4, 6], scalded)
    assert fray["B"].ailments == knacks.FESTERING * bool(scalded)


def test_the_beast_cannot_be_shot_and_is_defenseless_once_reached():
    fray = Scripted("A...z", z=BEAST, A=BOW)
    assert not shooting.has_shot(fray.b, fray["A"], fray["z"])
    assert Scripted("Az", z=BEAST).play(RETURN_FIRE).play(MELEE, 1).down == "z"
    hexed = Scripted("Az", z=BEAST, A={"modifier": "-d4"}).play(MELEE, 1, 4)
    assert hexed.down == "" and harm.foes_beside(hexed.b, hexed["A"])
