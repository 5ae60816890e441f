"""The clock, Sentiment and Resolve."""

from typing import Annotated

from pydantic import Field

from rolloff.dice import notation
from rolloff.engine.action import Action
from rolloff.engine.audience import GM
from rolloff.engine.model import Id, Line, Name
from rolloff.engine.step import Step, refuse_if
from rolloff.errors import Illegal, Invalid
from rolloff.games.censor import party, reasons
from rolloff.games.censor.entities.trackers import Cause, Track, TrackName
from rolloff.games.censor.procedures import people, rolling, story, time, trackers
from rolloff.games.censor.procedures.rolling import Attempt, Opposition
from rolloff.games.censor.rules.checks import Outcome
from rolloff.games.censor.skills import Skill
from rolloff.story.conditions import allows
from rolloff.story.entities import Flag


class PassTime(Action):
    """Let watches pass, three to a day. Each dawn does its work."""

    verb = "pass_time"
    watches: Annotated[int, Field(ge=1, le=90)] = 1

    def apply(self, step: Step) -> None:
        time.advance(step, self.watches)
        story.close_finished_scenes(step)


class ShiftTrack(Action):
    """Raise or lower Sentiment or Resolve for any reason. A secret cause is kept from players."""

    verb = "shift"
    track: TrackName
    by: Annotated[int, Field(ge=-100, le=100)]
    cause: Name = "The GM’s judgment"
    secret: bool = False

    def apply(self, step: Step) -> None:
        trackers.shift(step, self.track, self.by, self.cause, secret=self.secret)


class ApplyCause(Action):
    """Apply a listed cause, within its limit. `which` names the temple or battle; `who` rolls."""

    verb = "apply_cause"
    cause: Id
    which: Line = ""
    who: Id | None = None

    def apply(self, step: Step) -> None:
        cause = step.world.get(Cause, self.cause)
        if not allows(cause.when, party.Facts(step.world)):
            raise Illegal("That cause does not apply now.")
        if cause.once_per and not self.which:
            raise Invalid(f"Name the {cause.once_per}: this counts once for each.")
        which = self.which if cause.once_per else ""
        refuse_if(reasons.cannot_apply(step.world, cause, which))
        if cause.skill and not self._earned(step, cause, cause.skill):
            return
        formula = notation.parse(cause.by)
        throw = step.roll(formula, cause.label, by=GM)
        result = step.settle_total(throw, formula)
        by = int(result.value)
        if cause.floor is not None:
            track = step.world.get(Track, cause.track)
            step.world.put(track.but(least=cause.floor))
        if cause.sets:
            step.world.put(step.world.get(Flag, cause.sets).but(value=True))
        trackers.count(step, cause, which)
        label = f"{cause.label} ({which})" if which else cause.label
        trackers.shift(step, cause.track, by, label, throw, result=result if throw.faces else None)
        story.close_finished_scenes(step)

    def _earned(self, step: Step, cause: Cause, skill: Skill) -> bool:
        """A match may be tried again; a loss uses the chance up."""
        if self.who is None:
            raise Invalid(f"Say who rolls {skill.label}.")
        who = people.own_member(step, self.who)
        result = rolling.roll(step, Attempt(who, skill, Opposition(cause.against), cause.label))
        if result is Outcome.LOSE and cause.every:
            trackers.count(step, cause)
        return result is Outcome.WIN
