"""Whole commands, beside a Python that only imports FastAPI and uvicorn."""

import compileall
import statistics
import subprocess
import sys
import time
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

from benchmarks.lacquermere import campaign
from benchmarks.setting import median_of
from tests.support.server import Served, rolloff

RUNS = 9
SOURCE = Path(__file__).parent.parent / "src"


def to_first_page(home: Path, page: str, *args: Path) -> float:
    start = time.perf_counter()
    served = Served(home, *args)
    connection = HTTPConnection("127.0.0.1", served.port)
    connection.request("GET", page, headers={"Authorization": f"Bearer {served.token}"})
    assert b"<h1" in connection.getresponse().read()
    elapsed = time.perf_counter() - start
    served.kill()
    return elapsed * 1000


def run(folder: Path) -> None:
    compileall.compile_dir(SOURCE, quiet=1)  # As pip does, even where Python is told not to.
    path, numbers = folder / "start.rolloff", count()
    campaign(path, followers=100)
    bare = [sys.executable, "-c", "import fastapi, uvicorn"]
    floor = median_of(RUNS, lambda: subprocess.run(bare, check=True))
    figures = {
        "the imports alone": floor,
        "play, to the start page": statistics.median(
            to_first_page(folder, "/start") for _ in range(RUNS)
        ),
        "play FILE, to the GM's page": statistics.median(
            to_first_page(folder, "/table/scene", path) for _ in range(RUNS)
        ),
        "new": median_of(RUNS, lambda: rolloff("new", folder / str(next(numbers)), check=True)),
        "roll": median_of(RUNS, lambda: rolloff("roll", "3d6", check=True)),
    }
    for name, elapsed in figures.items():
        print(f"  {name:30} {elapsed:6.0f} ms  {elapsed / floor:4.1f}x")
