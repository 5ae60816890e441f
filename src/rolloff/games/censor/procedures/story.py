"""Carrying out what an adventure says happens."""

from collections.abc import Iterable

from rolloff.dice import notation
from rolloff.engine.audience import GM
from rolloff.engine.step import Step
from rolloff.engine.world import World
from rolloff.games.censor import narration, party, reasons
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.entities.recruiting import Recruiting
from rolloff.games.censor.entities.scenes import Chance, Check, Effect, Fell, Scene
from rolloff.games.censor.procedures import people, prophecy, rolling, trackers
from rolloff.games.censor.procedures.rolling import Attempt, Opposition
from rolloff.games.censor.skills import Skill
from rolloff.story import effects
from rolloff.story.conditions import allows
from rolloff.story.entities import Place, Stage


def happen(step: Step, listed: Iterable[Effect]) -> None:
    for effect in listed:
        if allows(effect.when, party.Facts(step.world)):
            effects.happen(step, effect)
            _our_verbs(step, effect)


def _our_verbs(step: Step, effect: Effect) -> None:
    world = step.world
    if effect.reveal:
        reveal(step, effect.reveal)
    if shift := effect.sentiment or effect.resolve:
        track = "sentiment" if effect.sentiment else "resolve"
        trackers.shift(step, track, shift.by, shift.cause, secret=shift.secret)
    if effect.check and effect.check.who:
        who = world.get(Person, effect.check.who)
        unable = reasons.cannot_try(who.name, party.sheet(world, who), effect.check.skill)
        if reason := reasons.out_of_reach(who) or unable:
            step.confide(f"No roll is made. {reason}")
        else:
            play_check(step, effect.check, who, "", unasked=True)
    if effect.chance:
        _chance(step, effect.chance)
    if effect.fell:
        _fell(step, effect.fell)
    if effect.unmask:
        people.unmask(step, world.get(Person, effect.unmask))
    if effect.describe:
        world.put(world.get(Place, effect.describe.place).but(text=effect.describe.text))
    if effect.next_search:
        world.put(world.one(Recruiting).but(search_die=effect.next_search))
        step.tell(f"The next search for recruits will be against {effect.next_search}.")


def opposition(world: World, check: Check) -> Opposition:
    return Opposition(
        die=check.against,
        hidden=check.hidden,
        rival=world.get(Person, check.rival) if check.rival else None,
        rival_skill=check.rival_skill or check.skill,
        audience=check.audience,
        own_tie=check.has_own_tie,
    )


def play_check(
    step: Step, check: Check, who: Person, purpose: str, unasked: bool = False, invite: bool = False
) -> None:
    against = opposition(step.world, check)
    attempt = Attempt(
        who, check.skill, against, purpose, check.seen, invite=invite, unasked=unasked
    )
    if check.skill is Skill.PROPHECY:
        result = prophecy.prophesy(step, attempt, check.safe)
    else:
        result = rolling.roll(step, attempt)
    happen(step, getattr(check, result))


def close_finished_scenes(step: Step) -> None:
    facts = party.Facts(step.world)
    for scene in step.world.all(Scene):
        if scene.state != "over" and scene.until and scene.until.holds(facts):
            step.world.put(scene.but(state="over"))


def reveal(step: Step, id: str) -> None:
    world = step.world
    if (person := world.find(Person, id)) and not (person.met or person.stock):
        world.put(person.but(met=True))
        step.tell(f"The party meets {narration.introduced(person)}.", highlight=True)
    if (place := world.find(Place, id)) and not place.known:
        world.put(place.but(known=True))
        step.tell(f"The party learns of {place.name}.", highlight=True)
    if (item := world.find(Item, id)) and item.secret:
        item = world.put(item.but(secret=False))
        if party.in_view(world, item):
            step.tell(f"The party discovers {item.name}.", highlight=True)
        else:
            step.confide(f"{item.name} is no longer hidden, and will be seen when it is reached.")


def arrive(step: Step, place: Place) -> None:
    step.world.put(step.world.one(Stage).but(place=place.id))
    step.world.put(place.but(known=True, visited=True))
    step.tell(f"The party comes to {place.name}.", highlight=not place.visited)
    if place.text and not place.visited:
        step.tell(place.text, style="prose")
    for person in step.world.all(Person):
        if person.in_plain_sight and person.place == place.id and person.life == "alive":
            reveal(step, person.id)


def _chance(step: Step, chance: Chance) -> None:
    throw = step.roll(notation.die(chance.one_in), chance.of)
    words = {"yes": "it happens", "no": "it does not happen"}
    result = step.settle(chance.of, "yes" if throw.total == 1 else "no", words)
    text = f"{chance.of}, 1 in {chance.one_in}: {words[result.value]}."
    step.confide(text, throw, result=result)
    if result.value == "yes":
        happen(step, chance.then)


def _fell(step: Step, fell: Fell) -> None:
    if fell.tag:
        bystanders = (p for p in step.world.all(Person) if p.place and not (p.in_party or p.stock))
        near = (p for p in bystanders if fell.at in (None, p.place))
        exposed = [p for p in near if fell.tag in p.tags and p.life == "alive"]
    else:
        exposed = party.followers(step.world)
    formula = notation.parse(fell.count)
    throw = step.roll(formula, "the number struck")
    count = step.settle_total(throw, formula)
    struck = _victims(step, fell, exposed, max(0, min(int(count.value), len(exposed))))
    named = f" Among them: {narration.names(struck)}." if struck else ""
    step.confide(f"Struck by {fell.by}: {count.value}.{named}", throw, result=count)
    for person in struck:
        _strike(step, person, fell)
    if strangers := sum(not p.met and step.world.get(Person, p.id).life == "dead" for p in struck):
        step.tell(f"Strangers killed by {fell.by}: {strangers}.", highlight=True)


def _victims(step: Step, fell: Fell, exposed: list[Person], count: int) -> list[Person]:
    left = {person.id: person for person in sorted(exposed, key=lambda p: p.name)}
    picked: list[Person] = []
    while fell.gm_picks and len(picked) < count < len(exposed):
        options = {"": "Leave it to chance"} | {id: person.name for id, person in left.items()}
        id = step.ask(GM, f"Who is struck by {fell.by}? ({len(picked) + 1} of {count})", options)
        if id not in left:
            break
        picked.append(left.pop(id))
    return picked + step.whim().sample(list(left.values()), count - len(picked))


def _strike(step: Step, person: Person, fell: Fell) -> None:
    throws = [step.roll(notation.die(fell.one_in), person.name)] if fell.one_in > 1 else []
    fatal = all(throw.total == 1 for throw in throws)
    result = step.settle(f"{person.name}’s fate", "dies" if fatal else "lives", _FATES)
    if result.value == "dies":
        people.die(step, person)
    text = f"{person.name} {'is killed by' if result.value == 'dies' else 'survives'} {fell.by}."
    step.tell(
        text, party.knows_of(person), *throws, result=result, highlight=result.value == "dies"
    )


_FATES = {"dies": "they die", "lives": "they live"}
