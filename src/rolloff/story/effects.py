"""The closed vocabulary in which an adventure says what happens. Each game adds verbs."""

from collections.abc import Iterator
from typing import Self

from pydantic import model_validator

from rolloff.dice import notation
from rolloff.engine.model import Id, Message, Model, Roll
from rolloff.engine.step import Step
from rolloff.story.conditions import Condition
from rolloff.story.entities import Counter, Flag


class Adjust(Model):
    counter: Id
    by: Roll


class Effect(Model):
    """One verb, done if `when` holds."""

    when: Condition | None = None
    say: Message | None = None  # Read to everyone.
    confide: Message | None = None  # Told to the GM alone.
    set: Id | None = None
    clear: Id | None = None
    adjust: Adjust | None = None
    reveal: Id | None = None

    @model_validator(mode="after")
    def _one_verb(self) -> Self:
        verbs = [name for name, value in self if name != "when" and value is not None]
        if len(verbs) != 1:
            raise ValueError(f"an effect has exactly one verb, and this has {len(verbs)}")
        return self

    @property
    def verb(self) -> str:
        given = (name for name, value in vars(self).items() if value is not None)
        return next(name for name in given if name != "when")

    def mentions(self) -> Iterator[tuple[str, str]]:
        for sort, id in [
            ("flag", self.set or self.clear),
            ("counter", self.adjust and self.adjust.counter),
            ("thing", self.reveal),
        ]:
            if id:
                yield sort, id


def happen(step: Step, effect: Effect, day: int, who: str) -> None:
    """Do any of the verbs that mean the same in every game. Prose may name `{who}`."""
    if effect.say:
        step.tell(effect.say.replace("{who}", who), style="prose")
    if effect.confide:
        step.confide(effect.confide.replace("{who}", who))
    if id := effect.set or effect.clear:
        step.world.put(step.world.get(Flag, id).marked(bool(effect.set), day))
    if effect.adjust:
        counter = step.world.get(Counter, effect.adjust.counter)
        change = step.roll(notation.parse(effect.adjust.by), counter.label)
        value = max(0, counter.value + change.total)
        step.world.put(counter.but(value=value))
        step.confide(f"{counter.label} (was {counter.value}): now {value}.", change)
