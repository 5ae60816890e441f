"""The odds of what a dose or an attack does, for each die that might meet it."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from rolloff.dice import notation
from rolloff.dice.distribution import percent
from rolloff.dice.notation import Formula
from rolloff.games.censor.prospects import POSSIBLE
from rolloff.games.censor.rules import alchemy
from rolloff.games.censor.rules.checks import at_least_once, odds
from rolloff.games.censor.skills import Die
from rolloff.games.censor.tinctures import Tincture, is_heightened

COIN = percent(Fraction(alchemy.COIN_WORKS, 3))


def _by_die(chance: Callable[[Formula], Fraction]) -> str:
    return ", ".join(f"{each} {percent(chance(notation.die(each.sides)))}" for each in POSSIBLE)


def _against(own: Formula, die: Die) -> tuple[Fraction, Fraction]:
    chances = odds(own, (notation.die(die.sides),))
    return chances.win, chances.lose


def of_an_attack(die: Die, times: str = "1") -> str:
    shots = notation.parse(times)
    return _by_die(lambda guard: at_least_once(_against(guard, die)[1], shots))


def of_a_cure(healer: Formula) -> str:
    return f"{percent(_against(healer, alchemy.HEALING)[0])} that it costs no Prowess"


def of_a_dose(held: Sequence[Tincture]) -> Iterator[str]:
    strong = is_heightened(held)

    def beats(usual: Die) -> str:
        return of_an_attack(usual.up(Die.D20) if strong else usual)

    if Tincture.HEALING in held and not strong:
        chances = _by_die(lambda healer: _against(healer, alchemy.HEALING)[0])
        yield f"It costs the badly hurt no Prowess, by the giver’s Alchemy: {chances}."
    if Tincture.POISONING in held:
        yield f"Swallowed, it kills, by their Prowess: {beats(alchemy.SWALLOWED_POISON)}."
        yield f"By a scratch, it takes hold: {beats(alchemy.BLADE_POISON)}."
    if Tincture.EXPLOSIVE in held:
        yield f"The fuse fails, by the user’s Alchemy: {of_an_attack(alchemy.MISFIRE)}."
        yield f"The blast beats them, before armor: {beats(alchemy.EXPLOSION)}."
    if Tincture.ARSONIZING in held:
        yield f"The fire beats them, before armor: {beats(alchemy.FIRE)}."
    if Tincture.DISSOLVING in held:
        yield f"The acid fells them, by their Prowess: {beats(alchemy.ACID)}."
    if Tincture.BATTLE_PSYCHOSIS in held:
        yield f"It kills afterward, by their Prowess: {of_an_attack(alchemy.SURVIVING_FRENZY)}."
    if Tincture.COIN in held:
        yield f"It brings them back {COIN} of the time."
