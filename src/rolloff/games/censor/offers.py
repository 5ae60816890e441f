"""What a seat may do now. Every enabled offer can be posted as it stands."""

from collections.abc import Iterator
from typing import Any

from rolloff.engine.action import Action, Offer, offer
from rolloff.games.censor.actions import (
    censors,
    checks,
    plot,
    prophecy,
    recruiting,
    retinue,
    scenes,
    trackers,
)
from rolloff.games.censor.battle_offers import battle_offers
from rolloff.games.censor.prospects import Challenge
from rolloff.games.censor.skills import ORDINARY, Die, Skill
from rolloff.games.censor.views.candidates import candidates, cannot_roll
from rolloff.games.censor.views.people import PersonView
from rolloff.games.censor.views.whole import View

MOST_PICKS = 8
NO_CENSOR = "That takes a Censor."


def offers(view: View) -> Iterator[Offer]:
    yield from battle_offers(view)
    yield from _scenes(view)
    yield from _censors(view)
    yield from _recruiting(view)
    yield from _followers(view)
    if view.gm:
        yield from _story(view)
        yield from _trackers(view)


def cannot_take(view: View, censor: PersonView) -> str:
    seer = censor.sheet is not None and censor.sheet.dice[Skill.PROPHECY] is not Die.NONE
    return view.cannot_add_censor or (view.cannot_start_as_seer if seer else "")


def _rolled(
    view: View, action: type[Action], label: str, reason: str, challenge: Challenge, **args: Any
) -> Iterator[Offer]:
    """One offer for the best person, and one for each Censor."""
    able = candidates(view, challenge)
    if not able:
        yield offer(
            action, label, reason or f"You have nobody to roll {challenge.skill.label}.", **args
        )
    for each in able:
        if each is able[0] or each.person.censor:
            named = f"{label} ({each.person.name})"
            yield offer(action, named, reason, each.summary, who=each.person.id, **args)


def _scenes(view: View) -> Iterator[Offer]:
    for scene in view.scenes:
        for choice in scene.choices:
            args = {"scene": scene.id, "choice": choice.id}
            if choice.challenge:
                yield from _rolled(
                    view, scenes.Choose, choice.label, choice.reason, choice.challenge, **args
                )
            elif choice.picks:
                for person in view.my_hands[:MOST_PICKS]:
                    label = f"{choice.label} ({person.name})"
                    yield offer(scenes.Choose, label, choice.reason, who=person.id, **args)
            else:
                reason = choice.reason or ("" if view.gm or view.my_censors else NO_CENSOR)
                yield offer(scenes.Choose, choice.label, reason, **args)


def _censors(view: View) -> Iterator[Offer]:
    for censor in view.on_offer:
        yield offer(
            censors.TakeCensor, f"Play {censor.name}", cannot_take(view, censor), censor=censor.id
        )
    for censor in view.my_censors:
        for skill in (*ORDINARY, Skill.HORSE_ARCHERY):
            reason, odds = cannot_roll(censor, skill), ""
            if censor.sheet and not reason:
                formula = censor.sheet.formula(skill)
                odds = Challenge(skill, Die.D4, view.ties).summary(formula)
            label = f"Roll {censor.name}’s {skill.label} against d4"
            yield offer(
                checks.RollCheck, label, reason, odds, who=censor.id, skill=skill, against=Die.D4
            )
        if view.lacks_bodyguards:
            yield offer(censors.AddBodyguard, f"Give {censor.name} a bodyguard", censor=censor.id)


def _recruiting(view: View) -> Iterator[Offer]:
    found = view.recruiting
    search, allies = found.search, found.allies
    yield from _rolled(
        view, recruiting.FindRecruits, "Search for recruits", search.reason, search.challenge
    )
    yield from _rolled(view, recruiting.SeekAllies, "Seek Allies", allies.reason, allies.challenge)
    for censor in view.my_censors:
        for site in found.sites:
            label = f"Draft {site.left} {site.folk.lower()} for {censor.name}"
            yield offer(recruiting.DraftRecruits, label, site=site.id, censor=censor.id)
        label = f"Draft one of the townsfolk for {censor.name}"
        yield offer(
            recruiting.DraftTownsfolk, label, found.cannot_draft_townsfolk, censor=censor.id
        )
    for table in found.tables:
        yield offer(recruiting.Draw, f"Roll on {table.name}", table.reason, table=table.id)


def _followers(view: View) -> Iterator[Offer]:
    seers = candidates(view, Challenge(Skill.PROPHECY, Die.D4, view.ties))[:1]
    for person in view.people:
        if person.bond and person.mine:
            yield offer(retinue.Release, f"Release {person.name}", people=[person.id])
        if person.bond:
            for seer in seers:
                label = f"Have {seer.person.name} read {person.name}, at the risk of madness"
                yield offer(
                    prophecy.Prophesy,
                    label,
                    "",
                    seer.summary,
                    who=seer.person.id,
                    subject=person.id,
                )
        elif not person.censor and (person.truth is None or person.truth.met):
            for censor in view.my_censors:
                label = f"Serve {censor.name}’s Writ on {person.name}"
                yield offer(
                    retinue.Enlist,
                    label,
                    person.cannot_enlist,
                    people=[person.id],
                    censor=censor.id,
                )


def _story(view: View) -> Iterator[Offer]:
    for event in view.plot.due if view.plot else ():
        yield offer(plot.SettleEvent, f"Let it happen: {event.title}", event=event.id)
        yield offer(plot.SettleEvent, f"Skip: {event.title}", event=event.id, accept=False)
    for ready in view.plot.suggested if view.plot else ():
        yield offer(scenes.BeginScene, f"Begin: {ready.title}", scene=ready.id)
    for scene in view.scenes:
        yield offer(scenes.EndScene, f"Put away: {scene.title}", scene=scene.id)
    for place in view.places:
        if place.id != view.here:
            yield offer(scenes.Travel, f"Take the party to {place.name}", place=place.id)
    for person in view.people:
        if person.here and person.truth and not (person.truth.met or person.truth.stock):
            yield offer(scenes.Reveal, f"Introduce {person.name}", id=person.id)


def _trackers(view: View) -> Iterator[Offer]:
    yield offer(trackers.PassTime, "Let a watch pass", watches=1)
    yield offer(trackers.PassTime, "Go on to dawn", watches=view.clock.until_dawn)
    for track in (view.sentiment, view.resolve):
        for each in track.causes:
            cause = each.cause
            label = f"{track.label}: {cause.label}"
            args = {"cause": cause.id}
            if cause.once_per:
                yield offer(
                    trackers.ApplyCause, label, f"Name the {cause.once_per} as `which`.", **args
                )
            elif each.challenge:
                yield from _rolled(
                    view, trackers.ApplyCause, label, each.reason, each.challenge, **args
                )
            else:
                yield offer(trackers.ApplyCause, label, each.reason, **args)
