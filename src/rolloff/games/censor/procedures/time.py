"""Watches passing, and what each dawn brings."""

from rolloff.engine.step import Step
from rolloff.games.censor import narration, party, reasons
from rolloff.games.censor.data.resolve import LONG_ABSENCE
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.entities.trackers import WATCHES, Cause, Clock
from rolloff.games.censor.procedures import people, retinue, trackers
from rolloff.games.censor.rules import switches, upkeep


def spend(step: Step, watches: int) -> None:
    """The time that something takes, unless the GM alone moves the clock."""
    if switches.chosen(step.world, switches.CLOCK) == "play":
        advance(step, watches)


def advance(step: Step, watches: int) -> None:
    for left in reversed(range(watches)):
        clock = step.world.one(Clock)
        days, watch = divmod(clock.watch + 1, len(WATCHES))
        clock = step.world.put(clock.but(day=clock.day + days, watch=watch))
        if days:
            step.tell(f"Day {clock.day} dawns.", style="time", highlight=True)
            _dawn(step, clock.day)
        elif not left:
            step.tell(f"{clock}.", style="time")


def _dawn(step: Step, day: int) -> None:
    for person in step.world.all(Person):
        for condition in person.conditions:
            if condition.until_dawn:
                person = people.lift(step, person, condition.name)

    if leaving := _served(step, "ally", upkeep.ALLIES_STAY):
        step.tell(
            f"With no Writ to hold them, {narration.names(leaving)} left at dawn.", highlight=True
        )
        for ally in leaving:
            retinue.release(step, ally)

    absence = step.world.get(Cause, LONG_ABSENCE.id)
    if _served(step, "writ", upkeep.LONG_ABSENCE) and not reasons.cannot_apply(step.world, absence):
        trackers.count(step, absence)
        trackers.shift(step, "resolve", int(absence.by), absence.label)

    cost = upkeep.upkeep(len(party.followers(step.world)), day)
    if cost and switches.chosen(step.world, switches.UPKEEP) == "on":
        trackers.shift(step, "resolve", -cost, "Too many mouths to feed (house rule)")


def _served(step: Step, tie: str, days: int) -> list[Person]:
    latest = party.today(step.world) - days
    followers = party.followers(step.world)
    return [f for f in followers if f.bond and f.bond.tie == tie and f.bond.since <= latest]
