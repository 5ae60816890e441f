"""Laying the clue board out as a diagram, from only the secrets that a seat can see."""

import textwrap
from dataclasses import dataclass
from functools import lru_cache
from statistics import mean
from typing import Any

from rolloff.games.censor.views.mysteries import Board, SecretView
from rolloff.web.censor.contexts import game
from rolloff.web.layout import Visit

ACROSS, WIDTH, ROW = 5, 800, 96
CARD = 146, 56


@dataclass(frozen=True)
class Pin:
    secret: SecretView
    x: float
    y: float
    lines: list[str]


def page(visit: Visit) -> dict[str, Any]:
    return _diagram(game(visit).board) | {"chosen": visit.get("id")}


@lru_cache(maxsize=4)
def _diagram(board: Board) -> dict[str, Any]:
    pins: dict[str, Pin] = {}

    def under_its_sources(secret: SecretView) -> float:
        return mean([pin.x for pin in pins.values() if secret.id in pin.secret.leads_to] or [WIDTH])

    rows = _rows(board.secrets)
    for depth, row in enumerate(rows):
        for place, secret in enumerate(sorted(row, key=under_its_sources)):
            x, y = WIDTH * (place + 0.5) / len(row), ROW * depth + CARD[1] / 2 + 4
            lines = textwrap.wrap(secret.title, 19, max_lines=3, placeholder="…")
            pins[secret.id] = Pin(secret, round(x), y, lines)
    threads = [(pin, pins[id]) for pin in pins.values() for id in pin.secret.leads_to]
    size = WIDTH, ROW * (len(rows) - 1) + CARD[1] + 8
    return {"pins": list(pins.values()), "threads": threads, "size": size, "card": CARD}


def _rows(secrets: tuple[SecretView, ...]) -> list[list[SecretView]]:
    """Each lies below all that lead to it. Those that stand alone come last."""
    led_to = {id for secret in secrets for id in secret.leads_to}
    waiting = [secret for secret in secrets if secret.leads_to or secret.id in led_to]
    alone, rows = [secret for secret in secrets if secret not in waiting], []
    while waiting:
        later = {id for secret in waiting for id in secret.leads_to}
        rows.append(([each for each in waiting if each.id not in later] or waiting[:1])[:ACROSS])
        waiting = [each for each in waiting if each not in rows[-1]]
    return rows + [alone[first : first + ACROSS] for first in range(0, len(alone), ACROSS)]
