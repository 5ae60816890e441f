"""Exact odds, beside icepool, with every cache of both cleared before each call."""

import compileall
import gc
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import icepool.math
from icepool import d

from benchmarks import odds_icepool
from benchmarks.odds_icepool import censor, smoke
from benchmarks.setting import median_of, milliseconds
from rolloff import odds
from rolloff.odds import Duelist
from tests.support.server import Served, rolloff

Job = Callable[[], object]
SOURCE = Path(__file__).parent.parent / "src"
CACHING = ("rolloff", "icepool", odds_icepool.__name__)

# Ours reads what people type. icepool is handed numbers, and makes its dice on the clock.
SMALL: dict[str, tuple[Job, Job]] = {
    "check d8 v d6": (lambda: odds.check("d8", "d6"), lambda: censor.check(d(8), d(6))),
    "check d20+2, Hex, v d12, no ties": (
        lambda: odds.check("d20", "d12", modifier=2, hexed=True, ties="reroll"),
        lambda: censor.check(d(20), d(12), modifier=2, hexed=True, ties="reroll"),
    ),
    "long range d8 v d6": (
        lambda: odds.check("d8", "d6", long_range=True),
        lambda: censor.check(d(8), d(6), long_range=True),
    ),
    "long range d20, Hex, v d12": (
        lambda: odds.check("d20", "d12", long_range=True, hexed=True),
        lambda: censor.check(d(20), d(12), long_range=True, hexed=True),
    ),
    "charge d8 v d6": (
        lambda: odds.check("d8", "d6", reroll=True),
        lambda: censor.check(d(8), d(6), reroll=True),
    ),
    "charge d20 v d12+2": (
        lambda: odds.check("d20", "d12+2", reroll=True),
        lambda: censor.check(d(20), d(12) + 2, reroll=True),
    ),
    "three-way d8, d6, d4": (
        lambda: odds.check("d8", "d6", audience="d4"),
        lambda: censor.check(d(8), d(6), audience=d(4)),
    ),
    "three-way d20, d12, d12": (
        lambda: odds.check("d20", "d12", audience="d12"),
        lambda: censor.check(d(20), d(12), audience=d(12)),
    ),
    "fight 1 v 1": (
        lambda: odds.fight("d8", "d6"),
        lambda: censor.fight((d(8), 0), [(1, d(6), 0)]),
    ),
    "fight 1 v 8, mixed": (
        lambda: odds.fight("d12:1/2", "4xd4 3xd6:1/4 d8:1/2"),
        lambda: censor.fight((d(12), 2), [(4, d(4), 0), (3, d(6), 1), (1, d(8), 2)]),
    ),
    "stand 1 v 2": (
        lambda: odds.stand("d8", "2xd6"),
        lambda: censor.stand((d(8), 0), [(2, d(6), 0)]).end(),
    ),
    "stand 1 v 8, mixed": (
        lambda: odds.stand("d12:1/2", "4xd4 3xd6:1/4 d8:1/2"),
        lambda: censor.stand((d(12), 2), [(4, d(4), 0), (3, d(6), 1), (1, d(8), 2)]).end(),
    ),
    "shot d8 v d6": (lambda: odds.shot("d8", "d6"), lambda: censor.shot(d(8), (d(6), 0))),
    "shot, long, past a friend": (
        lambda: odds.shot("d12", "d8:1/2", long_range=True, friend="d6:1/4", strays="rolls"),
        lambda: censor.shot(d(12), (d(8), 2), long_range=True, friend=(d(6), 1), strays="rolls"),
    ),
    "volley 3 at 2": (
        lambda: odds.volley("3xd6", "2xd4"),
        lambda: censor.volley([d(6)] * 3, [(d(4), 0)] * 2),
    ),
    "volley 40 at 25": (
        lambda: odds.volley("30xd6 10xd8", "25xd4:1/4"),
        lambda: censor.volley([d(6)] * 30 + [d(8)] * 10, [(d(4), 1)] * 25),
    ),
    "brew d8": (lambda: odds.brew("d8"), lambda: censor.brew(8)),
    "brew d12-d4, by size": (
        lambda: odds.brew("d12-d4", exactly="size"),
        lambda: censor.brew(12, -d(4), "size"),
    ),
    "interrogation d8 v d6": (
        lambda: odds.interrogation("d8", "d6"),
        lambda: censor.interrogation(8, d(6)),
    ),
    "interrogation d12-d4 v d20": (
        lambda: odds.interrogation("d12-d4", "d20"),
        lambda: censor.interrogation(12, d(20), -d(4)),
    ),
    "fetish, one roll": (
        lambda: odds.fetish("whisperer", "d8"),
        lambda: censor.fetish("whisperer", d(8)),
    ),
    "fetish, two rolls": (
        lambda: odds.fetish("malediction", "d10", "d12"),
        lambda: censor.fetish("malediction", d(10), d(12)),
    ),
    "prophecy d10": (lambda: odds.prophecy("d10"), lambda: censor.prophecy(10, d(4))),
    "prophecy d4 up to d20": (
        lambda: odds.prophecy("d4", "d6", top="d20"),
        lambda: censor.prophecy(4, d(6), top=20),
    ),
    "psychosis d4 v d4": (
        lambda: odds.battle_psychosis("d4", "d4"),
        lambda: censor.battle_psychosis(4, d(4)),
    ),
    "psychosis d12 v d20": (
        lambda: odds.battle_psychosis("d12", "d20"),
        lambda: censor.battle_psychosis(12, d(20)),
    ),
    "manor fire d4": (lambda: odds.manor_fire("d4"), lambda: censor.manor_fire(d(4))),
    "manor fire d12, armor": (
        lambda: odds.manor_fire("d12", "1/4"),
        lambda: censor.manor_fire(d(12), 1),
    ),
    "followers v 1": (
        lambda: odds.followers_needed("d6", "d6"),
        lambda: censor.followers_needed((d(6), 0), (1, d(6), 0)),
    ),
    "followers v 2": (
        lambda: odds.followers_needed("d6", "2xd6:1/4"),
        lambda: censor.followers_needed((d(6), 0), (2, d(6), 1)),
    ),
    "investment v 1": (
        lambda: odds.best_investment("d8", "d6", "d6", "d6"),
        lambda: censor.best_investment(8, 6, 6, (1, d(6), 0)),
    ),
    "investment v 6, 3 volleys": (
        lambda: odds.best_investment("d10", "d8", "d6", "6xd4:1/4", foe_archery="d4", volleys=3),
        lambda: censor.best_investment(10, 8, 6, (6, d(4), 1), foe_archery=d(4), volleys=3),
    ),
    "melee 1 v 1": (
        lambda: odds.melee("d8", "d6"),
        lambda: censor.melee((1, d(8), 0), (1, d(6), 0)).end(),
    ),
    "melee 4 v 6": (
        lambda: odds.melee("4xd8:1/4", "6xd6"),
        lambda: censor.melee((4, d(8), 1), (6, d(6), 0)).end(),
    ),
    "opposed +0 v +0": (lambda: odds.opposed(0, 0), lambda: smoke.opposed(0, 0)),
    "opposed +7 v -2, typed": (lambda: odds.opposed("+7", "-2"), lambda: smoke.opposed(7, -2)),
    "damage, no armor": (lambda: odds.damage(4, 2), lambda: smoke.damage(4, 2)),
    "damage by die, d10, resistant": (
        lambda: odds.damage(8, 0, "d10", proof="resistant", damage="die"),
        lambda: smoke.damage(8, 0, 10, proof="resistant", damage="die"),
    ),
    "outnumbered by 2": (lambda: odds.outnumbered(5, [0, 0]), lambda: smoke.outnumbered(5, [0, 0])),
    "outnumbered by 8, d8": (
        lambda: odds.outnumbered(8, "8x0", "d8"),
        lambda: smoke.outnumbered(8, [0] * 8, 8),
    ),
    "influence, 1 step": (lambda: odds.influence(2, 2), lambda: smoke.influence(2, 2)),
    "influence, 4 steps": (
        lambda: odds.influence(2, 3, steps=4, patience=3, native=True, spent_by="failures"),
        lambda: smoke.influence(2, 3, steps=4, patience=3, native=True, spent_by="failures"),
    ),
    "research": (lambda: odds.research(3), lambda: smoke.research(3)),
    "research, sources, 2 more rolls": (
        lambda: odds.research(3, direct=2, tangential=3, unrelated=1, breakthroughs=2),
        lambda: smoke.research(3, direct=2, tangential=3, unrelated=1, breakthroughs=2),
    ),
    "duel at 2 Health": (
        lambda: odds.duel(Duelist(3, 2), Duelist(2, 2)),
        lambda: smoke.duel((3, 2, 0), (2, 2, 0)).end(),
    ),
    "duel at 8 Health, by die": (
        lambda: odds.duel(Duelist(3, 8, "d4"), Duelist(2, 8, "d6"), damage="die"),
        lambda: smoke.duel((3, 8, 4), (2, 8, 6), "die").end(),
    ),
}
LARGE: dict[str, tuple[Job, Job]] = {
    "melee 12xd8:1/4 v 16xd6": (
        lambda: odds.melee("12xd8:1/4", "16xd6"),
        lambda: censor.melee((12, d(8), 1), (16, d(6), 0)).end(),
    ),
    "duel at 25 Health, d6 v d4": (
        lambda: odds.duel(Duelist(3, 25, "d6"), Duelist(2, 25, "d4")),
        lambda: smoke.duel((3, 25, 6), (2, 25, 4)).end(),
    ),
}
BANDS = [
    ("30xd8:1/4", "40xd6"),
    ("7xd12+2:1/2", "61xd4"),
    ("23xd10", "19xd12:1/4"),
    ("53xd6:1/2", "47xd8"),
    ("120xd4", "15xd20"),
]
COMMANDS = [
    "odds check d8 d6",
    "odds melee 12xd8:1/4 16xd6",
    "odds duel +3 +2",
    "roll 3d6",
]
ROUTES = [
    "/api/odds/check?roller=d8&against=d6",
    "/api/odds/melee?first=12xd8:1/4&second=16xd6",
    "/api/odds/duel?first=3&second=2",
    "/odds",
    "/odds?ask=melee",
    "/odds?ask=duel",
]

HUNDRED = """import time
from rolloff.odds import melee
melee("d8", "d6")
start = time.perf_counter()
melee("100xd8:1/4", "100xd6")
print(time.perf_counter() - start)"""
# A child inherits its parent's peak, so it is measured from a small process.
PEAK = """import resource, subprocess, sys
subprocess.run([sys.executable, "-c", sys.argv[1]], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def caches() -> list[Any]:
    """Every `cache` and `lru_cache` of either side, whether on a function or a method."""
    wrappers = (each for each in gc.get_objects() if type(each) is type(censor.pierces))
    return [each for each in wrappers if str(each.__module__).startswith(CACHING)]


def cold(job: Job, held: list[Any]) -> float:
    for each in held:
        each.cache_clear()
    icepool.math.comb_row_cache.clear()
    return milliseconds(job)


def turns(jobs: tuple[Job, ...], held: list[Any]) -> Iterator[list[float]]:
    """The jobs take turns, so that they meet the same load: 5 to 200 times, for about 0.3 s."""
    spent = 0.0
    for turn in range(200):
        if turn >= 5 and spent > 300:
            return
        yield (times := [cold(job, held) for job in jobs])
        spent += sum(times)


def fastest(held: list[Any], *jobs: Job) -> list[float]:
    return [min(times) for times in zip(*turns(jobs, held), strict=True)]


def compare(name: str, ours: float, theirs: float, target: int) -> None:
    short = f"  under {target:,}x" if theirs < target * ours else ""
    print(f"  {name:34} {ours:8.3f} ms {theirs:10.3f} ms {theirs / ours:8.1f}x{short}", flush=True)


def hundred_a_side() -> None:
    command = [sys.executable, "-c", PEAK, HUNDRED]
    runs = [subprocess.run(command, check=True, capture_output=True).stdout for _ in range(3)]
    seconds, peaks = zip(*(map(float, each.split()) for each in runs), strict=True)
    megabytes = max(peaks) / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"  {'melee 100xd8:1/4 v 100xd6':34} {min(seconds) * 1000:8.1f} ms {megabytes:6.0f} MB")


def beside(figures: dict[str, float]) -> None:
    """The first is the yardstick."""
    floor = next(iter(figures.values()))
    for name, elapsed in figures.items():
        print(f"  {name:46} {elapsed:6.1f} ms {elapsed / floor:5.1f}x", flush=True)


def commands() -> None:
    compileall.compile_dir(SOURCE, quiet=1)  # As pip does, even where Python is told not to.
    jobs = {
        f"python -c '{code}'": partial(subprocess.run, [sys.executable, "-c", code], check=True)
        for code in ("import numpy", "pass")
    } | {f"rolloff {line}": partial(rolloff, *line.split(), check=True) for line in COMMANDS}
    beside({name: median_of(7, job) for name, job in jobs.items()})


def routes(home: Path) -> None:
    served = Served(home)

    def get(path: str) -> None:
        connection = HTTPConnection("127.0.0.1", served.port)
        connection.request("GET", path, headers={"Authorization": f"Bearer {served.token}"})
        response = connection.getresponse()
        assert response.status == 200 and response.read(), path
        connection.close()

    try:
        beside({f"GET {path}": median_of(15, partial(get, path)) for path in ["/start", *ROUTES]})
    finally:
        served.kill()


def run(folder: Path) -> None:
    for ours, _ in SMALL.values():
        ours()  # Some import modules when first asked, and those may have caches too.
    held = caches()
    print(f"  The fastest of several runs, clearing {len(held)} caches. icepool returns fractions,")
    print("  where our fights to the end are floats. It is not asked for the expected rounds.")
    print(f"  {'':34} {'ours':>11} {'icepool':>13}")
    for name, jobs in SMALL.items():
        compare(name, *fastest(held, *jobs), 2)
    for name, (ours, theirs) in LARGE.items():  # icepool takes too long to ask twice.
        compare(name, *fastest(held, ours), cold(theirs, held), 1000)
    alone = {f"melee {a} v {b}": partial(odds.melee, a, b) for a, b in BANDS} | {
        "duel at 35 v 83 Health": partial(odds.duel, Duelist(5, 35, "d8"), Duelist(1, 83)),
        "followers v 20xd6": partial(odds.followers_needed, "d6", "20xd6"),
    }
    for name, job in alone.items():
        print(f"  {name:34} {fastest(held, job)[0]:8.1f} ms", flush=True)
    if sys.platform != "win32":
        hundred_a_side()
    print("  Medians from here on. The server keeps its caches.")
    commands()
    routes(folder)
