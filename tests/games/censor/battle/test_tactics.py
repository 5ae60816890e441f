from rolloff.games.censor.battle import aiming, harm, movement, rounds
from rolloff.games.censor.battle.field import ESCAPED, MOVEMENT
from rolloff.grid import ground
from tests.games.censor.battle.generated import Seeded
from tests.games.censor.battle.scripted import BOW, HORSE, HORSE_ARCHER, Scripted


def moved(picture, times=1, **given):
    """Only the capitals move, and nobody fights."""
    battle = Scripted(picture, **given)
    for _ in range(times):
        for f in battle.b.fighters:
            f.moved, f.heading = False, -1
        battle.play(MOVEMENT, automatic=True)
    return battle


def engaged(battle):
    return "".join(
        c for c in battle.letters if c.isupper() and harm.foes_beside(battle.b, battle[c])
    )


def test_archers_spread_their_shots_and_hold_fire_near_friends():
    battle = Scripted("A.....a ....... B.....b", A=BOW, B=BOW)
    aiming.aim(battle.b, 0, False)
    assert {battle["A"].target, battle["B"].target} == {battle["a"].id, battle["b"].id}
    battle = Scripted("A.....a ......B", A=BOW)
    aiming.aim(battle.b, 0, False)
    assert battle["A"].target == ground.NOBODY


def test_archers_spare_someone_who_will_stay_helpless():
    for nearer, target in [({"helpless": True}, "b"), ({"held": 3}, "a")]:
        battle = Scripted("A..a... ......b", A=BOW, a=nearer)
        aiming.aim(battle.b, 0, False)
        assert battle["A"].target == battle[target].id


def test_fighters_go_round_walls_and_through_doors():
    assert engaged(moved("A.#.a ..#.. ..#.. .....", times=2)) == "A"
    assert engaged(moved("A...a", doors=[(4, 0, "west")])) == "A"


def test_the_rear_ranks_find_the_free_squares():
    assert len(engaged(moved("ABC..ab DFG..cd HIJ..ef ....... ......."))) >= 6


def test_fighters_take_the_long_way_rather_than_queue():
    assert engaged(moved(".......... ..######.. BA.Ca..... ..######..", times=3)) in ("AC", "BC")


def test_riders_charge():
    assert moved("A........a", A=HORSE)["A"].charged


def test_a_cornered_horse_archer_rides_past_and_out_of_reach():
    battle = moved("A....a" + "." * 9 + (" " + "." * 15) * 6, A=HORSE_ARCHER)
    assert ground.between(battle.b, battle["A"].at, battle["a"].at) > movement.ON_FOOT + 2


def test_those_who_withdraw_make_for_an_exit():
    assert moved("E#A..a .#.... ......", 2, A={"stance": "withdraw"}).those(ESCAPED) == "A"


def test_those_who_hold_stay_put_but_not_for_ever():
    hold = {"stance": "hold"}
    battle = moved("A........a", A=hold, a=hold)
    assert battle.at("A") == (0, 0)
    battle.b.witness = Seeded(1 << 40)
    while rounds.goes_on(battle.b):
        rounds.play_phase(battle.b, True)
    assert len(battle.down) == 1
