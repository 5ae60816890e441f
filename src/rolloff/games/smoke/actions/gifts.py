"""The GM giving items and treasures, and changing them."""

from typing import Annotated

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.audience import EVERYONE
from rolloff.engine.model import Id, Line, Message
from rolloff.engine.step import Step
from rolloff.errors import Illegal, Invalid
from rolloff.games.smoke import party, script
from rolloff.games.smoke.entities.effects import Effect
from rolloff.games.smoke.entities.gear import Baggage, Buff, Item, Treasure
from rolloff.games.smoke.procedures import gear
from rolloff.games.smoke.rules import carrying
from rolloff.games.smoke.tables.book import hint, tables_of
from rolloff.games.smoke.tables.cells import Key, Keys, Modifier


class SaveItem(Action):
    """Give a `holder` something from the tables or of your own naming, or change an `item`."""

    verb = "save_item"
    item: Id | None = None
    holder: Id = Baggage.kind
    ware: Key | None = None
    name: Line = ""
    about: Line = ""
    quantity: Annotated[int, Field(ge=1, le=999)] = 1
    wear: Annotated[int, Field(ge=0, le=5)] = 0
    missing: Keys = ()
    legendary: bool = False
    buff_skill: Key | None = None
    buff: Modifier = 0

    def apply(self, step: Step) -> None:
        tables, changes = tables_of(step.world), self.given("item", "holder", "buff", "buff_skill")
        holder, was = (
            gear.find(step, self.item)
            if self.item
            else (gear.holder(step.world, self.holder), None)
        )
        item = was.but(**changes) if was else Item.read(changes)
        if not (item.ware or item.name):
            raise Invalid("Name is needed.")
        if self.ware and not tables.ware(self.ware):
            raise Invalid(f"No table lists {self.ware!r}.{hint(self.ware, tables.wares)}")
        pieces = getattr(tables.ware(item.ware), "pieces", ())
        if stray := [piece for piece in self.missing if piece not in pieces]:
            raise Invalid(f"It has no piece called {stray[0]!r}.")
        item = item.but(buff=self._buff(step, item.buff))
        overflow = ""
        if was and item.quantity > 1 and not carrying.stacks(item, tables):
            raise Invalid("Weapons and armor are counted one by one. Give another instead.")
        if was:
            gear.store(step, holder.with_item(item))
        else:
            overflow = gear.receive(step, holder.id, item)
        deed = "changes" if was else f"gives {holder.name}"
        step.tell(
            f"The GM {deed} {carrying.in_words(item, tables)}.{overflow}", gear.witnesses(holder)
        )

    def _buff(self, step: Step, was: Buff | None) -> Buff | None:
        given = self.given()
        skill = given.get("buff_skill", was and was.skill)
        if self.buff and not skill:
            raise Invalid("Say which skill the buff is for.")
        if self.buff_skill:
            tables_of(step.world).row("skills", self.buff_skill)
        return (
            Buff(skill=skill, bonus=given.get("buff", was.bonus if was else 0)) if skill else None
        )


class GiveTreasure(Action):
    """Hand out one of the adventure's treasures."""

    verb = "give_treasure"
    treasure: Id
    to: Id = Baggage.kind

    def apply(self, step: Step) -> None:
        if step.world.get(Treasure, self.treasure).given:
            raise Illegal("That has been given.")
        to = self.to if self.to == Baggage.kind else party.own_hero(step, self.to).id
        script.happen(step, [Effect(treasure=self.treasure)], to)


class Unlock(Action):
    """Reward a discovery about a legendary item: the adventure's next, or `lore` of your own."""

    verb = "unlock"
    item: Id
    lore: Message | None = None

    def apply(self, step: Step) -> None:
        holder, item = gear.find(step, self.item)
        if gear.witnesses(holder) != EVERYONE:
            raise Illegal("The party does not have it.")
        treasure = step.world.find(Treasure, item.id)
        written = (
            each.text
            for each in (treasure.discoveries if treasure else ())
            if each.text not in item.lore
        )
        if not (lore := self.lore or next(written, None)):
            raise Invalid("Write what has been discovered about it.")
        gear.unlock(step, holder, item, lore)
