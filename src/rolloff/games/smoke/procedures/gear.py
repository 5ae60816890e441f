"""Things and coins changing hands."""

from rolloff.engine.audience import EVERYONE, GM_ONLY, Audience
from rolloff.engine.step import Step, refuse_if
from rolloff.engine.world import World
from rolloff.errors import Illegal, NotYours, Unknown
from rolloff.games.smoke import party
from rolloff.games.smoke.entities.characters import Character, Sheet
from rolloff.games.smoke.entities.gear import MOST_ITEMS, Baggage, Holder, Item
from rolloff.games.smoke.rules import carrying, rolls, trade
from rolloff.games.smoke.tables.book import Tables, tables_of


def witnesses(*holders: Holder) -> Audience:
    ours = (not isinstance(each, Character) or each.hero for each in holders)
    return EVERYONE if any(ours) else GM_ONLY


def holder(world: World, id: str) -> Holder:
    return world.one(Baggage) if id == Baggage.kind else world.get(Character, id)


def own_holder(step: Step, id: str) -> Holder:
    """The baggage, a seat's own hero, or someone who can no longer object."""
    if id == Baggage.kind:
        if not (step.by_gm or any(h.seat == step.seat for h in party.heroes(step.world))):
            raise NotYours("Take a character before you go through the baggage.")
        return step.world.one(Baggage)
    person = party.known(step, id)
    return person if step.by_gm or party.is_lootable(step.world, person) else party.own(step, id)


def find(step: Step, id: str) -> tuple[Holder, Item]:
    for each in (*step.world.all(Character), step.world.one(Baggage)):
        if item := each.item(id):
            in_view = (
                not isinstance(each, Character) or each.hero or party.is_lootable(step.world, each)
            )
            if step.by_gm or in_view:
                return own_holder(step, each.id), item
    raise Unknown("There is no such item. It may have been moved or used up.")


def made(step: Step, item: Item) -> Item:
    """With an id, and the day on which it will spoil."""
    goods = tables_of(step.world).goods.get(item.ware or "")
    spoils = item.spoils or (goods and goods.keeps and party.today(step.world) + goods.keeps)
    return item.but(id=item.id or step.new_id("item"), spoils=spoils or 0)


def store(step: Step, changed: Holder) -> None:
    """Unless that would overfill a slot."""
    tables = tables_of(step.world)
    refuse_if(carrying.overfull(changed, tables, holder(step.world, changed.id)))
    if len(changed.items) > MOST_ITEMS:
        raise Illegal(f"There is room for {MOST_ITEMS} different things in {changed.name}.")
    step.world.put(with_a_weapon(changed, tables) if isinstance(changed, Sheet) else changed)


def with_a_weapon(sheet: Sheet, tables: Tables) -> Sheet:
    """Whoever has no weapon in hand takes their first. Empty hands are chosen with ""."""
    ready = [i.id for i in sheet.items if i.ware in tables.weapons and i.slot != "pack"]
    return sheet if sheet.weapon in ("", *ready) else sheet.but(weapon=next(iter(ready), None))


def receive(step: Step, id: str, item: Item) -> str:
    """What does not fit goes to the baggage, and the words returned say so."""
    tables, item = tables_of(step.world), made(step, item)
    if laden := carrying.stow(holder(step.world, id), item, tables):
        store(step, laden)
        return ""
    store(step, carrying.add(step.world.one(Baggage), item.but(slot=None), tables))
    return f" With no room for it, {carrying.name_of(item, tables)} goes to the baggage."


def part_with(step: Step, id: str, item: Item, quantity: int | None = None) -> Item:
    """Some or all of it. What is split off has an id of its own."""
    quantity = quantity or item.quantity
    if quantity > item.quantity:
        raise Illegal(
            f"There {'is' if item.quantity == 1 else 'are'} only {item.quantity} of that."
        )
    store(step, holder(step.world, id).with_item(item.but(quantity=item.quantity - quantity)))
    return (
        item if quantity == item.quantity else item.but(id=step.new_id("item"), quantity=quantity)
    )


def use_up(step: Step, who: str, ware: str, quantity: int) -> None:
    """Whatever would spoil first, and otherwise their own, the baggage's, and then a friend's."""
    ids = dict.fromkeys([who, Baggage.kind, *(hero.id for hero in party.heroes(step.world))])
    found = [(id, item) for id in ids for item in holder(step.world, id).items]
    for id, item in sorted(found, key=lambda each: each[1].spoils):
        if item.ware == ware and (taken := min(quantity, item.quantity)):
            part_with(step, id, item, taken)
            quantity -= taken


def pay(step: Step, id: str, coppers: int) -> str:
    """Coins past the limit go to the baggage, and the words returned say so."""
    coins, payee = trade.in_coins(coppers, tables_of(step.world)), holder(step.world, id)
    heavy = isinstance(payee, Sheet) and payee.purse.coins + coins.coins > carrying.MOST_COINS
    payee = step.world.one(Baggage) if heavy else payee
    step.world.put(payee.but(purse=payee.purse.plus(coins)))
    return " That is too many coins to carry, so they go to the baggage." * heavy


def charge(step: Step, id: str, coppers: int) -> None:
    """The change comes in as few coins as it can."""
    payer, tables = holder(step.world, id), tables_of(step.world)
    store(step, payer.but(purse=trade.in_coins(trade.worth(payer.purse, tables) - coppers, tables)))


def outfitted(step: Step, person: Character) -> Character:
    """Each item has the same id in every edition of the adventure."""
    tables, items = tables_of(step.world), []
    for item in person.items:
        id = step.new_id("item", f"{person.id} {item.ware} {item.name}")
        items.append(made(step, item.but(id=id)))
    laden = carrying.laden(person, items, tables)
    return laden.but(weapon=with_a_weapon(laden.but(weapon=None), tables).weapon)


def unlock(step: Step, owner: Holder, item: Item, discovery: str) -> None:
    tables, item = tables_of(step.world), item.but(lore=(*item.lore, discovery), legendary=True)
    step.world.put(owner.with_item(item))
    name, buff = carrying.name_of(item, tables), rolls.buff_of(item, tables)
    step.tell(discovery, style="prose", speaker=name)
    if buff:
        text = f"{name} now gives +{buff.bonus} to {tables.name('skills', buff.skill)}."
        step.tell(text, highlight=True)
