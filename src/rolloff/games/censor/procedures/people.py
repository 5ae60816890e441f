"""People coming into the world, being met, falling ill and dying."""

from rolloff.engine.step import Step
from rolloff.engine.world import no_such
from rolloff.errors import Illegal, NotYours
from rolloff.games.censor import party
from rolloff.games.censor.data.names import fresh_name
from rolloff.games.censor.entities.people import Condition, Item, Person
from rolloff.games.censor.entities.recruiting import Recruiting
from rolloff.games.censor.rules import loyalty, switches, upkeep

MOST_PEOPLE = 3000
MOST_CONDITIONS = 10


def known(step: Step, id: str) -> Person:
    """Someone whom the acting seat may know of."""
    person = step.world.get(Person, id)
    if not (step.by_gm or person.met):
        raise no_such(Person)
    return person


def own(step: Step, id: str) -> Person:
    """Someone for whom the acting seat may act."""
    person = known(step, id)
    if not (step.by_gm or (person.in_party and party.player_of(step.world, person) == step.seat)):
        raise NotYours(f"{person.name} is not yours to play.")
    return person


def own_member(step: Step, id: str) -> Person:
    person = own(step, id)
    if not person.in_party:
        raise Illegal(f"{person.name} is not with the party.")
    return person


def own_censor(step: Step, id: str) -> Person:
    person = own_member(step, id)
    if not person.censor:
        raise Illegal(f"{person.name} is not a Censor.")
    return person


def with_heart(step: Step, person: Person) -> Person:
    common = switches.has_common_odds(step.world, person.station)
    return person.but(heart=loyalty.draw_heart(step.fate(person.birth), common, person.temptation))


def born(step: Step, person: Person, birth: str = "") -> Person:
    """Add a person. Their heart is fixed now, by a key that undo cannot change."""
    person = person.but(birth=birth or person.id)
    return step.world.put(person if person.censor or person.stock else with_heart(step, person))


def settled(person: Person) -> Person:
    return person.but(heart=person.heart.model_copy(update={"settled": True}))


def copies(step: Step, stock: Person, count: int, **details: object) -> list[Person]:
    """New people from a stock stat block, each with a name and a heart of their own."""
    everyone = step.world.all(Person)
    if len(everyone) + count > MOST_PEOPLE:
        raise Illegal(f"A campaign holds at most {MOST_PEOPLE:,} people.")
    recruiting = step.world.one(Recruiting)
    made = recruiting.copies.get(stock.id, 0)
    step.world.put(recruiting.but(copies=recruiting.copies | {stock.id: made + count}))
    taken = {person.name for person in everyone if person.met}
    kit = [item for item in step.world.all(Item) if item.holder == stock.id]
    people = []
    for number in range(made, made + count):
        name = fresh_name(step.whim(), taken)
        taken.add(name)
        person = stock.but(id=step.new_id("person"), name=name, role=stock.name, aliases=())
        people.append(born(step, person.but(stock=False, **details), f"{stock.id} {number}"))
        for item in kit:
            step.world.put(item.but(id=step.new_id(f"item-{item.id[:30]}"), holder=person.id))
    return people


def afflict(step: Step, person: Person, condition: Condition) -> None:
    """The same condition does not stack."""
    others = [
        each for each in person.conditions if each.name.casefold() != condition.name.casefold()
    ]
    if len(others) >= MOST_CONDITIONS:
        raise Illegal(f"Nobody has more than {MOST_CONDITIONS} conditions. Lift one first.")
    step.world.put(person.but(conditions=(*others, condition)))
    text = f"{person.name} gains a condition: {condition.name}."
    step.tell(text, party.knows_sheet(person), highlight=condition.effect != "none")


def lift(step: Step, person: Person, name: str) -> Person:
    step.tell(f"{person.name} is free of a condition: {name}.", party.knows_sheet(person))
    return step.world.put(
        person.but(conditions=tuple(c for c in person.conditions if c.name != name))
    )


def die(step: Step, person: Person) -> None:
    step.world.put(person.but(life="dead"))
    if person.bond and person.in_party:
        recruiting = step.world.one(Recruiting)
        lost = recruiting.lost + 1
        decimated = upkeep.is_decimated(lost, len(party.followers(step.world)))
        step.world.put(recruiting.but(lost=lost, decimated=recruiting.decimated or decimated))


def unmask(step: Step, person: Person) -> None:
    if not (person.true_name or person.cover):
        return
    name = person.true_name or person.name
    enemy = person.enemy or ("secret_enemy" in person.traits and not person.in_party)
    step.world.put(person.but(name=name, true_name="", cover=None, met=True, enemy=enemy))
    truth = f"is unmasked: {name}" if person.true_name else "has been holding back"
    step.tell(f"{person.name} {truth}.", highlight=True)
