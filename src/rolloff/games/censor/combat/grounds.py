"""Plain maps to start from."""

from random import Random
from typing import Literal

from rolloff.grid.terrain import EXIT, FLOOR, NO_HORSES, SOLID

Sketch = Literal["open", "woods", "hall"]
SKETCHES: dict[Sketch, str] = {"open": "Open ground", "woods": "Woods", "hall": "A pillared hall"}


def sketch(kind: Sketch, width: int, height: int, whim: Random) -> tuple[str, ...]:
    """Each has a way out at the west end and at the east."""

    def square(x: int, y: int) -> str:
        at_an_end = x in (0, width - 1)
        if kind == "hall":
            if at_an_end or y in (0, height - 1):
                return EXIT if at_an_end and abs(2 * y - height + 1) <= 2 else SOLID
            return (
                SOLID if x % 5 == 4 and y % 5 == 4 and x < width - 2 and y < height - 2 else FLOOR
            )
        if at_an_end:
            return EXIT
        if kind == "woods" and (x + 2 * y) % 3 == 0 and y % 2:  # Spaced, so that none shuts a way.
            return whim.choices([FLOOR, SOLID, NO_HORSES], [3, 4, 2])[0]
        return FLOOR

    return tuple("".join(square(x, y) for x in range(width)) for y in range(height))
