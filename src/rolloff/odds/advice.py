"""Investigating Censor: questions turned round."""

from dataclasses import dataclass
from math import nextafter

from rolloff.games.censor.skills import Die
from rolloff.odds import fights, typed
from rolloff.odds.fights import LARGEST_BAND, LARGEST_STACK, Kind
from rolloff.odds.shooting import shot
from rolloff.odds.typed import Armor, Band, Dice, Number
lazy from rolloff.odds import bands


@dataclass(frozen=True)
class Needed:
    needed: int
    first_wins: float  # With that many.
    by_number: dict[int, float]


def followers_needed(follower: str | Band, foes: str | Band, chance: str | float = 0.9) -> Needed:
    """The fewest of this kind who win a melee against `foes` at least that often."""
    ours = typed.single(follower, "Give one follower, like d6 or d6:1/4. The answer is how many.")
    enemy, sought = typed.alike(foes, "The band of foes"), typed.share(chance)
    typed.head_count([enemy], LARGEST_BAND, "Exact odds are for bands of at most")
    mine, theirs = Kind.of(ours), Kind.of(enemy)
    alone = fights.fights_of(mine, theirs, enemy.count)

    for most in sorted({min(2 * enemy.count + LARGEST_STACK, LARGEST_BAND), LARGEST_BAND}):
        wins = bands.wins_by_number(alone, fights.fights_of(theirs, mine, most), most, enemy.count)
        if needed := next((number for number, each in enumerate(wins) if each >= sought), 0):
            ceiling = nextafter(1, 0) if max(theirs.totals) > min(mine.totals) else 1
            near = {n: min(wins[n], ceiling) for n in range(1, min(most, needed * 4 // 3 + 1) + 1)}
            return Needed(needed, near[needed], near)
    raise typed.TooMany(f"Even {LARGEST_BAND} are not enough.")


@dataclass(frozen=True)
class Investment:
    best: str | None  # None if no die can be raised to any effect.
    as_they_are: float
    raised: dict[str, float]


def best_investment(
    prowess: Dice,
    archery: Dice,
    acuity: Dice,
    foes: str | Band,
    *,
    armor: Armor = None,
    foe_archery: Dice = 0,
    foe_acuity: Dice = "d4",
    volleys: Number = 1,
    return_fire: str = "first",
) -> Investment:
    """One fighter's chance against up to eight alike, with each of three dice raised a step.

    They trade `volleys` as the foes close, the lone fighter shooting first, and then fight to the
    end. `return_fire` is the ruling on whoever is shot: `first`, or `simultaneous`.
    """
    enemy = typed.alike(foes, "The band of foes")
    closing = typed.whole(volleys, "The number of volleys", 0, 20)
    typed.head_count([enemy], LARGEST_STACK, "A stack is at most")
    dying_shot = typed.one_of(return_fire, "Return fire", ("first", "simultaneous")) != "first"

    def chance(prowess: Die, archery: Die, acuity: Die) -> float:
        hit = float(shot(archery, Band(1, foe_acuity, enemy.armor)).target_falls)
        spared = 1 - float(shot(foe_archery, Band(1, acuity, armor)).target_falls)
        unhurt = {enemy.count: 1.0}  # By how many foes are left.
        for _ in range(closing):
            before, unhurt = unhurt, {0: unhurt.get(0, 0.0)}
            for left, share in before.items():
                for now, way in [(left, 1 - hit), (left - 1, hit)] if left else ():
                    unhurt[now] = unhurt.get(now, 0) + share * way * spared ** (
                        left if dying_shot else now
                    )
        lone = Band(1, prowess, armor)
        return sum(
            share
            * (fights.stand(lone, Band(left, enemy.die, enemy.armor)).first_wins if left else 1)
            for left, share in unhurt.items()
            if share
        )

    dice = {
        "prowess": _on_the_ladder(prowess),
        "archery": _on_the_ladder(archery),
        "acuity": _on_the_ladder(acuity),
    }
    now = chance(**dice)
    raised = {
        skill: chance(**dice | {skill: die.up(Die.D12)})
        for skill, die in dice.items()
        if die.sides and die.up(Die.D12) is not die
    }
    best = max(raised, key=raised.__getitem__, default=None)
    return Investment(best if best and raised[best] > now else None, now, raised)


def _on_the_ladder(dice: Dice) -> Die:
    return Die(typed.one_of(str(typed.skill(dice)), "A skill", Die))
