"""Letting time pass, and correcting the clock."""

from typing import Annotated

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.step import Step, refuse_if
from rolloff.engine.words import counted
from rolloff.errors import Invalid
from rolloff.games.smoke import script
from rolloff.games.smoke.entities.scenes import DAY, Clock
from rolloff.games.smoke.procedures import time
from rolloff.games.smoke.reasons import living
from rolloff.games.smoke.situation import situation


class PassTime(Action):
    """Let `hours` pass, or go on to the dawn so many `days` from now. A player asks the GM.

    Everyone rests and heals, projects advance, and the dying die at dawn.
    """

    verb = "pass_time"
    for_players = True
    hours: Annotated[int, Field(ge=0, le=240)] = 0
    days: Annotated[int, Field(ge=0, le=365)] = 0

    def apply(self, step: Step) -> None:
        if not (self.hours or self.days):
            raise Invalid("Say how many hours or days.")
        now = situation(step.world, step.seat)
        refuse_if(living.cannot_wait(now, letting_die=step.by_gm))
        span = [
            counted(number, unit)
            for number, unit in [(self.days, "day"), (self.hours, "hour")]
            if number
        ]
        clock = step.world.one(Clock)
        hours = (self.days and clock.until_dawn + DAY * (self.days - 1)) + self.hours
        hours = script.until_pressed(step.world, hours) if step.solo else hours
        until = str(Clock(now=clock.now + hours)).lower()
        if step.gm_allows(f"let {' and '.join(span)} pass, until {until}"):
            time.pass_hours(step, hours)
            script.happen(step)


class SetClock(Action):
    """Correct the day and the hour, with none of what passing time does."""

    verb = "set_clock"
    day: Annotated[int, Field(ge=1, le=9999)]
    hours_after_dawn: Annotated[int, Field(ge=0, lt=DAY)] = 0

    def apply(self, step: Step) -> None:
        clock = step.world.put(Clock(now=(self.day - 1) * DAY + self.hours_after_dawn))
        step.tell(f"The GM corrects the clock. {clock}.", style="ruling")
