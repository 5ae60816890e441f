"""Who could make a roll, and with what odds, judged from a view alone."""

from dataclasses import dataclass

from rolloff.dice.notation import Formula
from rolloff.games.censor import reasons
from rolloff.games.censor.prospects import Challenge, Prospect
from rolloff.games.censor.skills import Skill
from rolloff.games.censor.views.people import PersonView
from rolloff.games.censor.views.whole import View


@dataclass(frozen=True)
class Candidate:
    person: PersonView
    challenge: Challenge
    formula: Formula

    @property
    def prospects(self) -> list[Prospect]:
        return self.challenge.prospects(self.formula)

    @property
    def summary(self) -> str:
        return self.challenge.summary(self.formula)


def cannot_roll(person: PersonView, skill: Skill) -> str:
    if person.sheet is None or not person.mine:
        return f"{person.name} is not yours to play."
    spent = person.cannot_prophesy if skill is Skill.PROPHECY else ""
    return reasons.cannot_try(person.name, person.sheet, skill) or spent


def candidates(view: View, challenge: Challenge) -> list[Candidate]:
    """This seat's people who can try: the best first, and a Censor before an equal follower."""
    skill = challenge.skill
    able = [
        Candidate(person, challenge, person.sheet.formula(person.sheet.die(skill)))
        for person in view.party
        if person.mine and person.sheet and not cannot_roll(person, skill)
    ]
    return sorted(able, key=lambda c: (-c.formula.least - c.formula.most, not c.person.censor))
