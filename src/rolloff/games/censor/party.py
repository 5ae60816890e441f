"""Questions about the world that rules and views both ask."""

from rolloff.engine.audience import EVERYONE, GM, GM_ONLY, Audience
from rolloff.engine.world import World
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.entities.trackers import Clock, Hostility, Track
from rolloff.games.censor.rules import switches, upkeep
from rolloff.games.censor.rules.sheet import Sheet, sheet_of
from rolloff.story.entities import Counter, Flag, Place, Stage, Switch

GAUGES = ("day", "watch", "sentiment", "resolve", "followers")


def today(world: World) -> int:
    return world.one(Clock).day


def level(world: World, track: str) -> int:
    return world.get(Track, track).value


def in_mutiny(world: World) -> bool:
    return upkeep.is_mutiny(level(world, "resolve"))


def censors(world: World) -> list[Person]:
    return [person for person in world.all(Person) if person.censor and person.in_party]


def followers(world: World) -> list[Person]:
    return [person for person in world.all(Person) if person.bond and person.in_party]


def player_of(world: World, person: Person) -> str:
    """The seat that plays a Censor, or the Censor whom a follower follows. Else the GM."""
    leader = world.find(Person, person.bond.censor) if person.bond else person
    return (leader and leader.seat) or GM


def sheet(world: World, person: Person, watched: bool = True) -> Sheet:
    """A disguised follower plays down to their cover only where players see the die."""
    return sheet_of(person, switches.alacrity(world), watched)


def shows_sheet(person: Person) -> bool:
    return person.met and (person.censor or person.in_party)


def knows_of(person: Person) -> Audience:
    return EVERYONE if person.met else GM_ONLY


def knows_sheet(person: Person) -> Audience:
    return EVERYONE if shows_sheet(person) else GM_ONLY


def in_view(world: World, item: Item) -> bool:
    """Whether players know of an item: in the baggage, on a sheet, or lying where they are."""
    if item.secret or item.holder is None:
        return not item.secret
    holder = world.find(Person, item.holder)
    return shows_sheet(holder) if holder else item.holder == world.one(Stage).place


def hostilities(world: World, sentiment: int) -> list[Hostility]:
    """The effects are cumulative, and the mildest comes first."""
    return sorted((h for h in world.all(Hostility) if sentiment <= h.at), key=lambda h: -h.at)


class Facts:
    """Answers an adventure's conditions."""

    def __init__(self, world: World) -> None:
        self._world = world

    def flag(self, id: str) -> bool:
        return self._world.get(Flag, id).value

    def counter(self, id: str) -> int:
        match id:
            case "day":
                return today(self._world)
            case "watch":
                return self._world.one(Clock).watch
            case "sentiment" | "resolve":
                return level(self._world, id)
            case "followers":
                return len(followers(self._world))
        return self._world.get(Counter, id).value

    def place(self) -> str | None:
        return self._world.one(Stage).place

    def seen(self, id: str) -> bool:
        world = self._world
        person, place, item = world.find(Person, id), world.find(Place, id), world.find(Item, id)
        return bool(
            (person and person.met) or (place and place.known) or (item and in_view(world, item))
        )

    def switch(self, id: str) -> str:
        return self._world.get(Switch, id).value
