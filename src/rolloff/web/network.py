"""Where the table listens, and the addresses by which players reach it."""

import asyncio
import errno
import os
import socket
from collections.abc import Awaitable, Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from rolloff.errors import Illegal, Invalid

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"


def listen(address: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name == "posix":  # Lets a restart take the port at once. On Windows it would share it.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((address, port))
        listener.listen()
    except OSError as error:
        listener.close()
        why = (
            "another program, perhaps another Rolloff, is using it"
            if error.errno == errno.EADDRINUSE
            else error.strerror
        )
        raise Illegal(f"Cannot listen on port {port}: {why}. Choose another with --port.") from None
    return listener


def public_origin(url: str) -> str:
    """The origin of the address that a proxy serves the table at."""
    try:
        parts = urlsplit(url.strip().lower())
        usual_port = parts.port == {"http": 80, "https": 443}[parts.scheme]
    except ValueError, KeyError:
        parts = None
    if not parts or not parts.hostname or parts.path.strip("/"):
        raise Invalid(f"{url!r} should look like https://table.example.org, with no path.")
    return f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if usual_port else parts.netloc}"


class Network:
    def __init__(self, port: int, lan: bool = False, public: str | None = None) -> None:
        self.port = port
        self.lan = lan
        self.public = public
        self.listen_on: Callable[[str], Awaitable[None]] | None = None  # Set by the server.
        self._opening = asyncio.Lock()

    @property
    def origin(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def invited(self) -> bool:
        return self.lan or self.public is not None

    async def open_to_lan(self) -> None:
        async with self._opening:
            if not self.lan and self.listen_on:
                await self.listen_on(EVERYWHERE)
            self.lan = True

    def links(self) -> list[str]:
        """The likeliest first: home networks before VPNs and containers."""
        found = (
            (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips) if self.lan else ()
        )
        addresses = [ip_address(each) for each in found if isinstance(each, str)]
        usable = [str(a) for a in addresses if not (a.is_loopback or a.is_link_local)]
        usable.sort(key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))
        local = [f"http://{address}:{self.port}" for address in usable]
        return [self.public, *local] if self.public else local

    def answers_to(self, host: str) -> bool:
        """Names could be pointed here by a stranger's DNS. Bare addresses cannot."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            machine = socket.gethostname().lower()
            proxy = urlsplit(self.public).hostname if self.public else None
            return name in ("localhost", machine, f"{machine}.local", proxy) or bool(
                ip_address(name)
            )
        except ValueError:
            return False
