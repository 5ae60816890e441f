"""Rolling a d12, and telling each audience what it may know of the roll."""

from collections.abc import Sequence
from dataclasses import dataclass

from rolloff.engine.audience import EVERYONE, GM, GM_ONLY, PLAYERS
from rolloff.engine.log import Result, Throw
from rolloff.engine.step import Step
from rolloff.engine.words import listing, signed
from rolloff.games.smoke import party
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.rules import rolls
from rolloff.games.smoke.rules.rolls import Part
from rolloff.games.smoke.tables.book import tables_of

OUTCOMES = {"win": "a win", "tie": "a tie", "lose": "a loss"}
_VERBS = {"win": "wins", "tie": "ties", "lose": "loses"}
PLAIN_TO_SEE = 4  # House rule: with no GM, a hidden outcome shows at this margin.
_SEEMINGS = {
    "works": "It seems to work.",
    "fails": "It seems to fail.",
    "unclear": "There is no telling.",
}


@dataclass(frozen=True)
class Rolled:
    throw: Throw
    open: bool  # The players may see the die, and what was added to it.

    @property
    def natural(self) -> int:
        return self.throw.faces[0]

    @property
    def total(self) -> int:
        return self.throw.total


def _d12(step: Step, label: str, parts: Sequence[Part], by: str | None, invite: bool) -> Throw:
    added = rolls.in_words(parts)
    throw = step.roll(rolls.D12, label, by=by, detail=added, invite=invite)
    return throw.but(
        label=f"{label} ({added})" if added else label, total=throw.total + rolls.total(parts)
    )


def roll(
    step: Step,
    who: Character,
    skill: str,
    parts: Sequence[Part] | None = None,
    invite: bool = False,
) -> Rolled:
    """It uses up the advantages that were waiting for it."""
    tables = tables_of(step.world)
    parts = rolls.parts(who, tables, skill) if parts is None else parts
    by = who.seat or (GM if party.is_seen(step.world, who) else None)
    throw = _d12(step, f"{who.name}’s {tables.name('skills', skill)}", parts, by, invite)
    who = step.world.get(Character, who.id)
    left = tuple(each for each in who.advantages if each not in rolls.waiting_for(who, skill))
    step.world.put(who.but(advantages=left, auxiliary=None))
    return Rolled(throw, open=who.hero)


def against(step: Step, label: str, modifier: int, *, open: bool) -> Rolled:
    """The GM's die, for what has no sheet."""
    return Rolled(_d12(step, label, [Part("modifier", modifier)], GM, False), open)


def outcome(step: Step, subject: str, margin: int) -> Result:
    return step.settle(subject, "win" if margin > 0 else "lose" if margin else "tie", OUTCOMES)


def score(mine: int, theirs: int, between: str = " to ") -> str:
    return between.join(signed(total).removeprefix("+") for total in (mine, theirs))


def margin(step: Step, subject: str, by: int) -> Result:
    return step.settle(f"the margin of {subject}", str(by), (min(by, -99), max(by, 99)))


def tell(step: Step, text: str, rolled: Sequence[Rolled], result: Result | None = None) -> None:
    """The same words for everyone, with the hidden dice under the GM's alone."""
    throws, result = [each.throw for each in rolled], result and result.told(EVERYONE)
    if all(each.open for each in rolled):
        step.tell(text, EVERYONE, *throws, result=result)
        return
    step.tell(text, GM_ONLY, *throws, result=result, no_secret=True)
    step.tell(text, PLAYERS, *(each.throw for each in rolled if each.open), style="roll")


def tell_outcome(step: Step, deed: str, mine: Rolled, theirs: Rolled, hidden: bool) -> bool:
    """Whether it was won. Of a hidden outcome the players hear whatever the GM likes."""
    result = outcome(step, deed, mine.total - theirs.total)
    truth, totals = f"{deed}, and {_VERBS[result.value]}", score(mine.total, theirs.total)
    if hidden:
        options = {key: words.rstrip(".") for key, words in _SEEMINGS.items()}
        secret = f"In truth it is {OUTCOMES[result.value]}, {totals}."
        plain = abs(mine.total - theirs.total) >= PLAIN_TO_SEE
        seeming = ("works" if result.value == "win" else "fails") if plain else "unclear"
        told = step.ask(GM, f"{deed}. What are they told?", options, secret, True, seeming)
        tell(step, f"{deed}. {_SEEMINGS[told]}", [r for r in (mine, theirs) if r.open])
        step.confide(secret, mine.throw, theirs.throw, result=result)
    else:
        shown = f", {totals}" if mine.open and theirs.open else ""
        tell(step, f"{truth}{shown}.", [mine, theirs], result)
    return result.value == "win"


def contest(
    step: Step,
    who: Character,
    skill: str,
    opponent: Sequence[Character] | int,
    *,
    parts: Sequence[Part] | None = None,
    their_skill: str | None = None,
    purpose: str = "",
    hidden: bool = False,
    invite: bool = False,
) -> bool:
    """One opposed roll, against the best of some rivals or against a difficulty."""
    tables = tables_of(step.world)
    mine = roll(step, who, skill, parts, invite)
    deed = f"{who.name} rolls {tables.name('skills', skill)}"
    if isinstance(opponent, int):
        theirs = against(step, "the difficulty", opponent, open=False)
    else:
        rolled = [roll(step, each, their_skill or opposing(step, skill)) for each in opponent]
        theirs = max(rolled, key=lambda each: each.total)
        if known := [each.name for each in opponent if party.is_known(each)]:
            deed += f" against {listing(known)}"
    return tell_outcome(step, deed + (purpose and f" ({purpose})"), mine, theirs, hidden)


def opposing(step: Step, skill: str) -> str:
    return tables_of(step.world).skills[skill].opposed_by or skill
