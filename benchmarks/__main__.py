"""Run them all, or those named: python -m benchmarks start forecast"""

import importlib
import sys
import tempfile
from pathlib import Path

for name in sys.argv[1:] or [
    "features",
    "start",
    "weight",
    "screens",
    "refusals",
    "forecast",
    "odds",
    "imports",
    "exports",
    "solo",
    "openings",
]:
    benchmark = importlib.import_module(f"benchmarks.{name}")
    print(f"\n{benchmark.__doc__}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        benchmark.run(Path(folder))
