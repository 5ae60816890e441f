"""Answering an adventure's conditions."""

from collections.abc import Callable

from rolloff.engine.words import slug
from rolloff.engine.world import World
from rolloff.games.smoke import party
from rolloff.games.smoke.entities.challenges import Inquiry, Project
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.gear import Item
from rolloff.games.smoke.entities.scenes import Clock
from rolloff.story.entities import Counter
from rolloff.story.facts import StoryFacts
from rolloff.story.turning import Moment

GAUGES: dict[str, Callable[[World], int]] = {
    "day": party.today,
    "hour-of-day": lambda world: world.one(Clock).hour,
    "heroes-up": lambda world: sum(hero.up for hero in party.heroes(world)),
    "renown": lambda world: sum(hero.renown for hero in party.heroes(world)),
}


def is_a(item: Item, name: str) -> bool:
    return slug(name) in (item.id, slug(item.ware or ""))


def moment(world: World) -> Moment:
    near = (p for p in world.all(Character) if not p.hero and p.up and party.is_here(world, p))
    return Moment(world, Facts(world), party.today(world), {p.id: p.id for p in near}.get)


class Facts(StoryFacts):
    def __init__(self, world: World) -> None:
        super().__init__(world, party.today(world))

    def counter(self, id: str) -> int:
        return GAUGES[id](self._world) if id in GAUGES else self._world.get(Counter, id).value

    def has(self, id: str) -> int:
        return sum(item.quantity for _, item in party.possessions(self._world) if is_a(item, id))

    def active(self, id: str, at: str | None) -> bool:
        """Someone is crafting it."""
        begun = any(slug(project.recipe) == id for project in self._world.all(Project))
        return begun and at in (None, party.here(self._world))

    def seen(self, id: str) -> bool:
        thing = self._world.by_id(id)
        return any(getattr(thing, state, False) for state in ("known", "met", "given"))

    def alive(self, id: str) -> bool:
        return self._world.get(Character, id).up

    def along(self, id: str) -> bool:
        """A hero is in the party, or an NPC has been won over."""
        person = self._world.get(Character, id)
        return not person.dead and (person.seat is not None or person.mind.won_over)

    def captive(self, id: str) -> bool:
        return self._world.get(Character, id).captive

    def found(self, id: str) -> bool:
        return self._concluded(id, "full", "partial", "wrong")

    def knows(self, id: str) -> bool:
        return self._concluded(id, "full", "partial")

    def proves(self, id: str) -> bool:
        return self._concluded(id, "full")

    def _concluded(self, topic: str, *reliabilities: str) -> bool:
        done = (each for each in self._world.all(Inquiry) if each.state == "concluded")
        return any(each.topic == topic and each.reliability in reliabilities for each in done)
