"""How things stand, as far as one seat knows. Refusals and disabled buttons both go by it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rolloff.engine.audience import GM
from rolloff.engine.words import slug
from rolloff.engine.world import World
from rolloff.games.smoke import party
from rolloff.games.smoke.entities.challenges import Harvested, Project, Talks, Topic
from rolloff.games.smoke.entities.characters import Character, Sheet
from rolloff.games.smoke.entities.fights import Fight
from rolloff.games.smoke.entities.gear import Baggage, Item
from rolloff.games.smoke.entities.scenes import Clock
from rolloff.games.smoke.rules import trade
from rolloff.games.smoke.tables.book import ADDED, STANDARD, Tables, references, tables_of, together
from rolloff.story.entities import Place

_COME_UPON = ("weapons", "armor", "goods", "recipes", "harvests")


@dataclass(frozen=True)
class Source:
    """Something here that can be harvested."""

    id: str
    name: str
    harvest: str
    reason: str


@dataclass(frozen=True)
class Situation:
    gm: bool
    tables: Tables
    for_sale: tuple[str, ...]
    day: int
    facilities: tuple[str, ...]  # A market, and workspaces.
    sheets: Mapping[str, Sheet]  # The heroes' own, and what can be seen of everyone in a fight.
    baggage: Baggage
    fight: Fight | None
    talking_to: str  # A name.
    carer: str
    mentors: Mapping[str, str]  # Names, by recipe.
    sources: tuple[Source, ...]


def situation(world: World, seat: str) -> Situation:
    gm, tables = seat == GM, tables_of(world)
    fight, place = party.fight(world), world.find(Place, party.here(world))
    fight = fight if gm or not fight else _as_seen(fight)
    sheets = {hero.id: sheet_of(hero) for hero in world.all(Character) if hero.hero}
    for fighter in fight.fighters if fight else ():
        person = world.get(Character, fighter.id)
        sheets.setdefault(person.id, sheet_of(person) if gm else _guise(person, tables))
    friends, talks = party.friends_here(world), world.find(Talks, Talks.kind)
    mentors = {recipe: friend.name for friend in friends for recipe in friend.teaches}
    sources = tuple(_sources(world, place, tables))
    if not gm:
        names = {*mentors, *(source.harvest for source in sources), *_names_met(world, sheets)}
        tables = _known(world.get(Tables, STANDARD), world.get(Tables, ADDED), frozenset(names))
    return Situation(
        gm=gm,
        tables=tables,
        for_sale=_for_sale(world.get(Tables, STANDARD)),
        day=party.today(world),
        facilities=facilities(world),
        sheets=sheets,
        baggage=world.one(Baggage),
        fight=fight,
        talking_to=world.get(Character, talks.subject).name if talks else "",
        carer=carer.name if (carer := party.carer(world)) else "",
        mentors=mentors,
        sources=sources,
    )


@lru_cache(maxsize=8)
def workspaces(tables: Tables) -> tuple[str, ...]:
    named = (name for row in tables.recipes.values() for name in (row.workspace, row.faster_in))
    return tuple(dict.fromkeys(slug(name) for name in named if name))


def facilities(world: World) -> tuple[str, ...]:
    """A place's other tags are the adventure's business."""
    place, known = world.find(Place, party.here(world)), workspaces(tables_of(world))
    return tuple(tag for tag in (place.tags if place else ()) if tag in (trade.MARKET, *known))


@lru_cache(maxsize=512)
def sheet_of(person: Character) -> Sheet:
    return Sheet.model_construct(**{name: getattr(person, name) for name in Sheet.model_fields})


@lru_cache(maxsize=512)
def _guise(person: Character, tables: Tables) -> Sheet:
    """An NPC's arms and armor, on a blank sheet."""
    shown = (i for i in person.items if i.id == person.weapon or i.ware in tables.armor)
    items = [Item.model_construct(id=i.id, ware=i.ware, name=i.name, slot=i.slot) for i in shown]
    return Sheet.model_construct(
        id=person.id,
        name=person.name,
        modifier=0,
        items=tuple(item for item in items if item.slot != "pack"),
        weapon=person.weapon,
        blows=person.blows,
    )


def _as_seen(fight: Fight) -> Fight:
    """A foe's Silver Opportunity would tell what their die showed."""
    seen = (each for each in fight.fighters if not each.hidden)
    fighters = tuple(
        each.but(silver=each.silver and each.side == "party", used=()) for each in seen
    )
    victory = fight.victory
    if victory and fight.fighter(victory.winner).side == "foes":
        victory = victory.but(techniques=())
    return fight.but(fighters=fighters, victory=victory, encounter=None, acted=())


def _names_met(world: World, sheets: Mapping[str, Sheet]) -> Iterator[str]:
    for holder in (*sheets.values(), world.one(Baggage), *party.lootable(world)):
        yield from (item.ware for item in holder.items if item.ware)
    for sheet in sheets.values():
        yield from sheet.guidance
    yield from (topic.teaches for topic in world.all(Topic) if topic.known and topic.teaches)
    yield from (project.recipe for project in world.all(Project))


@lru_cache(maxsize=64)
def _known(standard: Tables, added: Tables, met: frozenset[str]) -> Tables:
    """Of the rows that an adventure adds, only those that the party has met, and what they name."""
    rows = {t: {n: row for n, row in added.rows(t).items() if n in met} for t in _COME_UPON}
    known = together(standard, added.but(**rows))
    named = {name for *_, name in references(known) if name}
    unmet = {name for table in _COME_UPON for name in added.rows(table)} - met
    return _known(standard, added, met | named) if named & unmet else known


@lru_cache(maxsize=8)
def _for_sale(standard: Tables) -> tuple[str, ...]:
    return tuple(name for name, ware in standard.wares.items() if ware.price is not None)


def _sources(world: World, place: Place | None, tables: Tables) -> Iterator[Source]:
    picked, clock = world.one(Harvested).days, world.one(Clock)
    for row in tables.harvests.values():
        if place and slug(row.name) in place.tags:
            id = f"{place.id}-{slug(row.name)}"
            again = "That has been picked over today." * (picked.get(id) == clock.day)
            yield Source(id, row.name, row.key, again)
    for body in party.lootable(world):
        carcass = tables.harvests.get(body.harvest or "")
        if carcass and not body.up and body.id not in picked:
            late = bool(carcass.hours) and clock.now > body.fell + carcass.hours
            yield Source(body.id, body.name, carcass.key, "It has lain too long." * late)
