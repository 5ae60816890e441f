"""Rolling a skill."""

from typing import Annotated

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.audience import Seen
from rolloff.engine.model import Id, Line
from rolloff.engine.step import Step, refuse_if
from rolloff.errors import Illegal
from rolloff.games.censor import narration, reasons
from rolloff.games.censor.procedures import people, rolling
from rolloff.games.censor.procedures.rolling import Attempt, Opposition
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
