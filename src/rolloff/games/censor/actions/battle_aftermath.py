"""The reckoning after a battle."""

from typing import Annotated

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.model import Id
from rolloff.engine.step import Step
from rolloff.errors import Illegal
from rolloff.games.censor import reasons
from rolloff.games.censor.actions.battle_phases import finished
from rolloff.games.censor.battle import harm, morale
from rolloff.games.censor.battle.field import ESCAPED
from rolloff.games.censor.combat import aftermath, flow, tokens
from rolloff.games.censor.combat.bout import Bout
from rolloff.games.censor.combat.encounters import Encounter
from rolloff.games.censor.combat.entities import FOES, PARTY, Battle, Token
from rolloff.games.censor.entities.effects import Effect
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.trackers import Cause
from rolloff.games.censor.plot import script, time
from rolloff.games.censor.procedures import doses, gear, trackers
from rolloff.games.censor.tinctures import Tincture


def _dying(step: Step, id: str) -> Token:
    battle = finished(step)
    [patient] = tokens.named(step, [id])
    if patient.figure.state != "cut_down" or not aftermath.holds_the_field(battle.tokens, PARTY):
        raise Illegal("That takes someone dying, a dose, and someone left to give it.")
    return patient


def _save(step: Step, patient: Token) -> None:
    rest = tuple(each for each in patient.figure.ailments if each != "poisoned")
    tokens.replace(step, [patient.but(state="saved", ailments=rest)])


class GiveDose(Action):
    """The party's best alchemist gives panacea to one of the dying, or an antidote for poison."""

    verb = "give_dose"
    for_solo = True
    patient: Id

    def apply(self, step: Step) -> None:
        patient = _dying(step, self.patient)
        if "petrified" in patient.figure.ailments:
            raise Illegal("No dose will help a stone.")
        if "host" in patient.figure.knacks:
            raise Illegal(f"{patient.figure.name} was killed outright.")
        if "poisoned" in patient.figure.ailments:
            gear.spend(step, Tincture.ANTIDOTE)
            _save(step, patient)
            step.tell(f"{patient.figure.name} is given an antidote, and will live.")
            return
        bout = Bout(step)
        ours = [f for f in bout.field.fighters if f.side == PARTY and morale.in_the_fight(f)]
        healer, stock = (
            max(ours, key=lambda f: f.alchemy),
            aftermath.doses_in_the_baggage(step.world),
        )
        near = (f for f in bout.field.fighters if f.side == PARTY and f.state != ESCAPED)
        if carrier := next((f for f in near if f.doses and not f.fleeing), None):
            carrier.doses -= 1
        elif stock:
            gear.use_up(step, stock[0])
        else:
            raise Illegal("That takes someone dying, a dose, and someone left to give it.")
        healer.doses += 1
        harm.heal(bout.field, healer, bout.fighter(patient))
        cost = ", but will be the weaker for it" if bout.fighter(patient).scarred else ""
        flow.conclude(step, bout, f"{patient.figure.name} will live{cost}")


class GiveCoin(Action):
    """Give a Coin of the Junction to one of the fallen. It works two times in three."""

    verb = "give_coin"
    for_solo = True
    patient: Id

    def apply(self, step: Step) -> None:
        patient = _dying(step, self.patient)
        if "ruined" in patient.figure.ailments:
            raise Illegal("There is not enough of them left. What came back would not be them.")
        gear.spend(step, Tincture.COIN)
        if doses.coin_works(step, patient.figure.name, openly=True):
            _save(step, patient)


class CloseBattle(Action):
    """Carry deaths, wounds, captives and spent gear to the campaign, and apply `resolve`."""

    verb = "close_battle"
    for_solo = True
    resolve: Annotated[tuple[Id, ...], Field(max_length=10)] = ()

    def apply(self, step: Step) -> None:
        battle = finished(step)
        encounter = step.world.find(Encounter, battle.encounter)
        step.tell(battle.name + aftermath.RECKONING)
        bloody = aftermath.settle(step, battle)
        for id in dict.fromkeys(self.resolve):
            if id not in aftermath.RESOLVE_CAUSES:
                raise Illegal("That is not something that a battle does to Resolve.")
            cause = step.world.get(Cause, id)
            whole = encounter.part_of if encounter and cause.once_per else ""
            if whole and not reasons.cannot_apply(step.world, cause, whole):
                trackers.apply(step, cause, whole)
            elif not whole:
                trackers.shift(step, "resolve", int(cause.by), cause.label)
        tokens.clear_away(step)
        sprung = (step.world.get(Fetish, laid.fetish) for laid in battle.traps if laid.sprung)
        script.happen(step, [effect for fetish in sprung for effect in fetish.then])
        if encounter:
            script.happen(step, _consequences(encounter, battle, bloody))
        if step.solo and not aftermath.is_victory(battle):
            time.spend(step, 1)  # House rule: a defeat cannot be tried again at once.


def _consequences(encounter: Encounter, battle: Battle, bloody: bool) -> list[Effect]:
    foes = (token for token in battle.tokens if token.side == FOES)
    gone = {t.person or t.stock for t in foes if aftermath.fate_of(t, battle) == "escaped"}
    return [
        *(encounter.bloody if bloody else ()),
        *(effect for each in encounter.foes if each.person in gone for effect in each.if_escaped),
        *(encounter.won if aftermath.is_victory(battle) else encounter.lost),
    ]
