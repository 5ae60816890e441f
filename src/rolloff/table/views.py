"""All that one seat may know about the table, around its game's own view."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rolloff.engine.action import Offer, offer
from rolloff.engine.audience import GM
from rolloff.engine.question import Question, Waiting
from rolloff.store.history import StepName
from rolloff.story.entities import Adventure, Stage
from rolloff.table.door import Door
from rolloff.table.gallery import HandoutView, handouts_for, portraits_for
from rolloff.table.interjections import Answer, Withdraw
from rolloff.table.log import Viewer
from rolloff.table.play import Play
from rolloff.table.shared_actions import FreeRoll


@dataclass(frozen=True)
class Me:
    id: str
    name: str
    gm: bool
    real_dice: bool
    shared_screen: bool
    borrowed: bool
    host: bool  # They admit others.
    may_undo: bool
    solo: bool  # There is no GM.


@dataclass(frozen=True)
class SeatView:
    id: str
    name: str
    revoked: bool


@dataclass(frozen=True)
class QuestionView:
    id: str
    asked_of: str
    mine: bool
    may_answer: bool
    may_withdraw: bool
    prompt: str = ""
    detail: str = ""
    dice: tuple[int, ...] = ()
    options: tuple[tuple[str, str], ...] = ()
    wish: str = ""  # What this seat has asked the GM's leave for.


@dataclass(frozen=True)
class KnockView:
    id: str
    name: str
    seat: str | None  # The seat that already has this name.


@dataclass(frozen=True)
class StepView:
    step: int
    label: str


@dataclass(frozen=True)
class TableView:
    title: str
    ending: str | None
    ending_title: str
    me: Me
    notes: str
    seats: tuple[SeatView, ...]
    questions: tuple[QuestionView, ...]
    game: Any
    handouts: tuple[HandoutView, ...]
    portraits: dict[str, str]
    knocks: tuple[KnockView, ...] = ()
    undo: StepView | None = None
    redo: StepView | None = None


def table_view(play: Play, door: Door, viewer: Viewer, game: object) -> TableView:
    seat = play.seats.get(viewer.seat)
    me = Me(
        *(seat.id, seat.name, seat.id == GM, seat.real_dice, seat.shared_screen, viewer.borrowed),
        host=seat.id == play.host,
        may_undo=play.may_undo(seat.id),
        solo=play.host != GM,
    )
    return TableView(
        title=play.world.one(Adventure).title,
        ending=play.world.one(Stage).ending,
        ending_title=play.world.one(Stage).ending_title,
        me=me,
        notes="" if viewer.borrowed else seat.notes,
        seats=tuple(SeatView(s.id, s.name, s.token is None) for s in play.seats.players),
        questions=tuple(_questions(play, seat.id)),
        game=game,
        handouts=handouts_for(play.world, seat.id),
        portraits=portraits_for(play.world, game),
        knocks=tuple(_knocks(play, door)) if me.host else (),
        undo=_step(play.history.to_undo()) if me.may_undo else None,
        redo=_step(play.history.to_redo()) if me.may_undo else None,
    )


def _step(step: StepName | None) -> StepView | None:
    return StepView(*step) if step else None


def _knocks(play: Play, door: Door) -> Iterator[KnockView]:
    for knock in door.waiting:
        namesake = play.seats.named(knock.name)
        yield KnockView(knock.id, knock.name, namesake.id if namesake else None)


def _questions(play: Play, seat: str) -> Iterator[QuestionView]:
    for waiting in play.world.all(Waiting):
        asked = waiting.question
        of, may_withdraw = play.seats.get(asked.seat).name, waiting.may_withdraw(seat)
        if seat in (GM, asked.seat):
            yield QuestionView(
                waiting.id,
                of,
                mine=seat == asked.seat,
                may_answer=True,
                may_withdraw=may_withdraw,
                prompt=asked.prompt,
                detail=asked.detail,
                dice=asked.dice,
                options=tuple(asked.options.items()),
            )
        elif seat == waiting.script.seat:
            wish = _wish(asked, play.seats.get(seat).name)
            yield QuestionView(waiting.id, of, False, False, may_withdraw, wish=wish)


def _wish(asked: Question, player: str) -> str:
    """The deed put by `Step.gm_allows`, which a refusal tells too. Other prompts may be secret."""
    wants = f"{player} wants to "
    is_leave = list(asked.options) == ["yes", "no"] and asked.prompt.startswith(wants)
    return asked.prompt.removeprefix(wants).removesuffix(".") if is_leave else ""


def table_offers(view: TableView) -> Iterator[Offer]:
    for question in view.questions:
        if question.dice:
            yield offer(Answer, f"{question.prompt}: let the table roll", question=question.id)
        for value, label in question.options:
            yield offer(Answer, f"{question.prompt} {label}", question=question.id, option=value)
        if question.may_withdraw:
            yield offer(Withdraw, "Withdraw a waiting action", question=question.id)
    for sides in (4, 6, 8, 10, 12, 20):
        yield offer(FreeRoll, f"Roll a d{sides}", dice=f"d{sides}")
