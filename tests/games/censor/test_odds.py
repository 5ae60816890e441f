from fractions import Fraction
from itertools import product

import pytest

from rolloff.dice.notation import die, parse
from rolloff.games.censor.rules.checks import Odds, Ties, odds

LADDER = (4, 6, 8, 10, 12, 20)


def faces(*dice):
    return product(*(range(1, sides + 1) for sides in dice))


def shares(margins):
    counts = [sum(m > 0 for m in margins), margins.count(0), sum(m < 0 for m in margins)]
    return Odds(*(Fraction(count, len(margins)) for count in counts))


def test_the_odds_of_every_pair_of_dice_are_those_of_counting_faces():
    for mine, theirs in product(LADDER, repeat=2):
        assert odds(die(mine), (die(theirs),)) == shares([a - b for a, b in faces(mine, theirs)])


def test_a_penalty_die_is_part_of_the_odds():
    margins = [a - curse + 1 - b for a, curse, b in faces(8, 4, 6)]
    assert odds(parse("d8-d4+1"), (die(6),)) == shares(margins)


def test_a_poet_must_beat_the_better_of_rival_and_audience():
    margins = [poet - max(rival, crowd) for poet, rival, crowd in faces(8, 10, 4)]
    assert odds(die(8), (die(10), die(4))) == shares(margins)


@pytest.mark.parametrize(
    ("ties", "expected"),
    [("match", "3/8 1/4 3/8"), ("reroll", "1/2 0 1/2"), ("roller", "5/8 0 3/8")],
)
def test_the_ruling_on_ties_shares_out_a_quarter_of_d4_against_d4(ties, expected):
    assert odds(die(4), (die(4),), Ties(ties)) == Odds(*map(Fraction, expected.split()))


def test_an_offer_shows_its_odds_before_the_roll(ana):
    [flute] = [each for each in ana.offers if each["args"].get("skill") == "flute"]
    assert flute["odds"].startswith("75% to win, 10% to match")  # 30 and 4 throws of 40.


def test_against_a_hidden_die_a_player_sees_the_odds_for_each(gm, ana):
    gm.act("begin_scene", scene="two-drinkers")

    def shown(seat):
        return next(o["odds"] for o in seat.offers if o["args"].get("choice") == "listen")

    assert shown(gm).startswith("44% to win")  # 28 throws of 64.
    assert shown(ana).endswith("d4 69%, d6 56%, d8 44%, d10 35%, d12 29%, d20 18%")
