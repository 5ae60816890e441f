"""Wounds, Stamina, and armor under a blow."""

from rolloff.dice.notation import die
from rolloff.engine.audience import EVERYONE, GM, GM_ONLY, Audience
from rolloff.engine.step import Step
from rolloff.games.smoke import party, sums
from rolloff.games.smoke.entities.characters import Advantage, Blow, Character
from rolloff.games.smoke.entities.gear import Item
from rolloff.games.smoke.entities.scenes import Clock
from rolloff.games.smoke.procedures import rolling
from rolloff.games.smoke.rules import armor, carrying, pools, switches
from rolloff.games.smoke.tables.book import tables_of


def _about(step: Step, person: Character) -> Audience:
    return EVERYONE if party.is_seen(step.world, person) else GM_ONLY


def tire(step: Step, id: str, stamina: int) -> None:
    """A negative amount refreshes."""
    person = step.world.get(Character, id)
    if pools.tires(person):
        fatigue = min(person.stamina, max(0, person.fatigue + stamina))
        step.world.put(person.but(fatigue=fatigue))
        if person.hero and fatigue == person.stamina > person.fatigue:
            step.tell(f"{person.name} is exhausted.")


def favor(step: Step, id: str, advantage: Advantage) -> None:
    """For their next roll. Two of the same name count once."""
    person = step.world.get(Character, id)
    others = (each for each in person.advantages if each.label != advantage.label)
    step.world.put(person.but(advantages=(*others, *[advantage] * bool(advantage.bonus))))


def heal(step: Step, id: str, health: int) -> None:
    person = step.world.get(Character, id)
    keep_up(step, person.but(wounds=max(0, person.wounds - health)))


def keep_up(step: Step, person: Character) -> Character:
    """Store someone whose Health may have changed, and take them out of the fight or back in."""
    was = step.world.find(Character, person.id)
    if person.up or person.dead:
        person = person.but(dying=False)
    if not person.up:
        person = person.but(blows=())
    if was and was.up and not person.up:
        person = person.but(dying=person.hero and not person.dead, fell=step.world.one(Clock).now)
    if person.hero and person.dead and not (was and was.dead):
        person = person.but(place=party.here(step.world))
    step.world.put(person)
    fight = party.fight(step.world)
    fighter = fight and fight.find(person.id)
    if fighter and not person.up and fighter.out != "down":
        take_out(step, person.id, "down")
    elif fight and fighter and person.up and fighter.out == "down":
        step.world.put(fight.changing(person.id, out="", prone=True))
    return person


def take_out(step: Step, id: str, how: str) -> None:
    if fight := party.fight(step.world):
        victory = fight.victory
        if victory and id in (victory.winner, *victory.over):
            over = tuple(each for each in victory.over if each != id)
            victory = victory.but(over=over) if over and id != victory.winner else None
        queue = tuple(each for each in fight.queue if each != id)
        step.world.put(fight.freeing(id).changing(id, out=how).but(queue=queue, victory=victory))


def _wounded(step: Step, person: Character, amount: int) -> str:
    """Wounds them, and says so. An NPC's pool is the GM's secret."""
    before = sums.wound_penalty(person.health_left, person.health)
    person = keep_up(step, person.but(wounds=min(person.health, person.wounds + amount)))
    if not person.up:
        return f"takes {amount} and is down{', and dying' if person.dying else ''}."
    if not amount:
        return "is unhurt."
    penalty = sums.wound_penalty(person.health_left, person.health)
    worse = f", and every roll is at −{-penalty}" if penalty != before else ""
    return f"takes {amount}" + (f": Health {person.health_left}{worse}." if person.hero else ".")


def strike(step: Step, id: str, blow: Blow) -> None:
    """Resistance comes first. Then whoever has armor chooses what it does."""
    person, tables = step.world.get(Character, id), tables_of(step.world)
    proof = armor.proof(person, tables).get(blow.damage)
    blow = blow.but(amount=sums.resisted(blow.amount, proof))
    if proof:
        left = f"the blow is cut to {blow.amount}" if blow.amount else "the blow does nothing"
        step.tell(
            f"{person.name}’s armor is {proof} to {blow.damage}: {left}.", _about(step, person)
        )
    if not (blow.amount and person.up):
        return
    if not armor.best(person, tables):
        take(step, person, blow, "bear")
    elif person.hero or person.tactics == "ask":
        step.world.put(person.but(blows=(*person.blows, blow)))
    else:
        can_roll = pools.can_spend(person, tables.number("armor roll"))
        take(step, person, blow, person.tactics if can_roll else "absorb")


def take(step: Step, person: Character, blow: Blow, how: str) -> None:
    tables = tables_of(step.world)
    suit = armor.best(person, tables)
    if suit is None or how == "bear":
        step.tell(f"{person.name} {_wounded(step, person, blow.amount)}", _about(step, person))
        return
    sides, name = armor.sides(suit, tables), carrying.name_of(suit, tables)
    if how == "absorb":
        ruling = switches.chosen(step.world, switches.ABSORBING)
        through, steps = sums.absorb(blow.amount, sides, ruling)
        text = f"{name} absorbs {blow.amount - through}, and {person.name}"
        step.tell(f"{text} {_wounded(step, person, through)}", _about(step, person))
    else:
        throw = step.roll(die(sides), f"{person.name}’s armor", by=person.seat or GM)
        result = step.settle_total(throw, die(sides))
        through, steps = sums.past_armor(blow.amount, int(result.value)), int(result.value == "1")
        text = f"{name} stops {blow.amount - through}, and {person.name} "
        text += _wounded(step, person, through)
        if party.is_seen(step.world, person):
            rolling.tell(step, text, [rolling.Rolled(throw, person.hero)], result)
        else:
            step.confide(text, throw, result=result)
        tire(step, person.id, tables.number("armor roll"))
    note_use(step, person.id, suit)
    if steps:
        suit = armor.worn_down(suit, tables, steps)
        step.world.put(step.world.get(Character, person.id).with_item(suit))
        text = f"{person.name}’s {name} is now {armor.state(suit, tables)}."
        step.tell(text, EVERYONE if person.hero else GM_ONLY)


def note_use(step: Step, id: str, item: Item | None) -> None:
    fight = party.fight(step.world)
    if fight and item and (fighter := fight.find(id)) and item.id not in fighter.used:
        step.world.put(fight.changing(id, used=(*fighter.used, item.id)))
