"""People coming into the world, being met, falling ill and dying."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rolloff.engine.step import Step, refuse_if
from rolloff.engine.words import listing
from rolloff.engine.world import no_such
from rolloff.errors import Illegal, NotYours
from rolloff.games.censor import narration, party, reasons
from rolloff.games.censor.data import conditions
from rolloff.games.censor.data.names import fresh_name
from rolloff.games.censor.entities.effects import Change
from rolloff.games.censor.entities.people import Condition, Demise, Gift, Item, Person
from rolloff.games.censor.entities.recruiting import Recruiting
from rolloff.games.censor.entities.trackers import Clock
from rolloff.games.censor.rules import loyalty, switches, upkeep
from rolloff.games.censor.skills import Die, Skill
from rolloff.story.entities import Counter, Stage

MOST_PEOPLE = 12_000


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


def able_member(step: Step, id: str) -> Person:
    person = own_member(step, id)
    refuse_if(reasons.cannot_act(person.name, party.sheet(step.world, person)))
    return person


def gifted(step: Step, id: str, gift: Gift) -> Person:
    person = able_member(step, id)
    if gift not in person.traits:
        raise Illegal(f"{person.name} has not that gift.")
    return person


def at_hand(step: Step, id: str) -> Person:
    """A living someone, whom the party has met."""
    person = known(step, id)
    if not person.met or (person.censor and not person.seat):
        raise Illegal(f"The party has not met {person.name}.")
    refuse_if(reasons.out_of_reach(person))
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


def make_room(step: Step, count: int) -> None:
    if len(step.world.all(Person)) + count > MOST_PEOPLE:
        raise Illegal(f"A campaign holds at most {MOST_PEOPLE:,} people.")


def copies(step: Step, stock: Person, count: int, **details: object) -> list[Person]:
    """New people from a stock stat block, each with a name and a heart of their own."""
    make_room(step, count)
    recruiting = step.world.one(Recruiting)
    made = recruiting.copies.get(stock.id, 0)
    step.world.put(recruiting.but(copies=recruiting.copies | {stock.id: made + count}))
    taken = {person.name for person in step.world.all(Person) if person.met}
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


def fresh(step: Step, person: Person) -> Person:
    return step.world.get(Person, person.id)


@contextmanager
def in_private(step: Step, person: Person) -> Iterator[Person]:
    """What befalls an outsider at their own work is the GM's secret, unless it kills them."""
    if person.in_party or not person.met:
        yield person
        return
    yield step.world.put(fresh(step, person).but(met=False))
    if step.world.put(fresh(step, person).but(met=True)).life == "dead":
        step.tell(f"{person.name} is found dead.", highlight=True)


def tell_of(
    step: Step,
    everyone: Sequence[Person],
    line: Callable[[str], str],
    shown: Callable[[Person], bool] = lambda person: person.met,
    highlight: bool = False,
) -> None:
    """One line for those whom the players may hear of, and one for the GM about the rest."""
    for openly in (True, False):
        if some := [person for person in everyone if shown(person) == openly]:
            text = line(narration.names(some, most=12))
            step.tell(text, party.audience(openly), highlight=highlight)


def afflict(step: Step, everyone: Sequence[Person], condition: Condition) -> None:
    """The same condition does not stack."""
    clock, ward = step.world.one(Clock), conditions.WARDS.get(condition.name)
    if condition.until_dawn or condition.lasts:
        ends = clock.next("morning") if condition.until_dawn else clock.now + condition.lasts
        condition = condition.model_copy(update={"ends": ends})
    living = [p for p in (fresh(step, each) for each in everyone) if p.life == "alive"]
    gained = [person for person in living if not (ward and person.is_under(ward))]
    for person in gained:
        others = (c for c in person.conditions if c.name.casefold() != condition.name.casefold())
        person = step.world.put(person.but(conditions=(*others, condition)))
        if condition.name == conditions.CAPTIVE.name:
            _strike_off(step, person)
    verb = "gain" if len(gained) > 1 else "gains"
    tell_of(
        step,
        gained,
        lambda names: f"{names} {verb} a condition: {condition.name}.",
        lambda person: party.shows_condition(person, condition),
        highlight=condition.effect != "none",
    )


def lift(step: Step, everyone: Sequence[Person], name: str) -> None:
    had = {p.id: c for p in everyone for c in fresh(step, p).conditions if c.name == name}
    freed = [fresh(step, person) for person in everyone if person.id in had]
    for person in freed:
        step.world.put(person.but(conditions=tuple(c for c in person.conditions if c.name != name)))
    tell_of(
        step,
        freed,
        lambda names: f"{names} {'are' if len(freed) > 1 else 'is'} free of a condition: {name}.",
        lambda person: party.shows_condition(person, had[person.id]),
    )


def must_wait(step: Step, person: Person, what: str, watches: int) -> None:
    waits = party.waits(step.world, person := fresh(step, person))
    step.world.put(person.but(waits=waits | {str(what): party.now(step.world) + watches}))


def until_dawn(step: Step, person: Person, what: str) -> None:
    clock = step.world.one(Clock)
    must_wait(step, person, what, clock.next("morning") - clock.now)


def improve(step: Step, person: Person, skill: Skill, die: Die) -> None:
    """For someone in disguise it is the die that they show, and their true one is no lower."""
    disguised = person.cover if person.in_party else None
    before = person.shown_skills[skill]
    real = max(die, person.skills[skill], key=lambda each: each.sides)
    cover = disguised | {skill: die} if disguised else person.cover
    step.world.put(person.but(skills=person.skills | {skill: real}, cover=cover))
    text = f"{narration.skill_of(person, skill)} grows from {before} to {die}."
    step.tell(text, party.knows_sheet(person), highlight=True)


def count_a_loss(step: Step, counters: Sequence[str]) -> None:
    found = (step.world.get(Counter, id) for id in counters)
    if counter := next((each for each in found if each.value), None):
        step.world.put(counter.but(value=counter.value - 1))


def _strike_off(step: Step, person: Person) -> Person:
    """They no longer count among their kind."""
    count_a_loss(step, person.counted_in)
    return step.world.put(person.but(counted_in=()))


def die(step: Step, person: Person, how: Demise = "wounds") -> None:
    person = _strike_off(step, fresh(step, person))
    step.world.put(person.but(life="dead", died=(party.now(step.world), how)))
    if person.bond and person.in_party:
        recruiting = step.world.one(Recruiting)
        lost = recruiting.lost + 1
        decimated = upkeep.is_decimated(lost, len(party.followers(step.world)))
        step.world.put(recruiting.but(lost=lost, decimated=recruiting.decimated or decimated))


def meet(step: Step, people: Sequence[Person]) -> None:
    if new := [step.world.put(p.but(met=True)) for p in people if not (p.met or p.stock)]:
        names = listing([narration.introduced(person) for person in new], len(new))
        step.tell(f"The party meets {names}.", highlight=True)


def unmask(step: Step, person: Person) -> None:
    if not (person.true_name or person.cover):
        return
    meet(step, [person])
    name = person.true_name or person.name
    enemy = person.enemy or ("secret_enemy" in person.traits and not person.in_party)
    step.world.put(person.but(name=name, true_name="", cover=None, met=True, enemy=enemy))
    truth = f"is unmasked: {name}" if person.true_name else "has been holding back"
    step.tell(f"{person.name} {truth}.", highlight=True)


def change(step: Step, person: Person, change: Change) -> None:
    traits = [each for each in (*person.traits, change.gains) if each and each != change.loses]
    after = person.but(traits=tuple(dict.fromkeys(traits)), place=change.place or person.place)
    if change.serves is not None:
        master = step.fate(f"{person.birth} turns").choice(change.serves or ("",))
        after = after.but(heart=person.heart.model_copy(update={"turned_to": master}))
    if (change.leaves or change.flees or change.enemy) and person.bond:
        after = after.but(bond=None, place=change.place or step.world.one(Stage).place)
        step.tell(f"{person.name} has left the retinue.", highlight=True)
    if change.enemy is not None:
        after = after.but(enemy=change.enemy)
    if change.flees:
        after = _strike_off(step, after).but(life="fled")
    step.world.put(after)
