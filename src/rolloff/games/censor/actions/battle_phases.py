"""Moving a battle on, which is for the GM where there is one."""

from typing import Annotated, Literal

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.step import Step
from rolloff.errors import Illegal
from rolloff.games.censor.actions.battle_orders import Spot
from rolloff.games.censor.battle import blasts, morale
from rolloff.games.censor.battle.deploy import half_squares_in
from rolloff.games.censor.battle.field import OVER
from rolloff.games.censor.battle.scenario import Phase
from rolloff.games.censor.combat import aftermath, chases, dispatches, flow, tokens
from rolloff.games.censor.combat.bout import Bout
from rolloff.games.censor.combat.deployment import SIDES
from rolloff.games.censor.combat.encounters import Side
from rolloff.games.censor.combat.entities import FOES, PARTY, Battle, Battlefield
from rolloff.games.censor.skills import Die
from rolloff.grid import ground
from rolloff.grid.terrain import SOLID

FOR_GOOD = 1_000_000


def _under_way(step: Step) -> Battle:
    """The battle, which is shown to the players from its first roll."""
    battle = step.world.one(Battle)
    if battle.progress.phase == "over":
        raise Illegal("The battle is over.")
    if battle.progress.phase == "opening":
        if not all(aftermath.holds_the_field(battle.tokens, side) for side in (PARTY, FOES)):
            raise Illegal("Each side needs someone on the map who can fight.")
        if not battle.shown:
            step.tell(f"To arms: {battle.name}.", highlight=True)
    return step.world.put(battle.but(shown=True))


def finished(step: Step) -> Battle:
    battle = step.world.one(Battle)
    if battle.progress.phase != "over":
        raise Illegal("The battle is not over yet.")
    return battle


class PlayPhase(Action):
    """Carry out this phase with the orders given, and tactics for the rest.

    With `round` and `phase`, only if the battle is still there.
    """

    verb = "play_phase"
    for_solo = True
    round: int | None = None
    phase: Phase | None = None
    move_the_rest: bool = True

    def apply(self, step: Step) -> None:
        now = _under_way(step).progress
        if self.round not in (None, now.round) or self.phase not in (None, now.phase):
            raise Illegal("That phase has already been played.")
        flow.play_on(step, True, self.move_the_rest)


class Automate(Action):
    """Let a side, or both, play itself for this round or the rest of the battle, or stop that."""

    verb = "automate"
    for_solo = True
    side: Side | Literal["both"] = "both"
    span: Literal["off", "round", "rest"]

    def apply(self, step: Step) -> None:
        battle = step.world.one(Battle)
        until = {"off": -1, "round": max(1, battle.progress.round), "rest": FOR_GOOD}[self.span]
        automatic = [
            until if self.side in (side, "both") else battle.automatic[n]
            for side, n in SIDES.items()
        ]
        step.world.put(battle.but(automatic=tuple(automatic)))
        who = "Both sides" if self.side == "both" else f"The {self.side}"
        words = {"off": "by hand", "round": "automatic this round", "rest": "automatic from now on"}
        step.confide(f"{who}: {words[self.span]}.")
        opening = battle.progress.phase == "opening"
        if self.span != "off" and (self.side == "both" or not opening):
            _under_way(step)
            flow.play_on(step, first_by_hand=opening)


class AreaAttack(Action):
    """Attack everyone within `feet` of a square, and perhaps leave it burning."""

    verb = "area_attack"
    at: Spot
    die: Die = Die.D8
    feet: Annotated[int, Field(ge=0, le=120)] = 10
    burns: bool = False

    def apply(self, step: Step) -> None:
        if step.world.one(Battlefield).terrain.square(self.at) == SOLID or self.die is Die.NONE:
            raise Illegal("A blast needs a die, and an open square on the map.")
        bout = Bout(step)
        cell = ground.cell_at(bout.field, *self.at)
        blasts.area_attack(bout.field, cell, half_squares_in(self.feet), self.die.sides, self.burns)
        flow.conclude(step, bout, f"A {self.die} blast")


class CheckMorale(Action):
    """Make the enemy check morale now, whether or not a trigger has come."""

    verb = "check_morale"

    def apply(self, step: Step) -> None:
        battle = step.world.one(Battle)
        if battle.morale == "none" or battle.progress.phase in ("opening", "over"):
            raise Illegal("That takes a battle under way, and a morale system.")
        bout = Bout(step)
        morale.check(bout.field, FOES)
        flow.conclude(step, bout, "Morale")


class StopFighting(Action):
    """End the battle where it stands, as for a truce, and go to its aftermath."""

    verb = "stop_fighting"

    def apply(self, step: Step) -> None:
        _under_way(step)
        bout = Bout(step)
        bout.field.phase = OVER
        bout.finish()
        flow.announce_end(step, bout.field)


class Chase(Action):
    """Run down those who got away, one pursuer to each. `hiding` is for runners who found cover."""

    verb = "chase"
    for_solo = True
    hiding: bool = False

    def apply(self, step: Step) -> None:
        pairs = chases.pairs(finished(step).tokens)
        if not pairs:
            raise Illegal("There is nobody left whom anyone could catch.")
        caught = [
            quarry for hunter, quarry in pairs if chases.catches(step, hunter, quarry, self.hiding)
        ]
        gone = [quarry for _, quarry in pairs if quarry not in caught]
        tokens.replace(step, [hunter.model_copy(update={"chased": True}) for hunter, _ in pairs])
        for state, runners, words in [
            ("captured", caught, "Run down"),
            ("escaped", gone, "Got clear"),
        ]:
            tokens.replace(
                step, [t.but(state=state).model_copy(update={"chased": True}) for t in runners]
            )
            if runners:
                step.tell(f"{words}: {dispatches.listing(runners)}.")
