import pytest

from rolloff.games.censor.battle.field import ESCAPED, MELEE
from tests.games.censor.battle.scripted import HORSE, Scripted

FIELD = "A" + "." * 14 + " " + ("." * 15 + " ") * 13 + "." * 14 + "a"


@pytest.mark.parametrize(
    ("mover", "way", "end"),
    [
        ({}, "e " * 7, (6, 0)),
        ({}, "e " * 5 + "se e", (6, 1)),
        ({}, "se " * 5, (4, 4)),
        ({"slowed": True}, "e " * 4, (3, 0)),
        ({"slowed": True}, "e e se e", (3, 1)),
        (HORSE, "e " * 13, (12, 0)),
        (HORSE, "e " * 11 + "se e", (12, 1)),
    ],
)
def test_how_far_a_move_goes(mover, way, end):
    assert Scripted(FIELD, A=mover).walk("A", way).at("A") == end


def test_one_passes_allies_without_stopping_on_them_and_never_passes_enemies():
    assert Scripted("A.B.C...a").walk("A", "e e e e").at("A") == (3, 0)
    assert Scripted("A..a..").walk("A", "e e e e").at("A") == (2, 0)


def test_getting_up_takes_the_move():
    battle = Scripted(FIELD, A={"prone": True}).walk("A", "e")
    assert (battle.at("A"), battle["A"].prone) == ((0, 0), False)


@pytest.mark.parametrize(
    ("faces", "x", "down"), [((4, 3, 3), 0, ""), ((3, 3, 1), 1, ""), ((3, 4, 1), 1, "A")]
)
def test_disengaging_means_beating_everyone_and_harms_nobody(faces, x, down):
    battle = Scripted(".Aa ..b").walk("A", "w", *faces)
    assert (battle.at("A"), battle.down) == ((x, 0), down)


def test_a_sharp_turn_is_horsemanship_against_a_d6_and_failing_costs_a_square():
    way = "e " + "s " * 11
    made = Scripted(FIELD, A=HORSE).walk("A", way, 4, 4)
    assert (made.at("A"), made.rolled) == ((1, 11), [8, 6])
    assert Scripted(FIELD, A=HORSE).walk("A", way, 3, 4, 5, 4).at("A") == (1, 10)


def test_a_natural_one_throws_the_rider():
    battle = Scripted(FIELD, A=HORSE | {"modifier": "5"}).walk("A", "e s s", 1)
    assert (battle.at("A"), battle["A"].prone, battle["A"].mounted) == ((1, 0), True, False)


def test_six_squares_in_a_line_earn_a_reroll_whose_result_stands():
    def charge(squares):
        return Scripted("A" + "." * squares + "a", A=HORSE).walk("A", "e " * squares)

    assert charge(6).play(MELEE, 3, 1, 4).down == "a"
    assert charge(6).play(MELEE, 2, 2, 1).down == "A"
    assert charge(6).play(MELEE, 2, 3).down == "a"
    assert charge(5).play(MELEE, 3, 1).down == "A"


def test_a_bend_spoils_a_charge():
    battle = Scripted("A........ ........a", A=HORSE).walk("A", "e e e se e e e")
    assert not battle["A"].charged


def test_escape_is_by_an_exit_or_out_of_range():
    assert Scripted("E.A..a").walk("A", "w w").those(ESCAPED) == "A"
    for squares, escaped in ((47, ""), (48, "A")):
        battle = Scripted("A" + "." * squares + "a", A={"stance": "withdraw"})
        assert battle.play(MELEE).those(ESCAPED) == escaped
