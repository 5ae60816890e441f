"""Carrying, using and passing things on."""

from rolloff.engine.action import Action
from rolloff.engine.audience import EVERYONE, GM_ONLY
from rolloff.engine.model import Id
from rolloff.engine.step import Step, refuse_if
from rolloff.engine.words import signed
from rolloff.errors import Illegal, Invalid
from rolloff.games.smoke import party, script
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.gear import Baggage, Holder, Purse, Quantity
from rolloff.games.smoke.procedures import gear, harm, time, turns
from rolloff.games.smoke.reasons import living
from rolloff.games.smoke.rules import carrying, rolls
from rolloff.games.smoke.situation import situation
from rolloff.games.smoke.tables.book import tables_of
from rolloff.games.smoke.tables.cells import Count
from rolloff.games.smoke.tables.rows import Slot


def _recipient(step: Step, id: str) -> Holder:
    if id == Baggage.kind:
        return step.world.one(Baggage)
    person = party.known(step, id)
    if not (step.by_gm or (party.is_here(step.world, person) and not person.dead)):
        raise Illegal(f"{person.name} is not with the party.")
    return person


def _between_fights(step: Step) -> None:
    if not step.by_gm:
        refuse_if(living.mid_fight(situation(step.world, step.seat)))


class MoveItem(Action):
    """Carry some or all of an item in another slot. In a fight it takes a turn."""

    verb = "move_item"
    for_players = True
    item: Id
    slot: Slot
    quantity: Quantity | None = None

    def apply(self, step: Step) -> None:
        (holder, item), now = gear.find(step, self.item), situation(step.world, step.seat)
        if not (isinstance(holder, Character) and (step.by_gm or holder.seat == step.seat)):
            raise Illegal("Pick it up first.")
        some = item.but(quantity=min(item.quantity, self.quantity or item.quantity))
        refuse_if(living.cannot_move(now, holder, some, self.slot))
        moved = carrying.moved(holder, some, self.slot, now.tables, step.new_id("item"))
        gear.store(step, moved)
        if holder.hero:
            turns.spend(step, holder.id)
        how = "puts on" if self.slot == "worn" else "carries"
        where = "" if self.slot == "worn" else f" {carrying.WHERE[self.slot]}"
        step.tell(
            f"{holder.name} {how} {carrying.in_words(some, now.tables)}{where}.",
            gear.witnesses(holder),
        )


class Wield(Action):
    """Take a weapon in hand, or with no `item` go bare-handed. It takes no turn."""

    verb = "wield"
    for_players = True
    who: Id
    item: Id | None = None

    def apply(self, step: Step) -> None:
        person, now = party.own(step, self.who), situation(step.world, step.seat)
        item = person.item(self.item)
        if self.item and not item:
            raise Illegal(f"{person.name} has no such weapon.")
        refuse_if(living.cannot_wield(now, person, item))
        step.world.put(person.but(weapon=self.item or ""))
        takes = (
            f"takes {carrying.name_of(item, now.tables)} in hand" if item else "goes bare-handed"
        )
        step.tell(
            f"{person.name} {takes}.", EVERYONE if party.is_seen(step.world, person) else GM_ONLY
        )


class HandOver(Action):
    """Give an item `to` a hero, the `baggage` or an NPC. With nobody, it is thrown away.

    A gift's buff helps the next Influence encounter with whoever gets it.
    """

    verb = "hand_over"
    for_players = True
    item: Id
    to: Id | None = None
    quantity: Quantity | None = None

    def apply(self, step: Step) -> None:
        (giver, item), tables = gear.find(step, self.item), tables_of(step.world)
        taker = _recipient(step, self.to) if self.to else None
        _between_fights(step)
        if carrying.ware_of(item, tables).natural or (taker and taker.id == giver.id):
            raise Illegal(f"{carrying.name_of(item, tables)} is already where it belongs.")
        item = gear.part_with(step, giver.id, item, self.quantity)
        what = carrying.in_words(item, tables)
        if taker is None:
            step.tell(f"{step.actor} throws away {what}.", gear.witnesses(giver))
            return
        laden = carrying.stow(taker, item, tables)
        if laden is None:
            raise Illegal(carrying.no_room(taker, item, tables))
        gear.store(step, laden)
        step.tell(f"{what} goes from {giver.name} to {taker.name}.", gear.witnesses(giver, taker))
        buff = rolls.buff_of(item, tables)
        if (
            buff
            and isinstance(laden, Character)
            and not laden.hero
            and gear.witnesses(giver) == EVERYONE
        ):
            laden = step.world.get(Character, laden.id)
            step.world.put(
                laden.but(mind=laden.mind.but(gift=max(laden.mind.gift, min(20, buff.bonus))))
            )
            step.tell(f"It will count {signed(buff.bonus)} in the next talks with {laden.name}.")
        script.happen(step)


class PassCoins(Action):
    """Move coins between purses. With no `to` they are spent, and with no `giver` the GM pays."""

    verb = "pass_coins"
    for_players = True
    giver: Id | None = None
    to: Id | None = None
    gold: Count = 0
    silver: Count = 0
    copper: Count = 0

    def apply(self, step: Step) -> None:
        coins = Purse(**self.given("giver", "to"))
        if not coins.coins or self.giver == self.to:
            raise Invalid("Name some coins, and where they go from or to.")
        if not self.giver:
            step.gm_only("bring coins into the game")
        giver = gear.own_holder(step, self.giver) if self.giver else None
        taker = _recipient(step, self.to) if self.to else None
        _between_fights(step)
        if giver:
            if min(held for _, held in giver.purse.plus(coins, -1)) < 0:
                raise Illegal(f"There is only {giver.purse} in {giver.name}’s purse.")
            gear.store(step, giver.but(purse=giver.purse.plus(coins, -1)))
        if taker:
            gear.store(step, taker.but(purse=taker.purse.plus(coins)))
        route = f" from {giver.name}" if giver else ""
        route += f" to {taker.name}" if taker else ", spent"
        step.tell(f"Coins{route}: {coins}.", gear.witnesses(*filter(None, (giver, taker))))


class UseItem(Action):
    """Use up something that restores Health or Stamina, `on` a hero or on whoever carries it.

    Someone else (`who`) can use what a fallen hero carries.
    """

    verb = "use_item"
    for_players = True
    item: Id
    on: Id | None = None
    who: Id | None = None

    def apply(self, step: Step) -> None:
        now, fallen = (
            situation(step.world, step.seat),
            (h for h in party.heroes(step.world) if not h.up),
        )
        borrowed = ((hero, item) for hero in fallen if self.who and (item := hero.item(self.item)))
        owner, item = next(borrowed, None) or gear.find(step, self.item)
        if not isinstance(owner, Character) or not owner.seat:
            raise Illegal("A hero must pick it up first.")
        user = party.own_hero(step, owner.id if owner.up else self.who or owner.id)
        patient = party.known(step, self.on or owner.id)
        if not patient.seat:
            raise Illegal(f"{patient.name} is not one of the party.")
        refuse_if(living.cannot_use(now, user, item, patient))
        goods = now.tables.goods[item.ware or ""]
        turns.spend(step, user.id)
        gear.part_with(step, owner.id, item, 1)
        harm.heal(step, patient.id, goods.heals)
        harm.tire(step, patient.id, -goods.refreshes)
        after = step.world.get(Character, patient.id)
        whom = f" on {patient.name}" * (patient.id != user.id)
        pools = f"Health {after.health_left}, Stamina {after.stamina_left}"
        step.tell(f"{user.name} uses {goods.name}{whom}: {pools}.")


class Maintain(Action):
    """Spend an hour on your arms and armor, so that they do not wear for want of care."""

    verb = "maintain"
    for_players = True
    who: Id

    def apply(self, step: Step) -> None:
        hero = party.own_hero(step, self.who)
        refuse_if(living.cannot_maintain(situation(step.world, step.seat), hero))
        step.world.put(hero.but(items=tuple(item.but(untended=0) for item in hero.items)))
        step.tell(f"{hero.name} sees to their arms and armor.")
        time.pass_hours(step, 1)
