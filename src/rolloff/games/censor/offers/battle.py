"""What a seat may do in a battle. Moves and targets are asked for one figure at a time."""

from collections import defaultdict
from collections.abc import Iterator
from typing import get_args

from rolloff.engine.action import Offer, offer
from rolloff.games.censor.actions import (
    battle_aftermath,
    battle_orders,
    battle_phases,
    battle_setup,
)
from rolloff.games.censor.battle.scenario import Stance
from rolloff.games.censor.combat import aftermath
from rolloff.games.censor.views import hazards
from rolloff.games.censor.views.battle import BattleView, FigureView
from rolloff.games.censor.views.whole import View


def squads(view: View) -> dict[tuple[int, str, str], list[FigureView]]:
    """The standing figures that this seat orders, by side, commander and squad."""
    found = defaultdict(list)
    for figure in view.battle.figures if view.battle else ():
        if figure.state == "standing" and (view.gm or figure.seat == view.seat):
            found[figure.side, figure.seat, figure.squad or figure.name].append(figure)
    return dict(sorted(found.items()))


def offers(view: View) -> Iterator[Offer]:
    battle = view.battle
    if battle and view.gm:
        yield from _phases(battle) if battle.phase != "over" else ()
    yield from _aftermath(battle) if battle else ()
    for (*_, name), members in squads(view).items() if battle and battle.phase != "over" else ():
        for stance in get_args(Stance):
            if any(each.stance != stance for each in members):
                ids = [each.id for each in members]
                yield offer(
                    battle_orders.SetStance, f"{name}: {stance}", figures=ids, stance=stance
                )


def cannot_begin(battle: BattleView) -> str:
    sides = (side for side, figure in battle.position.figures if aftermath.can_fight(figure))
    lacking = battle.phase == "opening" and len(set(sides)) < 2
    return "Each side needs someone on the map who can fight." if lacking else ""


def _phases(battle: BattleView) -> Iterator[Offer]:
    reason = cannot_begin(battle)
    now = {"round": battle.round, "phase": battle.phase}
    yield offer(battle_phases.PlayPhase, f"Play the phase. {battle.title}", reason, **now)
    for span, words in [("round", "this round"), ("rest", "the rest of the battle")]:
        yield offer(battle_phases.Automate, f"Play {words} automatically", reason, span=span)
    if battle.phase == "opening":
        yield offer(battle_setup.CallOffBattle, "Call the battle off")


def _aftermath(battle: BattleView) -> Iterator[Offer]:
    if reckoning := battle.reckoning:
        for figure in battle.figures:
            if figure.id in reckoning.for_a_coin:
                yield offer(
                    battle_aftermath.GiveCoin,
                    f"Give {figure.name} the Coin",
                    "",
                    hazards.COIN,
                    patient=figure.id,
                )
            if figure.id in reckoning.for_a_dose:
                yield offer(
                    battle_aftermath.GiveDose, f"Give {figure.name} a dose", patient=figure.id
                )
        if reckoning.can_chase:
            yield offer(battle_phases.Chase, "Give chase")
        suggested = [cause.id for cause, earned in reckoning.resolve if earned]
        yield offer(battle_aftermath.CloseBattle, "Close the battle", resolve=suggested)
