"""What a fighter can do with a turn."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.model import Id
from rolloff.engine.step import Step, refuse_if
from rolloff.errors import Illegal
from rolloff.games.smoke import party
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.fights import MOST_FIGHTERS, Fight, Fighter
from rolloff.games.smoke.procedures import exchanges, harm, rolling, turns
from rolloff.games.smoke.reasons import fighting
from rolloff.games.smoke.rules import melee
from rolloff.games.smoke.situation import Situation, situation


@dataclass(frozen=True)
class Moment:
    """The fight as the acting seat sees it."""

    now: Situation
    fight: Fight
    fighter: Fighter
    name: str


class Turn(Action):
    for_players = True
    who: Id

    def apply(self, step: Step) -> None:
        person, now = party.own(step, self.who), situation(step.world, step.seat)
        if now.fight is None:
            raise Illegal("There is no fight.")
        moment = Moment(now, now.fight, now.fight.fighter(person.id), person.name)
        if moment.fighter.hidden and not isinstance(self, Shoot):
            raise Illegal(f"{person.name} is hidden, and can only shoot or attack.")
        self.take(step, moment)

    @abstractmethod
    def take(self, step: Step, at: Moment) -> None: ...

    def _face_them(self, step: Step, at: Moment, deed: str, defending: bool) -> None:
        """One exchange with all who can reach them. Their turn ends first, with its Opportunity."""
        foes = at.fight.locked_with(self.who)
        foes = foes[:1] if at.fighter.narrows else foes
        turns.spend(step, self.who)
        if foes:
            deed = f"{at.name} {deed} {turns.names(step, foes)}"
            exchanges.exchange(step, [self.who], foes, deed, [self.who] * defending)


class Strike(Turn):
    """Fight an exchange with `target`, and with all who are on you. Waiting friends join in."""

    verb = "strike"
    target: Id

    def take(self, step: Step, at: Moment) -> None:
        refuse_if(
            fighting.cannot_strike(at.now, at.fight, at.fighter, at.fight.fighter(self.target))
        )
        exchanges.lock(step, self.who, self.target)
        ours, theirs = melee.sides(turns.current(step), self.who, self.target)
        for id in ours:
            turns.spend(step, id)
        verb = "fight" if ours[1:] else "fights"
        deed = f"{turns.names(step, ours)} {verb} {turns.names(step, theirs)}"
        exchanges.exchange(step, ours, theirs, deed)


class CloseIn(Turn):
    """Engage a foe and keep your token, so as to roll together with the next friend to strike."""

    verb = "close_in"
    target: Id

    def take(self, step: Step, at: Moment) -> None:
        refuse_if(
            fighting.cannot_close_in(at.now, at.fight, at.fighter, at.fight.fighter(self.target))
        )
        exchanges.lock(step, self.who, self.target)
        fight = turns.current(step).changing(self.who, waiting=True)
        step.world.put(fight.but(queue=tuple(id for id in fight.queue if id != self.who)))
        step.tell(
            f"{at.name} closes in on {turns.names(step, [self.target])}, and waits for a friend."
        )


class Shoot(Turn):
    """Shoot or throw, against the target's Dodging. Someone hidden rolls alone."""

    verb = "shoot"
    target: Id

    def take(self, step: Step, at: Moment) -> None:
        refuse_if(
            fighting.cannot_shoot(at.now, at.fight, at.fighter, at.fight.fighter(self.target))
        )
        turns.spend(step, self.who)
        exchanges.shoot(step, self.who, self.target)
        target = turns.current(step).fighter(self.target)
        if target.side == "party" and target.token and not target.out:
            turns.force(step, target.id)


class Hold(Turn):
    """Catch your breath, or do something that takes no rule. In melee you only defend."""

    verb = "hold"

    def take(self, step: Step, at: Moment) -> None:
        refuse_if(fighting.cannot_hold(at.now, at.fight, at.fighter))
        self._face_them(step, at, "defends against", defending=True)
        if not at.fight.locked_with(self.who):
            step.tell(f"{at.name} ends the turn, and catches a breath.")
        harm.tire(step, self.who, -at.now.tables.number("stamina to catch breath"))


class Retreat(Turn):
    """Give ground while fighting on. It reaches the chokepoint, if there is one."""

    verb = "retreat"

    def take(self, step: Step, at: Moment) -> None:
        refuse_if(fighting.cannot_retreat(at.now, at.fight, at.fighter))
        self._face_them(step, at, "makes a fighting retreat from", defending=False)
        fight = turns.current(step)
        if fight.chokepoint and not (at.fighter.narrows or fight.fighter(self.who).out):
            step.world.put(fight.changing(self.who, narrows=True))
            step.tell(f"{at.name} reaches {fight.chokepoint}, where they come on one at a time.")


class Disengage(Turn):
    """Step out of melee, after a won exchange or with a Silver Opportunity."""

    verb = "disengage"

    def take(self, step: Step, at: Moment) -> None:
        refuse_if(fighting.cannot_disengage(at.now, at.fight, at.fighter))
        turns.spend(step, self.who)
        step.world.put(turns.current(step).freeing(self.who).changing(self.who, ahead=False))
        step.tell(f"{at.name} takes the opening, and disengages.")


class Recover(Turn):
    """Get up, and pick up a dropped weapon. In melee it takes an opening."""

    verb = "recover"

    def take(self, step: Step, at: Moment) -> None:
        refuse_if(fighting.cannot_recover(at.now, at.fight, at.fighter))
        turns.spend(step, self.who)
        step.world.put(turns.current(step).changing(self.who, prone=False, dropped=(), ahead=False))
        step.tell(f"{at.name} {'recovers their weapon' if at.fighter.dropped else 'gets up'}.")


class Flee(Turn):
    """Leave the fight. With no opening, you first suffer an exchange and deal nothing."""

    verb = "flee"

    def take(self, step: Step, at: Moment) -> None:
        refuse_if(fighting.cannot_hold(at.now, at.fight, at.fighter))
        if fighting.flight_is_safe(at.now, at.fight, at.fighter):
            harm.tire(step, self.who, at.now.tables.number("sprint"))
        else:
            self._face_them(step, at, "turns and runs from", defending=True)
            exchanges.settle_for_damage(step)
        if not turns.current(step).fighter(self.who).out:
            harm.take_out(step, self.who, "fled")
            struck = bool(step.world.get(Character, self.who).blows)
            step.tell(f"{at.name} gets away{', unless that blow fells them' * struck}.")


class Surrender(Turn):
    """Give up. It takes no turn and no roll."""

    verb = "surrender"

    def take(self, step: Step, at: Moment) -> None:
        refuse_if(fighting.is_out(at.now, at.fighter) or fighting.must_wait(at.now, at.fight, ()))
        harm.take_out(step, self.who, "surrendered")
        step.tell(f"{at.name} surrenders.")


class Spot(Turn):
    """Spend the turn looking for hidden foes. Finding none reads the same as there being none."""

    verb = "spot"

    def take(self, step: Step, at: Moment) -> None:
        refuse_if(fighting.cannot_spot(at.now, at.fight, at.fighter))
        turns.spend(step, self.who)
        mine = rolling.roll(step, step.world.get(Character, self.who), "searching")
        rolling.tell(step, f"{at.name} looks for anyone hidden.", [mine])
        for foe in (each for each in turns.current(step).standing("foes") if each.hidden):
            theirs = rolling.roll(step, step.world.get(Character, foe.id), "hiding")
            result = rolling.outcome(step, f"{at.name}’s search", mine.total - theirs.total)
            score = f"{rolling.score(mine.total, theirs.total)}: {rolling.OUTCOMES[result.value]}"
            step.confide(
                f"Against {turns.names(step, [foe.id])}, {score}.", theirs.throw, result=result
            )
            if result.value == "win":
                turns.unveil(step, foe.id)


class Attack(Action):
    """Set foes on one of the party, whose turn it then is. With no token, they can only defend."""

    verb = "attack"
    attackers: Annotated[tuple[Id, ...], Field(min_length=1, max_length=MOST_FIGHTERS)]
    target: Id

    def apply(self, step: Step) -> None:
        now, fight = situation(step.world, step.seat), turns.current(step)
        target, attackers = fight.fighter(self.target), list(dict.fromkeys(self.attackers))
        refuse_if(fighting.cannot_attack(now, fight, [*map(fight.fighter, attackers)], target))
        for id in attackers:
            turns.unveil(step, id)
            exchanges.lock(step, id, target.id)
        name, on_them = turns.names(step, [target.id]), turns.current(step).locked_with(target.id)
        foes = attackers[:1] if target.narrows else on_them
        if target.token:
            turns.force(step, target.id)
            verb = "set on" if attackers[1:] else "sets on"
            turn = ", whose turn it is" * (not step.solo)  # The referee sets on several at once.
            step.tell(f"{turns.names(step, attackers)} {verb} {name}{turn}.")
        else:
            deed = f"{name}, with no token, defends against {turns.names(step, foes)}"
            exchanges.exchange(step, [target.id], foes, deed, defending=[target.id])
