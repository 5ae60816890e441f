"""Setting a battle up, and the GM's corrections to who is in it."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.model import Id, Line, Name
from rolloff.engine.step import Step
from rolloff.errors import Illegal
from rolloff.games.censor.battle import rounds, scenario
from rolloff.games.censor.battle.scenario import Figure, Gear, Kit, Morale, State
from rolloff.games.censor.combat import deployment, dispatches, flow, grounds, muster, tokens
from rolloff.games.censor.combat.bout import Bout
from rolloff.games.censor.combat.deployment import SIDES
from rolloff.games.censor.combat.encounters import Company, Side
from rolloff.games.censor.combat.entities import PARTY, Battle, Battlefield, Token
from rolloff.games.censor.entities.effects import Effect, Fight
from rolloff.games.censor.plot import script
from rolloff.grid.ground import LARGEST

Length = Annotated[int, Field(ge=6, le=LARGEST)]


class SetUpBattle(Action):
    """Lay out a map with the whole party on it, and any `foes`. Players do not see it yet."""

    verb = "set_up_battle"
    name: Name = "The battle"
    map: Id = "open"
    width: Length = 30
    height: Length = 20
    foes: Annotated[tuple[Company, ...], Field(max_length=20)] = ()
    morale: Morale = "pride"
    ambush: Side | None = None

    def apply(self, step: Step) -> None:
        if sketch := next((kind for kind in grounds.SKETCHES if kind == self.map), None):
            rows = grounds.sketch(sketch, self.width, self.height, step.whim())
            field = Battlefield(name=grounds.SKETCHES[sketch], rows=rows)
        else:
            field = step.world.get(Battlefield, self.map)
        ambusher = SIDES[self.ambush] if self.ambush else None
        deployment.begin(step, Battle(name=self.name, morale=self.morale, ambusher=ambusher), field)
        for company in self.foes:
            deployment.bring_on(step, company)


class StageBattle(Action):
    """Lay out one of the adventure's own battles. Players do not see it yet."""

    verb = "stage_battle"
    battle: Id

    def apply(self, step: Step) -> None:
        script.happen(step, [Effect(battle=Fight(id=self.battle))])


class AddFigures(Action, Company):
    """Put one person, or `count` of a stat block, on the map."""

    verb = "add_figures"

    def apply(self, step: Step) -> None:
        was_decided = rounds.is_decided(Bout(step).field)
        deployment.bring_on(step, self)
        flow.reassess(step, was_decided)


class AdjustBattle(Action):
    """Show the map to the players before the first round, or change the morale or the ambush."""

    verb = "adjust_battle"
    shown: Literal[True] = True
    morale: Morale = "pride"
    ambush: Side | None = None

    def apply(self, step: Step) -> None:
        battle, changes = step.world.one(Battle), self.given("ambush")
        if "ambush" in self.model_fields_set:
            if battle.progress.phase != "opening":
                raise Illegal("It is too late for an ambush.")
            changes["ambusher"] = SIDES[self.ambush] if self.ambush else None
        step.world.put(battle.but(**changes))
        if changes.get("shown") and not battle.shown:
            step.tell(f"To arms: {battle.name}. Take your places.", highlight=True)
            deployment.look_about(step)
        else:
            step.confide(f"The GM adjusts {battle.name}.")


class EditFigures(Action):
    """Correct figures: stand them up, cut them down, hide them, arm them, or take them off."""

    verb = "edit_figures"
    figures: tokens.Figures
    state: State = "standing"
    side: Side = "enemy"
    gear: Kit | None = None
    give: Gear | None = None
    take: Gear | None = None
    squad: Line = ""
    hidden: bool = False
    leader: bool = False
    armed: bool = True
    prone: bool = False
    fleeing: bool = False
    hangs_back: bool = False
    remove: bool = False

    def apply(self, step: Step) -> None:
        chosen = tokens.commanded(step, self.figures)
        before, was_decided = tokens.seen(step.world), rounds.is_decided(Bout(step).field)
        changes = self.given("figures", "side", "remove", "gear", "give", "take")
        turned = {"side": SIDES[self.side]} if "side" in self.model_fields_set else {}
        edited = [self._geared(token).but(**changes).model_copy(update=turned) for token in chosen]
        edited = [each.but(hidden=False) if each.side == PARTY else each for each in edited]
        tokens.replace(step, edited, remove=self.remove)
        battle = step.world.one(Battle)
        terrain = step.world.one(Battlefield).terrain
        scenario.check_placing(terrain, [token.figure for token in battle.tokens])
        text = f"The GM corrects the battle for {dispatches.listing(chosen)}."
        tokens.tell_of_change(step, text, before)
        flow.reassess(step, was_decided)

    def _geared(self, token: Token) -> Token:
        """What the GM takes away was never there, and so is not counted as spent."""
        had = token.figure.gear
        gear = [each for each in (self.gear if self.gear is not None else had) if each != self.take]
        gear += (
            [self.give]
            if self.give and (muster.is_used_up(self.give) or self.give not in gear)
            else []
        )
        Figure.read({"at": (0, 0), "gear": gear})
        carried = Counter(token.carried) - (Counter(had) - Counter(gear))
        return token.but(gear=tuple(gear)).model_copy(update={"carried": tuple(carried.elements())})


class CallOffBattle(Action):
    """Clear the battle away, as if it had not been fought."""

    verb = "call_off_battle"

    def apply(self, step: Step) -> None:
        battle = step.world.one(Battle)
        step.tell(f"{battle.name} is called off.", tokens.audience(battle))
        tokens.clear_away(step)
