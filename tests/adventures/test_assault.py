"""The three stages, the doors between, and the godbeast."""

import pytest

from rolloff.games.censor.combat.entities import PARTY

ANSEL, ILM = "censor-ansel", "censor-ilm"


@pytest.fixture
def tale(tale):
    tale.given("sanctum-spied")
    return tale


@pytest.fixture
def doors(tale):
    tale.choose("the-cliff", "storm")
    tale.fight()
    return tale


@pytest.fixture
def stair(doors):
    doors.win("the-doors", "cask")
    doors.fight()
    return doors


def test_stage_1_is_disrespect_and_its_dead_stay_dead(tale):
    monks = tale.truth.counter("promenade-monks")
    tale.choose("the-cliff", "storm")
    assert 3 <= len(tale.figures("monk")) == monks <= 24
    assert 3 <= len(tale.figures("aligned-townsman")) <= 12
    tale.gm.act("edit_figures", figures=[tale.figures("monk")[0].id], state="cut_down")
    tale.retreat()
    tale.choose("the-cliff", "storm")
    assert (len(tale.figures("monk")), tale.sentiment) == (monks - 1, 4)


def test_a_town_that_has_been_told_neither_minds_nor_helps_the_monks(tale):
    tale.choose("the-telling", "show")
    tale.choose("the-cliff", "storm")
    assert (tale.sentiment, tale.figures("aligned-townsman")) == (6, [])


def test_the_finch_is_shown_and_the_doors_take_whoever_touches_them(doors, bo):
    assert doors.facts.found("doors-finch")
    doors.choose("the-doors", "touch", who=ILM)
    assert doors.truth.person(ILM).died[1] == "ruin"


@pytest.mark.parametrize(("face", "braced"), [(6, True), (4, False)])
def test_bracing_the_doors_spends_a_carcass(doors, face, braced):
    doors.win("the-doors", "study")
    doors.choose("the-doors", "brace", face, 5)
    assert ("doors-braced" in doors.truth.flags, doors.facts.has("carcass")) == (braced, 0)


def test_a_misfire_leaves_the_doors_shut_and_another_cask_to_be_had(doors):
    doors.choose("the-doors", "cask", 1, 4, 1, 6)
    assert doors.battle is None
    doors.choose("the-basins", "cask")
    doors.choose("the-cliff", "storm")
    doors.match("the-doors", "cask")
    assert doors.battle.encounter == "stage-two"


def test_stage_2_has_a_brazier_for_each_madman(doors, table_rolls):
    doors.given(gathering_madmen=4)
    table_rolls(1, 2, 3, 4)
    doors.win("the-doors", "cask")
    braziers = [each.figure.brazier for each in doors.figures("brazier-madman")]
    assert [(each.name, each.feet, each.against) for each in braziers] == [
        ("Transfiguration", 10, "d8"),
        ("Arsonizing", 10, "d8"),
        ("Suppressing", 15, "d10"),
        ("Life-Containing", 10, "d8"),
    ]
    assert 3 <= len(doors.figures("monk")) <= 12


def test_stage_3_has_no_bows_an_umbralith_in_each_host_and_a_traitor(stair):
    stair.enlist("wandering-mercenary")
    stair.choose("the-stair", "descend")
    umbraliths = [each.figure for each in stair.figures("umbralith")]
    assert 2 <= sum("lodged" in each.knacks for each in umbraliths) <= 8
    assert 2 <= sum(each.hidden for each in umbraliths) == len(stair.figures("shadow-host")) <= 8
    assert 2 <= len(stair.figures("monk")) <= 28
    assert not any("bow" in each.figure.gear for each in stair.figures())
    assert "disruptor" in stair.figures("abbot")[0].figure.knacks
    assert stair.figures("wandering-mercenary", side=PARTY)[0].figure.heart == "traitor"


@pytest.mark.parametrize("lingers", [False, True])
def test_victory_pays_6_and_the_godbeast_lends_a_d20_then_rises(gm, stair, table_rolls, lingers):
    stair.choose("the-stair", "descend")
    stair.fight(abbot="escaped")
    assert (stair.cachet, stair.truth.person("abbot").life) == (6, "fled")
    [sight] = [each for each in gm.game["items"] if "sight" in each["name"]]
    gm.act("prophesy", 20, 1, who=ANSEL, vision="years-ahead", using=sight["id"])
    if not lingers:
        stair.choose("the-guest", "leave")
    gm.act("pass_time", watches=3)
    table_rolls(*(1, 20, 1) * lingers)
    stair.accept("godbeast-rises")
    assert stair.under(ANSEL) == ["Dying"] * lingers


def test_fire_from_outside_kills_the_godbeast_and_leaves_the_monks(tale):
    tale.choose("the-basins", "cask")
    tale.win("the-cliff", "burn")
    assert "godbeast" in tale.truth.dead and "monks-overthrown" not in tale.truth.flags


@pytest.mark.parametrize(
    "battle",
    "teahouse-battle bog-battle hall-battle workroom-battle camp-militia-battle crags-battle "
    "stage-one stage-two stage-three".split(),
)
def test_each_map_plays_itself_to_an_end(gm, tale, draft, battle):
    draft(12)
    gm.act("stage_battle", battle=battle)
    gm.act("automate", span="rest")
    assert tale.battle.progress.phase == "over" and tale.battle.progress.round < 60
    gm.act("close_battle")


@pytest.mark.parametrize("tie", ["writ", "hired", "ally"])
def test_the_godbeast_joins_no_retinue(tale, tie):
    tale.gm.act("travel", place="inner-sanctum")
    tale.gm.act("enlist", people=["godbeast"], censor=ANSEL, tie=tie)
    assert tale.truth.person("godbeast").bond is None
