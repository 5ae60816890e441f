"""Inviting players, letting them in, and each seat's own settings."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import StringConstraints

from rolloff.engine.model import Id, Model, Name
from rolloff.errors import Illegal
from rolloff.table.seats import Seat, new_token
from rolloff.web import auth
from rolloff.web.api.plumbing import parse, post, reply, takes
from rolloff.web.auth import Caller

router = APIRouter(prefix="/api", tags=["Seats"])


class Named(Model):
    name: Name


class OneSeat(Model):
    seat: Id


def _keys(seat: Seat) -> object:
    return {"seat": seat.id, "name": seat.name, "token": seat.token}


@post(router, "/seats", Named, "host")
def add_seat(caller: Caller, body: Named) -> object:
    """Add a seat, and get its `token`. A browser takes the seat by opening /enter/TOKEN."""
    return _keys(caller.table.play.seats.add(body.name))


@post(router, "/seats/revoke", OneSeat, "host")
def revoke_seat(caller: Caller, body: OneSeat) -> object:
    """Shut out whoever holds a seat. Its Censor and notes are kept."""
    return _keys(caller.table.rekey(body.seat, None))


@post(router, "/seats/rekey", OneSeat, "host")
def rekey_seat(caller: Caller, body: OneSeat) -> object:
    """Give a seat a new token. The old one stops working."""
    return _keys(caller.table.rekey(body.seat, new_token()))


class Admission(Model):
    knock: Id
    seat: Id | None = None


@post(router, "/seats/admit", Admission, "host")
def admit(caller: Caller, body: Admission) -> object:
    """Let in someone who is waiting: to a new seat, or back into `seat`."""
    return {"seat": caller.table.admit(body.knock, body.seat).id}


class Dismissal(Model):
    knock: Id


@post(router, "/seats/decline", Dismissal, "host")
def decline(caller: Caller, body: Dismissal) -> object:
    """Turn away someone who is waiting, or with the `knock` "everyone", all of them."""
    door = caller.table.door
    for knock in list(door.waiting) if body.knock == "everyone" else [door.get(body.knock)]:
        door.clear(knock)
    return {}


class Preferences(Model):
    real_dice: bool = False
    shared_screen: bool = False
    notes: Annotated[str, StringConstraints(max_length=100_000)] = ""


@post(router, "/me", Preferences)
def set_preferences(caller: Caller, body: Preferences) -> object:
    """Change this seat's own settings or private notes. Only what is sent changes."""
    seats = caller.table.play.seats
    seats.save(seats.get(caller.seat).model_copy(update=body.model_dump(exclude_unset=True)))
    return {}


@router.post("/invite")
async def invite(request: Request) -> Response:
    """Open the table to the local network until it stops. Gives the `links` for players."""
    host = auth.caller_of(request, "host").host
    await host.network.open_to_lan()
    host.changed()
    return reply({"links": host.network.links()})


@router.post("/join", openapi_extra=takes(Named) | {"security": []})
async def join(request: Request) -> Response:
    """Ask for a seat. The `token` works once the GM has admitted you."""
    name = Named.read(parse(await request.body())).name
    host = auth.host_of(request)
    if host.table is None:
        raise Illegal("No campaign is open yet. Try again in a moment.")
    if auth.find_caller(request):
        raise Illegal("You already have a seat. Reload the page.")
    cookie, door = auth.cookie_name(host.table), host.table.door
    if not (knock := door.holding(auth.token_of(request, cookie))):
        knock = door.knock(name, auth.device_of(request))
        host.changed()
    return auth.hand_over(request, reply({"token": knock.token}), cookie, knock.token)


@router.get("/join", openapi_extra={"security": []})
async def join_state(request: Request) -> Response:
    """Whether this token is `seated`, `waiting` or `unknown`."""
    table = auth.host_of(request).table
    waiting = table and table.door.holding(auth.token_of(request, auth.cookie_name(table)))
    return reply(
        {"state": "seated" if auth.find_caller(request) else "waiting" if waiting else "unknown"}
    )
