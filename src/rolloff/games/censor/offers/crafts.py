"""Offers of alchemy, fetishes, Prophecy and Cachet."""

from collections.abc import Iterator
from dataclasses import replace

from rolloff.engine.action import Offer, offer
from rolloff.games.censor.actions import alchemy, citadel, fetishes, prophecy
from rolloff.games.censor.designs import DESIGNS
from rolloff.games.censor.offers.rolls import MADNESS, sent
from rolloff.games.censor.prospects import Challenge
from rolloff.games.censor.skills import Die, Skill
from rolloff.games.censor.tinctures import BREWED, FOR_ONESELF
from rolloff.games.censor.views import errands, hazards
from rolloff.games.censor.views.candidates import candidates
from rolloff.games.censor.views.citadel import investments
from rolloff.games.censor.views.remedies import remedies
from rolloff.games.censor.views.whole import View


def doses(view: View) -> Iterator[Offer]:
    if not view.my_hands:
        return
    yield sent(errands.gathering(view))
    yield from (sent(errands.brewing(view, effect)) for effect in BREWED)
    yield from cures(view)
    for dose in (each for each in view.doses if set(each.holds) <= FOR_ONESELF):
        for censor in (each for each in view.my_hands if each.censor):
            label, args = f"{censor.name} takes: {dose.name}", {"who": censor.id, "on": [censor.id]}
            yield replace(
                offer(
                    alchemy.UseDose,
                    label,
                    "",
                    " ".join(hazards.of_a_dose(dose.holds)),
                    item=dose.id,
                    **args,
                ),
                warning=dose.words,
            )


def cures(view: View) -> Iterator[Offer]:
    for remedy in remedies(view, urgent=False):
        if remedy.dose and remedy.healer:
            label = f"Give {remedy.patient.name}: {remedy.dose.name}"
            yield offer(alchemy.UseDose, label, "", remedy.odds, **remedy.args)


def charms(view: View) -> Iterator[Offer]:
    if not view.my_hands:
        return
    yield from (sent(errands.making(view, name)) for name in DESIGNS)
    yield sent(errands.searching(view))
    for fetish in view.workshop.fetishes:
        if fetish.at_hand and fetish.found:
            yield sent(errands.disarming(view, fetish))
    yield offer(fetishes.Bless, "Seek a blessing", view.workshop.cannot_be_blessed)


def visions(view: View) -> Iterator[Offer]:
    if not view.my_hands:
        return
    for vision in view.visions:
        for seer in candidates(view, Challenge(Skill.PROPHECY, vision.against, view.ties))[:1]:
            label = f"Have {seer.person.name} ask: {vision.question}"
            closed = seer.person.closed(f"Asking “{vision.question}”")
            made = offer(
                prophecy.Prophesy, label, closed, seer.summary, who=seer.person.id, vision=vision.id
            )
            yield replace(made, warning=MADNESS)
        for boon in view.boons:
            label = f"Use {boon.name} to ask: {vision.question}"
            args = {"who": view.my_hands[0].id, "vision": vision.id, "using": boon.id}
            sheet, challenge = (
                view.my_hands[0].sheet,
                Challenge(Skill.PROPHECY, vision.against, view.ties),
            )
            chance = challenge.summary(sheet.with_die(boon.lends)) if sheet and boon.lends else ""
            yield replace(
                offer(prophecy.Prophesy, label, "", chance, **args), warning="It is used up."
            )
    seers = candidates(view, Challenge(Skill.PROPHECY, Die.D4, view.ties))[:1]
    for person in (each for each in view.people if each.bond):
        for seer in seers:
            label = f"Have {seer.person.name} read {person.name}, at the risk of madness"
            closed = seer.person.closed(f"Reading {person.name}")
            made = offer(
                prophecy.Prophesy,
                label,
                closed,
                seer.summary,
                who=seer.person.id,
                subject=person.id,
            )
            yield replace(made, warning=MADNESS)


def cachet(view: View) -> Iterator[Offer]:
    for reward in view.citadel.rewards:
        errand = errands.writing(view, reward)
        if reward.delves:
            yield from (sent(errand, each.question, vision=each.id) for each in view.visions)
        else:
            yield sent(errand)
    investors = {censor.id for censor in view.my_censors if censor.investments}
    for person in view.party if investors else ():
        if (person.bond.censor if person.bond else person.id) in investors:
            for skill, die in investments(person).items():
                label = f"Invest in {person.name}: {skill.label} {die}"
                yield offer(citadel.Invest, label, who=person.id, skill=skill)
