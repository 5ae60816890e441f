"""Beginning and opening campaigns, and their backups."""

import asyncio
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from pydantic import StringConstraints

from rolloff.engine.model import Line, Model, Name
from rolloff.games import catalog
from rolloff.reading import archive
from rolloff.story.bundle import Bundle
from rolloff.table.library import typed_path
from rolloff.table.table import NoGM, new_campaign
from rolloff.web import auth
from rolloff.web.api.plumbing import ANY_FILE, once, parse, reply, takes
from rolloff.web.auth import Caller

router = APIRouter(prefix="/api", tags=["Campaigns"])
TypedPath = Annotated[
    str, StringConstraints(strip_whitespace=True, pattern="^[^\x00]*$", max_length=1000)
]


def _seat_the_host(request: Request, path: Path) -> Response:
    table = auth.host_of(request).open(path)
    opened = reply({"path": str(table.file.path), "token": table.key})
    return auth.hand_over(request, opened, auth.cookie_name(table), table.key)


class NewCampaign(Model):
    name: Name
    adventure: TypedPath
    folder: TypedPath = ""
    solo: bool = False  # The table referees, and the host is a `player`.
    player: Name = "Player"
    undo: bool = True


@router.post("/campaigns", openapi_extra=takes(NewCampaign))
async def begin_campaign(request: Request) -> Response:
    """Begin a campaign and serve it in place of the open one. Gives its host's `token`."""
    body = await request.body()
    host, new = auth.owner_of(request), NewCampaign.read(parse(body))
    path = host.library.path_for(new.name, new.folder)
    solo = NoGM(new.player, new.undo) if new.solo else None
    new_campaign(path, *catalog.adventure(new.adventure.strip('"')), solo=solo)
    return _seat_the_host(request, path)


@router.post("/adventures", openapi_extra=ANY_FILE, max_body_size=archive.LARGEST_UNPACKED)
async def keep_adventure(request: Request) -> Response:
    """Check the zip that is the body, and keep it. Gives a `path` to begin a campaign from."""
    library, data = auth.owner_of(request).library, await request.body()

    def checked() -> dict[str, str]:
        bundle = Bundle.of("The zip", archive.unzipped(data, "The zip"))
        game = catalog.game_of(bundle)
        title = game.inspect(bundle).title
        return {"title": title, "game": game.title, "path": str(library.keep(title, data))}

    return reply(await asyncio.to_thread(checked))


class CampaignPath(Model):
    path: TypedPath


@router.post("/campaigns/open", openapi_extra=takes(CampaignPath))
async def open_campaign(request: Request) -> Response:
    """Serve a campaign file in place of the open one. Gives its host's `token`."""
    body = await request.body()
    auth.owner_of(request)
    return _seat_the_host(request, typed_path(CampaignPath.read(parse(body)).path))


@router.get("/backups")
async def backups(request: Request) -> Response:
    """The backups of this campaign, newest first."""
    return reply({"backups": auth.caller_of(request, "gm").table.backups.all()})


@router.get("/backups/{name}")
async def download_backup(request: Request, name: str) -> Response:
    """Download a backup, or with the name `now`, the campaign as it stands."""
    table = auth.caller_of(request, "gm").table
    if name == "now":
        name = (await asyncio.to_thread(table.backups.of_now)).name
    filename = f"{table.file.path.stem} {name[:16]}{table.file.path.suffix}"
    return FileResponse(
        table.backups.path(name), filename=filename, media_type="application/vnd.sqlite3"
    )


@router.post("/backups")
async def make_backup(request: Request) -> Response:
    """Make a backup now, unless nothing has changed since the newest."""
    caller = auth.caller_of(request, "gm")
    backup = await asyncio.to_thread(caller.table.backups.of_now)
    caller.host.changed()
    return reply(backup)


class OneBackup(Model):
    name: Line


@router.post("/restore", openapi_extra=takes(OneBackup))
async def restore_backup(request: Request) -> Response:
    """Go back to a backup, after backing up the present. Seats, chat and notes are kept."""
    body = await request.body()
    table = auth.caller_of(request, "gm").table
    name = OneBackup.read(parse(body)).name
    table.backups.path(name)
    table.backups.of_now()

    def restore(caller: Caller, args: object) -> object:
        table.restore(name)
        return {}

    return await once(request, "gm", restore)
