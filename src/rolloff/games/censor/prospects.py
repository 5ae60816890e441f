"""The odds of a roll, as far as the one asking knows the dice."""

from dataclasses import dataclass
from functools import lru_cache

from rolloff.dice import notation
from rolloff.dice.distribution import percent
from rolloff.dice.notation import Formula
from rolloff.games.censor.rules.checks import Ties, odds
from rolloff.games.censor.skills import Die, Skill

POSSIBLE = tuple(die for die in Die if die is not Die.NONE)


@dataclass(frozen=True)
class Prospect:
    against: str
    win: str
    match: str
    lose: str

    @property
    def rung(self) -> tuple[str, str]:
        return self.against, self.win


@dataclass(frozen=True)
class Challenge:
    """A roll that is on offer. `against` is None for a seat from which the die is hidden."""

    skill: Skill
    against: str | None
    ties: Ties
    audience: Die | None = None
    among: tuple[str, ...] | None = None  # If only certain people can make it.
    sentry: bool = False
    safe: bool = False

    def prospects(self, mine: Formula) -> list[Prospect]:
        """Exact odds would give a hidden die away, so there is a row for each that it might be."""
        rows = []
        for against in [self.against] if self.against else POSSIBLE:
            theirs = tuple(notation.parse(each) for each in (against, self.audience) if each)
            chances = odds(mine, theirs, self.ties)
            rows.append(
                Prospect(against, *map(percent, (chances.win, chances.match, chances.lose)))
            )
        return rows

    def summary(self, mine: Formula) -> str:
        return _summary(self, mine)


@lru_cache(maxsize=1024)
def _summary(challenge: Challenge, mine: Formula) -> str:
    rows = challenge.prospects(mine)
    if challenge.against:
        return f"{rows[0].win} to win, {rows[0].match} to match, against {challenge.against}"
    return "To win against a hidden die: " + ", ".join(f"{r.against} {r.win}" for r in rows)
