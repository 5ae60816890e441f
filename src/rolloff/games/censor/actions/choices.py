"""The GM writing a scene's choices in the browser."""

from typing import Annotated, Any

from pydantic import Field

from rolloff.engine.audience import Seen
from rolloff.engine.model import Id
from rolloff.engine.world import World
from rolloff.errors import Unknown
from rolloff.games.censor.entities.effects import Check, Effect, Shift
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.entities.scenes import Choice
from rolloff.games.censor.skills import Die, Skill
from rolloff.story import choices
from rolloff.story.entities import Place

Change = Annotated[int, Field(ge=-20, le=20)]


class Aftermath(choices.Aftermath):
    sentiment: Change = 0
    resolve: Change = 0

    def effect(self, verb: str, old: Any, label: str) -> Effect:
        value = getattr(self, verb)
        if verb in ("sentiment", "resolve"):
            value = old.but(by=value) if old else Shift(by=value, cause=label)
        return Effect(**{verb: value})


class SaveChoice(choices.SaveChoice):
    """Add a choice to a scene, or with `id` change one. With no `skill` there is no roll."""

    verb = "save_choice"
    makes, rolls = Choice, Check
    watches: Annotated[int, Field(ge=0, le=30)] = 0
    skill: Skill | None = None
    against: Die = Die.D4
    hidden: bool = False
    rival: Id | None = None
    seen: Seen = "open"
    win: Aftermath = Aftermath()
    match: Aftermath = Aftermath()
    lose: Aftermath = Aftermath()
    then: Aftermath = Aftermath()

    def vet(self, world: World, choice: Choice) -> None:
        if self.rival:
            world.get(Person, self.rival)
        for id in filter(None, (each.reveal for each in self.aftermaths.values())):
            if not isinstance(world.by_id(id), Person | Place | Item):
                raise Unknown("There is no such person, place or item to reveal.")
