import pytest

from rolloff.errors import Invalid
from rolloff.games.smoke import setup
from rolloff.games.smoke.facts import Facts
from rolloff.story.bundle import Bundle
from rolloff.story.conditions import Condition
from tests.games.smoke.ground import ADVENTURE, BRANNOCH, ISAUDE, ODO, WREN


@pytest.fixture
def choose(gm, ana):
    gm.act("begin_scene", scene="gate")
    return lambda choice, *dice, **more: ana.act(
        "choose", *dice, scene="gate", choice=choice, **more
    )


@pytest.fixture
def holds(truth):
    return lambda **parts: Condition(**parts).holds(Facts(truth.world))


@pytest.fixture
def written(tmp_path):
    def inspect(text):
        (tmp_path / "adventure.yaml").write_text(f"game: smoke\n{text}", "utf-8")
        return setup.inspect(Bundle.at(tmp_path))

    return inspect


def scene(then):
    return f"scenes: [{{id: s, title: S, opening: [{then}]}}]"


def test_a_won_roll_has_its_effects_takes_its_hours_and_closes_the_scene(ana, choose, truth):
    assert "diary" in [each["id"] for each in ana.game["materials"]]
    choose("climb", 6, 7, who=BRANNOCH)
    assert (truth.flags, truth.hour, ana.game["scenes"]) == ({"gate-open"}, 2, [])


def test_a_tie_opens_no_gate_and_the_choice_waits_for_dawn(ana, choose, truth):
    choose("climb", 5, 7, 4, who=BRANNOCH)
    ana.act("take_blow", who=BRANNOCH, how="bear")
    assert (truth.flags, truth[BRANNOCH].wounds) == (set(), 4)
    assert "tried today" in ana.refused("choose", scene="gate", choice="climb", who=BRANNOCH)


def test_a_treasure_and_pay_go_to_whoever_chose_and_open_a_new_choice(ana, choose, truth):
    assert "not on offer" in ana.refused("choose", scene="gate", choice="read")
    choose("dig")
    assert truth.coppers(BRANNOCH) == 72 + 123
    for _ in range(3):
        choose("read")
    assert len(truth[BRANNOCH].item("thorn").lore) == 2
    assert "has been done" in ana.refused("choose", scene="gate", choice="dig")


def test_points_and_guidance_are_for_all_and_prestige_for_members(gm, choose, truth):
    gm.act("set_membership", who=WREN, organization="carters")
    choose("haul")
    assert (truth[ODO].points, truth[ODO].guidance, truth[ODO].member) == (2, ("war bow",), None)
    assert truth[WREN].member.prestige == 1
    assert (truth[BRANNOCH].count("torch"), truth[BRANNOCH].count("rope")) == (1, 0)


def test_prestige_is_told_once_for_all_and_a_new_rank_is_named(gm, ana, choose):
    gm.act("set_membership", who=BRANNOCH, organization="carters")
    gm.act("set_membership", who=WREN, organization="carters", prestige=2)
    choose("haul")
    [told] = [line for line in ana.log if line.startswith("1 prestige")]
    assert told.endswith("for Brannoch Tull and Wren Askew.")
    assert [line for line in ana.log if "Raised" in line] == ["Raised to Fellow: Wren Askew."]


def test_a_scene_opens_talks_but_not_twice_in_a_day(ana, choose):
    choose("knock")
    ana.act("sway", "plain", 1, 12, who=BRANNOCH, skill="appeal")
    ana.act("end_talks")
    assert "enough for one day" in ana.refused("choose", scene="gate", choice="knock")


def test_a_scene_starts_a_fight_with_numbered_foes(choose, truth):
    choose("shout")
    assert [truth[foe.id].name for foe in truth.fight.standing("foes")] == ["Thug 1", "Thug 2"]
    assert truth.fight.chokepoint == "the stile"


def test_a_scene_moves_the_party_and_sends_someone_away(ana, choose, truth):
    choose("stroll")
    assert (ana.game["here"], truth["reeve"].place) == ("moor", None)


@pytest.mark.parametrize(
    ("dice", "ending"), [((12, 1), "Rich"), ((1, 4), "Damp"), ((1, 12), "Poor")]
)
def test_any_conclusion_is_a_lead_and_the_ending_tells_how_good(ana, cy, choose, dice, ending):
    cy.act("research", *dice, who=ODO, topic="stash")
    choose("fetch")
    assert ana.heard(f"The adventure ends: {ending}.")


def test_conditions_see_the_day_the_party_and_its_work(gm, di, edit, holds):
    conditions = [
        {"counter": "day", "at_least": 2},
        {"counter": "heroes-up", "at_most": 3},
        {"counter": "renown", "at_least": 1},
        {"active": "dagger", "at": "town"},
        {"has": "iron-ingot", "at_most": 1},
        {"switch": {"damage": "die"}},
    ]
    assert not any(holds(**each) for each in conditions)
    di.act("start_project", who=WREN, recipe="dagger")
    gm.act("pass_time", days=1)
    gm.act("set_switch", switch="damage", value="die")
    edit(ISAUDE, wounds=25, renown=1)
    assert [each for each in conditions if not holds(**each)] == []


def test_conditions_see_who_is_met_won_over_captive_and_alive(gm, ana, edit, holds):
    conditions = [{"along": "reeve"}, {"seen": "nurse"}, {"captive": "nurse"}, {"place": "lodge"}]
    assert holds(alive="reeve") and not any(holds(**each) for each in conditions)
    gm.act("begin_talks", subject="reeve")
    ana.act("sway", "passion-1", who=BRANNOCH, skill="appeal")
    ana.act("end_talks")
    gm.act("travel", place="lodge")
    edit("nurse", captive=True)
    assert all(holds(**each) for each in conditions)
    edit("reeve", dead=True)
    assert not holds(alive="reeve") and not holds(along="reeve")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (scene("{fight: brawl}"), "The scene 's' names the fight 'brawl', which is not declared"),
        (scene("{talk: nobody}"), "'nobody', which is not declared"),
        (scene("{give: Daggre}"), "Did you mean 'dagger'?"),
        (scene("{guidance: Rope}"), "the recipe 'rope'"),
        (scene("{say: Hello, pay: 3}"), "line 2: Opening: an effect has exactly one verb"),
        (scene("{say: Hello, when: {knows: why}}"), "'why', which is not declared"),
        ("start: {place: nowhere}", "The start names the place 'nowhere'"),
        ("people: [{id: a, name: Al, items: [Sabre]}]", "Al: no table lists 'sabre'. Did you"),
        ("people: [{id: a, name: Al, items: [{ware: Tent, slot: hip}]}]", "not at the hip"),
        ("people: [{id: a, name: Al, skills: {swords: 9}}]", "Al: Swords runs from"),
        ("people: [{id: a, name: Al, mind: {susceptible: swords}}]", "influence skill 'swords'"),
        ("people: [{id: a, name: Al, mind: {disposition: 6}}]", "only 5 Dispositions"),
        ("places: [{id: baggage, name: B}]", "already use the id 'baggage'"),
        ("tables: {weapons: [{name: Fang, skill: Biting, damage: cut}]}", "Fang names 'biting'"),
    ],
)
def test_a_broken_adventure_names_the_cause(written, text, cause):
    with pytest.raises(Invalid) as refusal:
        written(text)
    assert cause in str(refusal.value)


def test_a_hero_written_with_too_much_to_carry_is_found_before_play(written):
    with pytest.raises(Invalid, match="no room for Maul"):
        written("people: [{id: a, name: Al, hero: true, items: [Tent, Spear, Maul]}]")


def test_what_nothing_brings_into_play_is_a_loose_end(written):
    findings = written(
        """
places: [{id: cave, name: Cave}]
people: [{id: al, name: Al}]
materials: [{id: map, name: Map}]
flags: [{id: lit, label: Lit}]
fights: [{id: brawl, name: Brawl, foes: []}]
treasures: [{id: cup, item: {name: Cup}}]
scenes: [{id: dream, title: Dream, summoned: true}]
"""
    )
    assert [each.removeprefix("adventure.yaml, line ") for each in findings.problems] == [
        "3: The place 'cave' is never revealed. Add `reveal: cave` to some effects.",
        "4: The character 'al' is never met. Add `reveal: al` to some effects.",
        "5: The material 'map' is never revealed. Add `reveal: map` to some effects.",
        "6: The flag 'lit' is never set. Add `set: lit` to some effects.",
        "9: The scene 'dream' never begins. Add `begin: dream` to some effects.",
        "7: The encounter 'brawl' never begins. Add `fight: brawl` to some effects.",
        "8: The treasure 'cup' is never given. Add `treasure: cup` to some effects.",
    ]


def test_the_proving_ground_has_no_loose_ends():
    assert setup.inspect(ADVENTURE).problems == []


def test_an_adventure_with_a_hero_of_its_own_gets_no_ready_made_ones(written):
    findings = written("people: [{id: al, name: Al, hero: true}]")
    assert [each["name"] for each in findings.characters] == ["Al"]
