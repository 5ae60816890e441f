"""Moving the party, and playing scenes."""

from typing import Annotated

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.model import Id, Name, Prose
from rolloff.engine.step import Step, refuse_if
from rolloff.engine.world import World
from rolloff.errors import Illegal, Invalid, Unknown
from rolloff.games.smoke import party, script
from rolloff.games.smoke.entities.challenges import Material, Topic
from rolloff.games.smoke.entities.characters import Character, Organization
from rolloff.games.smoke.entities.effects import Effect, Effects
from rolloff.games.smoke.entities.scenes import Check, Choice, Scene
from rolloff.games.smoke.facts import Facts
from rolloff.games.smoke.procedures import rolling, time
from rolloff.games.smoke.reasons import living
from rolloff.games.smoke.situation import Situation, situation
from rolloff.story import endings, running, scenes
from rolloff.story.endings import Ending
from rolloff.story.entities import Place


def cannot_choose(world: World, now: Situation, scene: Scene, choice: Choice, facts: Facts) -> str:
    busy = living.cannot_wait(now) if choice.hours else living.cannot_leave(now)
    return (
        busy
        or scenes.cannot_choose(world, scene, choice, facts, now.day)
        or living.nobody_is_up(now)
        or _has_heard_enough(world, now, choice)
    )


def _has_heard_enough(world: World, now: Situation, choice: Choice) -> str:
    """If all that the choice does is open talks."""
    if choice.check or choice.hours or len(choice.then) != 1 or choice.then[0].when:
        return ""
    person = world.find(Character, choice.then[0].talk)
    return living.cannot_talk(now, person.name, person.mind.talked == now.day) if person else ""


def revealable(world: World, id: str) -> None:
    if not isinstance(world.by_id(id), Character | Place | Material | Topic | Organization):
        raise Unknown("There is no such person, place, material, topic or organization.")


class Travel(Action):
    """Take the party to a place. Its text is read out on the first visit."""

    verb = "travel"
    for_solo = True
    place: Id

    def apply(self, step: Step) -> None:
        place = step.world.get(Place, self.place)
        if place.id == party.here(step.world):
            raise Illegal(f"The party is already at {place.name}.")
        refuse_if(living.cannot_leave(situation(step.world, step.seat)))
        script.happen(step, [Effect(travel=place.id)])


class Reveal(Action):
    """Let the players know of a person, place, material, topic or organization."""

    verb = "reveal"
    id: Id

    def apply(self, step: Step) -> None:
        revealable(step.world, self.id)
        if (
            (fight := party.fight(step.world))
            and (fighter := fight.find(self.id))
            and fighter.hidden
        ):
            raise Illegal("They are hidden in the fight. Unveil them there.")
        script.happen(step, [Effect(reveal=self.id)])
        if not step.entries:
            raise Illegal("The players already know of that.")


class BeginScene(Action):
    """Read a scene out and offer its choices. The party goes to its place."""

    verb = "begin_scene"
    scene: Id

    def apply(self, step: Step) -> None:
        scene = step.world.get(Scene, self.scene)
        if scene.is_playing(step.world):
            raise Illegal("That scene is already being played.")
        refuse_if(living.cannot_leave(situation(step.world, step.seat)))
        script.happen(step, [Effect(begin=scene.id)])


class Choose(Action):
    """Take a choice of an open scene. `who` makes its roll, and gets what comes of it."""

    verb = "choose"
    for_players = True
    scene: Id
    choice: Id
    who: Id | None = None
    invite: bool = False

    def apply(self, step: Step) -> None:
        world, facts = step.world, Facts(step.world)
        scene, now = world.get(Scene, self.scene), situation(world, step.seat)
        choice = scenes.on_offer(step, scene, scene.choices, self.choice, facts)
        refuse_if(cannot_choose(world, now, scene, choice, facts))
        hero = self._hero(step, choice)
        if choice.warning and not step.gm_allows(f"choose “{choice.label}”"):
            return
        tried = (each.but(tried=now.day) if each is choice else each for each in scene.choices)
        world.put(scene.but(choices=tuple(tried)))
        if not choice.check:
            scenes.announce(step, choice)
        outcome: Effects = ()
        if choice.check and hero:
            won = self._roll(step, hero, choice.check, choice)
            outcome = choice.check.win if won else choice.check.lose
        time.pass_hours(step, choice.hours)
        script.happen(step, outcome + choice.then, hero.id if hero else None)

    def _hero(self, step: Step, choice: Choice) -> Character | None:
        if self.who:
            hero = party.own_hero(step, self.who)
            refuse_if(living.is_down(hero))
            return hero
        if choice.check:
            raise Invalid("Say who makes the roll.")
        own = next((each for each in party.heroes(step.world) if each.seat == step.seat), None)
        if not (own or step.by_gm):
            raise Illegal("Take a character before you choose for the party.")
        return own

    def _roll(self, step: Step, hero: Character, check: Check, choice: Choice) -> bool:
        return rolling.contest(
            step,
            hero,
            check.skill,
            [step.world.get(Character, check.rival)] if check.rival else check.difficulty,
            purpose="" if choice.gm_only else choice.label,
            hidden=check.hidden,
            invite=self.invite and step.by_gm,
        )


class SetStory(running.SetStory):
    def apply(self, step: Step) -> None:
        self.set(step, party.today(step.world))
        script.happen(step)


class DeclareEnding(Action):
    """End the adventure: as it stands, or with an `ending` of your own."""

    verb = "declare_ending"
    ending: Name | None = None
    text: Annotated[Prose, Field(max_length=4000)] = ""

    def apply(self, step: Step) -> None:
        endings.must_be_unfinished(step)
        text = self.text or script.UNWRITTEN.text
        script.finish(
            step, Ending(id="declared", title=self.ending, text=text) if self.ending else None
        )
