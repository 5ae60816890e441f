"""Heroes and NPCs, as one seat knows them."""

from dataclasses import dataclass, replace
from functools import lru_cache

from rolloff.engine.audience import GM
from rolloff.engine.world import World, derived_from, remembered_by_id
from rolloff.games.smoke import party
from rolloff.games.smoke.entities.characters import Character, Organization, PressurePoint, Sheet
from rolloff.games.smoke.entities.gear import Item, Purse
from rolloff.games.smoke.rules import carrying, influence
from rolloff.games.smoke.situation import sheet_of
from rolloff.games.smoke.tables.book import Tables, tables_of
from rolloff.story.entities import Stage


@dataclass(frozen=True)
class Point:
    subject: str
    used: bool


@dataclass(frozen=True)
class Impression:
    """What the party has made of an NPC."""

    seems: str
    rung: int
    warm: bool
    language: str
    susceptible: str | None
    passions: tuple[Point, ...]
    provocations: tuple[Point, ...]
    sized_up_by: tuple[str, ...]
    talked: int
    gift: int


@dataclass(frozen=True, eq=False)
class PersonView:
    id: str
    name: str
    role: str
    description: str
    hero: bool
    seat: str | None
    mine: bool
    here: bool
    state: str  # Such as "hurt" or "down".
    up: bool
    sheet: Sheet | None
    impression: Impression | None
    loot: tuple[Item, ...]
    coins: Purse | None
    truth: Character | None


@dataclass(frozen=True)
class OrganizationView:
    id: str
    name: str
    description: str
    obligation: str
    known: bool
    notes: str


def people_for(world: World, seat: str) -> tuple[PersonView, ...]:
    everyone = _everyone(world, seat == GM)
    return tuple(_as_mine(each) if each.seat == seat else each for each in everyone)


@derived_from(Character, Stage, Tables)
def _everyone(world: World, gm: bool) -> list[PersonView]:
    """By name. Done once for all players."""
    tables = tables_of(world)
    known = (each for each in world.all(Character) if gm or party.is_known(each))
    return [
        _person(each, tables, gm, party.is_here(world, each), party.is_lootable(world, each))
        for each in sorted(known, key=lambda each: each.name)
    ]


@lru_cache(maxsize=256)
def _as_mine(person: PersonView) -> PersonView:
    return replace(person, mine=True)


def _state(person: Character) -> str:
    if person.dead or person.dying:
        return "dead" if person.dead else "dying"
    return (
        "down" if not person.up else "captive" if person.captive else "hurt" * bool(person.wounds)
    )


def _points(points: tuple[PressurePoint, ...]) -> tuple[Point, ...]:
    return tuple(Point(each.subject, each.used) for each in points if each.known)


def _impression(person: Character, tables: Tables) -> Impression:
    mind = person.mind
    return Impression(
        seems=influence.named(mind.shown, tables),
        rung=mind.shown,
        warm=influence.favors(mind.shown, tables),
        language=next(iter(person.languages), ""),
        susceptible=mind.susceptible if mind.susceptibility_known else None,
        passions=_points(mind.passions),
        provocations=_points(mind.provocations),
        sized_up_by=mind.sized_up_by,
        talked=mind.talked,
        gift=mind.gift,
    )


@remembered_by_id
def _person(person: Character, tables: Tables, gm: bool, here: bool, lootable: bool) -> PersonView:
    loose = (item for item in person.items if not carrying.ware_of(item, tables).natural)
    return PersonView(
        id=person.id,
        name=person.name,
        role=person.role,
        description=person.description,
        hero=person.hero,
        seat=person.seat,
        mine=gm and party.is_known(person) and (person.seat is not None or not person.hero),
        here=here,
        state=_state(person),
        up=person.up,
        sheet=sheet_of(person) if gm or person.hero else None,
        impression=None if person.hero else _impression(person, tables),
        loot=tuple(loose) if lootable else (),
        coins=person.purse if lootable else None,
        truth=person if gm else None,
    )


def organizations_for(world: World, gm: bool) -> tuple[OrganizationView, ...]:
    return tuple(
        OrganizationView(
            each.id, each.name, each.description, each.obligation, each.known, each.notes * gm
        )
        for each in world.all(Organization)
        if gm or each.known
    )
