"""One socket for each open tab, carrying the regions of its page that have changed."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from rolloff.errors import Refused
from rolloff.web import auth, screens
from rolloff.web.watcher import Watcher

router = APIRouter()
HEARTBEAT = 1.0  # Seconds.
TRY_LATER, NO_SEAT = 1013, 4401


@router.websocket("/live")
async def live(socket: WebSocket, page: str = "/table/scene", loaded: str = "") -> None:
    await socket.accept()
    host, watcher = auth.host_of(socket), Watcher(page, loaded)
    host.watchers.append(watcher)
    tasks = [asyncio.create_task(job(socket, watcher)) for job in (_push, _listen, _beat)]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        with suppress(WebSocketDisconnect, RuntimeError):
            for task in done:
                task.result()
    finally:
        for task in tasks:
            task.cancel()
        host.watchers.remove(watcher)
        if watcher.viewer:
            host.changed()


async def _push(socket: WebSocket, watcher: Watcher) -> None:
    """Draws the latest state whenever it gets to run, so a slow phone holds up nobody."""
    host = auth.host_of(socket)
    while await watcher.stale.wait():
        watcher.stale.clear()
        try:
            name, visit = screens.visit_to(auth.caller_of(socket), watcher.page)
        except Refused, ValueError:
            await socket.close(NO_SEAT if host.table else TRY_LATER)
            return
        if watcher.viewer != visit.viewer:
            watcher.viewer = visit.viewer
            host.changed()  # The GM sees who is present.
        if news := watcher.news(screens.regions(name, visit)):
            await socket.send_text(to_json(news).decode())


async def _listen(socket: WebSocket, watcher: Watcher) -> None:
    """A tab sends nothing but the address that it has turned to."""
    while page := (await socket.receive()).get("text"):
        watcher.turn_to(page)


async def _beat(socket: WebSocket, watcher: Watcher) -> None:
    while True:
        await asyncio.sleep(HEARTBEAT)
        await socket.send_text("{}")
