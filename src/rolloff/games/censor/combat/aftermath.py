"""Carrying a battle's deaths, wounds, captives and spent doses back to the campaign."""

from collections import Counter

from rolloff.engine.step import Step
from rolloff.engine.world import World
from rolloff.games.censor import narration, party
from rolloff.games.censor.battle.scenario import Figure
from rolloff.games.censor.combat import knowledge, muster
from rolloff.games.censor.combat.entities import FOES, PARTY, Battle, Battlefield, Token
from rolloff.games.censor.data.conditions import CAPTIVE, LINGERING, WOUNDED
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.procedures import people
from rolloff.games.censor.rules import switches
from rolloff.games.censor.skills import Die, Skill
from rolloff.story.entities import Stage

HEAVY_LOSSES = 1 / 3
RESOLVE_CAUSES = ("resolve-melee", "resolve-leader", "resolve-victory", "resolve-retreat")


def can_fight(figure: Figure) -> bool:
    return figure.state == "standing" and not (figure.fleeing or figure.helpless)


def holds_the_field(tokens: tuple[Token, ...], side: int) -> bool:
    return any(token.side == side and can_fight(token.figure) for token in tokens)


def suggested_resolve(battle: Battle) -> list[str]:
    """House rule: a victory that cost something, but under a third, is a hard one."""
    ours = [token.figure.state for token in battle.tokens if token.side == PARTY]
    lost = sum(state not in ("standing", "escaped") for state in ours) / max(1, len(ours))
    won = holds_the_field(battle.tokens, PARTY) and not holds_the_field(battle.tokens, FOES)
    hard = ["resolve-victory"] if won and 0 < lost < HEAVY_LOSSES else []
    return [
        *battle.deeds,
        *hard,
        *(["resolve-retreat"] if not won and lost >= HEAVY_LOSSES else []),
    ]


def doses_in_the_baggage(world: World) -> list[Item]:
    held = (item for item in world.all(Item) if item.holder is None and not item.secret)
    return [item for item in held if muster.is_a(item, "panacea")]


def settle(step: Step, battle: Battle) -> None:
    dead, won = [], holds_the_field(battle.tokens, PARTY)
    for token in battle.tokens:
        if person := step.world.find(Person, token.person):
            _spend(step, token, person)
            dead += _settle_person(step, token, person, won)
    if dead := [person for person in dead if person.met]:
        step.tell(f"Dead: {narration.names(dead, most=100)}.", highlight=True)
    fog = set(step.world.one(Battlefield).fog)
    foes = (t for t in battle.tokens if t.side == FOES and knowledge.is_seen(t, fog))
    taken = (t.stock for t in foes if t.figure.state in ("captured", "surrendered"))
    for id, count in Counter(filter(None, taken)).items():
        stock = step.world.find(Person, id)
        if stock and won:
            here = step.world.one(Stage).place
            captives = people.copies(
                step, stock, count, met=True, place=here, conditions=(CAPTIVE,)
            )
            step.tell(f"The party holds captive: {narration.names(captives)}.", highlight=True)


def _spend(step: Step, token: Token, person: Person) -> None:
    for gear, spent in (Counter(token.carried) - Counter(token.figure.gear)).items():
        held = (i for i in step.world.all(Item) if i.holder == person.id and muster.is_a(i, gear))
        for item in held if gear in muster.SPENT else ():
            step.world.put(item.but(quantity=max(0, item.quantity - spent)))
            spent = max(0, spent - item.quantity)


def _settle_person(step: Step, token: Token, person: Person, won: bool) -> list[Person]:
    """Gives them back if they died."""
    figure = token.figure
    if person.life != "alive":
        return []
    if person.bond and (token.side == FOES or figure.fleeing):
        gone = {"enemy": True} if token.side == FOES else {"life": "fled"}
        if figure.state in ("standing", "escaped") or token.side == FOES:
            step.tell(f"{person.name} has deserted the retinue.", highlight=True)
            person = step.world.put(person.but(bond=None, **gone))
    lingers = switches.chosen(step.world, switches.CUT_DOWN) == "linger"
    fused = figure.scarred and person.skills[Skill.PROWESS] is Die.NONE
    if fused or (figure.state == "cut_down" and not lingers):
        people.die(step, person)
        return [person]
    if figure.scarred:
        person = _weaken(step, person)
    conditions = {
        "cut_down": LINGERING,
        "saved": WOUNDED,
        "captured": CAPTIVE,
        "surrendered": CAPTIVE,
    }
    freed = figure.state in ("captured", "surrendered") and won and token.side == PARTY
    if figure.state in conditions and not freed:
        people.afflict(step, person, conditions[figure.state])
    return []


def _weaken(step: Step, person: Person) -> Person:
    def lowered(skills: dict[Skill, Die]) -> dict[Skill, Die]:
        return skills | {Skill.PROWESS: skills[Skill.PROWESS].down()}

    step.tell(f"The cure has cost {person.name} a step of Prowess.", party.knows_sheet(person))
    cover = lowered(person.cover) if person.cover else None
    return step.world.put(person.but(skills=lowered(person.skills), cover=cover))
