"""The GM moving a battle on, and closing it."""

from typing import Annotated, Literal

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.model import Id
from rolloff.engine.step import Step
from rolloff.errors import Illegal
from rolloff.games.censor.actions.battle_orders import Spot
from rolloff.games.censor.actions.battle_setup import SIDES, Side
from rolloff.games.censor.battle import blasts, harm, morale
from rolloff.games.censor.battle.field import OVER
from rolloff.games.censor.battle.scenario import Phase
from rolloff.games.censor.combat import aftermath, chases, dispatches, flow, tokens
from rolloff.games.censor.combat.bout import Bout
from rolloff.games.censor.combat.entities import FOES, PARTY, Battle, Battlefield
from rolloff.games.censor.entities.trackers import Cause
from rolloff.games.censor.procedures import trackers
from rolloff.games.censor.skills import Die
from rolloff.grid import ground
from rolloff.grid.terrain import SOLID

FOR_GOOD = 1_000_000


def half_squares_in(feet: int) -> int:
    return feet * 2 // 5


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


def _finished(step: Step) -> Battle:
    battle = step.world.one(Battle)
    if battle.progress.phase != "over":
        raise Illegal("The battle is not over yet.")
    return battle


class PlayPhase(Action):
    """Carry out this phase with the orders given, and tactics for the rest.

    With `round` and `phase`, only if the battle is still there.
    """

    verb = "play_phase"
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
    hiding: bool = False

    def apply(self, step: Step) -> None:
        pairs = chases.pairs(_finished(step).tokens)
        if not pairs:
            raise Illegal("There is nobody left whom anyone could catch.")
        caught = [
            quarry for hunter, quarry in pairs if chases.catches(step, hunter, quarry, self.hiding)
        ]
        gone = [quarry for _, quarry in pairs if quarry not in caught]
        for state, runners, words in [
            ("captured", caught, "Run down"),
            ("escaped", gone, "Got clear"),
        ]:
            tokens.replace(
                step, [t.but(state=state).model_copy(update={"chased": True}) for t in runners]
            )
            if runners:
                step.tell(f"{words}: {dispatches.listing(runners)}.")


class GiveDose(Action):
    """After the battle, the party's best alchemist spends a dose of panacea on one of the dying."""

    verb = "give_dose"
    patient: Id

    def apply(self, step: Step) -> None:
        _finished(step)
        [patient], bout = tokens.named(step, [self.patient]), Bout(step)
        ours = [f for f in bout.field.fighters if f.side == PARTY and morale.in_the_fight(f)]
        carrier = next((f for f in ours if f.doses), None)
        stock = aftermath.doses_in_the_baggage(step.world)
        if patient.figure.state != "cut_down" or not ours or not (carrier or stock):
            raise Illegal("That takes someone dying, a dose, and someone left to give it.")
        healer = max(ours, key=lambda f: f.alchemy)
        if carrier:
            carrier.doses -= 1
        else:
            step.world.put(stock[0].but(quantity=stock[0].quantity - 1))
        healer.doses += 1
        harm.heal(bout.field, healer, bout.fighter(patient))
        cost = ", but will be the weaker for it" if bout.fighter(patient).scarred else ""
        flow.conclude(step, bout, f"{patient.figure.name} will live{cost}")


class CloseBattle(Action):
    """Carry deaths, wounds, captives and spent gear to the campaign, and apply `resolve`."""

    verb = "close_battle"
    resolve: Annotated[tuple[Id, ...], Field(max_length=10)] = ()

    def apply(self, step: Step) -> None:
        battle = _finished(step)
        step.tell(f"The reckoning for {battle.name}.")
        aftermath.settle(step, battle)
        for id in dict.fromkeys(self.resolve):
            if id not in aftermath.RESOLVE_CAUSES:
                raise Illegal("That is not something that a battle does to Resolve.")
            cause = step.world.get(Cause, id)
            trackers.shift(step, "resolve", int(cause.by), cause.label)
        tokens.clear_away(step)
