"""What the battle screen asks for beside actions: options, distances, pings and forecasts."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import Field

from rolloff.engine.audience import GM
from rolloff.engine.model import Model
from rolloff.engine.world import no_such
from rolloff.errors import Illegal, Unknown
from rolloff.games.censor.actions.battle_orders import Coordinate, Spot
from rolloff.games.censor.battle.scenario import Position, Stance
from rolloff.games.censor.combat import pictures
from rolloff.games.censor.combat.entities import Picture
from rolloff.games.censor.forecast.report import Forecast
from rolloff.games.censor.offers.battle import cannot_begin
from rolloff.games.censor.skills import Die
from rolloff.games.censor.views import options, plans
from rolloff.web import auth, pages, screens
from rolloff.web.api.plumbing import post, reply
from rolloff.web.auth import Caller
from rolloff.web.censor.board import battle_of
from rolloff.web.censor.forecaster import FORECASTER
from rolloff.web.layout import Visit

router = APIRouter(tags=["Battles"])
QUICK, CAREFUL = 30_000, 400_000  # Figures times battles, which is about what the time follows.


def _visit(request: Request) -> Visit:
    return _seen_by(auth.caller_of(request), request.url.query)


def _seen_by(caller: Caller, query: str = "") -> Visit:
    if caller.table.game.id != "censor":
        raise Unknown("This game has no battle map.")
    return screens.visit_to(caller, f"?{query}")[1]


@router.get("/api/battle/options")
async def figure_options(request: Request, figure: str = "") -> Response:
    """The squares that a figure can `reach`, and its `targets` with their odds."""
    visit = _visit(request)
    return reply(options.options_for(battle_of(visit), figure, visit.view.me.gm))


class Ruler(Model):
    start: Spot
    end: Spot


@post(router, "/api/battle/measure", Ruler)
def measure(caller: Caller, body: Ruler) -> object:
    """The distance between two squares, in words."""
    return {"words": options.measure(body.start, body.end)}


class Ping(Model):
    at: tuple[Coordinate, Coordinate]


@post(router, "/api/battle/ping", Ping)
def ping(caller: Caller, body: Ping) -> object:
    """Point at a square, for all who can see the battle."""
    table = caller.table
    battle = _seen_by(caller).view.game.battle
    for watcher in caller.host.watchers if battle else ():
        if watcher.viewer and (battle.shown or watcher.viewer.seat == GM):
            watcher.ping(body.at, table.play.seats.get(caller.seat).name)
    return {}


class Asked(Model):
    enemy: Die = Die.D6
    archers: Stance | None = None
    others: Stance | None = None
    careful: bool = False
    runs: Annotated[int, Field(ge=1, le=20_000)] | None = None

    @classmethod
    def of(cls, visit: Visit) -> Asked:
        return cls.read({k: v for k, v in visit.query.items() if k in cls.model_fields})

    def positions(self, visit: Visit) -> list[Position]:
        battle = battle_of(visit)
        if reason := cannot_begin(battle) or ("It is over." if battle.phase == "over" else ""):
            raise Illegal(f"There is nothing to forecast. {reason}")
        now = battle.position if visit.view.me.gm else plans.supposing(battle.position, self.enemy)
        other = [plans.with_stances(now, self.archers, self.others)]
        return [now, *other] if self.archers or self.others else [now]

    async def forecasts(self, visit: Visit) -> list[Forecast]:
        positions = self.positions(visit)
        figures = len(positions[0].figures) * len(positions)
        runs = min(
            self.runs or (CAREFUL if self.careful else QUICK) // figures, 5 * CAREFUL // figures
        )
        return [await asyncio.to_thread(FORECASTER.run, each, max(1, runs)) for each in positions]


@router.get("/api/battle/forecast")
async def forecast(request: Request) -> Response:
    """The battle as this seat knows it, played out `runs` times. A player gives the `enemy` die.

    A stance for the party's `archers` or `others` adds a second forecast, of that plan.
    """
    visit = _visit(request)
    return reply({"forecasts": await Asked.of(visit).forecasts(visit)})


@router.get("/battle/forecast", include_in_schema=False)
async def forecast_dialog(request: Request) -> Response:
    visit = _visit(request)
    asked = Asked.of(visit)
    asked.positions(visit)
    ready = await asyncio.to_thread(FORECASTER.ready, 0.3)
    found = await asked.forecasts(visit) if ready else []
    return HTMLResponse(screens.draw("censor/dialogs/forecast.html", visit, forecasts=found))


@router.get("/battle/picture", include_in_schema=False)
async def picture(request: Request) -> Response:
    visit = _visit(request)
    battle = battle_of(visit)
    if battle.picture is None:
        raise no_such(Picture)
    stored = visit.caller.table.play.world.get(Picture, battle.picture)
    if stored.svg:
        return pages.drawn(stored.svg)
    jpeg, terrain = stored.jpeg, battle.position.terrain
    fog = () if visit.view.me.gm else battle.fog
    shown = await asyncio.to_thread(pictures.shown, jpeg, terrain.width, terrain.height, fog)
    return Response(shown, media_type="image/jpeg")
