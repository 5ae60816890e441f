"""Choices that the GM writes in the browser, and the manual for those written in files."""

import re
from pathlib import Path

import pytest

from rolloff.games.smoke import setup
from rolloff.games.smoke.entities.effects import Effect
from rolloff.games.smoke.entities.scenes import Scene
from rolloff.games.smoke.pack import Pack
from rolloff.story.bundle import Bundle
from tests.games.smoke.ground import BRANNOCH

MANUAL = Path(__file__).parents[3] / "docs/adventure-fields.md"


@pytest.fixture
def wheel(gm, truth):
    """The ids of an open scene and of its one choice."""
    gm.act("save_scene", title="The Wheel")
    [scene] = [each.id for each in truth.world.all(Scene) if each.title == "The Wheel"]
    roll = {"skill": "Athletics", "difficulty": 2, "hours": 2, "repeat": "freely"}
    outcomes = {"win": {"say": "It turns.", "pay": 30}, "lose": {"say": "It sticks."}}
    gm.act("save_choice", scene=scene, label="Free it", **roll, **outcomes)
    gm.act("begin_scene", scene=scene)
    return {"scene": scene, "choice": truth.world.get(Scene, scene).choices[0].id}


def test_a_written_choice_is_rolled_and_a_tie_is_no_win(ana, truth, wheel):
    ana.act("choose", 3, 5, who=BRANNOCH, **wheel)  # Athletics +4 against +2.
    assert ana.heard("It sticks.") and not ana.heard("It turns.")
    ana.act("choose", 4, 5, who=BRANNOCH, **wheel)
    assert (ana.heard("It turns."), truth.coppers(BRANNOCH), truth.hour) == (True, 72 + 30, 4)


def test_an_edit_changes_only_what_it_names(gm, truth, wheel):
    gm.act("save_choice", scene=wheel["scene"], id=wheel["choice"], win={"pay": 0, "points": 1})
    [choice] = truth.world.get(Scene, wheel["scene"]).choices
    assert (choice.label, choice.hours, choice.check.difficulty) == ("Free it", 2, 2)
    assert choice.check.win == (Effect(say="It turns."), Effect(points=1))
    gm.act("save_choice", scene=wheel["scene"], id=wheel["choice"], skill=None)
    assert truth.world.get(Scene, wheel["scene"]).choices[0].check is None
    gm.act("delete", id=wheel["scene"], choice=wheel["choice"])
    assert truth.world.get(Scene, wheel["scene"]).choices == ()


def test_a_hidden_outcome_is_told_to_the_gm_alone(gm, ana, wheel):
    named = {"scene": wheel["scene"], "id": wheel["choice"], "hidden": True}
    assert "give the hidden outcome away" in gm.refused("save_choice", **named)
    note = {"say": "", "pay": 0, "confide": "The axle is cracked."}
    gm.act("save_choice", **named, win=note, lose=note)
    ana.act("choose", 4, 5, "unclear", who=BRANNOCH, **wheel)
    assert (gm.heard("The axle"), ana.heard("The axle")) == (True, False)


def test_a_choice_names_only_what_there_is(gm, wheel):
    for slip, cause in [
        ({"skill": "athletic"}, "Did you mean 'athletics'?"),
        ({"rival": "nobody"}, "no such"),
        ({"then": {"reveal": "nothing"}}, "no such"),
        ({"id": "other"}, "no such choice"),
        ({"win": {"pay": 5}}, "Choose a skill"),
    ]:
        assert cause in gm.refused("save_choice", scene=wheel["scene"], **slip)


def test_the_reference_names_every_section_and_verb_and_its_example_is_sound():
    manual = MANUAL.read_text("utf-8")
    ours = manual.partition("\n## Where There’s Smoke")[2]
    assert [verb for verb in Effect.model_fields if f"`{verb}" not in ours] == ["when"]
    assert [name for name in Pack.model_fields if f"`{name}`" not in manual] == []
    [example] = re.findall("```yaml\n(.*?)```", ours, re.DOTALL)
    assert setup.inspect(Bundle.of("x", {"adventure.yaml": example.encode()})).problems == []
