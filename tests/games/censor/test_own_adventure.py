"""A GM writes a game in the blank adventure, and it is played."""

import pytest


@pytest.fixture
def campaign(blank):
    return blank


def id_of(things, name):
    return next((t["id"] for t in things if name in (t.get("name"), t.get("title"))), None)


@pytest.fixture
def ferry(gm):
    gm.act("save_place", name="Ferry", text="A rope sags over the water.", at=[100, 100])
    place = id_of(gm.game["places"], "Ferry")
    gm.act("save_person", name="Osk", skills={"gambling": "d12"}, place=place, in_plain_sight=True)
    gm.act("save_item", name="Loaded dice", holder=place, secret=True)
    gm.act("save_scene", title="The Toll", place=place, text="He rattles a cup.")
    game = gm.game
    osk, scene = id_of(game["people"], "Osk"), id_of(game["plot"]["scenes"], "The Toll")
    gm.act(
        "save_choice",
        scene=scene,
        label="Play him for it",
        skill="gambling",
        rival=osk,
        win={"sentiment": 2, "reveal": id_of(game["items"], "Loaded dice")},
        lose={"resolve": -1},
        then={"say": "The ferry casts off."},
    )
    choice = gm.game["plot"]["scenes"][0]["choices"][0]["id"]
    return {"place": place, "osk": osk, "scene": scene, "choice": choice}


def gamble(gm, ana, ferry, *faces):
    gm.act("begin_scene", scene=ferry["scene"])
    ana.act("choose", *faces, scene=ferry["scene"], choice=ferry["choice"], who="censor-ansel")


@pytest.mark.parametrize(("theirs", "tracks"), [(5, (8, 4)), (6, (6, 4)), (12, (6, 3))])
def test_a_scene_of_the_gms_own_is_unseen_until_played(gm, ana, ferry, theirs, tracks):
    assert "Osk" not in str([ana.view, ana.log])
    gamble(gm, ana, ferry, 6, theirs)
    assert (ana.level("sentiment"), ana.level("resolve")) == tracks
    assert bool(id_of(ana.game["items"], "Loaded dice")) == (theirs == 5)
    assert {"A rope sags over the water.", "The ferry casts off."} <= set(ana.log)
    ana.act("enlist", people=[ferry["osk"]], censor="censor-ansel")


def test_editing_a_choice_changes_only_what_is_sent(gm, ana, ferry):
    gm.act("save_choice", scene=ferry["scene"], id=ferry["choice"], win={"sentiment": 3})
    gamble(gm, ana, ferry, 6, 5)
    assert ana.level("sentiment") == 9
    assert id_of(ana.game["items"], "Loaded dice")


def test_a_choice_cannot_reveal_what_does_not_exist(gm, ferry):
    gm.refused("save_choice", scene=ferry["scene"], then={"reveal": "nothing"})
    assert "Choose a skill" in gm.refused("save_choice", scene=ferry["scene"], win={"say": "Yes."})


def test_a_choice_cannot_introduce_a_stat_block(gm, ana, ferry):
    gm.act("save_choice", scene=ferry["scene"], id=ferry["choice"], then={"reveal": "smith"})
    gamble(gm, ana, ferry, 6, 5)
    assert not ana.person("smith")


def test_only_what_nothing_relies_on_is_deleted(gm, ferry):
    assert "The Toll" in gm.refused("delete", id=ferry["osk"])
    gm.refused("delete", id=ferry["scene"], choice="nothing")
    gm.act("delete", id=ferry["scene"], choice=ferry["choice"])
    gm.refused("delete", id=ferry["osk"], choice="nothing")
    for thing in ("scene", "osk", "place"):
        gm.act("delete", id=ferry[thing])
    assert not id_of(gm.game["items"], "Loaded dice")
