"""The odds that a battle shows before its own rolls, and the phases that it skips."""

from fractions import Fraction

import pytest

from rolloff.games.censor.combat import chases
from rolloff.games.censor.combat.entities import Battle
from rolloff.games.censor.game import GAME
from rolloff.games.censor.views import battle_odds
from tests.support.bench import PLAYER
from tests.support.skirmish import Skirmish


def seen(play, seat="gm"):
    return GAME.view(play.world, seat).battle


def against_the_warden(**battle):
    """Ash has d8 in everything, and the Warden d4."""
    return Skirmish(battle={"morale": "pride"} | battle).happen({"battle": {"id": "brawl"}})


def test_initiative_is_rolled_again_on_a_tie():
    odds = battle_odds.of_the_opening(seen(against_the_warden()))
    assert odds == "79% that the party takes the initiative."  # 22 wins to 6 losses.


@pytest.mark.parametrize(
    ("side", "odds"), [("party", "69% that the party"), ("enemy", "19% that the enemy")]
)
def test_a_tie_spoils_an_ambush(side, odds):
    play = against_the_warden().gm("adjust_battle", ambush=side)
    assert battle_odds.of_the_opening(seen(play)) == f"{odds} strikes by surprise."


def test_morale_counts_those_who_would_run_and_yield():
    play = Skirmish({"person": "guard", "count": "4"}, battle={"morale": "pride"}).begin()
    assert battle_odds.of_morale(seen(play)) == "Of 4, on average 1.5 would run and 1.0 surrender."


def test_only_the_gm_is_told_the_odds_of_a_chase():
    play = Skirmish().begin().mark("Ash", mounted=False).mark("Warden", fleeing=True).end()
    [ash], [warden] = play.tokens("Ash"), play.tokens("Warden")
    assert chases.chance(play.world, ash, warden, hiding=False) == Fraction(22, 28)
    assert seen(play).reckoning.catches == ("79% to catch",)
    assert seen(play, PLAYER).reckoning is None


@pytest.mark.parametrize(("hidden", "phase"), [(False, "first_volley"), (True, "movement")])
def test_a_volley_waits_only_for_an_archer_who_can_see_an_enemy(hidden, phase):
    play = Skirmish()
    play.item("bow", holder="ash")
    play.stage().mark("Warden", hidden=hidden).act("play_phase")
    assert play.world.one(Battle).progress.phase == phase
