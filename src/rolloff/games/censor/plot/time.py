"""Watches passing, and what runs out as they do."""

from collections import defaultdict

from rolloff.engine.step import Step
from rolloff.games.censor import party, reasons
from rolloff.games.censor.data import conditions
from rolloff.games.censor.entities.people import Demise, Person
from rolloff.games.censor.entities.scenes import Event
from rolloff.games.censor.entities.trackers import WATCHES, Clock
from rolloff.games.censor.facts import Facts
from rolloff.games.censor.plot import dawn
from rolloff.games.censor.procedures import harm, people, story
from rolloff.games.censor.rules import switches
from rolloff.story.entities import Stage


def spend(step: Step, watches: int) -> None:
    """The time that something takes, unless the GM alone moves the clock."""
    if watches and switches.chosen(step.world, switches.CLOCK) == "play":
        advance(step, watches)


def advance(step: Step, watches: int) -> None:
    """What has just befallen someone came at the end of the time, and does not run out in it."""
    lately = _just_befallen(step)
    for left in reversed(range(watches)):
        _hold_back(step, lately)
        clock, mark = step.world.one(Clock), len(step.entries)
        days, watch = divmod(clock.watch + 1, len(WATCHES))
        clock = step.world.put(clock.but(day=clock.day + days, watch=watch))
        if days:
            step.tell(f"Day {clock.day} dawns.", style="time", highlight=True)
        before = _grave_news(step)
        _expire(step, clock.now)
        if days:
            dawn.run(step, clock.day, since=mark + 1)
        facts = Facts(step.world)
        urgent = (event for event in step.world.all(Event) if event.interrupts)
        stopped = any(reasons.is_due(step.world, event, facts) for event in urgent)
        stopped = stopped or bool(_grave_news(step) - before)
        if not days and (stopped or not left):
            step.tell(f"{clock}.", style="time")
        if stopped:
            break
    story.close_finished_scenes(step)


def _grave_news(step: Step) -> set[tuple[str, str]]:
    """What stops the clock as it happens: one of the party needing a dose to live, or the end."""
    ending = step.world.one(Stage).ending
    dying = {(p.id, c.name) for p in party.members(step.world) for c in p.conditions if c.fatal}
    return dying | {(Stage.kind, ending)} if ending else dying


def _just_befallen(step: Step) -> dict[str, set[str]]:
    """The names of each person's new conditions, for everyone whom this step has changed."""
    lately = {}
    for person in step.world.all(Person):
        before = step.before.find(Person, person.id)
        if before is not person and (before is None or before.life == "alive"):
            had = before.conditions if before else ()
            lately[person.id] = {c.name for c in person.conditions if c.lasts and c not in had}
    return lately


def _hold_back(step: Step, lately: dict[str, set[str]]) -> None:
    for id, names in lately.items():
        person = step.world.get(Person, id)
        later = tuple(
            each.model_copy(update={"ends": each.ends + 1})
            if each.name in names and each.ends
            else each
            for each in person.conditions
        )
        died = person.died and (person.died[0] + 1, person.died[1])
        if names or died:
            step.world.put(person.but(conditions=later, died=died))


def _expire(step: Step, now: int) -> None:
    over: defaultdict[str, list[Person]] = defaultdict(list)
    lost: defaultdict[tuple[str, Demise], list[Person]] = defaultdict(list)
    for person in step.world.all(Person):
        ended = (c for c in person.conditions if c.ends is not None and c.ends <= now)
        for condition in ended if person.life == "alive" else ():
            if people.fresh(step, person).life != "alive":
                break
            if condition.fatal and not person.is_under(conditions.STASIS):
                cause = conditions.CAUSES_OF_DEATH.get(condition.name, condition.name)
                lost[cause, condition.demise].append(person)
                break
            if condition.name == conditions.FRENZY.name:
                harm.come_down(step, person)
            elif not condition.fatal:
                over[condition.name].append(person)
    for (cause, demise), victims in lost.items():
        harm.kill(step, victims, cause, demise)
    for name, recovered in over.items():
        people.lift(step, recovered, name)
