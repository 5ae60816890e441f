"""Who could make a roll, and with what odds, judged from a view alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rolloff.dice.notation import Formula
from rolloff.games.censor import reasons
from rolloff.games.censor.data.conditions import VIGILANT
from rolloff.games.censor.prospects import Challenge, Prospect
from rolloff.games.censor.skills import Skill
from rolloff.games.censor.views.people import PersonView
from rolloff.games.censor.views.whole import View

Ladder = tuple[tuple[str, str], ...]  # Each die that a hidden one might be, with a chance.


@dataclass(frozen=True)
class Candidate:
    person: PersonView
    challenge: Challenge
    formula: Formula
    words: str = ""  # The odds, where they are not those of one check.
    ladder: Ladder = ()  # What those words lead up to.

    @property
    def prospects(self) -> list[Prospect]:
        return self.challenge.prospects(self.formula)

    @property
    def summary(self) -> str:
        if self.ladder:
            return f"{self.words}: {', '.join(map(' '.join, self.ladder))}"
        return self.words or self.challenge.summary(self.formula)


def cannot_roll(person: PersonView, skill: Skill) -> str:
    if person.sheet is None or not person.mine:
        return f"{person.name} is not yours to play."
    spent = person.cannot_prophesy if skill is Skill.PROPHECY else ""
    return reasons.cannot_try(person.name, person.sheet, skill) or spent


def candidates(view: View, challenge: Challenge) -> list[Candidate]:
    """This seat's people who can try, the best first."""
    return list(in_turn(view, challenge))


def in_turn(view: View, challenge: Challenge) -> Iterator[Candidate]:
    """The same, for whoever wants only the first few of a large retinue."""
    for person, formula in _ranked(view.party, challenge.skill, challenge.sentry):
        if challenge.among is None or person.id in challenge.among:
            yield Candidate(person, challenge, formula)


@lru_cache(maxsize=256)
def _ranked(
    party: tuple[PersonView, ...], skill: Skill, sentry: bool
) -> list[tuple[PersonView, Formula]]:
    def alert(person: PersonView) -> int:
        return sentry and any(each.name == VIGILANT.name for each in person.conditions)

    able = (
        (person, person.sheet.formula(skill, bonus=alert(person)))
        for person in party
        if person.mine and person.sheet and not cannot_roll(person, skill)
    )
    return sorted(able, key=lambda each: merit(*each))


def merit(person: PersonView, formula: Formula) -> tuple[int, bool]:
    """The least is the best. A Censor comes before an equal follower."""
    return -formula.least - formula.most, not person.censor
