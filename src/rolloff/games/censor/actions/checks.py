"""Rolling a skill."""

from typing import Annotated

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.audience import GM, Audience, Seen
from rolloff.engine.model import Id, Line
from rolloff.engine.step import Step, refuse_if
from rolloff.errors import Illegal, Invalid
from rolloff.games.censor import narration, party, reasons
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.procedures import people, prophecy, rolling
from rolloff.games.censor.procedures.rolling import Attempt, Opposition
from rolloff.games.censor.prospects import POSSIBLE
from rolloff.games.censor.rules.checks import Outcome
from rolloff.games.censor.rules.sheet import Look
from rolloff.games.censor.skills import Die, Skill

USUAL_OPPONENT = {
    Skill.IMPERSONATION: Skill.ACUITY,
    Skill.ACUITY: Skill.IMPERSONATION,
    Skill.FLUTE: Skill.ALACRITY,
    Skill.ARCHERY: Skill.ACUITY,
    Skill.HORSE_ARCHERY: Skill.ACUITY,
    Skill.ALCHEMY: Skill.ACUITY,
}


class RollCheck(Action):
    """Roll a skill against a die, or against a rival's skill. `audience` makes a Poetry contest."""

    verb = "check"
    for_players = True
    who: Id
    skill: Skill
    against: Die = Die.D4
    hidden: bool = False
    rival: Id | None = None
    rival_skill: Skill | None = None
    rival_situation: Line = ""
    audience: Die | None = None
    bonus: Annotated[int, Field(ge=-20, le=20)] = 0
    situation: Line = ""
    look: Look = "credible"
    seen: Seen = "open"
    purpose: Line = ""
    invite: bool = False

    @property
    def opposing_skill(self) -> Skill:
        return self.rival_skill or USUAL_OPPONENT.get(self.skill, self.skill)

    def apply(self, step: Step) -> None:
        who = people.own(step, self.who)
        if self.skill is Skill.PROPHECY:
            raise Illegal("Prophecy has its own risks and rewards. Use “prophesy”.")
        if self.hidden or self.rival_situation:
            step.gm_only("set a hidden die")
        rival = people.known(step, self.rival) if self.rival else None
        if rival:
            refuse_if(reasons.out_of_reach(rival))
        against = Opposition(
            self.against,
            self.hidden,
            rival,
            self.opposing_skill,
            self.rival_situation,
            self.audience,
        )
        # Rolling again and again against someone would measure their hidden die.
        if rival and against.is_hidden:
            deed = f"roll {narration.skill_of(who, self.skill)} against {against.label()}"
            if not step.gm_allows(deed):
                return
        rolling.roll(
            step,
            Attempt(
                who,
                self.skill,
                against,
                self.purpose,
                self.seen,
                self.bonus,
                self.situation,
                self.look,
                self.invite,
            ),
        )


class Prophesy(Action):
    """Read the heart of `subject`, or put a `question`. A loss is permanent Psychosis."""

    verb = "prophesy"
    for_players = True
    who: Id
    subject: Id | None = None
    question: Line = ""
    against: Die | None = None

    def apply(self, step: Step) -> None:
        seer = people.own(step, self.who)
        if bool(self.subject) == bool(self.question):
            raise Invalid("Either name someone to read, or put a question.")
        if self.against:
            step.gm_only("set the die against a prophecy")
        sheet, day = party.sheet(step.world, seer), party.today(step.world)
        refuse_if(reasons.cannot_try(seer.name, sheet, Skill.PROPHECY))
        refuse_if(reasons.cannot_prophesy(seer, day))
        subject = people.known(step, self.subject) if self.subject else None
        if subject and (subject.censor or subject.stock):
            raise Illegal(f"{subject.name} has no hidden loyalty to read.")
        die = self._difficulty(step, seer)
        if die is None:
            return
        public = seer.in_party and (subject is None or subject.met)
        purpose = f"Reading {subject.name}" if subject else f"Asking “{self.question}”"
        against = Opposition(die, hidden=subject is None)
        attempt = Attempt(seer, Skill.PROPHECY, against, purpose, "open" if public else "gm")
        if prophecy.prophesy(step, attempt) is not Outcome.WIN:
            return
        told = party.player_of(step.world, seer) if public else GM
        if subject:
            self._read(step, step.world.get(Person, subject.id), told)
        else:
            step.tell(f"A vision comes to {seer.name}, and the GM tells it.", Audience.of(GM, told))

    def _difficulty(self, step: Step, seer: Person) -> Die | None:
        """Only the GM knows how well a question's answer is guarded."""
        if step.by_gm or self.subject:
            return self.against or Die.D4
        options = {str(die): f"Against {die}" for die in POSSIBLE} | {"no": "Not now"}
        answer = step.ask(GM, f"{seer.name} would prophesy: “{self.question}”", options)
        if answer == "no":
            step.tell("The GM says not now: prophesy.", Audience.of(GM, step.seat))
            return None
        return Die(answer)

    def _read(self, step: Step, subject: Person, told: str) -> None:
        day = party.today(step.world)
        heart = narration.heart(subject, day)
        readings = subject.readings | {told: f"{heart} (read on day {day})"}
        step.world.put(people.settled(subject).but(readings=readings))
        text = f"The vision shows {subject.name}: {heart}."
        step.tell(text, Audience.of(GM, told), highlight=True)
