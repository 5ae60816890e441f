"""The GM writing a scene's choices in the browser. Each game adds its own roll and effects."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.model import Id, Model, Name, Prose
from rolloff.engine.step import Step
from rolloff.engine.world import World
from rolloff.errors import Invalid, Unknown
from rolloff.story.effects import Effect
from rolloff.story.scenes import Choice, Scene


class Aftermath(Model):
    """The parts of an outcome that can be written in the browser. Its other effects are kept."""

    say: Annotated[Prose, Field(max_length=4000)] = ""
    confide: Annotated[Prose, Field(max_length=4000)] = ""
    reveal: Id | None = None

    @classmethod
    def of(cls, effects: Sequence[Effect]) -> Self:
        plain = (e for e in reversed(effects) if e.verb in cls.model_fields and not e.when)
        values = {each.verb: getattr(each, each.verb) for each in plain}
        return cls(**{verb: getattr(value, "by", value) for verb, value in values.items()})

    def onto(self, effects: Sequence[Effect], label: str) -> tuple[Effect, ...]:
        result = list(effects)
        for verb, value in self:
            if verb in self.model_fields_set:
                plain = (n for n, each in enumerate(result) if each.verb == verb and not each.when)
                at = next(plain, len(result))
                old = getattr(result[at], verb) if at < len(result) else None
                result[at : at + 1] = [self.effect(verb, old, label)] if value else []
        return tuple(result)

    @abstractmethod
    def effect(self, verb: str, old: Any, label: str) -> Effect:
        """For one of its fields, given what that was and the label of the choice."""


def _choice_in(scene: Any, id: str) -> Any:
    for choice in scene.choices:
        if choice.id == id:
            return choice
    raise Unknown("The scene has no such choice.")


class SaveChoice(Action):
    makes: ClassVar[type[Choice]]  # The game's own kinds of choice
    rolls: ClassVar[type[Model]]  # and of check.
    scene: Id
    id: Id | None = None
    label: Name = "Go on"
    gm_only: bool = False
    repeat: Literal["never", "daily", "freely"] = "daily"

    @abstractmethod
    def vet(self, world: World, choice: Any) -> None:
        """Refuse the choice, as it would now be, if it names what the campaign lacks."""

    @property
    def aftermaths(self) -> dict[str, Aftermath]:
        return {name: value for name, value in self if isinstance(value, Aftermath)}

    def apply(self, step: Step) -> None:
        scene: Any = step.world.get(Scene, self.scene)
        new = self.makes(id=step.new_id("choice"), label=self.label)
        old = _choice_in(scene, self.id) if self.id else new
        choice = self._written_onto(old, self.given().get("label", old.label))
        choice = choice.but(check=self._check(choice))
        self.vet(step.world, choice)
        choices = {each.id: each for each in (*scene.choices, choice)}
        step.world.put(scene.but(choices=tuple(choices.values())))
        step.confide(f"The GM writes a choice for {scene.title}: {choice.label}.")

    def _check(self, choice: Any) -> Any:
        if skill := self.given().get("skill", choice.check and choice.check.skill):
            return self._written_onto(
                choice.check or self.rolls.read({"skill": skill}), choice.label
            )
        outcomes = (each for name, each in self.aftermaths.items() if name != "then")
        if not choice.check and any(each.onto((), choice.label) for each in outcomes):
            raise Invalid("Choose a skill to roll, or there is no win and no loss.")
        return None

    def _written_onto(self, part: Any, label: str) -> Any:
        """A choice or its check, with those of the given fields that it has."""
        given = {k: v for k, v in self.given("id").items() if k in type(part).model_fields}
        for name in given.keys() & self.aftermaths.keys():
            given[name] = given[name].onto(getattr(part, name), label)
        return part.but(**given)


def delete_choice(step: Step, scene_id: str, id: str) -> None:
    scene: Any = step.world.get(Scene, scene_id)
    gone = _choice_in(scene, id)
    step.world.put(scene.but(choices=tuple(each for each in scene.choices if each is not gone)))
    step.confide(f"The GM deletes a choice of {scene.title}: {gone.label}.")
