"""Misfortune that picks its own victims, such as a hail of stones."""

from rolloff.dice import notation
from rolloff.engine.audience import GM
from rolloff.engine.step import Step
from rolloff.games.censor import narration, party
from rolloff.games.censor.entities.effects import Fell
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.facts import group
from rolloff.games.censor.procedures import people


def strike(step: Step, fell: Fell) -> None:
    if fell.tag:
        bystanders = (p for p in step.world.all(Person) if p.place and not (p.in_party or p.stock))
        near = (p for p in bystanders if fell.at in (None, p.place))
        exposed = [p for p in near if fell.tag in p.tags and p.life == "alive"]
    else:
        exposed = group(step.world, "followers")
    formula = notation.parse(fell.count)
    throw = step.roll(formula, "the number struck")
    count = step.settle_total(throw, formula)
    struck = _victims(step, fell, exposed, max(0, min(int(count.value), len(exposed))))
    named = f" ({narration.names(struck)})" if struck else ""
    step.confide(f"Struck by {fell.by}: {count.value}{named}.", throw, result=count)
    for person in struck:
        _try_fate(step, person, fell)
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


def _try_fate(step: Step, person: Person, fell: Fell) -> None:
    throws = [step.roll(notation.die(fell.one_in), person.name)] if fell.one_in > 1 else []
    fatal = all(throw.total == 1 for throw in throws)
    result = step.settle(f"{person.name}’s fate", "dies" if fatal else "lives", _FATES)
    if result.value == "dies":
        people.die(step, person, fell.how)
    text = f"{person.name} {'is killed by' if result.value == 'dies' else 'survives'} {fell.by}."
    step.tell(
        text, party.knows_of(person), *throws, result=result, highlight=result.value == "dies"
    )


_FATES = {"dies": "they die", "lives": "they live"}
