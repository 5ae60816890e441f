"""Scenes, and the adventure behind the screen."""

from collections.abc import Iterator
from dataclasses import dataclass

from rolloff.engine.world import World
from rolloff.games.smoke import script
from rolloff.games.smoke.actions.scenes import cannot_choose
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.fights import Encounter
from rolloff.games.smoke.entities.gear import Treasure
from rolloff.games.smoke.entities.scenes import Check, Choice, Scene
from rolloff.games.smoke.facts import Facts
from rolloff.games.smoke.rules import rolls
from rolloff.games.smoke.situation import Situation
from rolloff.games.smoke.tables.book import Tables
from rolloff.story import scenes
from rolloff.story.endings import Endings
from rolloff.story.entities import Adventure, Counter, Flag, Place


@dataclass(frozen=True)
class ChoiceView:
    id: str
    label: str
    hours: int
    skill: str | None
    against: int | None  # The GM's to know.
    reason: str
    gm_only: bool
    warning: str
    leads_to: str | None  # A known place, if all that it does is go there.


@dataclass(frozen=True)
class SceneView:
    id: str
    title: str
    text: str
    choices: tuple[ChoiceView, ...]
    notes: str


@dataclass(frozen=True)
class Plot:
    notes: str
    scenes: tuple[Scene, ...]
    suggested: tuple[Scene, ...]
    fights: tuple[Encounter, ...]
    treasures: tuple[Treasure, ...]
    flags: tuple[Flag, ...]
    counters: tuple[Counter, ...]
    ending: str  # That which fits, as things stand.


def scenes_for(world: World, now: Situation) -> Iterator[SceneView]:
    facts = Facts(world)
    for scene in scenes.playing(world, Scene):
        shown = scenes.shown(scene.choices, facts, now.gm)
        choices = tuple(_choice(world, now, scene, choice, facts) for choice in shown)
        yield SceneView(scene.id, scene.title, scene.as_told(facts), choices, scene.notes * now.gm)


def _choice(world: World, now: Situation, scene: Scene, choice: Choice, facts: Facts) -> ChoiceView:
    check = choice.check
    return ChoiceView(
        choice.id,
        choice.label,
        choice.hours,
        check.skill if check else None,
        _against(world, check, now.tables) if check and now.gm else None,
        cannot_choose(world, now, scene, choice, facts),
        choice.gm_only,
        choice.warning,
        place.id if (place := world.find(Place, choice.leads_to)) and place.known else None,
    )


def _against(world: World, check: Check, tables: Tables) -> int:
    if rival := world.find(Character, check.rival):
        return rolls.total(
            rolls.parts(rival, tables, tables.skills[check.skill].opposed_by or check.skill)
        )
    return check.difficulty


def plot(world: World) -> Plot:
    facts, written = Facts(world), scenes.in_order(world, Scene)
    return Plot(
        notes=world.one(Adventure).notes,
        scenes=written,
        suggested=scenes.suggested(world, written, facts),
        fights=tuple(sorted(world.all(Encounter), key=lambda each: each.order)),
        treasures=tuple(world.all(Treasure)),
        flags=tuple(world.all(Flag)),
        counters=tuple(world.all(Counter)),
        ending=(world.one(Endings).first_that_fits(facts) or script.UNWRITTEN).title,
    )
