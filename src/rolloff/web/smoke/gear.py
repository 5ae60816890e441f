"""The figure with its slots, and the dialog for one item."""

from dataclasses import dataclass
from math import ceil
from typing import Any

from rolloff.engine.words import counted, signed
from rolloff.errors import Unknown
from rolloff.games.smoke.entities.characters import Sheet
from rolloff.games.smoke.entities.gear import Holder, Item
from rolloff.games.smoke.rules import armor, carrying, melee, rolls
from rolloff.games.smoke.tables.book import Tables
from rolloff.games.smoke.tables.rows import Armor, Goods, Slot, Ware, Weapon
from rolloff.web.layout import Visit
from rolloff.web.smoke.contexts import game


@dataclass(frozen=True)
class Row:
    """One part of the body: what it holds, and how many slots are left."""

    items: list[tuple[Item, int]]  # With the slots that each covers.
    room: int
    free: int


def slots(sheet: Sheet, tables: Tables) -> dict[Slot, Row]:
    rows = {}
    for slot in carrying.WHERE:
        room, held = (
            carrying.room(sheet, tables).get(slot, 0),
            [i for i in sheet.items if i.slot == slot],
        )
        free = max(0, room - ceil(carrying.filled(sheet, tables, slot)))
        rows[slot] = Row([(item, ceil(carrying.bulk(item, tables))) for item in held], room, free)
    return rows


def facts(ware: Ware, tables: Tables) -> str:
    """What a row of the tables says, in a line."""
    said: list[str] = []
    if isinstance(ware, Weapon):
        ranged = f"shoots {ware.shoots}s" if ware.shoots else "thrown"
        said += [tables.name("skills", ware.skill), ware.damage]
        said += [ranged if melee.is_ranged(ware, tables) else f"reach {ware.reach}"]
        said += [tables.name("properties", name) for name in ware.properties]
    elif isinstance(ware, Armor):
        said += [f"d{ware.die}", f"{ware.layer} layer"]
        said += [f"Resistant to {damage}" for damage in ware.resistant]
        said += [f"Immune to {damage}" for damage in ware.immune]
    elif isinstance(ware, Goods):
        said += [
            words.format(value)
            for words, value in [
                *(("{} sizeable slots", ware.holds), ("holds {} arrows", ware.arrows)),
                *(("{} front slots", ware.front), ("restores {} Health", ware.heals)),
                *(
                    ("restores {} Stamina", ware.refreshes),
                    ("keeps {}", ware.keeps and counted(ware.keeps, "day")),
                ),
                *(("preserved with {}", ware.preserved_with), ("guidance for {}", ware.teaches)),
            ]
            if value
        ]
    return " · ".join(said)


def marks(item: Item, tables: Tables) -> list[tuple[str, bool]]:
    """What sets this one apart, and whether each is a fault."""
    buff, wear = rolls.buff_of(item, tables), ""
    if item.wear and item.ware in tables.armor:
        wear = f"Now {armor.state(item, tables)}" if armor.sides(item, tables) else "Broken"
    elif item.wear:
        wear = "Broken" if melee.is_broken(item, tables) else f"Worn, −{item.wear}"
    good = [
        tables.name("quality", item.quality) if item.quality else "",
        "Legendary" * item.legendary,
        f"{signed(buff.bonus)} {tables.name('skills', buff.skill)}" if buff and buff.bonus else "",
        f"Keeps to day {item.spoils - 1}" * bool(item.spoils),
    ]
    care = "Neglected" if item.neglected else "Needs care" * bool(item.untended)
    bad = [wear, f"No {', '.join(item.missing)}" * bool(item.missing), care]
    return [(words, words in bad) for words in (*good, *bad) if words]


def page(visit: Visit) -> dict[str, Any]:
    """Anyone may look at what a friend carries."""
    party = game(visit).party
    shown = next(
        (each for each in party if each.id == visit.get("who")), party[0] if party else None
    )
    return {"person": shown}


def item(visit: Visit) -> dict[str, Any]:
    view = game(visit)
    held: list[tuple[Holder, bool]] = [(view.now.baggage, bool(view.gm or view.mine))]
    for person in view.people:
        loot = Holder.model_construct(id=person.id, name=person.name, items=person.loot)
        mine = view.gm or person.mine or bool(person.loot and view.mine)
        held.append((person.sheet or loot, mine))
    for holder, mine in held:
        if found := holder.item(visit.get("id")):
            own = next((sheet for sheet in view.mine if sheet.id == holder.id), None)
            return {"holder": holder, "item": found, "mine": mine, "sheet": own}
    raise Unknown("There is no such item. It may have been moved or used up.")


def item_to_edit(visit: Visit) -> dict[str, Any]:
    return item(visit) if visit.get("id") else {"item": Item.model_construct()}
