"""Making fetishes, finding them, and what they do when they go off away from the battle map."""

from collections.abc import Sequence

from rolloff.dice import notation
from rolloff.engine.audience import Seen
from rolloff.engine.step import Step
from rolloff.engine.world import World
from rolloff.games.censor import narration, party
from rolloff.games.censor.data import conditions
from rolloff.games.censor.designs import DESIGNS, EARSHOT, DesignName, Does, Form
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.entities.trackers import Clock
from rolloff.games.censor.procedures import doses, harm, people, rolling
from rolloff.games.censor.procedures.harm import Blow
from rolloff.games.censor.procedures.rolling import Attempt, Opposition
from rolloff.games.censor.rules import checks
from rolloff.games.censor.rules.checks import Outcome
from rolloff.games.censor.skills import Skill
from rolloff.story.entities import Place, Stage

FETCHES = Skill.FETCHES_AND_FETISHES
LEAVES = {
    Does.DISTRACTS: conditions.DISTRACTED,
    Does.FRIGHTENS: conditions.FRIGHTENED,
    Does.STUNS: conditions.DAZED,
    Does.JINXES: conditions.JINX,
    Does.HEXES: conditions.HEX,
    Does.CURSES: conditions.CURSE,
}


def make(step: Step, maker: Person, made_as: DesignName) -> None:
    """Every roll must be won. A tie leaves nothing, and no backlash."""
    design, ours = DESIGNS[made_as], maker.in_party
    fetish = Fetish(
        id=step.new_id("fetish"),
        made_as=made_as,
        maker=maker.id,
        ours=ours,
        found=ours,
        made=party.today(step.world),
        holder=maker.id if design.is_portable else None,
        place=None if design.is_portable else party.place_of(step.world, maker),
    )
    for number, (skill, die) in enumerate(design.rolls):
        against = Opposition(die, own_tie=True)
        skill = party.crafts_with(maker.traits, skill)
        seen: Seen = "open" if ours else "gm"
        result = rolling.roll(step, Attempt(maker, skill, against, design.title, seen, forced=True))
        if result is Outcome.LOSE:
            _backlash(step, maker, fetish, preparing=number < len(design.rolls) - 1)
        if result is not Outcome.WIN:
            return
    step.world.put(fetish)
    lasts = f" It lasts until day {fetish.made + design.lasts}." if design.lasts else ""
    text = f"{maker.name} has made {narration.one(design.title)}.{lasts}"
    step.tell(text, party.audience(ours), highlight=True)


def _backlash(step: Step, maker: Person, fetish: Fetish, preparing: bool) -> None:
    clock, form, audience = step.world.one(Clock), fetish.design.form, party.audience(fetish.ours)
    if form is Form.REED and preparing:
        people.until_dawn(step, maker, form)
        step.tell(f"The winds will not listen to {maker.name} again before dawn.", audience)
    elif form is Form.PROSCRIPTION and preparing:
        until_sunset = {"ends": clock.next("night")}
        people.afflict(step, [maker], conditions.DYSLEXIA.model_copy(update=until_sunset))
    elif form is Form.SECOND_SKIN:
        people.afflict(step, [maker], conditions.CRAWLING_SKIN)
    elif form is Form.ASPERGIL:
        people.must_wait(step, maker, form, 2)  # This watch, and one to gather more.
        step.tell("The herbs are wasted, and it will take a watch to find more.", audience)
    elif form is not Form.DISRUPTOR:
        step.tell(f"The {fetish.name} turns on {maker.name}.", audience, highlight=True)
        _act(step, fetish, [maker])


def armed_at(world: World, place: str | None) -> list[Fetish]:
    return [f for f in world.all(Fetish) if f.state == "armed" and place and f.place == place]


def discover(step: Step, fetish: Fetish) -> None:
    if not fetish.found:
        step.world.put(fetish.but(found=True))
        found = " ".join(filter(None, [narration.one(fetish.name), fetish.where]))
        place = step.world.find(Place, fetish.place)
        if place and place.id != step.world.one(Stage).place:
            where = f" ({place.name})" * place.known
            step.tell(f"The party learns of {found}{where}.", highlight=True)
        else:
            step.tell(f"The party finds {found}.", highlight=True)


def sense(step: Step) -> None:
    """Revealing vapors, or a seer's senses, outline what is hidden here."""
    here = step.world.one(Stage).place
    hidden = [each for each in armed_at(step.world, here) if not each.found]
    if hidden and any(map(party.sees_hidden, party.able(step.world))):
        for fetish in hidden:
            discover(step, fetish)


def search(step: Step, searcher: Person, place: str) -> None:
    """One roll, against each fetish here. Finding nothing reads the same as there being none."""
    formula = party.sheet(step.world, searcher).formula(FETCHES)
    seat = party.player_of(step.world, searcher)
    mine = step.roll(formula, narration.skill_of(searcher, FETCHES), by=seat)
    step.tell(
        f"{searcher.name} searches for fetishes, with {mine.total}.", party.audience(True), mine
    )
    found = []
    for fetish in (each for each in armed_at(step.world, place) if not each.found):
        theirs = step.roll(notation.die(fetish.guard.sides), fetish.name)
        rolled = checks.outcome(mine.total, [theirs.total])
        result = step.settle(f"the search for the {fetish.name}", rolled, narration.OUTCOMES)
        text = (
            f"Against the {fetish.name}, with {theirs.total}: {narration.OUTCOMES[result.value]}."
        )
        step.confide(text, theirs, result=result)
        found += [fetish] * (result.value == Outcome.WIN)
    for fetish in found:
        discover(step, fetish)
    if not found:
        step.tell("The search turns up nothing.")


def disarm(step: Step, fetish: Fetish) -> None:
    step.world.put(fetish.but(state="disarmed"))
    step.tell(f"The {fetish.name} is disarmed.", party.audience(fetish.found))


def within_reach(world: World, fetish: Fetish, person: Person) -> list[Person]:
    """A sound that fills earshot takes in the whole party."""
    return party.members(world) if person.in_party and fetish.design.feet >= EARSHOT else [person]


def use_one(step: Step, fetish: Fetish, openly: bool) -> None:
    left = int(fetish.number) - fetish.design.is_used_up
    found = fetish.found or (openly and fetish.design.does is not Does.WARNS)
    state = "armed" if left else "spent"
    step.world.put(fetish.but(number=str(max(1, left)), state=state, found=found))


def go_off(step: Step, fetish: Fetish, victims: Sequence[Person]) -> None:
    openly = fetish.ours or any(person.met for person in victims)
    use_one(step, fetish, openly)
    if fetish.design.does is Does.WARNS:
        maker = step.world.find(Person, fetish.maker)
        text = f"{maker.name if maker else 'Its maker'} feels someone pass the Second Skin."
        step.tell(text, party.audience(fetish.ours))
    else:
        text = f"{narration.sentence_case(narration.one(fetish.name))} goes off."
        step.tell(text, party.audience(openly), highlight=True)
    _act(step, fetish, victims)


def _act(step: Step, fetish: Fetish, victims: Sequence[Person]) -> None:
    design = fetish.design
    if design.form is Form.NOCTURNE:
        victims = [person for person in victims if not _is_spared(step, person)]
    blow = Blow(f"The {design.tier if design.form is Form.NOCTURNE else 'thunder'}", design.attack)
    if design.does in LEAVES:
        people.afflict(step, victims, LEAVES[design.does])
    elif design.does is Does.TOPPLES:
        people.afflict(step, harm.struck(step, victims, blow), conditions.DAZED)
    elif design.does is Does.ATTACKS:
        harm.attack(step, victims, blow, ruins=design.form is Form.REED)
    elif design.does is Does.HAUNTS:
        _haunt(step, list(victims), blow)
    for person in victims:
        if design.does is Does.STOPS_A_HEART:
            harm.heart_attack(step, person, "a Malediction")
        elif design.does is Does.HOLDS and "entity" in person.traits:
            _hold(step, fetish, person)
    infuse_into(step, fetish, victims)


def infuse_into(step: Step, fetish: Fetish, victims: Sequence[Person]) -> None:
    for person in victims if fetish.infused else ():
        if people.fresh(step, person).life == "alive":
            how = doses.Dosing(person, scratch=True, hostile=True)
            doses.administer(step, person, fetish.infused, how)


def _is_spared(step: Step, person: Person) -> bool:
    spared = person.is_under(conditions.VESSEL) or (
        "spirit_ward" in person.traits
        and step.roll(notation.die(4), f"{person.name}’s ward").total > 1
    )
    if spared:
        step.tell(f"The spirit passes {person.name} by.", party.knows_of(person))
    return spared


def _haunt(step: Step, victims: list[Person], blow: Blow) -> None:
    """House rule: one attack in each of the d4 rounds that it takes to get out of earshot."""
    for _ in range(step.roll(notation.die(4), "the rounds in earshot").total):
        if victims and (beaten := harm.attack(step, [step.whim().choice(victims)], blow)):
            victims.remove(beaten[0])


def _hold(step: Step, fetish: Fetish, entity: Person) -> None:
    """Resisting is no attempt at Prophecy, and risks no madness."""
    emplacer = step.world.find(Person, fetish.holder or fetish.maker)
    against = Opposition(fetish.guard, True, emplacer, FETCHES, own_tie=True)
    seen: Seen = "open" if entity.met else "gm"
    attempt = Attempt(entity, Skill.PROPHECY, against, "The music", seen, unasked=True, forced=True)
    if rolling.roll(step, attempt) is Outcome.LOSE:
        people.afflict(step, [entity], conditions.HELD)


def age(step: Step, day: int) -> None:
    """Skins rot and braziers go out. A reed breaks if a d20 is at or under its age in days."""
    for fetish in (each for each in step.world.all(Fetish) if each.state == "armed" and each.made):
        days, audience = day - fetish.made, party.audience(fetish.ours)
        if 0 < fetish.design.lasts <= days:
            step.world.put(fetish.but(state="spent"))
            step.tell(f"The {fetish.name} has run its course.", audience)
        elif fetish.design.form is Form.REED:
            throw = step.roll(notation.die(20), "the drying reed")
            if throw.total <= days:
                step.tell(f"The {fetish.name} has dried out, and snaps.", audience, throw)
                _snap(step, fetish)


def _snap(step: Step, reed: Fetish) -> None:
    carrier = step.world.find(Person, reed.holder)
    if carrier is None or carrier.life != "alive":
        go_off(step, reed, [])
        return
    with people.in_private(step, carrier) as alone:
        go_off(step, reed, [alone])


def seize_from(step: Step, person: Person) -> None:
    """What someone carried lies where the party is, and is the party's."""
    here = party.here(step.world)
    for fetish in step.world.all(Fetish):
        if fetish.holder == person.id and fetish.state == "armed":
            discover(step, fetish)
            step.world.put(fetish.but(holder=None, place=here and here.id, ours=True, found=True))
