"""People and items, as one seat knows them."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rolloff.engine.audience import GM
from rolloff.engine.world import World
from rolloff.games.censor import narration, party, reasons
from rolloff.games.censor.entities.people import Armor, Bond, Condition, Item, Life, Person
from rolloff.games.censor.rules import switches, upkeep
from rolloff.games.censor.rules.sheet import Sheet, sheet_of
from rolloff.games.censor.skills import Skill
from rolloff.story.entities import Stage


@dataclass(frozen=True, eq=False)
class PersonView:
    # Of anyone met.
    id: str
    name: str
    role: str
    description: str
    enemy: bool
    life: Life
    censor: bool
    here: bool
    reading: str  # What this seat's Prophecy has shown.
    cannot_enlist: str
    seat: str | None  # Who plays them, if they are with the party.
    mine: bool
    # Of the party, and for the GM of everyone.
    sheet: Sheet | None = None
    armor: Armor | None = None
    gifts: str = ""
    conditions: tuple[Condition, ...] = ()
    bond: Bond | None = None
    cannot_prophesy: str = ""
    flees_if_released: bool = False
    # For the GM.
    truth: Person | None = None
    true_sheet: Sheet | None = None
    flaws: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class ItemView:
    id: str
    name: str
    description: str
    quantity: int
    holder: str | None
    secret: bool = False
    notes: str = ""


class _Standing(NamedTuple):
    """All that a person's view takes from the seat and the moment. While it and the person stay
    the same, the view is reused, and so is everything drawn from it."""

    gm: bool
    player: str | None
    mine: bool
    here: bool
    reading: str
    prophesied_today: bool
    unfed_on: int  # Today, for someone whose honesty depends on the date.
    mutiny: bool
    alacrity: Skill | None


def people_for(world: World, seat: str) -> tuple[PersonView, ...]:
    gm, day, place = seat == GM, party.today(world), world.one(Stage).place
    mutiny, alacrity = party.in_mutiny(world), switches.alacrity(world)
    return tuple(
        _person(
            person,
            _Standing(
                gm,
                player,
                gm or player == seat,
                place is not None and person.place == place and not player,
                person.readings.get(seat, ""),
                person.prophesied == day,
                day if gm and person.traits else 0,
                mutiny,
                alacrity,
            ),
        )
        for person, player in _roll_call(world)
        if gm or person.met
    )


@lru_cache(maxsize=4)
def _roll_call(world: World) -> list[tuple[Person, str | None]]:
    """Everyone by name, with the seat that plays them. Done once for all seats."""
    everyone = sorted(world.all(Person), key=lambda person: person.name)
    return [(each, party.player_of(world, each) if each.in_party else None) for each in everyone]


@lru_cache(maxsize=32_768)
def _person(person: Person, now: _Standing) -> PersonView:
    view = PersonView(
        id=person.id,
        name=person.name,
        role=person.role,
        description=person.description,
        enemy=person.enemy,
        life=person.life,
        censor=person.censor,
        here=now.here,
        reading=now.reading,
        cannot_enlist=reasons.cannot_enlist(person),
        seat=now.player,
        mine=now.mine,
    )
    if now.gm or party.shows_sheet(person):
        writ = person.bond is not None and person.bond.tie == "writ"
        spent = reasons.cannot_prophesy(person, person.prophesied) if now.prophesied_today else ""
        view = replace(
            view,
            sheet=sheet_of(person, now.alacrity),
            armor=person.armor,
            gifts=person.gifts,
            conditions=person.conditions,
            bond=person.bond if person.in_party else None,
            cannot_prophesy=spent,
            flees_if_released=writ and upkeep.flees(person.releases + 1, now.mutiny),
        )
    if now.gm:
        flaws = narration.flaws(person, now.unfed_on, now.mutiny)
        true_sheet = sheet_of(person, now.alacrity, False)
        view = replace(view, truth=person, true_sheet=true_sheet, flaws=tuple(flaws))
    return view


def items_for(world: World, seat: str) -> tuple[ItemView, ...]:
    known = (
        item
        for item in world.all(Item)
        if party.in_view(world, item) or (seat == GM and item.quantity and not item.stock)
    )
    return tuple(_item(item, seat == GM) for item in sorted(known, key=lambda item: item.name))


@lru_cache(maxsize=4096)
def _item(item: Item, gm: bool) -> ItemView:
    view = ItemView(item.id, item.name, item.description, item.quantity, item.holder)
    return replace(view, secret=item.secret, notes=item.notes) if gm else view
