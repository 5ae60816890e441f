"""Every action, from the seats that should not have it."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from rolloff.games.catalog import GAMES
from tests.support.table import Session

ADVENTURES = {"censor": "lacquermere", "smoke": "smoke-starter"}
JOINING = {"censor make_censor", "censor take_censor", "smoke make_hero", "smoke take_hero"}
# What belongs to the whole party: its choices, its talks, its baggage and its fetishes.
IN_COMMON = {
    *(f"censor {verb}" for verb in ("bless", "choose", "move_fetish", "save_item", "spring_trap")),
    *(f"smoke {verb}" for verb in ("begin_talks", "choose", "end_talks", "hand_over")),
    *("smoke move_item", "smoke pass_coins"),
}
SCREENS = ["tests/web/test_screens.py", "tests/web/test_smoke_screens.py"]
RULES_TESTS = ["tests/games/censor", "tests/games/smoke", "tests/adventures", *SCREENS]


@pytest.mark.parametrize("game", ADVENTURES)
def test_a_seat_with_no_character_can_only_take_one(tmp_path, originals, game):
    with Session(shutil.copy(originals / ADVENTURES[game], tmp_path / "a.rolloff")) as session:
        onlooker = session.seat("Cy")
        verbs = [each.verb for each in GAMES[game].actions]
        replies = {verb: onlooker.post(f"/api/actions/{verb}").status_code for verb in verbs}
        let_in = {f"{game} {verb}" for verb, status in replies.items() if status != 403}
        offered = {f"{game} {each['action']}" for each in onlooker.offers if each["enabled"]}
    assert let_in == {each for each in JOINING if each.startswith(game)}
    assert offered - let_in == {f"{game} roll"}


@pytest.mark.soak
def test_what_the_rules_tests_have_a_player_do_is_refused_to_other_seats(tmp_path, pytestconfig):
    subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "tests.trouble.wrong_seats", *RULES_TESTS],
        cwd=pytestconfig.rootpath,
        env=os.environ | {"WRONG_SEATS": str(tmp_path / "found.json")},
        check=True,
    )
    found = {
        who: set(each) for who, each in json.loads((tmp_path / "found.json").read_text()).items()
    }
    theirs = {f"{g.id} {a.verb}" for g in GAMES.values() for a in g.actions if a.for_players}
    assert theirs - found["tried"] == set()
    assert found["onlooker"] == JOINING
    assert found["rival"] - JOINING == IN_COMMON
