"""What the referee does in the GM's seat: whatever the adventure suggests, in its order."""

from rolloff.engine.action import Action
from rolloff.engine.referee import Tally
from rolloff.engine.solo import Solo
from rolloff.engine.step import Step
from rolloff.engine.world import World
from rolloff.games.smoke import party
from rolloff.games.smoke.actions import clock, influence, scenes
from rolloff.games.smoke.entities.challenges import Material, Talks, Topic
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.facts import Facts, moment
from rolloff.games.smoke.referee import tactics
from rolloff.story import turning
from rolloff.story.entities import Stage


def next_move(step: Step) -> Action | None:
    world = step.world
    if world.one(Stage).ending or not world.one(Solo).begun:
        return None
    if fight := party.fight(world):
        return tactics.next_move(world, fight)
    heroes = party.heroes(world)
    if world.find(Talks, Talks.kind) or any(hero.blows for hero in heroes):
        return None
    if not heroes:
        return scenes.DeclareEnding()
    if not any(hero.up for hero in heroes):  # They lie until dawn, and mend or die.
        return clock.PassTime(days=1)
    return _truth_comes_out(world) or _next_page(step)


def _truth_comes_out(world: World) -> Action | None:
    """What came of a lie shows on the next day."""
    day = party.today(world)
    fooled = (each for each in world.all(Character) if each.mind.seems and each.mind.talked < day)
    return next((influence.Unmask(subject=each.id) for each in fooled), None)


def _next_page(step: Step) -> Action | None:
    now = moment(step.world)
    turning.tell_a_sight(step, now.facts, party.today(step.before) != now.day)
    scene = turning.scene_to_begin(step, now)
    return scenes.BeginScene(scene=scene.id) if scene else None


def tally(world: World) -> Tally:
    facts = Facts(world)
    clues = {each.id: each.known for each in world.all(Material)}
    clues |= {each.id: facts.knows(each.id) for each in world.all(Topic)}
    deaths = sum(each.dead for each in world.all(Character) if each.seat)
    return Tally(party.today(world), deaths, clues)
