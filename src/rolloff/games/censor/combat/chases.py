"""The three kinds of chase."""

from fractions import Fraction

from rolloff.dice import notation
from rolloff.dice.notation import Formula
from rolloff.engine.step import Step
from rolloff.engine.world import World
from rolloff.games.censor.combat import aftermath, tokens
from rolloff.games.censor.combat.entities import Token
from rolloff.games.censor.rules import switches
from rolloff.games.censor.rules.checks import Ties, odds
from rolloff.games.censor.skills import Die, Skill

TIES_ALLOWED = 100  # Only dice of 0 could tie so often.


def pairs(everyone: tuple[Token, ...]) -> list[tuple[Token, Token]]:
    """Whoever holds the field gives chase, riders after riders. Nobody on foot catches a horse."""

    def best_first(token: Token) -> tuple[bool, bool, int]:
        figure = token.figure
        return not figure.mounted, not figure.leader, -figure.skills[Skill.PROWESS].sides

    free = [t for t in sorted(everyone, key=best_first) if aftermath.can_fight(t.figure)]
    found = []
    for quarry in sorted(everyone, key=best_first):
        figure = quarry.figure
        ran = figure.state == "escaped" or (figure.state == "standing" and figure.fleeing)
        if ran and not (
            quarry.chased or figure.hidden or aftermath.holds_the_field(everyone, quarry.side)
        ):
            able = (
                t
                for t in free
                if t.side != quarry.side and (t.figure.mounted or not figure.mounted)
            )
            if hunter := next(able, None):
                free.remove(hunter)
                found.append((hunter, quarry))
    return found


def contest(hunter_rides: bool, quarry_rides: bool, hiding: bool) -> Skill | None:
    """None when there is nothing to roll: a rider catches anyone on foot in the open."""
    if hunter_rides == quarry_rides:
        return Skill.HORSEMANSHIP if hunter_rides else Skill.PROWESS
    return Skill.ALACRITY if hiding else None


def catches(step: Step, hunter: Token, quarry: Token, hiding: bool) -> bool:
    skill = contest(hunter.figure.mounted, quarry.figure.mounted, hiding)
    if skill is None:
        return True
    for _ in range(TIES_ALLOWED):
        if margin := _roll(step, hunter, skill) - _roll(step, quarry, skill):
            return margin > 0
    return False


def chance(world: World, hunter: Token, quarry: Token, hiding: bool) -> Fraction:
    skill = contest(hunter.figure.mounted, quarry.figure.mounted, hiding)
    if skill is None:
        return Fraction(1)
    return odds(_formula(world, hunter, skill), (_formula(world, quarry, skill),), Ties.REROLL).win


def _formula(world: World, token: Token, skill: Skill) -> Formula:
    stands_for = switches.alacrity(world) if skill is Skill.ALACRITY else skill
    die = token.figure.skills[stands_for] if stands_for else Die.D4
    if die is Die.NONE:
        return Formula()
    return notation.die(die.sides) + notation.parse(token.figure.modifier)


def _roll(step: Step, token: Token, skill: Skill) -> int:
    figure, formula = token.figure, _formula(step.world, token, skill)
    if not formula.sides:
        return 0
    seat = tokens.commander(step.world, token) if figure.leader else None
    return step.roll(formula, f"{figure.name}’s {skill.label} in the chase", by=seat).total
