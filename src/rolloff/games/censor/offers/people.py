"""Offers to play a Censor, to recruit, and to deal with people."""

from collections.abc import Iterator

from rolloff.engine.action import Offer, offer
from rolloff.games.censor import reasons
from rolloff.games.censor.actions import (
    censors,
    checks,
    dealings,
    recruiting,
    retinue,
)
from rolloff.games.censor.offers.rolls import rolled, sent
from rolloff.games.censor.prospects import Challenge
from rolloff.games.censor.skills import ORDINARY, Die, Skill
from rolloff.games.censor.views.candidates import cannot_roll
from rolloff.games.censor.views.dealings import dealings_with, declaiming
from rolloff.games.censor.views.people import PersonView
from rolloff.games.censor.views.whole import View


def approaches(view: View) -> Iterator[Offer]:
    if view.my_hands:
        yield from (*_dealings(view), *_gifts(view))


def cannot_take(view: View, censor: PersonView) -> str:
    seer = censor.sheet is not None and censor.sheet.dice[Skill.PROPHECY] is not Die.NONE
    return view.cannot_add_censor or (view.cannot_start_as_seer if seer else "")


def riders(view: View) -> Iterator[Offer]:
    for censor in view.on_offer:
        yield offer(
            censors.TakeCensor, f"Play {censor.name}", cannot_take(view, censor), censor=censor.id
        )
    for censor in view.my_censors if not view.chapter else ():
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


def recruits(view: View) -> Iterator[Offer]:
    found = view.recruiting
    search, allies = found.search, found.allies
    yield from rolled(
        view, recruiting.FindRecruits, "Search for recruits", search.reason, search.challenge
    )
    yield from rolled(view, recruiting.SeekAllies, "Seek Allies", allies.reason, allies.challenge)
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


def followers(view: View) -> Iterator[Offer]:
    for person in view.people:
        if person.bond and person.mine:
            yield offer(retinue.Release, f"Release {person.name}", people=[person.id])
        elif not (person.censor or person.bond) and (person.truth is None or person.truth.met):
            for censor in view.my_censors:
                label = f"Serve {censor.name}’s Writ on {person.name}"
                args = {"people": [person.id], "censor": censor.id}
                yield offer(retinue.Enlist, label, person.cannot_enlist, **args)


def _dealings(view: View) -> Iterator[Offer]:
    yield from (sent(declaiming(view, art)) for art in ("poem", "law"))
    for person in view.people:
        if (person.here or person.is_captive) and (person.truth is None or person.truth.met):
            yield from (sent(each, person.name) for each in dealings_with(view, person))
            if not (person.cannot_search or view.workshop.busy):
                yield offer(dealings.Search, f"Search {person.name}", subject=person.id)
            if person.is_captive:
                yield offer(dealings.LetGo, f"Let {person.name} go", subject=person.id)


def _gifts(view: View) -> Iterator[Offer]:
    for weaver in view.gifted("makes_silk"):
        reason = view.workshop.busy or reasons.must_wait(weaver.waits, "silk", "The next suit")
        for censor in view.censors:
            label = f"Have {weaver.name} make silk armor for {censor.name}"
            yield offer(dealings.WeaveSilk, label, reason, who=weaver.id, wearer=censor.id)
    for raider in view.gifted("needs_livestock"):
        reason = "" if view.has("purse") else "That takes a purse."
        yield offer(retinue.GiveLivestock, f"Buy {raider.name} livestock", reason, who=raider.id)
