"""Running forecasts from a terminal."""

import shutil
import sys
from dataclasses import asdict
from pathlib import Path

from rolloff.cli import battle_file, charts
from rolloff.cli.printing import printable
from rolloff.games.censor.battle.scenario import Position
from rolloff.games.censor.forecast.report import Forecast
lazy from rolloff.games.censor.forecast import run

COMPILING = "Compiling the battle rules. This takes some 20 seconds, the first time only."


def forecast_files(
    files: list[Path], runs: int, seed: int, threads: int | None
) -> tuple[dict[str, object], str]:
    """Gives the result for scripts and for people. Every file is checked before Numba loads."""
    positions = [battle_file.read(file) for file in files]
    alike = len({file.name for file in files}) < len(files)
    titles = [printable(str(file) if alike else file.name, but="") for file in files]
    plans = [
        charts.Plan(title, _play(title, position, runs, seed, threads))
        for title, position in zip(titles, positions, strict=True)
    ]
    data: dict[str, object] = asdict(plans[0].forecast) | {"seed": seed}
    if len(plans) == 2:
        data["versus"] = asdict(plans[1].forecast)
    encoding = sys.stdout.encoding
    ink = "█" if "█".encode(encoding, "ignore") else "#"
    text = charts.page(plans, shutil.get_terminal_size().columns, ink)
    if not "±".encode(encoding, "ignore"):
        text = text.replace("±", "~")
    return data, text.encode(encoding, "replace").decode(encoding)


def _play(title: str, position: Position, runs: int, seed: int, threads: int | None) -> Forecast:
    def progress(done: int) -> None:
        if sys.stderr.isatty():
            line = f"{title:.40}: {done:,} of {runs:,} battles"
            shown = line if done < runs else " " * len(line) + "\r"
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    run.prepare(lambda: print(COMPILING, file=sys.stderr, flush=True))
    return run.forecast(position, runs, seed, threads, progress)
