"""Summing up what happened in a battle, once for the GM and once for the players."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rolloff.engine.audience import GM_ONLY, PLAYERS
from rolloff.engine.step import Step
from rolloff.engine.words import listing as listing_of
from rolloff.games.censor import narration
from rolloff.games.censor.battle import hooks
from rolloff.games.censor.combat.bout import Bout, News
from rolloff.games.censor.combat.entities import PARTY, Battle, Token
from rolloff.games.censor.combat.knowledge import NAMES

MOST_NAMES = 12
_COUNTED = {hooks.SHOOTS: ("shot", "shots"), hooks.THROWS: ("throw", "throws")}
_LISTED = {
    hooks.IS_REVEALED: "Now in sight",
    hooks.MOVES: "Moved",
    hooks.CHARGES: "Charging",
    hooks.BREAKS_AWAY: "Broke away",
    hooks.IS_HELD: "Could not break away",
    hooks.IS_UNHORSED: "Thrown from the saddle",
    hooks.DISMOUNTS: "Dismounted",
    hooks.HITS_A_FRIEND: "Shot toward a friend",
    hooks.MISFIRES: "Misfired",
    hooks.BURSTS: "Burst",
    hooks.DISRUPTS: "Set a music box playing",
    hooks.IS_CUT_DOWN: "Cut Down",
    hooks.IS_HIT_BY_A_STRAY: "Killed by a stray arrow",
    hooks.IS_POISONED: "Felled by poison",
    hooks.IS_SCALDED: "Scalded",
    hooks.IS_INFESTED: "Entered by a parasite",
    hooks.IS_PETRIFIED: "Turned to stone",
    hooks.IS_BLINDED: "Blinded",
    hooks.FALLS_ASLEEP: "Asleep",
    hooks.IS_HELD_FAST: "Held by the music",
    hooks.IS_STALLED: "Losing their next move to the noise",
    hooks.IS_THROWN_DOWN: "Thrown Down",
    hooks.IS_CAPTURED: "Captured",
    hooks.ARMOR_HOLDS: "Saved by armor",
    hooks.SILK_HOLDS: "Saved by silk",
    hooks.HEALS: "Panacea given by",
    hooks.SURRENDERS: "Surrendered",
    hooks.RUNS: "Running",
    hooks.HANGS_BACK: "Hanging back",
    hooks.TURNS: "Changed sides",
    hooks.FRENZIES: "In Battle Psychosis",
    hooks.ESCAPES: "Escaped",
}
_LASTING = {hooks.IS_CUT_DOWN, hooks.IS_CAPTURED, hooks.SURRENDERS, hooks.TURNS, hooks.ESCAPES}
_LASTING |= {hooks.BURSTS, hooks.DISRUPTS, hooks.IS_HIT_BY_A_STRAY, hooks.IS_POISONED}
_LASTING |= {hooks.IS_SCALDED, hooks.IS_INFESTED, hooks.IS_PETRIFIED, hooks.FRENZIES}


def listing(tokens: Iterable[Token], by_squad: bool = False) -> str:
    """People by name and the rest by number, the party first. Too many names go by squad."""
    everyone = {token.id: token for token in tokens}.values()
    by_squad = by_squad or len({token.plural or token.id for token in everyone}) > MOST_NAMES
    crowds: dict[tuple[int, str], list[Token]] = {}
    for token in sorted(everyone, key=lambda token: (token.side, not token.figure.leader)):
        crowd = token.plural or (token.figure.squad if by_squad and token.side == PARTY else "")
        crowds.setdefault((token.side, crowd or token.id), []).append(token)
    return listing_of(
        [
            f"{len(members)} {crowd}" if members[1:] else _name(members[0])
            for (_, crowd), members in crowds.items()
        ],
        MOST_NAMES,
    )


def _name(token: Token) -> str:
    return narration.one(token.figure.name) if token.plural else token.figure.name


def _sentences(news: Sequence[News], in_brief: bool) -> Iterable[str]:
    kinds = Counter(each.what for each in news)
    for each in news:
        if each.what == hooks.SURPRISES and each.who:
            yield f"{NAMES[each.who.side]} strikes by surprise."
        elif each.what == hooks.IS_NOTICED:
            yield "An ambush is noticed in time."
        elif each.what == hooks.SEIZES_INITIATIVE and not in_brief:
            yield f"{NAMES[each.other]} has the initiative."
        elif each.what == hooks.SPRINGS:
            yield f"{narration.sentence_case(narration.one(each.words))} goes off."
    if braziers := [each.words for each in news if each.what == hooks.BURSTS and each.words]:
        yield f"From the braziers: {listing_of(list(dict.fromkeys(braziers)))}."
    if not in_brief:
        fights = len({each.other for each in news if each.what == hooks.FIGHTS})
        counts = [(kinds[what], words) for what, words in _COUNTED.items()]
        for count, words in [*counts, (fights, ("Fight", "Fights"))]:
            if count:
                unhurt = not kinds.keys() & {*_LASTING, hooks.IS_THROWN_DOWN}
                yield f"{count} {words[count > 1]}{', and nobody falls' if unhurt else ''}."
    for what, label in _LISTED.items():
        if what == hooks.SURRENDERS:
            wavering = {each.other for each in news if each.what == hooks.WAVERS}
            yield from (f"{NAMES[side]} wavers." for side in sorted(wavering))
        if kinds[what] and (what in _LASTING or not in_brief):
            whom = (each.who for each in news if each.what == what and each.who)
            yield f"{label}: {listing(whom, by_squad=what == hooks.MOVES)}."


def report(step: Step, heading: str, news: Sequence[News], bout: Bout | None) -> None:
    """Always two lines, since whether they differ is itself a secret. With no bout, in brief."""
    text = " ".join(_sentences(news, in_brief=not bout))
    seen = " ".join(_sentences([each for each in news if each.seen], in_brief=not bout))
    shown = step.world.one(Battle).shown
    all_dice, open_dice = (bout.throws(for_gm) if bout else [] for for_gm in (True, False))
    same = shown and seen == text
    text = text or "Nothing happens." * bool(bout)
    step.tell(f"{heading}. {text}".strip(), GM_ONLY, *all_dice, style="battle", no_secret=same)
    if seen and shown:
        step.tell(f"{heading}. {seen}", PLAYERS, *open_dice, style="battle")
