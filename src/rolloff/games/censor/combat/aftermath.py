"""Carrying a battle's deaths, wounds, captives and spent doses back to the campaign."""

from collections import Counter

from rolloff.engine.step import Step
from rolloff.engine.world import World
from rolloff.games.censor import narration, party
from rolloff.games.censor.battle.scenario import Figure, State
from rolloff.games.censor.combat import knowledge, muster
from rolloff.games.censor.combat.entities import FOES, PARTY, Battle, Battlefield, Token
from rolloff.games.censor.data.conditions import (
    AILMENTS,
    BOLUS,
    CAPTIVE,
    FRENZY,
    LINGERING,
    WOUNDED,
)
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.procedures import doses, fetishes, gear, harm, people
from rolloff.games.censor.rules import switches
from rolloff.games.censor.tinctures import Tincture
from rolloff.story.entities import Stage

HEAVY_LOSSES = 1 / 3
RECKONING = ": the reckoning."  # After the battle's name, it heads what closing it tells.
TAKEN = ("captured", "surrendered")
RESOLVE_CAUSES = ("resolve-melee", "resolve-leader", "resolve-victory", "resolve-retreat")


def can_fight(figure: Figure) -> bool:
    return figure.state == "standing" and not (figure.fleeing or figure.is_helpless)


def holds_the_field(tokens: tuple[Token, ...], side: int) -> bool:
    return any(token.side == side and can_fight(token.figure) for token in tokens)


def suggested_resolve(battle: Battle) -> list[str]:
    """House rule: a victory that cost something, but under a third, is a hard one."""
    ours = [token.figure.state for token in battle.tokens if token.side == PARTY]
    lost = sum(state not in ("standing", "escaped") for state in ours) / max(1, len(ours))
    won = is_victory(battle)
    hard = ["resolve-victory"] if won and 0 < lost < HEAVY_LOSSES else []
    return [
        *battle.deeds,
        *hard,
        *(["resolve-retreat"] if not won and lost >= HEAVY_LOSSES else []),
    ]


def is_victory(battle: Battle) -> bool:
    return holds_the_field(battle.tokens, PARTY) and not holds_the_field(battle.tokens, FOES)


def doses_in_the_baggage(world: World) -> list[Item]:
    packed = (item for item in party.possessions(world) if item.holder is None)
    return [item for item in packed if item.is_a(Tincture.HEALING)]


def fate_of(token: Token, battle: Battle) -> State:
    """Whoever lies helpless on a field that the other side holds is taken."""
    figure, lost = token.figure, not holds_the_field(battle.tokens, token.side)
    if figure.state in TAKEN and token.side == FOES and not holds_the_field(battle.tokens, PARTY):
        return "escaped" if lost else "standing"  # A beaten party keeps no captives.
    if figure.state == "standing" and lost and holds_the_field(battle.tokens, 1 - token.side):
        return "escaped" if figure.fleeing else "captured"
    return figure.state


def settle(step: Step, battle: Battle) -> bool:
    """Gives whether anyone died."""
    fog = set(step.world.one(Battlefield).fog)
    named = {t.id: p for t in battle.tokens if (p := step.world.find(Person, t.person))}
    taken = Counter[str]()
    for token in battle.tokens:
        fate, seen = fate_of(token, battle), knowledge.is_seen(token, fog)
        if person := named.get(token.id):
            _spend(step, token, step.world.put(person.but(met=person.met or seen)))
            _settle_person(step, token, battle, fate)
        elif fate not in ("standing", "escaped"):
            people.count_a_loss(step, token.counted_in)
            if (
                seen
                and token.side == FOES
                and fate in TAKEN
                and "parasite" not in token.figure.knacks
            ):
                taken[token.stock or ""] += 1
    _settle_traps(step, battle, named)
    died = (people.fresh(step, each) for each in named.values() if each.life == "alive")
    dead = [person for person in died if person.life == "dead"]
    if known := [person for person in dead if person.met]:
        step.tell(f"Dead: {narration.names(known, most=100)}.", highlight=True)
    for id, count in taken.items():
        if stock := step.world.find(Person, id):
            here = step.world.one(Stage).place
            details = {"met": True, "place": here, "conditions": (CAPTIVE,), "counted_in": ()}
            captives = people.copies(step, stock, count, **details)
            whom = f"{narration.names(captives)} ({stock.name})"
            step.tell(f"The party holds captive: {whom}.", highlight=True)
    return bool(dead) or any(t.stock and t.figure.state == "cut_down" for t in battle.tokens)


def _spend(step: Step, token: Token, person: Person) -> None:
    spent = Counter(token.carried) - Counter(token.figure.gear)
    for item in muster.carried_by(step.world, person, secrets=True):
        used = min(item.quantity, spent[kind := muster.gear_for(item)])
        spent[kind] -= used
        coated = item.is_a("poisoned-blade") and not item.secret
        drugged = token.figure.frenzied and item.secret and item.is_a(Tincture.BATTLE_PSYCHOSIS)
        if used or coated or (drugged and token.side == FOES):
            gear.use_up(step, item, used or 1)
    for fetish in step.world.all(Fetish) if token.side == FOES and not person.bond else ():
        set_playing = fetish.made_as == "disruptor" and "disruptor" not in token.figure.knacks
        if fetish.holder == person.id and set_playing:
            step.world.put(fetish.but(state="spent"))


def _settle_person(step: Step, token: Token, battle: Battle, fate: State) -> None:
    figure, person = token.figure, step.world.get(Person, token.person or "")
    if person.life != "alive":
        return
    if person.bond and (token.side == FOES or (figure.fleeing and fate in ("standing", "escaped"))):
        gone = {"enemy": True} if token.side == FOES else {"life": "fled"}
        deed = "turned on the party" if token.side == FOES else "deserted the retinue"
        step.tell(f"{person.name} has {deed}.", highlight=True)
        person = step.world.put(person.but(bond=None, place=step.world.one(Stage).place, **gone))
        if token.side == FOES:
            people.unmask(step, person)
    if fate == "cut_down" and not _outlives_it(step, token, battle, person):
        return
    if figure.scarred:
        harm.weaken(step, person)
    freed = token.side == PARTY and holds_the_field(battle.tokens, PARTY)
    left = [AILMENTS[each] for each in figure.ailments if each in AILMENTS]
    left += [WOUNDED] * (fate == "saved" and "festering" not in figure.ailments)
    for condition in left + [CAPTIVE] * (fate in TAKEN and not freed):
        people.afflict(step, [person], condition)
    person = people.fresh(step, person)
    if person.life == "alive" and (figure.frenzied or any(map(person.is_under, (FRENZY, BOLUS)))):
        people.lift(step, [person], BOLUS.name)
        harm.come_down(step, person)


def _outlives_it(step: Step, token: Token, battle: Battle, person: Person) -> bool:
    """A foe who carries a Coin is given it, if any comrade is left free to do so."""
    past_help = {"ruined", "poisoned"} & set(token.figure.ailments) or "host" in token.figure.knacks
    if switches.chosen(step.world, switches.CUT_DOWN) == "linger" and not past_help:
        people.afflict(step, [person], LINGERING)
        if token.side == FOES and is_victory(battle):
            people.afflict(step, [person], CAPTIVE)
        return True
    people.die(step, person, "ruin" if "ruined" in token.figure.ailments else "wounds")
    coins = [i for i in muster.carried_by(step.world, person, True) if i.is_a(Tincture.COIN)]
    comrades = (t for t in battle.tokens if t.side == FOES and "entity" not in t.figure.knacks)
    helped = any(fate_of(each, battle) in ("standing", "escaped") for each in comrades)
    if coins and helped and token.side == FOES:
        gear.use_up(step, coins[0])
        doses.administer(step, person, [Tincture.COIN], doses.Dosing(person))
    return people.fresh(step, person).life == "alive"


def _settle_traps(step: Step, battle: Battle, named: dict[str, Person]) -> None:
    for laid in battle.traps:
        fetish = step.world.get(Fetish, laid.fetish)
        if laid.sprung and fetish.state == "armed":
            fetishes.use_one(step, fetish, openly=True)
            fetishes.infuse_into(step, fetish, [named[id] for id in laid.touched if id in named])
