"""The forecast, beside a plain-Python battle with the basic rules only."""

import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks import battle_plain
from benchmarks.setting import median_of, milliseconds
from rolloff.cli.battle_file import read
from rolloff.games.censor.battle import deploy, rounds
from rolloff.games.censor.forecast.run import forecast, prepare
from tests.games.censor.battle.generated import Seeded
from tests.support.server import COMMAND, rolloff

SAMPLES = {
    name: Path(__file__).parent / "battles" / f"{name}.json" for name in ("5v5", "30v40", "150v200")
}
# Width, height, fighters a side, lengths of wall, and the share who have bows.
GENERATED = {
    "open 12v12": (36, 24, 12, 0, 0.3),
    "ruins 25v25": (40, 30, 25, 30, 0.3),
    "no bows 40v40": (48, 32, 40, 12, 0.0),
    "bows 80v80": (70, 50, 80, 40, 0.6),
    # The code was not tuned on these.
    "duel 3v3": (20, 12, 3, 2, 0.3),
    "tall 40v40": (30, 100, 40, 40, 0.3),
    "wide 30v30": (120, 20, 30, 20, 0.2),
    "packed 60v60": (30, 20, 60, 4, 0.0),
}
TURNS = 3  # The two take turns, so that both meet the same load on the machine.

# A child inherits its parent's peak, so the command is measured from a small process.
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def generate(path: Path, width: int, height: int, each: int, walls: int, bows: float) -> Path:
    rng = random.Random(path.stem)
    solid = {(x, y) for x in range(width) for y in (0, height - 1)}
    solid |= {(x, y) for x in (0, width - 1) for y in range(height)}
    for _ in range(walls):
        x, y = rng.randrange(width // 4, width * 2 // 3), rng.randrange(height)
        dx, dy = rng.choice([(0, 1), (1, 0)])
        solid |= {(x + dx * step, y + dy * step) for step in range(rng.randint(1, 4))}

    def side(name: str, columns: range) -> dict[str, object]:
        home = [(x, y) for x in columns for y in range(height) if (x, y) not in solid]
        fighters = [
            {
                "at": at,
                "skills": {s: f"d{rng.choice([4, 6, 8, 10])}" for s in ("prowess", "acuity")}
                | {"archery": "d8"},
                "armor": rng.choice([None, "1/4", "1/2"]),
                "gear": ["bow"] * (rng.random() < bows),
            }
            for at in rng.sample(home, each)
        ]
        return {"name": name, "fighters": fighters}

    rows = ["".join(".#"[(x, y) in solid] for x in range(width)) for y in range(height)]
    sides = [side("West", range(width // 5)), side("East", range(width - width // 5, width))]
    path.write_text(json.dumps({"morale": "none", "map": rows, "sides": sides}))
    return path


def cpu_seconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def plain_rate(path: Path) -> float:
    scenario, share = battle_plain.load(path), random.Random(1).random
    played, start = 0, time.process_time()
    while time.process_time() - start < 1:
        battle_plain.Battle(scenario, lambda sides: int(share() * sides) + 1).play()
        played += 1
    return played / (time.process_time() - start)


def compare(name: str, path: Path) -> None:
    position, turns = read(path), []
    for seed in range(TURNS):
        plain = plain_rate(path)
        runs = round(150 * plain)
        ours = runs / cpu_seconds(partial(forecast, position, runs, seed, 1))
        turns.append((ours / plain, ours, plain))
    ratio, ours, plain = sorted(turns)[TURNS // 2]
    print(f"  {name:14} {ours:7.0f} a second, against {plain:5.1f}  {ratio:4.0f}x", flush=True)


def two_threads() -> float:
    job = partial(forecast, read(SAMPLES["30v40"]), 5000, 1)
    gains = [milliseconds(partial(job, 1)) / milliseconds(partial(job, 2)) for _ in range(TURNS)]
    return statistics.median(gains)


def slowest_live_phase() -> float:
    """With deploying and writing back, as at the table."""
    slowest = 0.0
    for seed in range(1, 6):
        position, witness = read(SAMPLES["30v40"]), Seeded(seed << 40)
        while position.progress.phase != "over":
            start = time.perf_counter()
            b = deploy.deploy(position, witness)
            rounds.play_phase(b, True)
            position = deploy.position_after(b, position)
            slowest = max(slowest, time.perf_counter() - start)
    return slowest * 1000


def peak_megabytes(*args: object) -> float:
    command = [sys.executable, "-c", PEAK, *COMMAND, *map(str, args)]
    peak = int(subprocess.run(command, check=True, capture_output=True).stdout)
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def run(folder: Path) -> None:
    prepare()
    made = {name: generate(folder / f"{name}.json", *shape) for name, shape in GENERATED.items()}
    for name, path in (SAMPLES | made).items():
        compare(name, path)
    command = partial(rolloff, "forecast", SAMPLES["30v40"], check=True)
    no_cache = os.environ | {"NUMBA_CACHE_DIR": str(folder)}
    first_estimate = partial(forecast, read(SAMPLES["30v40"]), 400, 1)
    print(f"  two threads, 30v40              {two_threads():6.2f}x")
    for name, elapsed in {
        "whole command, 1 run, cold": milliseconds(partial(command, "--runs", 1, env=no_cache)),
        "whole command, 1 run, warm": median_of(5, partial(command, "--runs", 1)),
        "whole command, 10,000 runs": median_of(3, command),
        "400 runs, already loaded": median_of(5, first_estimate),
        "slowest live phase": slowest_live_phase(),
    }.items():
        print(f"  {name:31} {elapsed:6.0f} ms")
    if sys.platform != "win32":
        peak = peak_megabytes("forecast", SAMPLES["150v200"], "--runs", 1000)
        print(f"  peak memory, 150v200            {peak:6.0f} MB")
