"""What is left to settle once a battle is over."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from rolloff.dice import notation
from rolloff.dice.distribution import percent
from rolloff.engine.solo import solo_in
from rolloff.engine.world import World
from rolloff.games.censor.battle.scenario import Figure
from rolloff.games.censor.combat import aftermath, chases, knowledge
from rolloff.games.censor.combat.entities import PARTY, Battle, Token
from rolloff.games.censor.entities.trackers import Cause
from rolloff.games.censor.facts import Facts
from rolloff.games.censor.skills import Skill
from rolloff.games.censor.views import hazards


@dataclass(frozen=True)
class Reckoning:
    doses: int
    cure: str  # Who would give one, and at what odds.
    for_a_dose: tuple[str, ...]  # The fallen whom panacea or an antidote could save,
    for_a_coin: tuple[str, ...]  # and those whom a Coin could.
    can_chase: int
    catches: tuple[str, ...]  # For the GM: the odds in the open, then in cover if that matters.
    resolve: tuple[tuple[Cause, bool], ...]  # Each with whether it is suggested.


def reckoning_of(world: World, battle: Battle, known: knowledge.Known, gm: bool) -> Reckoning:
    position, seen = known.position, {token.id for token in known.tokens}
    ours = [f for side, f in position.figures if side == PARTY and aftermath.can_fight(f)]
    near = (
        f
        for side, f in position.figures
        if side == PARTY and not (f.fleeing or f.state == "escaped")
    )
    carried = sum(figure.gear.count("panacea") for figure in near)
    packed = sum(item.quantity for item in aftermath.doses_in_the_baggage(world))
    facts, dying = (
        Facts(world),
        (t for t in battle.tokens if t.figure.state == "cut_down" and t.id in seen),
    )
    fallen = {
        t.id: t.figure.ailments
        for t in dying
        if ours and t.person and not {"petrified", "host"} & {*t.figure.ailments, *t.figure.knacks}
    }
    suggested, pursuits = aftermath.suggested_resolve(battle), chases.pairs(battle.tokens)
    return Reckoning(
        doses=carried + packed if ours else 0,
        cure=_cure(ours) if ours and carried + packed else "",
        for_a_dose=tuple(
            id
            for id, ills in fallen.items()
            if (facts.has("antidote") if "poisoned" in ills else carried + packed)
        ),
        for_a_coin=tuple(
            id for id, ills in fallen.items() if facts.has("coin") and "ruined" not in ills
        ),
        can_chase=len(pursuits) if ours or not solo_in(world) else 0,
        catches=tuple(_catches(world, pursuits)) if gm and pursuits else (),
        resolve=tuple((world.get(Cause, id), id in suggested) for id in aftermath.RESOLVE_CAUSES),
    )


def _cure(able: list[Figure]) -> str:
    healer = max(able, key=lambda figure: figure.skills[Skill.ALCHEMY].sides)
    alchemy = notation.die(healer.skills[Skill.ALCHEMY].sides) + notation.parse(healer.modifier)
    return f"{healer.name} would give it: {hazards.of_a_cure(alchemy)}."


def _catches(world: World, pursuits: list[tuple[Token, Token]]) -> Iterator[str]:
    cover_matters = any(
        hunter.figure.mounted != quarry.figure.mounted for hunter, quarry in pursuits
    )
    for hiding in (False, True)[: 1 + cover_matters]:
        caught = sum((chases.chance(world, *pair, hiding) for pair in pursuits), Fraction(0))
        yield (
            f"catches {float(caught):.1f} on average"
            if pursuits[1:]
            else f"{percent(caught)} to catch"
        )
