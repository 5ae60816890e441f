"""An adventure's own battles: who comes, with what, and what players know of it."""

import pytest

from tests.support.skirmish import Skirmish

ALL_GUARDS = {"person": "guard", "all_of": "guards"}


def test_a_roster_is_less_its_earlier_losses_and_survivors_fight_again():
    play = Skirmish(ALL_GUARDS).happen({"meet": {"stock": "guard", "captive": True}}).begin()
    assert len(play.tokens("Guard")) == 3
    play.mark("Guard", fleeing=True).mark("Guard", 1, state="cut_down").close()
    assert len(play.stage().tokens("Guard")) == 2


def test_a_rolled_company_is_no_larger_than_its_roster_less_those_with_names():
    named = {"id": "osk", "name": "Osk", "counted_in": ["guards"]}
    play = Skirmish({"person": "guard", "count": "d6"}, {"person": "osk"}, people=[named])
    assert (len(play.stage(6).tokens("Guard")), len(play.tokens("Osk"))) == (3, 1)


def test_with_nobody_left_to_fight_the_battle_is_won_unfought():
    play = Skirmish(ALL_GUARDS, {"person": "warden"}).act("set_story", id="guards", value=0)
    play.afflict("warden", "Captive").stage()
    assert play["battle"] is None and play.told.endswith("[won]")


def test_a_company_comes_only_if_its_condition_holds():
    play = Skirmish({"person": "warden"}, ALL_GUARDS | {"when": {"place": "road"}})
    assert play.stage().tokens("Guard") == []


@pytest.mark.parametrize(
    ("place", "below", "comes"), [("road", False, 1), ("road", True, 0), ("cave", False, 0)]
)
def test_one_follower_has_sworn_never_to_go_underground(place, below, comes):
    play = Skirmish(battle={"underground": below}).act("travel", place=place)
    play.follower("kit", traits=["stays_above_ground"])
    assert len(play.stage().tokens("Kit")) == comes


def test_each_bearer_rolls_for_a_brazier_and_players_cannot_tell_which():
    rows = [
        {"name": name, "does": does} for name, does in [("Mist", "ruins"), ("Embers", "sleeps")]
    ]
    plays = [Skirmish({"person": "guard", "braziers": rows}).stage(face) for face in (1, 2)]
    assert [play.figure("Guard").brazier.name for play in plays] == ["Mist", "Embers"]
    one, other = (play.act("adjust_battle", shown=True).as_the_player_knows_it for play in plays)
    assert one == other


def with_a_mercenary(betrays):
    blade = {"id": "blade", "name": "Blade", "true_name": "Champion", "skills": {"prowess": "d10"}}
    blade |= {"cover": {"prowess": "d6"}, "temptation": {"disloyal": 0}, "met": True}
    play = Skirmish({"person": "warden"}, {"person": "blade", "betrays": betrays}, people=[blade])
    play.dose("battle-psychosis", holder="blade", secret=True)
    return (
        play.act("enlist", people=["blade"], censor="ash").stage().act("adjust_battle", shown=True)
    )


def test_a_traitor_looks_like_any_follower_until_the_battle_opens():
    one, other = (with_a_mercenary(betrays).as_the_player_knows_it for betrays in (True, False))
    assert one == other


@pytest.mark.parametrize(("d20", "life"), [(10, "alive"), (11, "dead")])
def test_a_traitor_is_unmasked_and_must_outlive_the_drug_with_their_true_prowess(d20, life):
    play = with_a_mercenary(True).act("play_phase")
    assert (play.tokens("Blade")[0].side, play.figure("Blade").frenzied) == (1, True)
    blade = play.close(10, d20)["blade"]
    assert (play.rolled, blade.life, blade.name, blade.bond) == ([10, 20], life, "Champion", None)


def test_a_turncoat_does_not_use_up_the_partys_disruptor():
    play = with_a_mercenary(True)
    play.fetish("disruptor", holder="blade", ours=True, found=True)
    assert play.act("play_phase").close(...)["trap"].state == "armed"


@pytest.mark.parametrize(("steady", "faces", "flees"), [(False, [1], True), (True, [], False)])
def test_psychostabilization_keeps_the_disloyal_from_running(steady, faces, flees):
    play = Skirmish()
    play.follower("kit", heart={"disloyal": True})
    if steady:
        play.give("psychostabilization", "kit")
    assert play.stage().act("play_phase", *faces).figure("Kit").fleeing == flees


@pytest.mark.parametrize(("skin", "round"), [(False, 0), (True, 1)])
def test_the_partys_second_skin_spoils_an_ambush_where_it_hangs(skin, round):
    play = Skirmish()
    play.fetish("second-skin", ours=True, found=True, place="town" if skin else "road")
    assert play.stage(surprise="enemy").act("play_phase")["battle"].progress.round == round


def trapped(design, **more):
    trap = {"id": "trap", "made_as": design or "jinx", "place": "town"} | more
    return Skirmish(battle={"traps": {"trap": "arch"} if design else {}}, fetishes=[trap])


def walk(play, *faces):
    return play.begin().act("move_figures", *faces, figures=[play.id("Ash")], to=[7, 2])


def test_a_hidden_trap_does_not_show_on_the_map():
    one, other = (trapped(design).begin().as_the_player_knows_it for design in ("banshee", None))
    assert one == other


def test_nobody_notices_passing_an_enemys_second_skin():
    skin, bare = walk(trapped("second-skin")), walk(trapped(None))
    assert skin.as_the_player_knows_it == bare.as_the_player_knows_it
    assert "Second Skin" in skin.confided and not skin.close()["trap"].found


def test_a_sprung_trap_leaves_its_condition_its_infusion_and_its_consequences():
    play = walk(trapped("hex", infused=["euphoria"], then=[{"say": "A bell rings."}])).close()
    assert (play.under("ash"), play["trap"].state) == ({"Hex", "Euphoria"}, "spent")
    assert "A bell rings." in play.told


def test_revealing_shows_hidden_foes_and_traps():
    trap = {"id": "trap", "made_as": "hex"}
    play = Skirmish(
        {"person": "warden", "hidden": True}, battle={"traps": {"trap": "arch"}}, fetishes=[trap]
    )
    play.give("revealing", "ash").begin()
    assert play["trap"].found and not play.figure("Warden").hidden


def test_the_partys_disruptor_holds_an_entity_with_its_bearers_skill():
    play = Skirmish(
        {"person": "wight"}, people=[{"id": "wight", "name": "Wight", "traits": ["entity"]}]
    )
    play.fetish("disruptor", holder="ash", ours=True, found=True)
    play.begin().act("lay_trap", fetish="trap", figure=play.id("Ash"))
    assert play.act("spring_trap", 1, fetish="trap").rolled == [8]
    assert (play.close().under("wight"), play["trap"].state) == ({"Captive"}, "spent")


def test_painting_ground_closed_to_horses_spares_the_one_who_rides_anywhere():
    play = Skirmish()
    play.follower("kit", traits=["rides_anywhere"])
    for who in ("ash", "kit"):
        play.item(f"horse-{who}", name="Horse", holder=who)
    play.stage().act("paint_squares", paint="no_horses", start=[0, 0], end=[11, 4])
    assert (play.figure("Kit").mounted, play.figure("Ash").mounted) == (True, False)
