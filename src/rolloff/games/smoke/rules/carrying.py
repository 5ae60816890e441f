"""Slots, and what fits in them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil

from rolloff.engine.step import refuse_if
from rolloff.engine.words import counted, listing
from rolloff.errors import Illegal
from rolloff.games.smoke.entities.characters import Sheet
from rolloff.games.smoke.entities.gear import Holder, Item
from rolloff.games.smoke.tables.book import Tables
from rolloff.games.smoke.tables.rows import Slot, Ware

HIP, BACK, FRONT, HOLSTERS = 6, 2, 2, 2
MOST_COINS = 200
WHERE: dict[Slot, str] = {
    "worn": "on the body",
    "hip": "at the hip",
    "back": "on the back",
    "front": "in front",
    "holster": "in a holster",
    "quiver": "in a quiver",
    "pack": "in a bag",
}
_UNITS: dict[Slot, str] = {
    "hip": "hip slot",
    "back": "back slot",
    "front": "front slot",
    "holster": "holster",
    "quiver": "quiver place",
    "pack": "sizeable slot",
}


def ware_of(item: Item, tables: Tables) -> Ware:
    """What the tables do not list is a small keepsake."""
    ware: Ware | None = tables.ware(item.ware)
    return ware or Ware.model_construct(name=(item.ware or "").capitalize())


def name_of(item: Item, tables: Tables) -> str:
    return item.name or ware_of(item, tables).name


def in_words(item: Item, tables: Tables) -> str:
    return name_of(item, tables) + (f" ×{item.quantity}" if item.quantity != 1 else "")


def room(sheet: Sheet, tables: Tables) -> dict[Slot, int]:
    in_use = [item for item in sheet.items if item.slot != "pack" and item.ware in tables.goods]
    goods = [(tables.goods[item.ware or ""], item) for item in in_use]
    return {
        "hip": HIP,
        "back": BACK,
        "front": max([FRONT, *(row.front for row, item in goods if item.slot == "worn")]),
        "holster": HOLSTERS,
        "quiver": sum(row.arrows * item.quantity for row, item in goods),
        "pack": sum(row.holds * item.quantity for row, item in goods),
    }


def bulk(item: Item, tables: Tables) -> Fraction | int:
    ware = ware_of(item, tables)
    if item.slot == "pack":
        return Fraction(item.quantity, ware.to_a_pack_slot)
    on_body = ceil(item.quantity / ware.to_a_slot) * ware.takes
    return item.quantity if item.slot == "quiver" else on_body


def filled(sheet: Sheet, tables: Tables, slot: Slot) -> Fraction | int:
    return sum(bulk(item, tables) for item in sheet.items if item.slot == slot)


def _excesses(sheet: Sheet, tables: Tables) -> Iterator[tuple[str, Fraction | int, str]]:
    for slot, most in room(sheet, tables).items():
        if (need := filled(sheet, tables, slot)) > most:
            names = listing([in_words(each, tables) for each in sheet.items if each.slot == slot])
            has = counted(most, _UNITS[slot])
            yield slot, need - most, f"{sheet.name} has {has}, and {names} would fill {ceil(need)}."
    layers: Counter[str] = Counter()
    for item in sheet.items:
        if item.slot == "worn":
            armor = tables.armor.get(item.ware or "")
            layers[f"{armor.layer} layer of armor" if armor else name_of(item, tables)] += (
                item.quantity
            )
    for layer, count in layers.items():
        if count > 1:
            yield layer, count, f"{sheet.name} can wear only one {layer}."
    if (coins := sheet.purse.coins) > MOST_COINS:
        yield (
            "purse",
            coins,
            f"Nobody carries more than {MOST_COINS} coins, and {sheet.name} would have {coins}.",
        )


def overfull(after: Holder, tables: Tables, before: Holder | None = None) -> str:
    """Only a hero's slots are counted. New tables can overfill them, so no worse is allowed."""
    if not (isinstance(after, Sheet) and after.hero):
        return ""
    if not (excesses := list(_excesses(after, tables))):
        return ""
    was = (
        {what: by for what, by, _ in _excesses(before, tables)} if isinstance(before, Sheet) else {}
    )
    worse = next((each for each in excesses if each[1] > was.get(each[0], 0)), None)
    if worse and isinstance(before, Sheet):
        had, has = room(before, tables), room(after, tables)
        if any(slot == worse[0] and has[slot] < had[slot] for slot in has):
            held = [in_words(each, tables) for each in after.items if each.slot == worse[0]]
            return f"Empty it first, or there will be no room for {listing(held)}."
    return worse[2] if worse else ""


def stacks(item: Item, tables: Tables) -> bool:
    """Armor, and weapons that are not thrown, wear one by one."""
    weapon = tables.weapons.get(item.ware or "")
    thrown = weapon and not weapon.shoots and tables.skills[weapon.skill].kind == "ranged"
    return bool(thrown) or not (weapon or item.ware in tables.armor)


def add[H: Holder](holder: H, item: Item, tables: Tables) -> H:
    """Like goes with like. An adventure's treasures keep their ids, and so stay apart."""
    if not stacks(item, tables):
        for id in (item.id, *(f"{item.id}-{number}" for number in range(1, item.quantity))):
            holder = holder.with_item(item.but(id=id, quantity=1))
        return holder
    for other in holder.items:
        plain = other.id != item.id and other.id[:5] == item.id[:5] == "item-"
        quantity = other.quantity + item.quantity
        if plain and quantity <= 9999 and other.but(id=item.id, quantity=item.quantity) == item:
            return holder.with_item(other.but(quantity=quantity))
    return holder.with_item(item)


def stow[H: Holder](holder: H, item: Item, tables: Tables) -> H | None:
    """In the first of its slots that has room, if any has."""
    if not isinstance(holder, Sheet):
        return add(holder, item.but(slot=None), tables)
    for slot in ware_of(item, tables).carried or ("worn",):
        tried = add(holder, item.but(slot=slot), tables)
        if not overfull(tried, tables, holder):
            return tried
    return None


def moved(sheet: Sheet, some: Item, slot: Slot, tables: Tables, new_id: str = "split") -> Sheet:
    """`some` is an item of theirs, in the quantity to move. What is split off takes the new id."""
    left = sum(item.quantity for item in sheet.items if item.id == some.id) - some.quantity
    rest = sheet.with_item(some.but(quantity=left))
    return add(rest, some.but(slot=slot, id=new_id if left else some.id), tables)


def no_room(sheet: Holder, item: Item, tables: Tables) -> str:
    slots = " or ".join(WHERE[slot] for slot in ware_of(item, tables).carried)
    return f"{sheet.name} has no room for {in_words(item, tables)}, which goes {slots}."


def laden[H: Holder](bearer: H, items: Sequence[Item], tables: Tables) -> H:
    """With these and nothing else, each in a slot. Bags are put on first."""

    def is_cargo(item: Item) -> bool:
        goods = tables.goods.get(item.ware or "")
        return not (item.slot or (goods and (goods.holds or goods.arrows or goods.front)))

    bearer = bearer.but(items=())
    for item in sorted(items, key=is_cargo):
        placed = add(bearer, item, tables) if item.slot else stow(bearer, item, tables)
        if placed is None:
            raise Illegal(no_room(bearer, item, tables))
        bearer = placed
    refuse_if(overfull(bearer, tables))
    return bearer
