"""What Prophecy gives and what it costs."""

from dataclasses import replace

from rolloff.engine.step import Step, refuse_if
from rolloff.engine.world import World
from rolloff.games.censor import party, reasons
from rolloff.games.censor.data.conditions import A_WEEK, PSYCHOSIS
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.procedures import people, rolling
from rolloff.games.censor.procedures.rolling import Attempt
from rolloff.games.censor.rules import switches
from rolloff.games.censor.rules.checks import Outcome
from rolloff.games.censor.skills import Die, Skill


def must_rest(world: World, seer: Person, purpose: str) -> str:
    """Why a seer cannot take the risk now, or "" if they can."""
    closed = reasons.must_wait(party.waits(world, seer), purpose.casefold(), "That subject")
    return reasons.cannot_prophesy(seer, party.today(world)) or closed


def prophesy(step: Step, attempt: Attempt, safe: bool = False) -> Outcome:
    """A win grows the die, a match gives nothing, and a loss takes the seer's mind."""
    day, subject = party.today(step.world), attempt.purpose.casefold()
    if not safe:
        refuse_if(must_rest(step.world, attempt.who, attempt.purpose))
    seer = attempt.who if safe else step.world.put(attempt.who.but(prophesied=day))
    result = rolling.roll(step, replace(attempt, who=seer))
    if result is Outcome.WIN and not (attempt.borrowed or seer.stock):
        before = seer.shown_skills[Skill.PROPHECY]
        if (after := before.up(switches.prophecy_top(step.world))) is not before:
            people.improve(step, seer, Skill.PROPHECY, after)
    elif result is Outcome.MATCH:
        seen = party.audience(attempt.seen == "open")
        step.tell(f"{seer.name} sees nothing, and comes to no harm.", seen)
    elif result is Outcome.LOSE and not safe:
        if "safe_prophecy" in seer.traits:
            people.must_wait(step, seer, subject, A_WEEK)
            text = f"{seer.name} is unharmed, but that subject is closed for seven days."
            step.tell(text, party.knows_sheet(seer))
        else:
            people.afflict(step, [seer], PSYCHOSIS)
    return result


def awaken(step: Step, person: Person) -> None:
    """A catalyst brings Prophecy from 0 to d4."""
    person = people.fresh(step, person)
    if person.shown_skills[Skill.PROPHECY] is Die.NONE:
        people.improve(step, person, Skill.PROPHECY, Die.D4)
