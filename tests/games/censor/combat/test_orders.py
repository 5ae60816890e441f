"""A battle at the table: who may order what, and what they are shown."""

from io import BytesIO

from PIL import Image

from tests.support.files import bring_in, picture

MONK = {"count": 1, "bows": "none"}


def options(seat, figure):
    return seat.get("/api/battle/options", figure=figure["id"]).json()


def on_foot_with_no_bow(fray):
    fray.edit("Ansel", gear=[])
    fray.put("Ansel", 8, 5)


def test_a_count_of_foes_is_rolled(gm, fray):
    gm.act("set_up_battle", [8, 1, 5], foes=[{"person": "monk", "count": "3d8"}])
    assert len(fray.ids("Monk")) == 14


def test_players_have_no_battle_until_they_are_shown_it(gm, ana):
    before = ana.view, ana.log
    gm.act("set_up_battle", foes=[{"person": "monk"}])
    assert (ana.view, ana.log) == before


def test_a_player_orders_only_their_own(session, fray, ana, bo):
    fray.set_up(monk=MONK)
    for name in ("Ilm", "Monk"):
        reply = ana.post("/api/actions/move_figures", figures=fray.ids(name), to=[1, 1])
        assert reply.status_code == 403


def test_a_move_on_foot_is_six_and_a_half_squares(fray, ana):
    fray.set_up(monk=MONK)
    on_foot_with_no_bow(fray)
    fray.begin()
    reach = options(ana, fray.one("Ansel"))["reach"]
    assert [14, 5] in reach and [14, 6] in reach and [12, 9] in reach  # 6, 6.5 and 6.
    assert [15, 5] not in reach and [14, 7] not in reach  # 7 and 7.
    ana.act("move_figures", figures=fray.ids("Ansel"), to=[17, 5])
    assert fray.one("Ansel")["at"] == [14, 5]
    assert "cannot get any nearer" in ana.refused(
        "move_figures", figures=fray.ids("Ansel"), to=[17, 5]
    )


def test_a_rider_dragged_straight_at_an_enemy_charges(fray, ana):
    fray.set_up(monk=MONK)
    fray.edit("Ansel", gear=["horse"])
    fray.put("Ansel", 4, 5)
    fray.put("Monk", 14, 5)
    fray.begin()
    ana.act("move_figures", figures=fray.ids("Ansel"), to=[13, 5])
    assert "charging" in fray.one("Ansel")["signs"]


def test_shots_are_marked_and_a_hidden_die_has_odds_for_each(gm, fray, ana):
    fray.set_up(monk={"count": 3, "bows": "none"})
    fray.put("Ansel", 2, 5)
    for nth, at in enumerate([(10, 1), (20, 9), (10, 5)]):
        fray.put("Monk", *at, nth)
    gm.act("paint_squares", paint="solid", start=[9, 4], end=[9, 6])
    fray.begin()
    true, guessed = (options(seat, fray.one("Ansel"))["targets"] for seat in (gm, ana))
    # d6 beats d6 in 15 of 36. The lower of two does in 55 of 216.
    assert [(t["mark"], t["odds"]) for t in true] == [
        ("clear", "42%"),
        ("long", "25%"),
        ("blocked", ""),
    ]
    assert "d4 58%, d6 42%, d8 31%" in guessed[0]["words"]
    assert "no shot" in ana.refused("aim", figures=fray.ids("Ansel"), target=fray.ids("Monk")[2])


def test_a_censor_shoots_with_a_real_die_and_undo_takes_the_volley_back(session, gm, fray, ana):
    fray.set_up(monk={"count": 2, "bows": "none", "leader": True})
    fray.put("Ansel", 8, 5)
    fray.put("Monk", 14, 5)
    fray.begin()
    ana.act("aim", figures=fray.ids("Ansel"), target=fray.ids("Monk")[0])
    gm.act("play_phase", 6, 5)
    assert fray.one("Monk")["state"] == "cut_down"
    assert ana.log[-1].endswith("1 shot. Cut Down: Monk of the Inner Orchard.")
    session.reopen()
    gm.do("/api/undo")
    assert fray.one("Monk")["state"] == "standing"


def test_a_phase_is_played_once(gm, fray):
    fray.set_up(monk=MONK)
    gm.act("play_phase", round=0, phase="opening")
    assert "already been played" in gm.refused("play_phase", round=0, phase="opening")


def test_a_hidden_figure_stops_a_move_that_its_square_seemed_free_for(fray, ana):
    fray.set_up(monk=MONK, hand={"count": 1, "hidden": True, "bows": "none"})
    on_foot_with_no_bow(fray)
    fray.put("Hand", 11, 5)
    fray.edit("Hand", gear=[])
    fray.begin()
    assert [11, 5] in options(ana, fray.one("Ansel"))["reach"]
    ana.act("move_figures", figures=fray.ids("Ansel"), to=[13, 5])
    assert fray.one("Ansel")["at"] == [10, 5]
    assert "Now in sight: Hand" in ana.log[-1]


def test_a_bank_of_fog_lifts_when_the_party_reaches_it(gm, fray, ana):
    fray.set_up(monk=MONK)
    on_foot_with_no_bow(fray)
    gm.act("paint_squares", paint="fog", start=[12, 0], end=[23, 9])
    fray.begin()
    assert len(ana.game["battle"]["figures"]) == 1
    ana.act("move_figures", figures=fray.ids("Ansel"), to=[14, 5])
    assert fray.one("Ansel")["at"] == [11, 5]
    assert (ana.game["battle"]["fog"], len(ana.game["battle"]["figures"])) == ([], 2)


def test_fog_is_painted_out_of_the_picture(gm, fray, ana):
    fray.set_up(monk=MONK)
    bring_in(gm, picture((240, 100), color="white"), "yard.png", use="map", to="battle")
    gm.act("paint_squares", paint="fog", start=[12, 0], end=[23, 9])
    for seat, lit in [(gm, True), (ana, False)]:
        shown = Image.open(BytesIO(seat.get("/battle/picture").content)).convert("L")
        assert (shown.getpixel((50, 50)) > 200, shown.getpixel((200, 50)) > 200) == (True, lit)
    assert "JPEG" in gm.refused("set_picture", jpeg="bm90IGEgcGljdHVyZQ==")


def test_a_door_opens_to_whoever_walks_through_it(gm, fray, ana):
    fray.set_up(monk=MONK)
    on_foot_with_no_bow(fray)
    gm.act("paint_edges", paint="wall", edges=[[10, y, "west"] for y in range(10)])
    gm.act("paint_edges", paint="door", edges=[[10, 5, "west"]])
    fray.begin()
    ana.act("move_figures", figures=fray.ids("Ansel"), to=[11, 5])
    assert (fray.one("Ansel")["at"], fray.battle["open_doors"]) == ([11, 5], [[10, 5, "west"]])


def test_an_automatic_enemy_plays_until_it_is_the_partys_turn(gm, fray):
    fray.set_up(monk=MONK)
    on_foot_with_no_bow(fray)
    fray.put("Monk", 23, 5)
    fray.begin()
    gm.act("automate", side="enemy", span="rest")
    gm.act("play_phase", move_the_rest=False)
    assert (fray.battle["title"], fray.one("Monk")["at"][0]) == ("Round 3 A: the party moves", 17)


def test_a_saved_map_is_there_for_the_next_battle(gm, fray):
    fray.set_up(monk=MONK)
    gm.act("paint_squares", paint="no_horses", start=[10, 0], end=[12, 9])
    gm.act("save_map", name="The bog")
    rows = fray.battle["position"]["terrain"]["rows"]
    gm.act("call_off_battle")
    [id] = [id for id, name in gm.game["saved_maps"] if name == "The bog"]
    gm.act("set_up_battle", map=id)
    assert fray.battle["position"]["terrain"]["rows"] == rows


def test_an_allys_dice_are_as_hidden_as_an_enemys(gm, fray, ana):
    fray.set_up(monk=MONK, abbot={"side": "party"})
    before = ana.view
    gm.act("save_person", id="abbot", skills={"prowess": "d20"})
    assert ana.view == before


def test_a_mutiny_before_the_first_round_makes_every_follower_disloyal(gm, fray):
    gm.act("add_bodyguard", censor="censor-ansel")
    fray.set_up(monk=MONK)
    gm.act("shift", track="resolve", by=-5)
    assert sum("Disloyal" in each["signs"] for each in fray.battle["figures"]) == 1


def test_taking_places_shows_a_player_nothing(gm, fray, ana):
    fray.set_up(monk=MONK, hand={"count": 1, "hidden": True})
    fray.put("Ansel", 4, 5)
    fray.put("Hand", 10, 5)
    gm.act("paint_squares", paint="fog", start=[11, 0], end=[23, 9])
    for _ in range(2):
        ana.act("move_figures", figures=fray.ids("Ansel"), to=[20, 5])
    assert fray.one("Ansel")["at"] == [10, 5]  # One move from where the GM put her, and no further.
    assert (len(ana.game["battle"]["fog"]), len(ana.game["battle"]["figures"])) == (130, 1)


def test_a_hidden_enemy_wavers_unheard(gm, fray, ana):
    fray.set_up(monk={"count": 9, "hidden": True, "stance": "hold"})
    gm.act("adjust_battle", morale="pride")
    fray.begin()
    gm.act("check_morale")
    assert "wavers" in " ".join(gm.log) and "wavers" not in " ".join(ana.log)


def test_a_squad_does_not_leave_by_accident(gm, fray, bo):
    fray.set_up(monk=MONK)
    for name, y in [("Ansel", 2), ("Ilm", 6)]:
        fray.edit(name, gear=[])
        fray.put(name, 2, y)
    fray.begin()
    gm.act("move_figures", figures=fray.ids("Ansel") + fray.ids("Ilm"), to=[0, 2])
    assert {each["state"] for each in fray.battle["figures"]} == {"standing"}


def test_the_odds_of_breaking_away_come_first(gm, fray):
    fray.set_up(monk={"count": 2, "bows": "none"})
    on_foot_with_no_bow(fray)
    fray.put("Monk", 9, 5)
    fray.put("Monk", 9, 6, nth=1)
    fray.begin()
    # A d6 beats two d8s in (0 + 1 + 4 + 9 + 16 + 25) of 384 throws.
    assert options(gm, fray.one("Ansel"))["warning"].endswith("14%.")


def test_gear_given_to_a_squad_leaves_each_their_own(gm, fray):
    fray.set_up(monk={"count": 2, "bows": "none"})
    gm.act("edit_figures", figures=fray.ids("Monk")[:1], give="silk")
    fray.edit("Monk", give="fire-pot")
    gear = [figure["gear"] for side, figure in fray.battle["position"]["figures"] if side]
    assert gear == [["silk", "fire-pot"], ["fire-pot"]]


def test_an_archer_cannot_go_on_shooting_from_under_fog(gm, fray, ana):
    fray.set_up(monk={"count": 1, "bows": "all"})
    on_foot_with_no_bow(fray)
    gm.act("paint_squares", paint="fog", start=[15, 0], end=[23, 9])
    fray.begin()
    assert (ana.game["battle"]["fog"], len(ana.game["battle"]["figures"])) == ([], 2)
