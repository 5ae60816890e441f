"""The Odds page and its API. They need no campaign, but follow the rulings of the caller's."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from rolloff.dice.distribution import percent
from rolloff.errors import Illegal, Invalid, Unknown
from rolloff.odds.answers import Answer
from rolloff.odds.questions import QUESTIONS
from rolloff.odds.questions.forms import Question
from rolloff.web import auth
from rolloff.web.api.plumbing import reply
from rolloff.web.templating import render

router = APIRouter(tags=["Odds"])
_RECKONER = ThreadPoolExecutor(1)
MOST_WAITING = 20  # From one device, since no seat is needed.
_waiting: list[str] = []


def _question(name: str) -> Question:
    if name not in QUESTIONS:
        raise Unknown(f"There is no such question. They are: {', '.join(QUESTIONS)}.")
    return QUESTIONS[name]


def _at_the_table(request: Request, question: Question) -> tuple[dict[str, str], dict[str, Any]]:
    """The campaign's rulings, and its numbers for Research."""
    caller = auth.find_caller(request)
    if caller is None or caller.table.game.title != question.game:
        return {}, {}
    view = caller.table.view(caller.viewer()).game
    chosen = {switch.id: switch.value for switch in view.switches}
    rulings = {each.name: chosen[each.switch] for each in question.fields if each.switch}
    if question.name != "research":
        return rulings, {}
    return rulings, {"numbers": {name: row.value for name, row in view.now.tables.numbers.items()}}


async def _in_turn[T](request: Request, work: Callable[[], T]) -> T:
    """Off the event loop, and one at a time, so that a large fight holds up no table."""
    device = auth.device_of(request)
    if _waiting.count(device) >= MOST_WAITING:
        raise Illegal("Too many of your questions are waiting. Ask again when they are answered.")
    _waiting.append(device)
    try:
        return await asyncio.get_running_loop().run_in_executor(_RECKONER, work)
    finally:
        _waiting.remove(device)


async def _answer(request: Request, question: Question, given: Mapping[str, str]) -> Answer:
    rulings, unasked = _at_the_table(request, question)
    return await _in_turn(request, lambda: Answer.to(question, {**rulings, **given}, **unasked))


@router.get("/api/odds/{name}")
async def odds(request: Request, name: str, csv: bool = False) -> Response:
    """Answer a question, with its terms in the query as on the Odds page. It needs no token."""
    question = _question(name)
    given = {key: each for key, each in request.query_params.items() if key not in ("ask", "csv")}
    known = [each.name for each in question.fields]
    if stray := given.keys() - known:
        raise Invalid(
            f"{min(stray)!r} is not a term of that question. They are: {', '.join(known)}."
        )
    answer = await _answer(request, question, given)
    if not csv:
        return reply(answer.as_json())
    saved = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(answer.as_csv(), media_type="text/csv", headers=saved)


@router.get("/odds", include_in_schema=False)
async def page(request: Request, ask: str = "") -> Response:
    caller = auth.find_caller(request)
    theirs = (q for q in QUESTIONS.values() if caller and q.game == caller.table.game.title)
    question = _question(ask) if ask else next(theirs, QUESTIONS["check"])
    given = {f.name: request.query_params.get(f.name, f.example) for f in question.fields}
    given = {name: value[:200] for name, value in given.items() if value}
    used = {f.name: given[f.name] for f in question.fields if f.name in given and f.applies(given)}
    answer, heat, fault = None, None, ""
    try:
        answer = await _answer(request, question, used)
        heat = await _in_turn(request, answer.heat_map) if question.axes else None
    except Invalid as error:  # With an answer, it says why there is no heat map.
        fault = str(error)
    shown = {"answer": answer, "heat": heat, "fault": fault, "percent": percent}
    form = {"question": question, "given": _at_the_table(request, question)[0] | given}
    return HTMLResponse(
        render("odds.html", questions=QUESTIONS, seated=bool(caller), **form, **shown)
    )
