"""The party arriving in places, and coming to know of things."""

from rolloff.engine.step import Step
from rolloff.games.censor import party
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.facts import Facts
from rolloff.games.censor.procedures import fetishes, people
from rolloff.story import places, scenes
from rolloff.story.entities import Place


def close_finished_scenes(step: Step) -> None:
    scenes.close_finished(step, Facts(step.world))


def reveal(step: Step, id: str) -> None:
    world = step.world
    if person := world.find(Person, id):
        people.meet(step, [person])
    places.reveal(step, id)
    if (item := world.find(Item, id)) and item.secret:
        item = world.put(item.but(secret=False))
        if party.in_view(world, item):
            step.tell(f"The party discovers {item.name}.", highlight=True)
        else:
            step.confide(f"{item.name} is no longer hidden, and will be seen when it is reached.")
    if fetish := world.find(Fetish, id):
        fetishes.discover(step, fetish)


def arrive(step: Step, place: Place) -> None:
    places.arrive(step, place)
    here = (p for p in step.world.all(Person) if p.in_plain_sight and p.place == place.id)
    people.meet(step, [person for person in here if person.life == "alive"])
    fetishes.sense(step)
