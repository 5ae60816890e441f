"""The party arriving in places, and coming to know of things."""

from rolloff.engine.step import Step
from rolloff.games.censor import narration, party
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.entities.scenes import Scene
from rolloff.games.censor.facts import Facts
from rolloff.games.censor.procedures import fetishes
from rolloff.story.entities import Place, Stage


def close_finished_scenes(step: Step) -> None:
    facts = Facts(step.world)
    for scene in step.world.all(Scene):
        if scene.state != "over" and scene.until and scene.until.holds(facts):
            step.world.put(scene.but(state="over"))


def reveal(step: Step, id: str) -> None:
    world = step.world
    if (person := world.find(Person, id)) and not (person.met or person.stock):
        world.put(person.but(met=True))
        step.tell(f"The party meets {narration.introduced(person)}.", highlight=True)
    if (place := world.find(Place, id)) and not place.known:
        world.put(place.but(known=True))
        step.tell(f"The party learns of {place.name}.", highlight=True)
    if (item := world.find(Item, id)) and item.secret:
        item = world.put(item.but(secret=False))
        if party.in_view(world, item):
            step.tell(f"The party discovers {item.name}.", highlight=True)
        else:
            step.confide(f"{item.name} is no longer hidden, and will be seen when it is reached.")
    if fetish := world.find(Fetish, id):
        fetishes.discover(step, fetish)


def arrive(step: Step, place: Place) -> None:
    step.world.put(step.world.one(Stage).but(place=place.id))
    step.world.put(place.but(known=True, visited=True))
    step.tell(f"The party comes to {place.name}.", highlight=not place.visited)
    if place.text and not place.visited:
        step.tell(place.text, style="prose")
    for person in step.world.all(Person):
        if person.in_plain_sight and person.place == place.id and person.life == "alive":
            reveal(step, person.id)
    fetishes.sense(step)
