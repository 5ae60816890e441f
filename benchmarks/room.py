"""A served table and those who watch it: some in Chromium, and the rest on bare sockets."""

import json
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from itertools import cycle

from playwright.sync_api import Browser, Page, sync_playwright
from websockets.sync.client import ClientConnection, connect

from tests.support import chromium
from tests.support.server import Served

STAMP_UPDATES = """window.updated = 0; new MutationObserver(() => requestAnimationFrame(() =>
    window.updated = performance.timeOrigin + performance.now()
)).observe(document.body, {childList: true, characterData: true, subtree: true})"""
OPEN = """async (address) => {
    const start = performance.now();
    if (address.startsWith("/table/")) {
        const link = Object.assign(document.createElement("a"), {href: address});
        const watch = {childList: true, subtree: true};
        await new Promise((drawn) => {
            new MutationObserver(drawn).observe(document.getElementById("main"), watch);
            document.body.appendChild(link).click();
        });
    } else await (await import("/static/js/dialog.js")).openDialog(address);
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return performance.now() - start;
}"""


@dataclass(frozen=True)
class Arrival:
    """Milliseconds from sending an action."""

    reply: float
    browser: float  # Until the last one's next frame.
    everyone: float


class Room:
    def __init__(self, served: Served, tabs: list[Page], sockets: list[ClientConnection]) -> None:
        self.served, self.tabs, self.sockets = served, tabs, sockets

    def ask(self, path: str, body: object = None) -> bytes:
        """As the GM. With a body, it is a POST."""
        connection = HTTPConnection("127.0.0.1", self.served.port)
        key = {"Authorization": f"Bearer {self.served.token}", "Idempotency-Key": str(time.time())}
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        connection.request("GET" if body is None else "POST", path, data, key)
        reply = connection.getresponse()
        content = reply.read()
        connection.close()
        assert reply.status == 200, content
        return content

    def act(self, path: str, body: object) -> Arrival:
        """It must change every viewer's screen."""
        start = time.time() * 1000
        self.ask(path, body)
        replied = time.time() * 1000
        for socket in self.sockets:
            while socket.recv(120, decode=False) == b"{}":
                pass
        received = time.time() * 1000
        time.sleep(0.3 if self.tabs else 0)  # Asking a browser sooner would slow it.
        late = f"() => updated > {start} && updated"
        drawn = max((tab.wait_for_function(late).json_value() for tab in self.tabs), default=start)
        return Arrival(replied - start, drawn - start, max(received, drawn) - start)

    def settle(self) -> None:
        """Until all that was on its way has been drawn."""
        for _ in range(3):
            self.ask("/api/join")
        for socket in self.sockets:
            with suppress(TimeoutError):
                while socket.recv(0.002):
                    pass
        for tab in self.tabs:
            tab.wait_for_timeout(150)
            tab.evaluate("new Promise((idle) => requestIdleCallback(idle))")

    def turn_to(self, pages: list[str]) -> None:
        names = cycle(pages)
        for tab, name in zip(self.tabs, names, strict=False):
            tab.goto(f"{self.served.origin}/table/{name}", wait_until="networkidle")
            tab.evaluate(STAMP_UPDATES)
        for socket, name in zip(self.sockets, names, strict=False):
            socket.send(f"/table/{name}")
        self.settle()

    def open(self, address: str) -> float:
        """The GM turns to a page, opens a dialog, or loads any other address."""
        [tab, *_] = self.tabs
        if address.startswith(("/table/", "/dialog/", "/battle/")):
            return float(tab.evaluate(OPEN, address))
        start = time.perf_counter()
        tab.goto(self.served.origin + address)
        return (time.perf_counter() - start) * 1000


def _tab(browser: Browser, served: Served, token: str) -> Page:
    page = browser.new_page(**(chromium.LAPTOP if token == served.token else chromium.PHONE))
    page.goto(f"{served.origin}/enter/{token}")
    return page


def _socket(served: Served, token: str) -> ClientConnection:
    address, key = f"ws://127.0.0.1:{served.port}/live", {"Authorization": f"Bearer {token}"}
    return connect(address, additional_headers=key, proxy=None, max_size=None, max_queue=None)


@contextmanager
def room(served: Served, players: list[str], browsers: int) -> Iterator[Room]:
    """The GM is the first viewer. The table is stopped afterwards."""
    tokens = [served.token, *players]
    with sync_playwright() as playwright, ExitStack() as stack:
        stack.callback(served.kill)
        browser = chromium.launch(playwright)
        tabs = [_tab(browser, served, token) for token in tokens[:browsers]]
        sockets = [stack.enter_context(_socket(served, token)) for token in tokens[browsers:]]
        yield Room(served, tabs, sockets)
