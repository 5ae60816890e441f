"""A Field as one NumPy record. Compiled code passes a bare pointer, and counts no references."""

from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any

import numpy as np

from rolloff.games.censor.battle.field import Field

Record = np.ndarray[tuple[int], np.dtype[np.void]]


@cache
def layout(kind: Any, bits: int = 64) -> np.dtype[Any]:
    """Whole numbers are signed, since Numba mixes signed and unsigned ones into floats."""
    if kind is int:
        return np.dtype(f"int{bits}")
    parts: list[Any] = []
    for each in fields(kind):
        if each.metadata:
            item = layout(each.metadata["each"], each.metadata["bits"])
            parts.append((each.name, item, (each.metadata["capacity"],)))
        elif each.type in (int, bool):
            parts.append((each.name, np.int64 if each.type is int else np.bool_))
    return np.dtype(parts, align=True)


def record_of(b: Field) -> Record:
    record: Record = np.zeros(1, layout(Field))
    for name in layout(Field).names or ():
        value = getattr(b, name)
        if name in ("fighters", "traps"):
            value = list(map(attrgetter(*record[name].dtype.names or ()), value))
        if isinstance(value, list):
            if any(value):  # Most scratch space is large, and still blank.
                record[name][0, : len(value)] = value
        else:
            record[name] = value
    record["tabulates"] = True
    return record
