"""What a battle leaves behind."""

import random

import pytest

from rolloff.games.censor.combat.chases import contest
from rolloff.games.censor.skills import Skill
from tests.support.battles import raise_a_host


@pytest.fixture
def won(gm, fray, bo):
    """Brother Ilm lies Cut Down. Sister Ansel stands, and two monks are the enemy."""
    fray.set_up(monk={"count": 2, "bows": "none"})
    fray.begin()
    fray.edit("Ilm", state="cut_down")

    def end(**monks):
        fray.edit("Monk", **(monks or {"state": "cut_down"}))
        assert fray.battle["phase"] == "over"

    return end


def conditions(gm, id):
    return [each["name"] for each in gm.person(id)["conditions"]]


def test_the_cut_down_die_without_a_dose(gm, won):
    won()
    gm.act("close_battle")
    assert (gm.person("censor-ilm")["life"], gm.game["battle"]) == ("dead", None)


def test_or_by_a_switch_they_linger_with_every_skill_at_0(gm, won):
    gm.act("set_switch", switch="rule-cut-down", value="linger")
    won()
    gm.act("close_battle")
    assert set(gm.person("censor-ilm")["sheet"]["dice"].values()) == {"0"}


@pytest.mark.parametrize(("modifier", "prowess"), [("+10", "d6"), ("-10", "d4")])
def test_panacea_always_saves_but_may_cost_a_step_of_prowess(gm, fray, won, modifier, prowess):
    won()
    gm.act("afflict", who="censor-ansel", name="Steadiness", modifier=modifier)
    gm.act("give_dose", patient=fray.ids("Ilm")[0])
    assert fray.battle["reckoning"]["doses"] == 0
    gm.act("close_battle")
    assert gm.person("censor-ilm")["sheet"]["dice"]["prowess"] == prowess
    assert conditions(gm, "censor-ilm") == ["Severely wounded"]


def test_those_who_surrender_are_kept_as_people(gm, ana, won):
    won(state="surrendered")
    gm.act("close_battle")
    captives = [each for each in ana.game["people"] if each["role"].startswith("Monk")]
    assert [conditions(gm, each["id"]) for each in captives] == [["Captive"]] * 2


def test_a_rider_runs_down_one_runner_in_the_open(gm, fray, won):
    won(fleeing=True)
    gm.act("chase")
    states = sorted(each["state"] for each in fray.battle["figures"] if each["side"] == 1)
    assert states == ["captured", "standing"]
    assert "nobody left" in gm.refused("chase")


def test_the_three_kinds_of_chase():
    assert contest(False, False, hiding=False) is Skill.PROWESS
    assert contest(True, True, hiding=False) is Skill.HORSEMANSHIP
    assert contest(True, False, hiding=True) is Skill.ALACRITY
    assert contest(True, False, hiding=False) is None


def test_a_censor_who_fells_the_leader_in_melee_earns_resolve(gm, fray):
    fray.set_up(monk={"count": 1, "bows": "none", "leader": True})
    fray.edit("Ansel", gear=[])
    fray.put("Ansel", 8, 5)
    fray.put("Monk", 9, 5)
    fray.begin()
    gm.act("play_phase")
    gm.act("play_phase", 1, 6)
    [offer] = [each for each in gm.offers if each["action"] == "close_battle"]
    gm.act("close_battle", **offer["args"])
    assert gm.level("resolve") == 4 + 1 + 3


def test_spent_gear_comes_off_the_sheet_and_deserters_leave(gm, fray):
    gm.act("save_item", name="Fire-pots", quantity=3, holder="censor-ansel")
    gm.act("enlist", people=["headman"], censor="censor-ansel")
    fray.set_up(monk={"count": 3, "bows": "none"})
    fray.put("Ansel", 8, 5)
    fray.put("Monk", 12, 5)
    fray.edit("Headman", take="bow")
    fray.begin()
    gm.act("aim", figures=fray.ids("Ansel"), target=fray.ids("Monk")[0])
    gm.act("play_phase")
    fray.edit("Headman", fleeing=True, side="party")
    gm.act("stop_fighting")
    gm.act("close_battle")
    assert [each["quantity"] for each in gm.game["items"] if each["name"] == "Fire-pots"] == [2]
    assert gm.person("headman")["life"] == "fled"


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.soak) for n in range(2, 40))]
)
def test_random_orders_bring_a_battle_to_its_close(session, gm, seed):
    ana, chance = raise_a_host(session), random.Random(seed)
    gm.act("shift", track="resolve", by=chance.choice([0, -9]))
    foes = [
        {"person": "monk", "count": "2d8", "horses": chance.random() < 0.3},
        {"person": "hand", "count": "d4", "hidden": True},
    ]
    gm.act("set_up_battle", map=chance.choice(["open", "woods", "hall"]), foes=foes, ambush="enemy")
    wanted = ("play_phase", "set_stance", "give_dose", "chase", "close_battle")
    for _ in range(600):
        if not (battle := gm.game["battle"]):
            return
        seat = chance.choice([gm, gm, ana])
        mine = [each["id"] for each in battle["figures"] if each["seat"] == ana.id]
        some = chance.sample(mine, min(3, len(mine))) or ["nobody"]
        to, other = (
            [chance.randrange(30), chance.randrange(20)],
            chance.choice(battle["figures"])["id"],
        )
        for verb, args in [("move_figures", {"to": to}), ("aim", {"target": other})]:
            assert ana.post(f"/api/actions/{verb}", figures=some, **args).status_code < 500
        offers = [each for each in seat.offers if each["action"] in wanted and each["enabled"]]
        verb = chance.choice(sorted({each["action"] for each in offers}) or [None])
        if verb:
            seat.act(
                verb, **chance.choice([each for each in offers if each["action"] == verb])["args"]
            )
        for question in gm.view["questions"]:
            gm.act("answer", question=question["id"])
    pytest.fail("The battle never closed.")


def test_only_enemies_in_sight_become_captives(gm, ana, fray):
    fray.set_up(
        monk={"count": 1}, hand={"count": 2, "hidden": True}, hunter={"count": 2, "side": "party"}
    )
    fray.begin()
    for name in ("Hunter", "Hand", "Monk"):
        fray.edit(name, state="surrendered")
    gm.act("close_battle")
    captives = [p["role"] for p in gm.game["people"] if "Captive" in str(p["conditions"])]
    assert captives == ["Monk of the Inner Orchard"]


def test_standing_the_last_enemy_up_again_resumes_the_battle(gm, fray, won):
    won()
    fray.edit("Monk", state="standing")
    gm.act("play_phase")
    assert fray.battle["round"] == 2


def test_someone_marked_dead_on_their_sheet_falls_on_the_map(gm, fray, bo):
    fray.set_up(monk={"count": 1})
    gm.act("save_person", id="censor-ilm", life="dead")
    assert fray.one("Ilm")["state"] == "cut_down"
