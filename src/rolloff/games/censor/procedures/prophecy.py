"""What Prophecy gives and what it costs."""

from dataclasses import replace

from rolloff.engine.step import Step, refuse_if
from rolloff.games.censor import party, reasons
from rolloff.games.censor.data.conditions import PSYCHOSIS
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.procedures import people, rolling
from rolloff.games.censor.procedures.rolling import Attempt
from rolloff.games.censor.rules import switches
from rolloff.games.censor.rules.checks import Outcome
from rolloff.games.censor.skills import Skill


def prophesy(step: Step, attempt: Attempt, safe: bool = False) -> Outcome:
    """A win grows the die, a match gives nothing, and a loss takes the seer's mind."""
    day = party.today(step.world)
    if not safe:
        refuse_if(reasons.cannot_prophesy(attempt.who, day))
    seer = attempt.who if safe else step.world.put(attempt.who.but(prophesied=day))
    result = rolling.roll(step, replace(attempt, who=seer))
    if result is Outcome.WIN:
        _grow(step, seer)
    elif result is Outcome.LOSE and not safe:
        if "safe_prophecy" in seer.traits:
            step.confide(f"{seer.name} is unharmed, but that subject is closed for seven days.")
        else:
            people.afflict(step, seer, PSYCHOSIS)
    return result


def _grow(step: Step, seer: Person) -> None:
    before = party.sheet(step.world, seer).dice[Skill.PROPHECY]
    after = before.up(switches.prophecy_top(step.world))
    if after is before:
        return
    real = max(after, seer.skills[Skill.PROPHECY], key=lambda die: die.sides)
    cover = seer.cover | {Skill.PROPHECY: after} if seer.cover and seer.in_party else seer.cover
    step.world.put(seer.but(skills=seer.skills | {Skill.PROPHECY: real}, cover=cover))
    text = f"{seer.name}’s Prophecy grows from {before} to {after}."
    step.tell(text, party.knows_sheet(seer), highlight=True)
