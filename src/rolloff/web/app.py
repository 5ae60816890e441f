"""Puts the routes together, and turns refusals into replies."""

import mimetypes
import sqlite3
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from rolloff.engine.model import fault
from rolloff.errors import FileTrouble, Illegal, Invalid, NotYours, Refused, Unknown
from rolloff.store.file import UNREADABLE
from rolloff.web import files, live, odds, pages, paper
from rolloff.web.api import campaigns, docs, exports, imports, play, seats
from rolloff.web.auth import NoSeat
from rolloff.web.censor import battle
from rolloff.web.guard import Guard
from rolloff.web.host import Host
from rolloff.web.templating import render

LARGEST_BODY = 1_000_000
STATUS = {NoSeat: 401, NotYours: 403, Unknown: 404, Illegal: 409, Invalid: 422, FileTrouble: 424}
ROUTERS = (
    play.router,
    seats.router,
    campaigns.router,
    imports.router,
    exports.router,
    docs.router,
    pages.router,
    live.router,
    battle.router,
    odds.router,
    files.router,
    paper.router,
)


def create_app(host: Host) -> FastAPI:
    app = FastAPI(
        title="Rolloff",
        version="1",
        description="Send `Authorization: Bearer TOKEN`. `rolloff play FILE --json` prints one.",
        openapi_url=None,
        max_body_size=LARGEST_BODY,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.host = host
    for router in ROUTERS:
        app.include_router(router)
    mimetypes.add_type("text/javascript", ".js")  # Some Windows registries call it plain text.
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(Guard, network=host.network)
    app.exception_handler(Refused)(_refused)
    app.exception_handler(RequestValidationError)(_malformed)
    app.exception_handler(sqlite3.DatabaseError)(_damaged)
    return app


async def _refused(request: Request, refusal: Refused) -> Response:
    status = STATUS[type(refusal)]
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    if "text/html" in request.headers.get("accept", ""):
        return HTMLResponse(render("refused.html", reason=str(refusal)), status, headers)
    return JSONResponse({"detail": str(refusal)}, status, headers)


async def _damaged(request: Request, error: sqlite3.DatabaseError) -> Response:
    return await _refused(request, FileTrouble(UNREADABLE))


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    return await _refused(request, Invalid(" ".join(map(fault, error.errors()))))
