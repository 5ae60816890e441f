import pytest
from hypothesis import given
from hypothesis import strategies as st

from rolloff.dice.notation import parse
from rolloff.errors import Invalid

SIGNS = st.sampled_from([1, -1])
DICE = st.lists(st.tuples(SIGNS, st.integers(1, 9), st.integers(1, 100)), min_size=1, max_size=6)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1d8", "d8"),
        ("D8", "d8"),
        (" 3 d 6 ", "3d6"),
        ("d20 + d8", "d20+d8"),
        ("d6+d6", "2d6"),
        ("d4−1", "d4-1"),
        ("d4 – 1", "d4-1"),
        ("d4\N{NO-BREAK SPACE}+ 1", "d4+1"),
        ("2+d4", "d4+2"),
        ("-d4", "-d4"),
        ("+3", "3"),
        ("1-1", "0"),
    ],
)
def test_dice_are_read_as_people_type_them(typed, meant):
    assert str(parse(typed)) == meant


@pytest.mark.parametrize(
    "typed",
    ["", " ", "d", "3d", "d0", "0d6", "d6+", "d6 2", "d6d6", "2*d6", "1.5d6", "d-6", "d²", "six"],
)
def test_what_is_not_a_roll_is_refused(typed):
    with pytest.raises(Invalid):
        parse(typed)


@pytest.mark.parametrize(
    "typed", ["201d6", "150d6+51d4", "d1001", "1001", "1000+1", "9" * 90 + "d6", "1+" * 60 + "1"]
)
def test_a_roll_too_large_for_any_table_is_refused(typed):
    with pytest.raises(Invalid):
        parse(typed)


@given(DICE, st.integers(-99, 99))
def test_a_roll_runs_from_its_worst_faces_to_its_best(dice, bonus):
    formula = parse(
        "".join(f"{sign * many:+}d{sides}" for sign, many, sides in dice) + f"{bonus:+}"
    )
    ends = [(sign * many, sign * many * sides) for sign, many, sides in dice]
    assert formula.least == bonus + sum(map(min, ends))
    assert formula.most == bonus + sum(map(max, ends))
    assert parse(str(formula)) == formula


@given(st.text("0123456789dD+- −", max_size=12) | st.text())
def test_any_text_is_refused_or_reads_back_the_same(text):
    try:
        formula = parse(text)
    except Invalid:
        return
    assert parse(str(formula)) == formula
