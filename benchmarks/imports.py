"""Files coming in: reading and saving over HTTP, the longest wait of another seat, and refusals."""

import os
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random

import httpx2 as httpx
from PIL import Image

from benchmarks.lacquermere import campaign
from benchmarks.setting import median_of, milliseconds
from tests.support.files import universal, workbook, zipped
from tests.support.server import COMMAND, Served

SKILLS = ["Acuity", "Archery", "Flute", "Horsemanship", "Poetry", "Prowess"]


def rows(count: int) -> list[list[str]]:
    dice = Random(count)
    people = ([f"Guard {n}", *dice.choices(["d4", "d6", "d8", ""], k=6)] for n in range(count))
    return [["Name", *SKILLS], *people]


def as_csv(count: int) -> bytes:
    return "".join(",".join(row) + "\n" for row in rows(count)).encode()


def as_blocks(count: int) -> bytes:
    def block(name: str, *dice: str) -> str:
        lines = (f"{skill}: {die or 'd4'}" for skill, die in zip(SKILLS, dice, strict=True))
        return "\n\n".join([name, "They stand about, and wait to be told.", *lines, ""])

    return "".join(block(*row) for row in rows(count)[1:]).encode()


def as_map(squares: int) -> bytes:
    """A PNG that packs as a painted map does, and a turned room in every 16 squares."""
    dice, side = Random(squares), squares * 100
    grain = Image.frombytes("RGB", (side // 2, side // 2), dice.randbytes(3 * (side // 2) ** 2))
    grain = grain.point(lambda shade: 96 + shade // 16).resize(
        (side, side), Image.Resampling.NEAREST
    )
    grain.save(saved := BytesIO(), "PNG")
    spots = [
        (x + dice.random(), y + dice.random())
        for x in range(0, squares, 4)
        for y in range(0, squares, 4)
    ]
    walls = [
        (x, y, x + 3, y + 0.4, x + 2.6, y + 3, x - 0.2, y + 2.5, x - 0.1, y + 1) for x, y in spots
    ]
    doors = [(x - 0.1, y + 1, x, y) for x, y in spots]
    return universal((squares, squares), walls, doors, image=saved.getvalue()).encode()


def inputs() -> Iterator[tuple[str, str, bytes]]:
    for count in (1000, 10_000):
        yield f"{count:,} rows", "a.csv", as_csv(count)
        yield f"{count:,} rows of xlsx", "a.xlsx", workbook(People=rows(count))
        yield f"{count:,} stat blocks", "a.txt", as_blocks(count)
    for squares in (12, 38, 86):
        data = as_map(squares)
        yield f"A map of {squares} by {squares}, {len(data) / 1e6:.1f} MB", "a.dd2vtt", data


def too_much() -> Iterator[tuple[str, str, bytes]]:
    Image.new("1", (12_000, 11_000)).save(vast := BytesIO(), "PNG")
    yield "200,000 rows", "a.csv", as_csv(200_000)
    yield "11,000 rows of xlsx", "a.xlsx", workbook(People=rows(11_000))
    yield "11,000 stat blocks", "a.txt", as_blocks(11_000)
    yield "A map of 70 MB", "a.dd2vtt", b" " * 70_000_000
    yield "20 million JSON values", "a.dd2vtt", b"[" + b"[]," * 20_000_000
    yield "JSON a million deep", "a.dd2vtt", b"[" * 1_000_000
    yield "A picture of 132 million pixels", "a.png", vast.getvalue()
    yield (
        "A zip of 500 MB, unpacked",
        "a.zip",
        zipped({f"{n}.yaml": bytes(10**7) for n in range(50)}),
    )


def longest_wait(client: httpx.Client, job: Callable[[], object]) -> tuple[float, float]:
    """How long the job took, and the longest that another seat waited for a reply meanwhile."""
    waits, done = [0.0], threading.Event()

    def ask() -> None:
        while not done.wait(0.02):
            waits.append(milliseconds(lambda: client.get("/api/log?limit=1")))

    (asking := threading.Thread(target=ask)).start()
    took = milliseconds(job)
    done.set()
    asking.join()
    return took, max(waits)


def command(*args: object) -> tuple[float, float, int]:
    """Seconds, megabytes at the peak, and the exit code."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen([*COMMAND, *map(str, args)], stdout=quiet, stderr=quiet)
    peak, status = 0, Path(f"/proc/{process.pid}/status")
    while os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is None:
        peak = int([*status.read_text().partition("VmHWM:")[2].split(), peak][0])
        time.sleep(0.005)
    return time.perf_counter() - start, peak / 1000, process.wait()


def run(folder: Path) -> None:
    [token] = campaign(path := folder / "imports.rolloff", players=1)
    served = Served(folder, path)
    try:
        with served.client() as gm, served.client(token) as player:

            def bring_in(name: str, data: bytes) -> None:
                read = gm.post("/api/uploads", params={"name": name}, content=data)
                upload = read.raise_for_status().json()["upload"]
                gm.post("/api/import", json={"upload": upload}).raise_for_status()

            floor = median_of(9, lambda: gm.post("/api/chat", json={"text": "A line, saved"}))
            for label, name, data in inputs():
                tries = []
                for _ in range(3):
                    tries.append(longest_wait(player, partial(bring_in, name, data)))
                    gm.post("/api/undo").raise_for_status()
                took, wait = sorted(tries)[1]
                (folder / name).write_bytes(data)
                print(
                    f"  {label:30} {took:5.0f} ms  {took / floor:5.0f}x a chat line  another seat"
                    f" waits {wait:4.0f} ms  inspect {command('inspect', folder / name)[0]:.2f} s"
                )
    finally:
        served.kill()
    for label, name, data in too_much():
        (folder / name).write_bytes(data)
        seconds, megabytes, code = command("inspect", folder / name)
        print(f"  {label:32} exit {code} after {seconds:.2f} s, in {megabytes:.0f} MB")
