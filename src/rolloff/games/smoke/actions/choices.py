"""The GM writing a scene's choices in the browser."""

from typing import Annotated, Literal, Self

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.model import Id, Model, Name, Prose
from rolloff.engine.step import Step
from rolloff.errors import Invalid, Unknown
from rolloff.games.smoke.actions.scenes import revealable
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.effects import Effect, Effects
from rolloff.games.smoke.entities.scenes import Check, Choice, Hours, Scene
from rolloff.games.smoke.tables.book import tables_of
from rolloff.games.smoke.tables.cells import Count, Key, Modifier


class Aftermath(Model):
    """The parts of an outcome that can be written in the browser. Its other effects are kept."""

    say: Annotated[Prose, Field(max_length=4000)] = ""
    confide: Annotated[Prose, Field(max_length=4000)] = ""
    pay: Count = 0
    points: Count = 0
    reveal: Id | None = None

    @classmethod
    def of(cls, effects: Effects) -> Self:
        plain = (e for e in reversed(effects) if e.verb in cls.model_fields and not e.when)
        return cls(**{each.verb: getattr(each, each.verb) for each in plain})

    @property
    def shows(self) -> bool:
        """Whether the players would notice it."""
        return bool(self.say or self.pay or self.points or self.reveal)

    def onto(self, effects: Effects) -> Effects:
        result = list(effects)
        for verb, value in self:
            if verb in self.model_fields_set:
                plain = (n for n, each in enumerate(result) if each.verb == verb and not each.when)
                at = next(plain, len(result))
                result[at : at + 1] = [Effect(**{verb: value})] if value else []
        return tuple(result)


def choice_in(scene: Scene, id: str) -> Choice:
    for choice in scene.choices:
        if choice.id == id:
            return choice
    raise Unknown("The scene has no such choice.")


class SaveChoice(Action):
    """Add a choice to a scene, or with `id` change one. With no `skill` there is no roll."""

    verb = "save_choice"
    scene: Id
    id: Id | None = None
    label: Name = "Go on"
    gm_only: bool = False
    repeat: Literal["never", "daily", "freely"] = "daily"
    hours: Hours = 0
    skill: Key | None = None
    difficulty: Modifier = 0
    rival: Id | None = None
    hidden: bool = False
    win: Aftermath = Aftermath()
    lose: Aftermath = Aftermath()
    then: Aftermath = Aftermath()

    def apply(self, step: Step) -> None:
        world, scene = step.world, step.world.get(Scene, self.scene)
        if self.skill:
            tables_of(world).row("skills", self.skill)
        if self.rival:
            world.get(Character, self.rival)
        for id in filter(None, (each.reveal for each in (self.win, self.lose, self.then))):
            revealable(world, id)
        new = Choice(id=step.new_id("choice"), label=self.label)
        old = choice_in(scene, self.id) if self.id else new
        given = {k: v for k, v in self.given("id", "then").items() if k in Choice.model_fields}
        choice = old.but(check=self._check(old.check), then=self.then.onto(old.then), **given)
        choices = {each.id: each for each in (*scene.choices, choice)}
        world.put(scene.but(choices=tuple(choices.values())))
        step.confide(f"The GM writes a choice for {scene.title}: {choice.label}.")

    def _check(self, old: Check | None) -> Check | None:
        given = {k: v for k, v in self.given("win", "lose").items() if k in Check.model_fields}
        if not (skill := given.get("skill", old and old.skill)):
            if not old and (self.win.onto(()) or self.lose.onto(())):
                raise Invalid("Choose a skill to roll, or there is no win and no loss.")
            return None
        check = old or Check(skill=skill)
        check = check.but(win=self.win.onto(check.win), lose=self.lose.onto(check.lose), **given)
        shows = Aftermath.of(check.win).shows or Aftermath.of(check.lose).shows
        if check.hidden and shows and self.model_fields_set & {"hidden", "win", "lose"}:
            raise Invalid(
                "What is read aloud, given or revealed would give the hidden outcome away. "
                "Leave only a note for yourself."
            )
        return check
