"""The GM writing places and scenes of their own."""

from rolloff.engine.action import Action
from rolloff.engine.model import Id
from rolloff.engine.step import Step
from rolloff.errors import Illegal, Unknown
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.entities.scenes import Scene
from rolloff.games.censor.procedures import gear
from rolloff.story import prep
from rolloff.story.choices import delete_choice
from rolloff.story.entities import Place


class SaveScene(prep.SaveScene):
    makes = Scene


class Delete(Action):
    """Delete a person, place or scene that nothing else relies on, or one `choice` of a scene."""

    verb = "delete"
    id: Id
    choice: Id | None = None

    def apply(self, step: Step) -> None:
        world = step.world
        if self.choice:
            delete_choice(step, self.id, self.choice)
            return
        thing = world.by_id(self.id)
        if not isinstance(thing, Person | Place | Scene):
            raise Unknown("There is no such person, place or scene.")
        name = thing.title if isinstance(thing, Scene) else thing.name
        if user := _relies_on(step, thing):
            raise Illegal(f"{name} cannot be deleted while this relies on it: {user}.")
        for item in world.all(Item):
            if item.holder == thing.id:
                gear.use_up(step, item.but(holder=None), item.quantity)
        world.remove(thing.id)
        step.confide(f"The GM deletes {name}.")


def _relies_on(step: Step, thing: Person | Place | Scene) -> str:
    world = step.world
    for person in world.all(Person):
        if person.bond and person.bond.censor == thing.id:
            return f"{person.name}, a follower"
    return prep.relies_on(world, thing.id, but_not=Item)
