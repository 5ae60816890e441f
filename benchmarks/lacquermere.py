"""Investigating Censor, as it is measured."""

from pathlib import Path

from benchmarks.setting import Deed, editing
from rolloff.games import catalog
from rolloff.table.table import new_campaign

CENSORS = ["ansel", "korro", "teshi", "umber", "vey", "ilm"]
PAGES = ["party", "party", "scene", "party", "people", "map", "scene", "trackers"]


def campaign(path: Path, players: int = 7, followers: int = 0, steps: int = 0) -> list[str]:
    """Six players have a Censor. Gives every player's token."""
    new_campaign(path, *catalog.adventure("lacquermere"))
    with editing(path) as table:
        seats = [table.play.seats.add(f"Player {number}") for number in range(players)]
        for seat, censor in zip(seats, CENSORS, strict=False):
            table.act(seat.id, "take_censor", {"censor": f"censor-{censor}"})
        for number in range(steps):  # The clock is left alone, or the adventure would run out.
            table.act("gm", *deed(number % 3 + number // 3 * 4))
        for first in range(0, followers, 10):
            censor = f"censor-{CENSORS[first // 10 % min(players, len(CENSORS))]}"
            count = min(10, followers - first)
            table.act("gm", "draft_townsfolk", {"censor": censor, "count": count})
        return [seat.token or "" for seat in seats]


def deed(number: int) -> Deed:
    """In turn: a roll, a tracker, a change to a sheet, and the clock, which redraws the most."""
    return [
        ("check", {"who": "censor-ansel", "skill": "poetry"}),
        ("shift", {"track": "sentiment", "by": 1 if number % 8 < 4 else -1}),
        ("describe", {"who": "censor-korro", "name": f"Korro {number}"}),
        ("pass_time", {}),
    ][number % 4]


def battle(path: Path, foes: int) -> None:
    """The whole party against so many monks, half of them with bows."""
    field = {"map": "woods", "width": 40, "height": 30}
    if foes > 100:
        field = {"map": "open", "width": 80, "height": 60}
    monks = [{"person": "monk", "count": foes // 2, "bows": bows} for bows in ("all", "none")]
    with editing(path) as table:
        table.act("gm", "set_up_battle", {"foes": monks, "morale": "none", **field})
        table.act("gm", "play_phase", {})
