"""Items: made, counted, handed over and thrown away."""

from typing import Annotated

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.audience import EVERYONE, GM_ONLY, PLAYERS, Audience
from rolloff.engine.model import Id, Name, Prose
from rolloff.engine.step import Step
from rolloff.engine.world import World, no_such
from rolloff.errors import Illegal, Invalid, NotYours
from rolloff.games.censor import party
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.procedures import people
from rolloff.story.entities import Place


def whereabouts(world: World, item: Item) -> str:
    if person := world.find(Person, item.holder):
        return f"with {person.name}"
    place = world.find(Place, item.holder)
    return f"at {place.name}" if place else "in the baggage"


def _in_reach(step: Step, id: str) -> Item:
    """A player handles their own people's gear, the baggage, and what lies in view."""
    item = step.world.get(Item, id)
    if not step.by_gm:
        if not party.in_view(step.world, item):
            raise no_such(Item)
        if holder := step.world.find(Person, item.holder):
            people.own(step, holder.id)
    return item


def _must_play(step: Step) -> None:
    if not (step.by_gm or any(each.seat == step.seat for each in party.censors(step.world))):
        raise NotYours("Take a Censor before you handle the party’s gear.")


def _audience(step: Step, item: Item) -> Audience:
    return EVERYONE if party.in_view(step.world, item) else GM_ONLY


class SaveItem(Action):
    """Make an item, or with `id` change one. With no `holder` it is in the party's baggage."""

    verb = "save_item"
    for_players = True
    id: Id | None = None
    name: Name = "Something"
    description: Prose = ""
    quantity: Annotated[int, Field(ge=0, le=9999)] = 1
    holder: Id | None = None
    notes: Prose = ""
    secret: bool = False

    def apply(self, step: Step) -> None:
        _must_play(step)
        if {"notes", "secret"} & self.model_fields_set:
            step.gm_only("keep secrets about an item")
        if not self.id and "name" not in self.model_fields_set:
            raise Invalid("Name is needed.")
        if self.holder and not (step.by_gm and step.world.find(Place, self.holder)):
            holder = people.known(step, self.holder)
            if not (step.by_gm or holder.in_party):
                raise Illegal(f"{holder.name} is not with the party.")
        before = _in_reach(step, self.id) if self.id else None
        blank = before or Item(id=step.new_id("item"), name=self.name)
        item = step.world.put(blank.but(**self.given("id")))
        counted = item.name + (f" ×{item.quantity}" if item.quantity != 1 else "")
        text = f"{step.actor} notes: {counted}, {whereabouts(step.world, item)}."
        was_seen = before is not None and party.in_view(step.world, before)
        only_notes = before is not None and vars(before.but(notes=item.notes)) == vars(item)
        step.tell(text, GM_ONLY if only_notes else _audience(step, item))
        if before and was_seen and not party.in_view(step.world, item):
            step.tell(f"Gone: {before.name}.", PLAYERS)


class DropItem(Action):
    """Use up or throw away an item."""

    verb = "drop_item"
    for_players = True
    id: Id

    def apply(self, step: Step) -> None:
        _must_play(step)
        item = _in_reach(step, self.id)
        step.world.remove(item.id)
        step.tell(f"{step.actor} strikes off {item.name}.", _audience(step, item))
