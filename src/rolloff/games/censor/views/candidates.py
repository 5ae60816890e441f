"""Who could make a roll, and with what odds, judged from a view alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from rolloff.dice.notation import Formula
from rolloff.games.censor import reasons
from rolloff.games.censor.data.conditions import VIGILANT
from rolloff.games.censor.prospects import Challenge, Prospect
from rolloff.games.censor.skills import Skill
from rolloff.games.censor.views.people import PersonView
from rolloff.games.censor.views.whole import View


@dataclass(frozen=True)
class Candidate:
    person: PersonView
    challenge: Challenge
    formula: Formula
    words: str = ""  # The odds, where they are not those of one check.
    chance: Fraction = Fraction()  # Of success, likewise.

    @property
    def prospects(self) -> list[Prospect]:
        return self.challenge.prospects(self.formula)

    @property
    def summary(self) -> str:
        return self.words or self.challenge.summary(self.formula)


def cannot_roll(person: PersonView, skill: Skill) -> str:
    if person.sheet is None or not person.mine:
        return f"{person.name} is not yours to play."
    spent = person.cannot_prophesy if skill is Skill.PROPHECY else ""
    return reasons.cannot_try(person.name, person.sheet, skill) or spent


def candidates(view: View, challenge: Challenge) -> list[Candidate]:
    """This seat's people who can try, the best first."""
    skill = challenge.skill

    def alert(person: PersonView) -> int:
        return challenge.sentry and any(each.name == VIGILANT.name for each in person.conditions)

    able = [
        Candidate(person, challenge, person.sheet.formula(skill, bonus=alert(person)))
        for person in view.party
        if person.mine and person.sheet and not cannot_roll(person, skill)
        if challenge.among is None or person.id in challenge.among
    ]
    return best_first(able)


def best_first(able: Iterable[Candidate]) -> list[Candidate]:
    """A Censor comes before an equal follower."""
    return sorted(
        able, key=lambda c: (-c.chance, -c.formula.least - c.formula.most, not c.person.censor)
    )
