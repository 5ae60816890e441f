import pytest

from rolloff.games.censor.battle import blasts, knacks, shooting
from rolloff.games.censor.battle.field import MELEE, MOVEMENT, OVER, RETURN_FIRE
from tests.games.censor.battle.scripted import BOW, HORSE_ARCHER, Scripted

POT, BOMB = {"gear": ["fire-pot"], "prowess": "d12"}, {"gear": ["explosive"], "prowess": "d12"}


def apart(feet):
    return "A" + "." * (feet // 5 - 1) + "a"


@pytest.mark.parametrize(("faces", "down"), [((4, 3), "a"), ((3, 3), ""), ((1, 6), "")])
def test_archery_against_acuity_risks_only_the_target(faces, down):
    battle = Scripted(apart(60), A=BOW, a={"acuity": "d6"}).shoot("Aa", *faces)
    assert (battle.rolled, battle.down) == ([8, 6], down)


@pytest.mark.parametrize(("faces", "down"), [((8, 2, 2), ""), ((2, 8, 2), ""), ((3, 8, 2), "a")])
def test_beyond_sixty_feet_the_lower_of_two_counts(faces, down):
    assert Scripted(apart(65), A=BOW).shoot("Aa", *faces).down == down


def test_nothing_is_in_range_past_240_feet():
    assert Scripted(apart(240), A=BOW).shoot("Aa", 8, 8, 1).down == "a"
    assert not Scripted(apart(245), A=BOW).shoot("Aa")["A"].fired


@pytest.mark.parametrize("between", "#Bb")
def test_walls_friends_and_enemies_all_block_a_shot(between):
    battle = Scripted(f"A.{between}..a", A=BOW)
    assert not shooting.has_shot(battle.b, battle["A"], battle["a"])


def test_targets_are_fixed_before_any_die():
    battle = Scripted("A...a B...b", A=BOW, B=BOW).shoot("Aa Ba", 8, 1)
    assert (battle.down, battle["B"].fired) == ("a", True)


def test_nobody_shoots_while_engaged():
    assert not Scripted("bA...a", A=BOW).shoot("Aa")["A"].fired


def test_half_the_shots_into_a_melee_fell_a_friend():
    picture = "....B. A....a ....C."
    assert Scripted(picture, A=BOW).shoot("Aa", 1, 1).down == "C"
    assert Scripted(picture, A=BOW).shoot("Aa", 1, 2).down == "B"
    assert Scripted(picture, A=BOW, B={"armor": "1/4"}).shoot("Aa", 1, 2, 1).down == ""
    assert Scripted(picture, A=BOW).shoot("Aa", 2, 8, 1).down == "a"


def test_the_fallen_return_fire_only_if_shots_are_simultaneous():
    assert Scripted(apart(30), A=BOW, a=BOW).shoot("Aa", 8, 1).b.phase == OVER
    battle = Scripted(apart(30), A=BOW, a=BOW, simultaneous=True).shoot("Aa", 8, 1)
    assert battle.play(RETURN_FIRE, 8, 1).down == "Aa"


def test_shooting_on_foot_costs_only_that_rounds_move():
    battle = Scripted("A....a B.....", A=BOW).shoot("Aa", 1, 1).play(RETURN_FIRE)
    assert (battle["A"].left, battle["B"].left) == (0, 13)
    battle = Scripted(apart(30), a=BOW).play(RETURN_FIRE, 1, 1).play(MELEE)
    battle["a"].target = -2
    assert battle.play(RETURN_FIRE)["a"].left == 13


def test_a_horse_archer_uses_the_lower_skill_and_rides_on_but_cannot_win_a_fight():
    battle = Scripted(apart(15), A=HORSE_ARCHER).shoot("Aa", 1, 1)
    assert battle.rolled == [6, 4]
    assert battle.walk("A", "e e").play(MELEE, 1, 4).down == ""


@pytest.mark.parametrize(("feet", "die"), [(10, 4), (15, 6), (20, 8), (25, 10), (30, 12), (35, 0)])
def test_a_pot_is_harder_to_throw_further_and_a_skilled_slinger_gains_ten_feet(feet, die):
    def against(feet, **thrower):
        return blasts.throwing_die(Scripted("A.a", A=thrower)["A"], feet // 5 * 2)

    assert against(feet) == against(feet, gear=["sling"], archery="d6") == die
    assert against(feet + 10, gear=["sling"], archery="d8") == die


def test_a_range_between_two_steps_rounds_up():
    assert blasts.throwing_die(Scripted("A.a")["A"], 5) == 6


def test_a_pot_attacks_with_a_d6_and_its_square_burns_for_three_rounds():
    battle = Scripted(apart(15), A=POT).shoot("Aa", 7, 6, 4, 4)
    assert (battle.rolled, battle.down, battle["A"].flasks) == ([12, 6, 6, 4], "", 0)
    battle.b.round = 4
    assert battle.play(MOVEMENT).down == ""
    battle.b.round = 2
    assert battle.play(MOVEMENT, 5, 4).down == "a"


def test_a_tied_throw_lands_next_door_and_a_lost_one_nowhere():
    battle = Scripted(apart(15) + ".", A=POT).shoot("Aa", 3, 3, 3)
    assert blasts.is_burning(battle.b, battle.cell(4, 0))
    assert not any(Scripted(apart(15), A=POT).shoot("Aa", 2, 3).b.burns_until)


def test_an_explosive_strikes_d4_enemies_and_knocks_over_those_who_live():
    throw, count, first, second = (2, 2, 12, 1), 2, (1, 8, 1), (1, 1, 4)
    battle = Scripted("A...abc ....B..", A=BOMB).shoot("Aa", *throw, count, *first, *second)
    assert (battle.down, [c for c in "Bbc" if battle[c].prone]) == ("a", ["c"])


def test_an_explosive_misfires_when_a_d4_beats_alchemy():
    assert Scripted("BA....a", A=BOMB).shoot("Aa", 3, 2, 1, 2, 8, 1).down == "B"


@pytest.mark.parametrize(("defense", "die"), [("prowess", 10), ("acuity", 6)])
def test_an_area_attack_catches_both_sides_but_not_through_a_wall(defense, die):
    skills = {"prowess": "d10", "acuity": "d6"}
    battle = Scripted("b#A.a..c", A=skills, defense=defense)
    battle.do((3, 3, 3, 2), blasts.area_attack, battle.cell(2, 0), 4, 8, False)
    assert (battle.rolled, battle.down) == ([8, die, 8, 4], "a")


def test_a_shut_door_stops_a_blast():
    battle = Scripted("A....a", doors=[(5, 0, "west")])
    assert blasts.caught(battle.b, battle.cell(4, 0), 4, -1) == 0


@pytest.mark.parametrize(("faces", "down"), [((1, 1, 2, 3), ""), ((1, 1, 4, 3), "B")])
def test_by_a_switch_a_stray_shot_is_rolled_against_the_friend(faces, down):
    battle = Scripted("....B. A....a", A=BOW, strays_are_rolled=True)
    assert battle.shoot("Aa", *faces).down == down


def test_an_archer_who_saves_a_pot_uses_the_bow():
    archer = BOW | {"gear": ["bow", "fire-pot"], "saves_pots": True}
    battle = Scripted(apart(15), A=archer).shoot("Aa", 8, 1)
    assert (battle.down, battle["A"].flasks) == ("a", knacks.BURNS)
