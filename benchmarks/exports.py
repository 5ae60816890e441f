"""Exporting 100,000 lines beside 10,000, and how long another seat's action waits meanwhile."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx2 as httpx

from benchmarks.lacquermere import campaign
from benchmarks.setting import median_of, milliseconds
from rolloff.engine.audience import EVERYONE, GM_ONLY
from rolloff.engine.log import Entry
from rolloff.files.outgoing.exports import FORMS
from rolloff.games.catalog import GAMES
from rolloff.table.table import Table

PLAY = [sys.executable, "-m", "rolloff", "play", "--port", "0", "--no-browser", "--json"]


def long_campaign(path: Path, lines: int) -> str:
    """With 500 lines to a day. Gives a player's token."""
    tokens = campaign(path, followers=20)
    with closing(Table(path, GAMES)) as table, table.saving():
        for number in range(lines):
            entry = Entry(text=f"Sister Ansel’s Poetry wins at The Caravansary, {number} to 4.")
            if number % 500 == 0:
                entry = Entry(text=f"Day {number // 500 + 1} dawns.", style="time")
            table.play.log.write(None, GM_ONLY if number % 7 == 1 else EVERYONE, entry)
    return tokens[0]


def measure(path: Path, lines: int) -> dict[str, tuple[float, float]]:
    """For each form, the download's time and the longest wait for a roll during one."""
    player = long_campaign(path, lines)
    with subprocess.Popen([*PLAY, str(path)], stdout=subprocess.PIPE) as server:
        try:
            ready = json.loads(server.stdout.readline())
            with httpx.Client(base_url=ready["origin"], trust_env=False, timeout=60) as client:
                return {form: _download(client, form, ready["token"], player) for form in FORMS}
        finally:
            server.terminate()


def _download(client: httpx.Client, form: str, gm: str, player: str) -> tuple[float, float]:
    def export() -> None:
        key = {"Authorization": f"Bearer {gm}"}
        client.get(f"/api/export/{form}", headers=key).raise_for_status()

    def roll() -> None:
        key = {"Authorization": f"Bearer {player}"}
        client.post("/api/actions/roll", json={"dice": "d6"}, headers=key).raise_for_status()

    roll()
    alone, waits = median_of(3, export), [0.0]
    with ThreadPoolExecutor(1) as pool:
        exporting = pool.submit(export)
        while not exporting.done():
            time.sleep(0.01)
            waits.append(milliseconds(roll))
        exporting.result()
    return alone, max(waits)


def run(folder: Path) -> None:
    short, long = (measure(folder / f"{lines}.rolloff", lines) for lines in (10_000, 100_000))
    for form, (elapsed, wait) in long.items():
        early = short[form][0]
        print(
            f"  {form:8} {early:5.0f} ms, then {elapsed:5.0f} ms  {elapsed / early:4.1f}x."
            f"  A roll waited at most {wait:.0f} ms."
        )
