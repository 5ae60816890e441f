"""Who is asking. A script sends its token in a header, and a browser in a cookie."""

import secrets
from dataclasses import dataclass
from typing import Literal

from starlette.requests import HTTPConnection
from starlette.responses import Response

from rolloff.engine.audience import GM
from rolloff.errors import NotYours, Refused
from rolloff.table.log import Viewer
from rolloff.table.table import Table
from rolloff.web.host import Host

HOST_COOKIE = "rolloff_host"
A_YEAR = 365 * 24 * 3600
Rank = Literal["seated", "host", "gm"]  # Where there is a GM, the GM is the host.


class NoSeat(Refused):
    """The request has no token that opens a seat."""


@dataclass(frozen=True)
class Caller:
    host: Host
    table: Table
    seat: str

    def viewer(self, borrowed: str | None = None) -> Viewer:
        if not borrowed or borrowed == self.seat:
            return Viewer(self.seat)
        self.must_be("gm")
        return Viewer(self.table.play.seats.get(borrowed).id, borrowed=True)

    def must_be(self, rank: Rank) -> None:
        play = self.table.play
        if self.seat != {"seated": self.seat, "host": play.host, "gm": GM}[rank]:
            alone = "the GM" if play.host == GM else "the host" if rank == "host" else "a GM"
            raise NotYours(f"Only {alone} can do that.")


def host_of(request: HTTPConnection) -> Host:
    host: Host = request.app.state.host
    return host


def device_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def cookie_name(table: Table) -> str:
    """One for each campaign, since cookies do not keep to a port."""
    return f"rolloff_{table.file.meta['campaign']}"


def token_of(request: HTTPConnection, cookie: str) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.cookies.get(cookie, "")


def find_caller(request: HTTPConnection) -> Caller | None:
    host = host_of(request)
    table = host.table
    seat = table.play.seats.holding(token_of(request, cookie_name(table))) if table else None
    return Caller(host, table, seat.id) if table and seat else None


def caller_of(request: HTTPConnection, rank: Rank = "seated") -> Caller:
    caller = find_caller(request)
    if caller is None:
        raise NoSeat("You have no seat at this table. Open the GM’s link, or send a Bearer token.")
    caller.must_be(rank)
    return caller


def is_host_key(host: Host, token: str) -> bool:
    return secrets.compare_digest(host.key.encode(), token.encode())


def owner_of(request: HTTPConnection) -> Host:
    """Whoever started the program, or hosts its open campaign."""
    host = host_of(request)
    if not is_host_key(host, token_of(request, HOST_COOKIE)):
        caller_of(request, "host")
    return host


def hand_over(request: HTTPConnection, response: Response, cookie: str, token: str) -> Response:
    public = host_of(request).network.public or ""
    over_https = public.startswith("https:") and (
        request.headers.get("x-forwarded-proto") == "https"
        or public in (request.headers.get("origin"), f"https://{request.headers['host']}")
    )
    response.set_cookie(cookie, token, A_YEAR, httponly=True, samesite="lax", secure=over_https)
    return response
