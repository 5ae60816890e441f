"""How long a refusal takes, beside a bare request that saves."""

import json
from collections import Counter
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

from benchmarks import lacquermere
from benchmarks.setting import milliseconds, p95
from tests.support.server import Served

CASES = {
    "a bare request": (100, "/api/me", b"{}"),
    "a body of 2 MB": (100, "/api/chat", b" " * 2_000_000),
    "a flood at the door": (1000, "/api/join", json.dumps({"name": "Ana"}).encode()),
}


def post(served: Served, path: str, body: bytes, replies: Counter[int]) -> None:
    key = {} if path == "/api/join" else {"Authorization": f"Bearer {served.token}"}
    with closing(HTTPConnection("127.0.0.1", served.port)) as connection:
        connection.request("POST", path, body, key)
        replies[connection.getresponse().status] += 1


def run(folder: Path) -> None:
    lacquermere.campaign(path := folder / "refusals.rolloff")
    served, floor = Served(folder, path), 0.0
    try:
        for name, (times, address, body) in CASES.items():
            replies: Counter[int] = Counter()
            job = partial(post, served, address, body, replies)
            elapsed = p95([milliseconds(job) for _ in range(times)])
            floor = floor or elapsed
            print(f"  {name:22} p95 {elapsed:6.1f} ms  {elapsed / floor:5.1f}x  {dict(replies)}")
    finally:
        served.kill()
