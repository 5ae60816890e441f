"""Offers of a roll, each with someone to make it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rolloff.engine.action import Action, Offer, offer
from rolloff.games.censor.prospects import Challenge
from rolloff.games.censor.views.candidates import candidates
from rolloff.games.censor.views.errands import Errand
from rolloff.games.censor.views.whole import View

MADNESS = "A lost Prophecy roll is permanent Psychosis."


def rolled(
    view: View, action: type[Action], label: str, reason: str, challenge: Challenge, **args: Any
) -> Iterator[Offer]:
    """One offer for the best person, and one for each Censor."""
    able = candidates(view, challenge)
    if not able:
        nobody = f"You have nobody to roll {challenge.skill.label}."
        yield offer(action, label, reason or nobody, **args)
    for each in able:
        if each is able[0] or each.person.censor:
            named = f"{label} ({each.person.name})"
            yield offer(action, named, reason, each.summary, who=each.person.id, **args)


def sent(errand: Errand, about: str = "", **more: Any) -> Offer:
    """For the best person."""
    label, args = f"{errand.label}: {about}" if about else errand.label, errand.args | more
    best = None if errand.reason else next(iter(errand.able()), None)
    if best is None:
        return offer(errand.action, label, errand.reason or "You have nobody for that.", **args)
    who = best.person
    made = offer(errand.action, f"{label} ({who.name})", "", best.summary, who=who.id, **args)
    return replace(made, warning=errand.warning)
