"""Where There's Smoke: two fighters, until one has no Health."""

from dataclasses import dataclass
from functools import cache

lazy import numpy as np

from rolloff.games.smoke import sums
from rolloff.odds import challenges, typed
from rolloff.odds.ends import End
from rolloff.odds.typed import Armor, Number

MOST_HEALTH = 300


@dataclass(frozen=True)
class Duelist:
    """A fighter's whole modifier, full Health and armor die."""

    modifier: Number
    health: Number = 25
    armor: Armor = None


def duel(first: Duelist | Number, second: Duelist | Number, *, damage: str = "margin") -> End:
    """With wound penalties, and armor rolled on every hit. Nobody tires, and nothing wears.

    A blow lowers only one side's Health. So for each Health of the first, from the top, the
    second's side of the fight is one triangular system, of which there are only three.
    """
    first, second = (e if isinstance(e, Duelist) else Duelist(e) for e in (first, second))
    mine, theirs = (typed.whole(each.health, "Health", 1, MOST_HEALTH) for each in (first, second))
    ahead = typed.modifier(first.modifier) - typed.modifier(second.modifier)
    armors, ruling = (
        [challenges.armor_sides(each.armor) for each in (first, second)],
        challenges.damage_ruling(damage),
    )

    @cache
    def landing(edge: int, armor: int) -> np.typing.NDArray[np.float64]:
        """The chance of each amount of damage, from 1 up."""
        counts = challenges.rolled_against(challenges.blows(edge, ruling).items(), armor)
        chances = np.zeros(max(mine, theirs, *counts) + 1)
        chances[list(counts)] = list(counts.values())
        chances /= chances.sum()
        return chances[1:]

    @cache
    def at(penalty: int) -> tuple[np.typing.NDArray[np.float64], ...]:
        """By the second's Health: the rounds spent at each, and what they take and deal in one."""
        leaving, kills, deals = (
            np.zeros((theirs, theirs)),
            np.zeros(theirs),
            np.zeros((theirs, mine)),
        )
        for band in {sums.wound_penalty(left, theirs) for left in range(1, theirs + 1)}:
            edge = ahead + penalty - band
            taken, dealt = landing(edge, armors[1]), landing(-edge, armors[0])
            rows = np.array([y for y in range(theirs) if sums.wound_penalty(y + 1, theirs) == band])
            drop = rows[:, None] - np.arange(theirs) - 1
            leaving[rows] = np.where(drop >= 0, -taken[drop], 0)
            leaving[rows, rows] = taken.sum() + dealt.sum()
            kills[rows] = taken[::-1].cumsum()[::-1][rows]
            deals[rows] = dealt[:mine]
            deals[rows, -1] += dealt[mine:].sum()
        return np.linalg.inv(leaving).clip(0), kills, deals, deals[:, ::-1].cumsum(1)[:, ::-1]

    reached, beaten, rounds, won = np.zeros((mine, theirs)), np.zeros(theirs), 0.0, {}
    reached[-1, -1] = 1
    for row in reversed(range(mine)):
        staying, kills, deals, at_least = at(sums.wound_penalty(row + 1, mine))
        visits = reached[row] @ staying
        rounds, won[row + 1] = rounds + visits.sum(), float(visits @ kills)
        beaten += visits * at_least[:, row]
        reached[:row] += (visits[:, None] * deals[:, :row]).T[::-1]
    return End.of(dict(sorted(won.items())), dict(enumerate(beaten.tolist(), 1)), float(rounds))
