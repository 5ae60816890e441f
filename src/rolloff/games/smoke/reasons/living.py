"""What cannot be done between fights."""

from collections.abc import Collection

from rolloff.engine.words import counted, listing, signed, slug
from rolloff.games.smoke.entities.characters import Sheet
from rolloff.games.smoke.entities.gear import Item
from rolloff.games.smoke.reasons.fighting import hands_are_full
from rolloff.games.smoke.rules import carrying, craft, making, pools, rolls, trade
from rolloff.games.smoke.situation import Situation
from rolloff.games.smoke.tables.rows import Recipe, Slot, SpecialAction


def is_down(sheet: Sheet) -> str:
    return "" if sheet.up else f"{sheet.name} is {'dead' if sheet.dead else 'down'}."


def cannot_exert(sheet: Sheet, stamina: int) -> str:
    short = f"That takes {stamina} Stamina, and {sheet.name} has {sheet.stamina_left}."
    return is_down(sheet) or ("" if pools.can_spend(sheet, stamina) else short)


def mid_fight(now: Situation) -> str:
    return "Not while a fight is on." if now.fight else ""


def cannot_leave(now: Situation) -> str:
    return mid_fight(now) or (now.talking_to and f"The talks with {now.talking_to} come first.")


def nobody_is_up(now: Situation) -> str:
    """The GM may still move them about."""
    up = [each.up for each in now.sheets.values() if each.hero and each.seat]
    return "Nobody in the party is up." if up and not (any(up) or now.gm) else ""


def dying(now: Situation) -> list[str]:
    return (
        [] if now.carer else [each.name for each in now.sheets.values() if each.dying and each.seat]
    )


def cannot_wait(now: Situation, letting_die: bool = False) -> str:
    """For anything that takes hours."""
    if (names := dying(now)) and not letting_die:
        return f"{listing(names)} will die at dawn without first aid."
    struck = (each.name for each in now.sheets.values() if each.blows)
    return cannot_leave(now) or next((f"{name} has a blow to take first." for name in struck), "")


def cannot_toil(now: Situation, sheet: Sheet) -> str:
    return is_down(sheet) or cannot_wait(now)


def cannot_tend(now: Situation, sheet: Sheet) -> str:
    return hands_are_full(now, sheet) or ("" if now.fight else cannot_leave(now))


def cannot_trade(now: Situation, sheet: Sheet, outfitting: bool = False) -> str:
    is_open = now.gm or trade.MARKET in now.facilities or (outfitting and sheet.outfitting)
    return is_down(sheet) or mid_fight(now) or ("" if is_open else "There is no market here.")


def cannot_afford(now: Situation, sheet: Sheet, price: int) -> str:
    has = trade.worth(sheet.purse, now.tables)
    return f"That costs {counted(price, 'copper')}, and {sheet.name} has {has}." * (price > has)


def cannot_sell(now: Situation, sheet: Sheet, item: Item) -> str:
    priceless = carrying.ware_of(item, now.tables).price is None or item.legendary
    return "No merchant would put a price on that." if priceless else cannot_trade(now, sheet)


def cannot_repair(now: Situation, sheet: Sheet, item: Item) -> str:
    if not (item.wear or item.missing):
        return "It needs no repair."
    return cannot_trade(now, sheet) or cannot_afford(now, sheet, trade.to_repair(item, now.tables))


def cannot_use(now: Situation, user: Sheet, item: Item, patient: Sheet) -> str:
    goods = now.tables.goods.get(item.ware or "")
    if not (goods and (goods.heals or goods.refreshes)):
        return "That restores nothing."
    if now.fight and item.slot in ("pack", None):
        return "There is no time to dig it out of a bag."
    if patient.dead or not (
        (goods.heals and patient.wounds) or (goods.refreshes and patient.fatigue)
    ):
        return f"It would do nothing for {patient.name}."
    return hands_are_full(now, user)


def in_stock(now: Situation, ware: str) -> int:
    """The party pools its materials."""
    heroes = (each for each in now.sheets.values() if each.seat and not each.dead)
    return sum(holder.count(ware) for holder in (*heroes, now.baggage))


def cannot_preserve(now: Situation, sheet: Sheet, item: Item) -> str:
    goods = now.tables.goods.get(item.ware or "")
    if not (goods and goods.preserved_with and item.spoils) or item.preserved:
        return "It will keep no longer than it does."
    if in_stock(now, goods.preserved_with) < (needed := craft.to_preserve(item, goods)):
        return f"That takes {needed} {now.tables.name('goods', goods.preserved_with)}."
    return is_down(sheet) or mid_fight(now)


def has_sound_guidance(now: Situation, sheet: Sheet, recipe: Recipe) -> bool:
    return recipe.key in now.mentors or craft.is_guided(sheet, recipe, now.tables)


def lacks_for(now: Situation, sheet: Sheet, recipe: Recipe) -> list[str]:
    """Everything that stands between a crafter and a project."""
    tables, lacks = now.tables, []
    if rolls.talent(sheet, tables, recipe.skill) < craft.minimum(recipe):
        lacks.append(f"{tables.name('skills', recipe.skill)} at {signed(craft.minimum(recipe))}")
    for ware, needed in recipe.materials.items():
        if (short := needed - in_stock(now, ware)) > 0:
            lacks.append(f"{short} more {tables.ware(ware).name}")
    if not (recipe.key in sheet.guidance or has_sound_guidance(now, sheet, recipe)):
        lacks.append("guidance")
    if recipe.workspace and slug(recipe.workspace) not in now.facilities:
        lacks.append(f"a {recipe.workspace}")
    return lacks


def cannot_craft(now: Situation, sheet: Sheet, recipe: Recipe) -> str:
    lacks = lacks_for(now, sheet, recipe)
    return f"Needs {listing(lacks, 9)}." if lacks else is_down(sheet) or mid_fight(now)


def cannot_open_shop(now: Situation, sheet: Sheet) -> str:
    if sheet.business:
        return f"{sheet.name} already runs {sheet.business}."
    if sheet.renown < (needed := now.tables.number("business renown")):
        return f"That takes {needed} renown, and {sheet.name} has {sheet.renown}."
    return cannot_trade(now, sheet) or cannot_afford(now, sheet, now.tables.number("business cost"))


def too_few_points(now: Situation, sheet: Sheet, cost: int) -> str:
    short = f"That costs {counted(cost, 'point')}, and {sheet.name} has {sheet.points}."
    return short if cost > sheet.points else is_down(sheet) or mid_fight(now)


def skill_cost(now: Situation, sheet: Sheet, skill: str) -> int:
    return making.cost_of(rolls.bought(sheet, now.tables, skill) + 1, now.tables)


def cannot_raise_skill(now: Situation, sheet: Sheet, skill: str) -> str:
    row = now.tables.skills[skill]
    if rolls.level(sheet, now.tables, skill) >= row.most:
        return f"{row.name} goes no higher than {signed(row.most)}."
    return too_few_points(now, sheet, skill_cost(now, sheet, skill))


def cannot_raise_stat(now: Situation, sheet: Sheet, stat: str) -> str:
    if sheet.raised_a_stat:
        return f"{sheet.name} has bought their one increase."
    if sheet.stats.get(stat, 0) >= making.BEST_STAT:
        return f"A stat goes no higher than {signed(making.BEST_STAT)}."
    return too_few_points(now, sheet, making.STAT_COST)


def cannot_raise_bond(now: Situation, sheet: Sheet) -> str:
    if sheet.animal is None:
        return f"{sheet.name} has no animal companion."
    if sheet.animal.bond >= making.BEST_BOND:
        return f"A bond goes no higher than {signed(making.BEST_BOND)}."
    return too_few_points(now, sheet, making.cost_of(sheet.animal.bond + 1, now.tables))


def cannot_call(sheet: Sheet) -> str:
    if sheet.animal is None:
        return f"{sheet.name} has no animal companion."
    tired = f"{sheet.animal.name} has been called on in this scene." * sheet.animal.called
    return tired or is_down(sheet)


def cannot_draw_support(now: Situation, sheet: Sheet) -> str:
    if sheet.member is None:
        return f"{sheet.name} belongs to no organization."
    again = sheet.member.supported + now.tables.number("days between support")
    if sheet.member.supported and now.day < again:
        return f"They will not help again before day {again}."
    return is_down(sheet) or mid_fight(now)


def cannot_support(now: Situation, sheet: Sheet, friend: Sheet, deed: SpecialAction) -> str:
    if friend.id == sheet.id or not friend.seat:
        return "A special action is for someone else in the party."
    if tired := cannot_exert(sheet, deed.stamina):
        return tired
    helped = any(each.label == deed.name for each in friend.advantages)
    if not ((deed.bonus and not helped) or (deed.refreshes and friend.fatigue)):
        return f"It would do nothing more for {friend.name}."
    return is_down(friend) or hands_are_full(now, sheet)


def cannot_raise_stamina(now: Situation, sheet: Sheet) -> str:
    if sheet.stamina >= pools.HEALTH[-1]:
        return f"Stamina cannot be bought past {pools.HEALTH[-1]}."
    return too_few_points(now, sheet, now.tables.number("stamina costs"))


def cannot_size_up(
    now: Situation, sheet: Sheet, name: str, tried: Collection[str], spoken: bool
) -> str:
    if sheet.id in tried:
        return f"{sheet.name} has already sized {name} up."
    return "That comes before the talking starts." * spoken or is_down(sheet) or mid_fight(now)


def cannot_talk(now: Situation, name: str, today: bool) -> str:
    return cannot_leave(now) or f"{name} has heard enough for one day." * today


def cannot_research(
    now: Situation, sheet: Sheet, materials: Collection[str], tried: Collection[str] | None
) -> str:
    """`tried` is what they have used on this question before, if they have asked it."""
    if tried is not None and set(materials) <= set(tried):
        return f"{sheet.name} has been through all of that. It takes a new source."
    return cannot_toil(now, sheet)


def cannot_move(now: Situation, sheet: Sheet, item: Item, slot: Slot) -> str:
    ware = carrying.ware_of(item, now.tables)
    if slot == item.slot:
        return "It is there already."
    if slot not in ware.carried:
        where = " or ".join(carrying.WHERE[each] for each in ware.carried) or "nowhere else"
        return f"{carrying.name_of(item, now.tables)} goes {where}."
    if (now.fight or sheet.blows) and item.ware in now.tables.armor and sheet.hero:
        return "There is no time to change armor."
    busy = hands_are_full(now, sheet) if now.fight and sheet.hero else ""
    return busy or carrying.overfull(
        carrying.moved(sheet, item, slot, now.tables), now.tables, sheet
    )


def cannot_wield(now: Situation, sheet: Sheet, item: Item | None) -> str:
    if item and item.ware not in now.tables.weapons:
        return "That is not a weapon."
    if item and item.slot == "pack":
        return "It is in a bag."
    fighter = now.fight and now.fight.find(sheet.id)
    if fighter and item and item.id in fighter.dropped:
        return "It is on the ground. Recover it, or draw another."
    return "It is in hand." * ((item.id if item else "") == (sheet.weapon or "")) or is_down(sheet)


def cannot_maintain(now: Situation, sheet: Sheet) -> str:
    tended = not any(item.untended for item in sheet.items)
    return "Their gear is in good order." if tended else cannot_toil(now, sheet)
