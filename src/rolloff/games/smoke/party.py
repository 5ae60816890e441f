"""Finding the party, and those around it."""

from collections.abc import Iterator

from rolloff.engine.step import Step
from rolloff.engine.world import World, derived_from, no_such
from rolloff.errors import Illegal, NotYours
from rolloff.games.smoke.entities.challenges import Talks
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.fights import Fight
from rolloff.games.smoke.entities.gear import Baggage, Holder, Item
from rolloff.games.smoke.entities.scenes import Clock
from rolloff.games.smoke.rules import influence
from rolloff.games.smoke.tables.book import Tables, tables_of
from rolloff.story.entities import Stage


def today(world: World) -> int:
    return world.one(Clock).day


def fight(world: World) -> Fight | None:
    return world.find(Fight, Fight.kind)


def heroes(world: World) -> list[Character]:
    return [each for each in world.all(Character) if each.seat and not each.dead]


def holders(world: World) -> list[Holder]:
    return [*heroes(world), world.one(Baggage)]


def possessions(world: World) -> Iterator[tuple[Holder, Item]]:
    return ((holder, item) for holder in holders(world) for item in holder.items)


def is_known(person: Character) -> bool:
    return person.hero or (person.met and not person.stock)


def is_seen(world: World, person: Character) -> bool:
    fighter = (battle := fight(world)) and battle.find(person.id)
    return is_known(person) and not (fighter and fighter.hidden)


def is_here(world: World, person: Character) -> bool:
    if person.hero:
        return person.seat is not None and (not person.dead or person.place == here(world))
    return is_known(person) and person.place == here(world)


def is_busy(world: World, id: str) -> bool:
    battle, talks = fight(world), world.find(Talks, Talks.kind)
    return bool((battle and battle.find(id)) or (talks and talks.subject == id))


def here(world: World) -> str | None:
    return world.one(Stage).place


@derived_from(Character, Stage)
def present(world: World) -> tuple[Character, ...]:
    return tuple(person for person in world.all(Character) if is_here(world, person))


def is_lootable(world: World, person: Character) -> bool:
    helpless = person.dead or (not person.hero and (person.captive or not person.up))
    return helpless and is_here(world, person)


@derived_from(Character, Stage)
def lootable(world: World) -> tuple[Character, ...]:
    return tuple(person for person in present(world) if is_lootable(world, person))


@derived_from(Character, Stage, Tables)
def friends_here(world: World) -> tuple[Character, ...]:
    """Judged by what they show, or else their help would tell whether a lie had worked."""
    tables = tables_of(world)
    near = (person for person in present(world) if not person.hero and person.up)
    return tuple(person for person in near if influence.favors(person.mind.shown, tables))


def carer(world: World) -> Character | None:
    return next((person for person in friends_here(world) if person.trusted), None)


def known(step: Step, id: str) -> Character:
    person = step.world.get(Character, id)
    if not (step.by_gm or is_known(person)):
        raise no_such(Character)
    return person


def own(step: Step, id: str) -> Character:
    """Someone whom this seat plays. The GM plays anyone."""
    person = known(step, id)
    if not (step.by_gm or person.seat == step.seat):
        raise NotYours(f"{person.name} is not yours to play.")
    if person.stock or (person.hero and not person.seat):
        raise Illegal(f"{person.name} is not in play.")
    return person


def own_hero(step: Step, id: str) -> Character:
    if not (hero := own(step, id)).hero:
        raise Illegal(f"{hero.name} is not one of the party.")
    return hero


def stranger(step: Step, id: str) -> Character:
    """An NPC whom the party can speak to now."""
    person = known(step, id)
    if person.hero:
        raise Illegal(f"{person.name} is not an NPC.")
    if not is_here(step.world, person):
        raise Illegal(f"{person.name} is not with the party.")
    if not person.up:
        raise Illegal(f"{person.name} is past talking.")
    return person
