from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rolloff.dice import sources
from rolloff.dice.distribution import percent, ways
from rolloff.dice.notation import parse


def test_the_ways_of_a_roll_are_those_of_throwing_every_face():
    throws = product(range(1, 7), range(1, 7), range(1, 5))
    assert ways(parse("2d6-d4+1")) == Counter(a + b - c + 1 for a, b, c in throws)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("0", "0%"),
        ("1/1000", "<1%"),
        ("1/200", "1%"),
        ("1/8", "13%"),
        ("1/3", "33%"),
        ("199/200", ">99%"),
        ("1", "100%"),
    ],
)
def test_a_percent_rounds_half_up_and_never_to_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown


def test_a_die_shows_every_face_and_no_other():
    assert set(sources.throw(sources.keyed("a", "b"), [6] * 200)) == {1, 2, 3, 4, 5, 6}


def test_keyed_dice_depend_on_the_secret_and_the_subject_alone():
    def faces(secret, subject):
        return sources.throw(sources.keyed(secret, subject), [20] * 20)

    assert faces("a", "b") == faces("a", "b")
    assert len({faces("a", "b"), faces("a", "c"), faces("c", "b")}) == 3
