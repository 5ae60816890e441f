"""The order of a dawn: what expires, who arrives, then spying, plots, betrayal and hostility."""

from collections import defaultdict
from typing import get_args

from rolloff.dice import notation
from rolloff.engine.audience import EVERYONE, GM_ONLY, PLAYERS
from rolloff.engine.step import Step
from rolloff.games.censor import narration, party, reasons
from rolloff.games.censor.data.conditions import CAPTIVE
from rolloff.games.censor.data.resolve import LONG_ABSENCE
from rolloff.games.censor.entities.citadel import Citadel, Letter, Reward
from rolloff.games.censor.entities.mysteries import Vision
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.entities.scenes import DawnStage, Event
from rolloff.games.censor.entities.trackers import Cause, Digest
from rolloff.games.censor.facts import Facts
from rolloff.games.censor.plot import script
from rolloff.games.censor.procedures import fetishes, gear, people, retinue, rolling, trackers
from rolloff.games.censor.procedures.rolling import Attempt, Opposition
from rolloff.games.censor.rules import loyalty, switches, upkeep
from rolloff.games.censor.rules.checks import Outcome
from rolloff.games.censor.skills import Die, Skill


def run(step: Step, day: int, since: int) -> None:
    """The digests are the lines written from `since` on."""
    _spoil(step, day)
    fetishes.age(step, day)
    _keep_the_retinue(step, day)
    _escapes(step)
    letter = step.world.one(Citadel).letter
    if letter and letter.due <= day:
        _reply(step, letter)
    events = sorted(step.world.all(Event), key=lambda event: event.order)
    for stage in get_args(DawnStage):
        if stage == "betrayal":
            _betrayals(step, day)
        for event in (each for each in events if each.at_dawn == stage):
            if reasons.is_due(step.world, event, Facts(step.world)):
                step.world.put(event.but(settled=day))
                script.happen(step, event.then, about=event.title)
    said = step.entries[since:]
    public = tuple(line.text for to, line in said if to in (EVERYONE, PLAYERS))
    secret = tuple(line.text for to, line in said if to == GM_ONLY and line.text not in public)
    step.world.put(Digest(day=day, public=public, secret=secret))


def _spoil(step: Step, day: int) -> None:
    for item in step.world.all(Item):
        if item.quantity and 0 < item.spoils <= day:
            audience = party.audience(party.in_view(step.world, item))
            step.tell(f"Past keeping, and gone: {narration.counted(item)}.", audience)
            gear.use_up(step, item, item.quantity)


def _keep_the_retinue(step: Step, day: int) -> None:
    if leaving := _served(step, "ally", upkeep.ALLIES_STAY):
        text = f"With no Writ to hold them, {narration.names(leaving)} left at dawn."
        step.tell(text, highlight=True)
        for ally in leaving:
            retinue.release(step, ally)
    absence = step.world.get(Cause, LONG_ABSENCE.id)
    if _served(step, "writ", upkeep.LONG_ABSENCE) and not reasons.cannot_apply(step.world, absence):
        trackers.apply(step, absence)
    cost = upkeep.upkeep(len(party.followers(step.world)), day)
    if cost and switches.chosen(step.world, switches.UPKEEP) == "on":
        trackers.shift(step, "resolve", -cost, "Too many mouths to feed (house rule)")


def _escapes(step: Step) -> None:
    """House rule: each of the party whom an enemy holds gets away on Prowess against d8."""
    for person in party.members(step.world):
        able = all(each.effect == "none" for each in person.conditions)
        if able and person.is_under(CAPTIVE):
            attempt = Attempt(
                person, Skill.PROWESS, Opposition(Die.D8), "Escaping", unasked=True, forced=True
            )
            if rolling.roll(step, attempt) is Outcome.WIN:
                people.lift(step, [person], CAPTIVE.name)


def _served(step: Step, tie: str, days: int) -> list[Person]:
    latest = party.today(step.world) - days
    followers = party.followers(step.world)
    return [f for f in followers if f.bond and f.bond.tie == tie and f.bond.since <= latest]


def _reply(step: Step, letter: Letter) -> None:
    step.world.put(step.world.one(Citadel).but(letter=None))
    reward, writer = step.world.get(Reward, letter.reward), step.world.find(Person, letter.writer)
    if letter.margin <= 0:
        step.tell(f"The Citadel regrets that it cannot send: {reward.name}.", highlight=True)
        return
    step.tell(f"From the Citadel: {reward.name}.", highlight=True)
    sent = reward.then * (letter.margin if reward.by_margin else 1)
    if vision := step.world.find(Vision, letter.vision):
        sent += vision.delve or vision.then
    elif letter.question:
        step.confide(f"Give the party one true answer to: “{letter.question}”")
    script.happen(step, sent, [writer] if writer else [])


def _betrayals(step: Step, day: int) -> None:
    followers, agents = party.followers(step.world), defaultdict(list)
    for follower in followers:
        if follower.master:
            agents[follower.master].append(follower)
    for master, spies in agents.items():
        step.confide(f"Reporting to {master} in the night: {narration.names(spies)}.")
    if day % 7 == 0 and switches.chosen(step.world, switches.CORRUPTION) == "weekly":
        for follower in followers:
            if loyalty.is_corrupt(follower, day):
                _misbehave(step, follower)


def _misbehave(step: Step, culprit: Person) -> None:
    """House rule: on a 1 in 6 the party loses a purse or a dose, or failing that 1 Sentiment."""
    throw = step.roll(notation.die(6), f"{culprit.name}’s Corruption")
    deeds = {"acts": "gives in to it", "waits": "behaves, this week"}
    result = step.settle(throw.label, "acts" if throw.total == 1 else "waits", deeds)
    step.confide(f"{culprit.name} is Corrupt, and {deeds[result.value]}.", throw, result=result)
    if result.value == "waits":
        return
    packed = (i for i in party.possessions(step.world) if i.holder is None and i.quantity)
    if loot := [item for item in packed if item.holds or item.is_a("purse")]:
        gear.use_up(step, stolen := step.whim().choice(loot))
        step.tell(f"Missing from the baggage: {narration.one(stolen.name)}.", highlight=True)
    else:
        trackers.shift(step, "sentiment", -1, "One of the retinue has been preying on the locals")
    squad = culprit.bond and culprit.bond.squad
    hint = f"one of the {squad}" if squad else culprit.role or "someone who sleeps apart"
    step.tell(f"Whoever saw it will say only this much of the culprit: {hint}.")
