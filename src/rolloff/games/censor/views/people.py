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
    flaws: tuple[str, ...] = ()


@dataclass(frozen=True)
class ItemView:
    id: str
    name: str
    description: str
    quantity: int
    holder: str | None
    secret: bool = False
    notes: str = ""


class _Moment(NamedTuple):
    """All else that a person's view depends on, so that it is rebuilt only when it must be."""

    seat: str
    day: int
    place: str | None
    mutiny: bool
    alacrity: Skill | None


def people_for(world: World, seat: str) -> tuple[PersonView, ...]:
    place, mutiny = world.one(Stage).place, party.in_mutiny(world)
    moment = _Moment(seat, party.today(world), place, mutiny, switches.alacrity(world))
    known = sorted((p for p in world.all(Person) if p.met or seat == GM), key=lambda p: p.name)
    return tuple(
        _person(p, party.player_of(world, p) if p.in_party else None, moment) for p in known
    )


@lru_cache(maxsize=32_768)
def _person(person: Person, player: str | None, now: _Moment) -> PersonView:
    gm = now.seat == GM
    view = PersonView(
        id=person.id,
        name=person.name,
        role=person.role,
        description=person.description,
        enemy=person.enemy,
        life=person.life,
        censor=person.censor,
        here=person.place is not None and person.place == now.place and not person.in_party,
        reading=person.readings.get(now.seat, ""),
        cannot_enlist=reasons.cannot_enlist(person),
        seat=player,
        mine=gm or player == now.seat,
    )
    if gm or party.shows_sheet(person):
        writ = person.bond is not None and person.bond.tie == "writ"
        view = replace(
            view,
            sheet=sheet_of(person, now.alacrity),
            armor=person.armor,
            gifts=person.gifts,
            conditions=person.conditions,
            bond=person.bond if person.in_party else None,
            cannot_prophesy=reasons.cannot_prophesy(person, now.day),
            flees_if_released=writ and upkeep.flees(person.releases + 1, now.mutiny),
        )
    if gm:
        view = replace(
            view, truth=person, flaws=tuple(narration.flaws(person, now.day, now.mutiny))
        )
    return view


def items_for(world: World, seat: str) -> tuple[ItemView, ...]:
    known = (item for item in world.all(Item) if seat == GM or party.in_view(world, item))
    return tuple(_item(item, seat == GM) for item in sorted(known, key=lambda item: item.name))


@lru_cache(maxsize=4096)
def _item(item: Item, gm: bool) -> ItemView:
    view = ItemView(item.id, item.name, item.description, item.quantity, item.holder)
    return replace(view, secret=item.secret, notes=item.notes) if gm else view
