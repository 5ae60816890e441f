"""From sending an action until the last viewer has it, beside a bare request that saves."""

import asyncio
import json
import statistics
import time
from collections.abc import Callable
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path

from playwright.sync_api import sync_playwright
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.setting import campaign, milliseconds, p95
from tests.support import chromium
from tests.support.server import Served

ACTIONS = 200
PAGES = ["party", "party", "scene", "party", "people", "map", "scene", "trackers"]
STAMP_UPDATES = """window.updated = 0; new MutationObserver(() => requestAnimationFrame(() =>
    window.updated = performance.timeOrigin + performance.now()
)).observe(document.getElementById('log'), {childList: true, subtree: true})"""


def deed(number: int) -> tuple[str, dict[str, object]]:
    """In turn: a roll, a tracker, a change to a sheet, and the clock, which redraws the most."""
    return [
        ("check", {"who": "censor-ansel", "skill": "poetry"}),
        ("shift", {"track": "sentiment", "by": 1}),
        ("describe", {"who": "censor-korro", "name": f"Korro {number}"}),
        ("pass_time", {}),
    ][number % 4]


def poster(served: Served) -> Callable[[str, object], None]:
    connection = HTTPConnection("127.0.0.1", served.port)

    def post(path: str, body: object) -> None:
        headers = {"Authorization": f"Bearer {served.token}", "Idempotency-Key": str(time.time())}
        connection.request("POST", path, json.dumps(body).encode(), headers)
        reply = connection.getresponse()
        assert reply.read() and reply.status == 200

    return post


async def until_log(socket: ClientConnection) -> None:
    while '"log"' not in str(await socket.recv()):
        pass


async def over_sockets(served: Served, tokens: list[str]) -> list[float]:
    sockets = [
        await connect(
            f"ws://127.0.0.1:{served.port}/live?page=/table/{page}",
            additional_headers={"Authorization": f"Bearer {token}"},
            proxy=None,
            max_size=None,
        )
        for token, page in zip(tokens, cycle(PAGES))
    ]
    await asyncio.gather(*map(until_log, sockets))
    post, times = poster(served), []
    for number in range(ACTIONS):
        verb, args = deed(number)
        start = time.perf_counter()
        post(f"/api/actions/{verb}", args)
        await asyncio.gather(*map(until_log, sockets))
        times.append((time.perf_counter() - start) * 1000)
    await asyncio.gather(*(socket.close() for socket in sockets))
    return times


def in_chromium(served: Served, tokens: list[str]) -> list[float]:
    """All eight browsers share this machine's cores with the server, as no real table's do."""
    with sync_playwright() as playwright:
        browser, pages, times = chromium.launch(playwright), [], []
        for token, name in zip(tokens, PAGES, strict=True):
            page = browser.new_page(**(chromium.PHONE if pages else chromium.LAPTOP))
            page.goto(f"{served.origin}/enter/{token}")
            page.goto(f"{served.origin}/table/{name}", wait_until="networkidle")
            page.evaluate(STAMP_UPDATES)
            pages.append(page)
        post = poster(served)
        for number in range(ACTIONS // 2):
            verb, args = deed(number)
            start = time.time() * 1000
            post(f"/api/actions/{verb}", args)
            time.sleep(0.4)
            stamps = [page.evaluate("updated") for page in pages]
            assert min(stamps) > start
            times.append(max(stamps) - start)
        return times


def run(folder: Path) -> None:
    for players, followers in [(7, 100), (7, 1000), (79, 100)]:
        path = folder / f"{players}-{followers}.rolloff"
        tokens = campaign(path, players, followers)
        served = Served(folder, path)
        tokens, post = [served.token, *tokens], poster(served)
        floor = p95([milliseconds(lambda post=post: post("/api/me", {})) for _ in range(ACTIONS)])
        ways = {"sockets": asyncio.run(over_sockets(served, tokens))}
        if (players, followers) == (7, 100):
            ways["Chromium"] = in_chromium(served, tokens)
        served.kill()
        for way, times in ways.items():
            print(
                f"  {len(tokens):2} viewers, {followers:4} followers, {way:8}"
                f"  median {statistics.median(times):4.0f} ms  p95 {p95(times):4.0f} ms"
                f"  {p95(times) / floor:4.0f}x the bare request's {floor:.1f} ms"
            )
