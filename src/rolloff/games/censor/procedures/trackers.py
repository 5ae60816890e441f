"""Moving Sentiment and Resolve, and announcing what follows."""

from rolloff.dice import notation
from rolloff.engine.audience import EVERYONE, GM, GM_ONLY, PLAYERS
from rolloff.engine.log import Result, Throw
from rolloff.engine.step import Step
from rolloff.games.censor import narration, party, reasons
from rolloff.games.censor.entities.trackers import Cause, LedgerLine, Track
from rolloff.games.censor.rules.upkeep import is_mutiny
from rolloff.story.entities import Flag

LEDGER_LINES = 20
UNKNOWN_CAUSE = "Nobody can say why"


def shift(
    step: Step,
    name: str,
    by: int,
    cause: str,
    *throws: Throw,
    secret: bool = False,
    result: Result | None = None,
) -> None:
    track = step.world.get(Track, name)
    before, after = track.value, track.bounded(track.value + by)
    line = LedgerLine(
        day=party.today(step.world), change=after - before, cause=cause, secret=secret
    )
    step.world.put(track.but(value=after, ledger=(*track.ledger, line)[-LEDGER_LINES:]))
    text = narration.shift(track.label, before, after, cause)
    step.tell(text, GM_ONLY if secret else EVERYONE, *throws, result=result, highlight=True)
    if secret:
        step.tell(
            narration.shift(track.label, before, after, UNKNOWN_CAUSE), PLAYERS, highlight=True
        )
    if name == "sentiment":
        _announce_hostility(step, before, after)
    elif is_mutiny(after) and not is_mutiny(before):
        step.tell(
            "Mutiny: every follower counts as Disloyal until Resolve recovers.", highlight=True
        )
    elif is_mutiny(before) and not is_mutiny(after):
        step.tell("The mutiny is over.", highlight=True)


def apply(step: Step, cause: Cause, which: str = "") -> None:
    formula = notation.parse(cause.by)
    throw = step.roll(formula, cause.label, by=GM)
    result = step.settle_total(throw, formula)
    if cause.floor is not None:
        step.world.put(step.world.get(Track, cause.track).but(least=cause.floor))
    if cause.sets:
        step.world.put(step.world.get(Flag, cause.sets).marked(True, party.today(step.world)))
    count(step, cause, which)
    label = f"{cause.label} ({which})" if which else cause.label
    shift(
        step, cause.track, int(result.value), label, throw, result=result if throw.faces else None
    )


def count(step: Step, cause: Cause, which: str = "") -> None:
    """Start a cause's cooldown, or use it up."""
    if cause.once or cause.every or cause.once_per:
        track = step.world.get(Track, cause.track)
        used = {reasons.limit_key(cause, which): party.today(step.world)}
        step.world.put(track.but(used=track.used | used))


def _announce_hostility(step: Step, before: int, after: int) -> None:
    was, now = party.hostilities(step.world, before), party.hostilities(step.world, after)
    for effect in dict.fromkeys(was + now):
        audience = GM_ONLY if effect.secret else EVERYONE
        if effect not in was:
            step.tell(f"{effect.name}: {effect.text}", audience)
        elif effect not in now:
            step.tell(f"The town relents. This is over: {effect.name}.", audience)
