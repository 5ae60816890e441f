"""Choosing an opponent, and giving a dose in the thick of it."""

import pytest


def play_on_to(phase, gm, fray):
    while fray.battle["phase"] != phase:
        gm.act("play_phase", move_the_rest=False)


@pytest.fixture
def pair(gm, fray, bo):
    """Two Censors against two monks, all on foot and without bows."""
    fray.set_up(monk={"count": 2, "bows": "none"})
    fray.edit("Ansel", gear=["panacea"])
    fray.edit("Ilm", gear=[])
    fray.put("Ansel", 8, 5)
    fray.put("Ilm", 8, 6)


def test_a_player_picks_an_opponent_and_the_rest_pair_up_round_it(gm, ana, fray, pair):
    fray.put("Monk", 9, 5, 0)
    fray.put("Monk", 9, 6, 1)
    fray.begin()
    play_on_to("melee", gm, fray)
    [ansel], [ilm], (_, across) = fray.ids("Ansel"), fray.ids("Ilm"), fray.ids("Monk")
    ana.act("pick_fight", figure=ansel, opponent=across)
    planned = [each for each in fray.battle["strokes"] if each["planned"]]
    assert {frozenset(map(tuple, (each["start"], each["end"]))) for each in planned} == {
        frozenset([(8, 5), (9, 6)]),
        frozenset([(8, 6), (9, 5)]),
    }
    assert "not yours" in ana.refused("pick_fight", figure=ilm, opponent=across)
    assert "reach" in ana.refused("pick_fight", figure=ansel, opponent=ilm)


def test_a_dose_saves_a_fallen_comrade_once(gm, ana, bo, fray, pair):
    fray.begin()
    fray.edit("Ilm", state="cut_down")
    play_on_to("movement", gm, fray)
    dose = {"figure": fray.ids("Ansel")[0], "patient": fray.ids("Ilm")[0]}
    assert "not yours" in bo.refused("give_panacea", **dose)
    ana.act("give_panacea", **dose)
    assert fray.one("Ilm")["state"] == "saved"
    fray.edit("Ilm", state="cut_down")
    assert "takes a dose" in ana.refused("give_panacea", **dose)
