"""How an adventure can end, and what is told afterward."""

from typing import ClassVar

from rolloff.engine.model import Id, Message, Model, Name
from rolloff.engine.world import Entity
from rolloff.story.conditions import Condition, Facts, allows


class Ending(Model):
    id: Id
    title: Name
    when: Condition | None = None
    text: Message


class Passage(Model):
    """Of those `about` one subject, the first that holds is told."""

    about: Name
    when: Condition | None = None
    text: Message


class Endings(Entity):
    kind: ClassVar[str] = "endings"
    id: Id = kind
    endings: tuple[Ending, ...] = ()
    epilogue: tuple[Passage, ...] = ()

    def first_that_fits(self, facts: Facts) -> Ending | None:
        return next((ending for ending in self.endings if allows(ending.when, facts)), None)

    def told(self, facts: Facts) -> dict[str, str]:
        passages: dict[str, str] = {}
        for passage in self.epilogue:
            if allows(passage.when, facts):
                passages.setdefault(passage.about, passage.text)
        return passages
