"""Items: made, counted, handed over and thrown away."""

from typing import Annotated

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.audience import EVERYONE, GM_ONLY, PLAYERS, Audience
from rolloff.engine.model import Id, Name, Prose
from rolloff.engine.step import Step
from rolloff.engine.world import World
from rolloff.errors import Illegal, Invalid, NotYours
from rolloff.games.censor import narration, party
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.procedures import gear, people
from rolloff.games.censor.tinctures import Tincture
from rolloff.story.entities import Place


def whereabouts(world: World, item: Item) -> str:
    if person := world.find(Person, item.holder):
        return f"with {person.name}"
    place = world.find(Place, item.holder)
    return f"at {place.name}" if place else "in the baggage"


def known_by_name(item: Item) -> Item:
    """Whatever is given the name of something in the rules is that thing."""
    name = item.name.casefold().removesuffix("s").removesuffix(" dose")
    known = [gear.PURSE, gear.REAGENTS, gear.SILK, *(gear.dose_of([each]) for each in Tincture)]
    names = {each.name.casefold().removesuffix("s").removesuffix(" dose"): each for each in known}
    names |= {"panacea": names["healing"], "fire-pot": names["arsonizing"]}
    return item.but(sort=names[name].sort, holds=names[name].holds) if name in names else item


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
        before = gear.in_reach(step, self.id) if self.id else None
        blank = before or Item(id=step.new_id("item"), name=self.name)
        item = blank.but(**self.given("id"))
        item = step.world.put(item if before else known_by_name(item))
        if not before or item in party.possessions(step.world):
            item = step.world.put(gear.dated(step.world, item))
        text = f"{step.actor} notes: {narration.counted(item)}, {whereabouts(step.world, item)}."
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
        item = gear.in_reach(step, self.id)
        step.tell(f"{step.actor} strikes off {item.name}.", _audience(step, item))
        gear.use_up(step, item, item.quantity)
