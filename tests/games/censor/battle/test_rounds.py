import pytest

from rolloff.games.censor.battle import deploy, morale, rounds
from rolloff.games.censor.battle.field import (
    FIRST_VOLLEY,
    MELEE,
    MOVEMENT,
    OPENING,
    OVER,
    RETURN_FIRE,
    SURRENDERED,
)
from tests.games.censor.battle.scripted import Scripted


def opened(picture, *faces, **given):
    battle = Scripted(picture, **given)
    battle.b.round = 0
    return battle.play(OPENING, *faces)


def test_a_tie_for_initiative_passes_to_two_others():
    battle = opened("AB..ab", 3, 3, 1, 2, B={"acuity": "d10"}, a={"acuity": "d6"})
    assert (battle.rolled, battle.b.first, battle.b.round) == ([10, 6, 4, 4], 1, 1)


def test_the_winner_always_shoots_first_and_the_sides_take_turns_to_move():
    battle, order = opened("A...a", 1, 2), []
    for _ in range(12):
        order.append((battle.b.phase, rounds.acting(battle.b)))
        battle.play(battle.b.phase)
    a, b = ([(FIRST_VOLLEY, 1), (RETURN_FIRE, 0), (MOVEMENT, s), (MELEE, s)] for s in (1, 0))
    assert order == a + b + a


def test_surprise_gives_one_free_exchange_before_initiative():
    battle = opened("Aa", 3, 2, ambush=True)
    assert battle.b.round == 0
    assert battle.play(FIRST_VOLLEY).b.phase == MOVEMENT
    battle.play(MELEE, 4, 1, 1, 2)
    assert (battle.down, battle.b.round, battle.b.first) == ("", 1, 1)


def test_a_tie_spoils_an_ambush():
    assert opened("Aa", 2, 2, 4, 1, ambush=True).b.round == 1


@pytest.mark.parametrize(
    ("heart", "face", "outcome"),
    [
        ("disloyal", 2, (True, False, 0)),
        ("disloyal", 3, (False, True, 0)),
        ("disloyal", 6, (False, False, 0)),
        ("agent", 6, (False, False, 1)),
    ],
)
def test_the_disloyal_flee_hang_back_or_turn(heart, face, outcome):
    battle = opened("AB..a", face, 2, 1, B={"heart": heart})
    side, figure = deploy.position_after(battle.b, battle.position).figures[1]
    assert (figure.fleeing, figure.hangs_back, side) == outcome


FALLEN = {"state": "cut_down"}


@pytest.mark.parametrize(
    ("picture", "given", "due"),
    [
        ("AB..ab", {"b": FALLEN}, morale.LEADERLESS),
        ("AB..ab", {"b": FALLEN, "a": {"leader": True}}, 0),
        ("AB..ab", {"b": FALLEN | {"leader": True}}, morale.LEADERLESS),
        ("AB..abc", {"b": FALLEN}, 0),
        ("ABC..a", {"a": {"leader": True}}, morale.OUTNUMBERED),
        ("ABCDF..ab", {}, 0),
    ],
)
def test_when_morale_is_checked(picture, given, due):
    assert morale.triggers(Scripted(picture, **given).b, 1) == due


def test_pride_is_prowess_against_a_d4_once_for_each_trigger():
    battle = Scripted("ABCDFGHIJ..abc", morale="pride").play(MELEE, 1, 2, 2, 2, 3, 2)
    assert (battle["a"].fleeing, battle.those(SURRENDERED)) == (True, "b")
    assert battle.play(MELEE, 3, 2).play(MELEE).b.phase != OVER  # Then half were gone.


def test_the_losers_of_an_imagined_round_run_or_if_engaged_surrender():
    battle = Scripted("Aa..b.c", morale="psychological")
    battle.do((4, 1, 1, 1, 4, 1, 4, 1), morale.check, 1)
    assert (battle.those(SURRENDERED), battle.down) == ("a", "")
    assert [c for c in "Abc" if battle[c].fleeing] == ["b"]


def test_a_side_that_has_all_run_has_lost():
    battle = Scripted("ABC..a", morale="pride").play(MELEE, 1, 2)
    assert (battle.b.phase, rounds.winner(battle.b)) == (OVER, 0)
