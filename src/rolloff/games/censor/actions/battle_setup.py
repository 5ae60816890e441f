"""Setting a battle up, and the GM's corrections to who is in it."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from rolloff.dice import notation
from rolloff.engine.action import Action
from rolloff.engine.audience import GM
from rolloff.engine.model import Id, Line, Model, Name, Roll
from rolloff.engine.step import Step, refuse_if
from rolloff.errors import Illegal
from rolloff.games.censor import reasons
from rolloff.games.censor.battle import rounds, scenario
from rolloff.games.censor.battle.field import MOST_FIGHTERS
from rolloff.games.censor.battle.scenario import Gear, Morale, Stance, State
from rolloff.games.censor.combat import dispatches, flow, grounds, muster, tokens
from rolloff.games.censor.combat.bout import Bout
from rolloff.games.censor.combat.entities import FOES, PARTY, Battle, Battlefield, Token
from rolloff.games.censor.data.conditions import CAPTIVE
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.procedures import story
from rolloff.grid.ground import LARGEST

Side = Literal["party", "enemy"]
SIDES: dict[Side, Literal[0, 1]] = {"party": PARTY, "enemy": FOES}
Length = Annotated[int, Field(ge=6, le=LARGEST)]


class Company(Model):
    """One person, or `count` of a stat block, such as 3d8."""

    person: Id
    count: Roll = "1"
    side: Side = "enemy"
    bows: Literal["by_skill", "all", "none"] = "by_skill"
    horses: bool = False
    hidden: bool = False
    leader: bool = False
    stance: Stance | None = None
    squad: Line = ""

    def muster(self, step: Step) -> None:
        battle, person = step.world.one(Battle), step.world.get(Person, self.person)
        refuse_if(reasons.out_of_reach(person))
        if any(token.person == person.id for token in battle.tokens):
            raise Illegal(f"{person.name} is already on the map.")
        formula = notation.parse(self.count if person.stock else "1")
        throw = step.roll(formula, f"the number of {(person.plural or person.name).lower()}", by=GM)
        if not 0 <= throw.total <= MOST_FIGHTERS - len(battle.tokens):
            raise Illegal(f"A battle holds from 0 to {MOST_FIGHTERS} fighters.")
        new = [self._token(step, person) for _ in range(throw.total)]
        tokens.add(step, new)
        step.confide(f"On the map: {dispatches.listing(new) or 'nobody'}.", throw)
        if not person.stock and SIDES[self.side] == PARTY:
            story.reveal(step, person.id)

    def _token(self, step: Step, person: Person) -> Token:
        side = SIDES[self.side]
        token = tokens.token_for(step, person, side)
        gear = [each for each in token.figure.gear if each != "bow" or self.bows == "by_skill"]
        gear += ["bow"] if self.bows == "all" else []
        gear += ["horse"] if self.horses and "horse" not in gear else []
        return token.but(
            gear=tuple(gear),
            hidden=self.hidden and side == FOES,
            leader=self.leader or person.censor,
            stance=self.stance,
            squad=self.squad or token.figure.squad or token.plural,
        )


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
        if step.world.find(Battle, Battle.kind):
            raise Illegal("A battle is already on. Finish it, or call it off, first.")
        sketch = next((kind for kind in grounds.SKETCHES if kind == self.map), None)
        if sketch:
            rows = grounds.sketch(sketch, self.width, self.height, step.whim())
            step.world.put(Battlefield(name=grounds.SKETCHES[sketch], rows=rows))
        else:
            step.world.put(step.world.get(Battlefield, self.map).but(id=Battlefield.kind))
        ambusher = SIDES[self.ambush] if self.ambush else None
        step.world.put(Battle(name=self.name, morale=self.morale, ambusher=ambusher))
        step.confide(f"The GM sets up a battle: {self.name}.")
        free = (p for p in step.world.all(Person) if p.in_party and CAPTIVE not in p.conditions)
        ours = [tokens.token_for(step, person, PARTY) for person in free]
        led = sorted(
            (t for t in ours if not t.figure.leader), key=lambda t: (t.figure.squad, t.figure.name)
        )
        leaders = [token for token in ours if token.figure.leader]
        tokens.add(step, [*led[: len(led) // 2], *leaders, *led[len(led) // 2 :]])
        for company in self.foes:
            company.muster(step)


class AddFigures(Action, Company):
    """Put one person, or `count` of a stat block, on the map."""

    verb = "add_figures"

    def apply(self, step: Step) -> None:
        was_decided = rounds.is_decided(Bout(step).field)
        self.muster(step)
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
        else:
            step.confide(f"The GM adjusts {battle.name}.")


class EditFigures(Action):
    """Correct figures: stand them up, cut them down, hide them, arm them, or take them off."""

    verb = "edit_figures"
    figures: tokens.Figures
    state: State = "standing"
    side: Side = "enemy"
    gear: Annotated[tuple[Gear, ...], Field(max_length=40)] | None = None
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
            if self.give and (self.give in muster.SPENT or self.give not in gear)
            else []
        )
        carried = Counter(token.carried) - (Counter(had) - Counter(gear))
        return token.but(gear=tuple(gear[:40])).model_copy(
            update={"carried": tuple(carried.elements())}
        )


class CallOffBattle(Action):
    """Clear the battle away, as if it had not been fought."""

    verb = "call_off_battle"

    def apply(self, step: Step) -> None:
        battle = step.world.one(Battle)
        step.tell(f"{battle.name} is called off.", tokens.audience(battle))
        tokens.clear_away(step)
