"""For the GM, who knows every die: the odds of initiative, of surprise and of morale."""

from fractions import Fraction
from itertools import cycle, islice

from rolloff.dice import notation
from rolloff.dice.distribution import percent
from rolloff.dice.notation import Formula
from rolloff.games.censor.battle import deploy, knacks, morale
from rolloff.games.censor.battle.field import PRIDE, Fighter
from rolloff.games.censor.combat.entities import FOES, PARTY
from rolloff.games.censor.combat.knowledge import NAMES
from rolloff.games.censor.rules.checks import odds
from rolloff.games.censor.views.battle import BattleView
from rolloff.games.censor.views.options import Judge
from rolloff.grid.ground import NOBODY

PAIRS = 12  # A longer run of ties is too rare to move a percentage.


def of_the_opening(battle: BattleView) -> str:
    """As the sides stand, before the Disloyal have run or turned."""
    b = deploy.deploy(battle.position)
    judge = Judge(battle, b, gm=True)
    sides = [
        [f for f in b.fighters if f.side == side and morale.in_the_fight(f)]
        for side in (PARTY, FOES)
    ]
    if not all(sides):
        return ""
    if b.ambusher != NOBODY:
        chance = (
            Fraction(1) if b.unseen else _surprise(judge, sides[b.ambusher], sides[1 - b.ambusher])
        )
        return f"{percent(chance)} that {NAMES[b.ambusher].lower()} strikes by surprise."
    chance = _initiative(judge, *sides) if b.foreseen == NOBODY else Fraction(b.foreseen == PARTY)
    return f"{percent(chance)} that the party takes the initiative."


def _surprise(judge: Judge, sneaks: list[Fighter], sentries: list[Fighter]) -> Fraction:
    def alert(f: Fighter) -> int:
        return int(f.knacks & knacks.VIGILANT != 0)

    sneak = max(sneaks, key=lambda f: f.prowess)
    sentry = max(sentries, key=lambda f: f.acuity + 3 * alert(f))
    watch = judge.roll(sentry, sentry.acuity) + Formula(bonus=alert(sentry))
    return odds(judge.prowess(sneak), (watch,)).win


def _initiative(judge: Judge, *sides: list[Fighter]) -> Fraction:
    """The keenest of each side, and after each tie the next."""
    keenest = (cycle(sorted(side, key=lambda f: -f.acuity)) for side in sides)
    won, tied = Fraction(0), Fraction(1)
    for ours, theirs in islice(zip(*keenest, strict=True), PAIRS):
        chances = odds(judge.roll(ours, ours.acuity), (judge.roll(theirs, theirs.acuity),))
        won, tied = won + tied * chances.win, tied * chances.match
    return won + tied


def of_morale(battle: BattleView) -> str:
    b = deploy.deploy(battle.position)
    foes = [f for f in b.fighters if f.side == FOES and morale.can_waver(f)]
    if b.morale[FOES] != PRIDE or not foes:
        return ""
    judge = Judge(battle, b, gm=True)
    each = [odds(judge.prowess(f), (notation.die(4),)) for f in foes]
    run, surrender = float(sum(f.lose for f in each)), float(sum(f.match for f in each))
    return f"Of {len(foes)}, on average {run:.1f} would run and {surrender:.1f} surrender."
