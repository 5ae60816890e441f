"""Actions upon other actions: answering, withdrawing and overruling."""

from abc import abstractmethod
from typing import Annotated

from pydantic import Field

from rolloff.dice import sources
from rolloff.engine.action import Request
from rolloff.engine.audience import GM, Audience
from rolloff.engine.log import Entry, Result
from rolloff.engine.model import Line
from rolloff.engine.question import Question, Script, Waiting
from rolloff.engine.step import Step
from rolloff.engine.world import World, no_such
from rolloff.errors import Illegal, Invalid, NotYours, Refused
from rolloff.table.log import Viewer
from rolloff.table.play import Outcome, Play


class Interjection(Request):
    @abstractmethod
    def perform(self, play: Play, seat: str) -> Outcome: ...

    @property
    def command(self) -> str:
        return f"{self.verb} {self.model_dump_json()}"


def _take_up(play: Play, id: str, seat: str) -> tuple[Waiting, World]:
    """An open question that the seat knows of, and the world without it."""
    waiting = play.world.get(Waiting, id)
    if seat not in (GM, waiting.question.seat, waiting.script.seat):
        raise no_such(Waiting)
    return waiting, play.world_with({id: None})


class Answer(Interjection):
    """Answer an open question. With neither `faces` nor `option`, the table rolls or decides."""

    verb = "answer"
    for_players = True
    question: Line
    faces: Annotated[tuple[Annotated[int, Field(strict=True)], ...], Field(max_length=200)] = ()
    option: Line = ""

    def perform(self, play: Play, seat: str) -> Outcome:
        waiting, world = _take_up(play, self.question, seat)
        question, script = waiting.question, waiting.script
        if seat not in (GM, question.seat):
            raise NotYours("That question is for someone else.")
        self._check_against(question)
        dice = play.dice_for(self.command)
        if question.dice:
            faces = {question.key: self.faces or sources.throw(dice, question.dice)}
            real = (question.key,) if self.faces else ()
            more = {"faces": script.faces | faces, "real": script.real + real}
        else:
            more = {"answers": script.answers | {question.key: self.option or question.default}}
        try:
            return play.run(world, script.model_copy(update=more), self.command, dice)
        except Refused as refusal:
            step = Step(world, script, play.setting(dice))
            step.tell(f"The moment has passed. {refusal}", Audience.of(GM, script.seat))
            if seat not in (GM, script.seat):  # The reason may be the GM's secret.
                step.tell("The moment for that has passed.", Audience.of(seat))
            return play.commit(step, script, self.command)

    def _check_against(self, question: Question) -> None:
        if self.option and self.option not in question.options:
            raise Invalid("That is not one of the answers on offer.")
        if self.faces and len(self.faces) != len(question.dice):
            raise Invalid(f"Give one face for each die: {len(question.dice)} in all.")
        for face, sides in zip(self.faces, question.dice, strict=False):
            if not 1 <= face <= sides:
                raise Invalid(f"A d{sides} shows 1 to {sides}, not {face}.")


class Withdraw(Interjection):
    """Call off an action that is waiting on a question."""

    verb = "withdraw"
    for_players = True
    question: Line

    def perform(self, play: Play, seat: str) -> Outcome:
        waiting, world = _take_up(play, self.question, seat)
        if not waiting.may_withdraw(seat):
            raise NotYours("Only the GM can withdraw that now.")
        step = Step(world, waiting.script, play.setting(sources.secure()))
        label = f"Withdrawing: {waiting.question.prompt}"
        return play.commit(step, waiting.script, self.command, label)


class Overrule(Interjection):
    """Change what the dice decided on a line of the log, and with it the consequences."""

    verb = "overrule"
    line: Line
    value: Line

    def perform(self, play: Play, seat: str) -> Outcome:
        row = play.log.find(Viewer(seat), self.line)
        result = Entry.model_validate_json(row.data).result
        if row.step is None or result is None:
            raise Illegal("The dice decided nothing on that line.")
        if not result.allows(self.value):
            raise Invalid("The dice could not have given that result.")
        steps, saved = play.history.rulings_on(row.step)
        script = Script.model_validate_json(saved)
        script = script.model_copy(update={"rulings": script.rulings | {result.key: self.value}})
        setting = play.setting(play.dice_for(self.command), may_ask=False)
        audience = Audience.of(*result.known_to)

        lifted = play.history.without(steps, ignoring=f"{Waiting.kind}-")
        if lifted is not None:
            step = Step(play.world_with(lifted), script, setting)
            self._announce(step, result, audience)
            try:
                play.perform(step, script)
            except Refused:
                pass  # The action no longer fits the world, so it cannot be played again.
            else:
                return self._supersede(play, step, script, steps)
        step = Step(play.world, script, setting)
        self._announce(step, result, audience)
        step.confide("Later play has built on that roll, so correct its consequences by hand.")
        return play.commit(step, script, self.command)

    def _supersede(self, play: Play, step: Step, script: Script, steps: list[int]) -> Outcome:
        """Lines that still hold are not said again, which could give a secret roll away."""
        outdated = []
        for row, said in play.log.standing(steps):
            again = (
                e for e in step.entries[1:] if (str(e[0]), e[1].text) == (row.audience, said.text)
            )
            if repeat := next(again, None):
                step.entries.remove(repeat)
            else:
                outdated.append(row)
        outcome = play.commit(step, script, self.command, overrules=steps[0])
        play.log.strike(outdated, by=outcome.rows[0].step or 0)
        return outcome

    def _announce(self, step: Step, result: Result, audience: Audience) -> None:
        text = f"The GM overrules the dice on {result.subject}: {result.words_for(self.value)}."
        step.tell(text, audience, style="ruling")


INTERJECTIONS: tuple[type[Interjection], ...] = (Answer, Withdraw, Overrule)
