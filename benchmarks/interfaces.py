"""One feature, timed through each interface that has it."""

import statistics
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.room import Room, room
from benchmarks.setting import Deed, milliseconds
from rolloff.games.catalog import GAMES
from rolloff.table.log import Viewer
from rolloff.table.table import Table
from tests.support.server import Served, rolloff

INTERFACES = ("library", "API", "browser", "every viewer", "command")
RUNS = 5
GM = Viewer("gm")
A_CHANGE = ("note", {"text": "So that nothing is ready from the run before"})
Timing = tuple[str, str, float]  # The feature, the interface, and milliseconds.


@dataclass(frozen=True)
class Doing:
    """An action. The library's time includes the GM's next view."""

    name: str
    deeds: Sequence[Deed]
    first: Sequence[Deed] = ()
    undone: bool = True  # After each run.
    summary: Callable[[list[float]], float] = statistics.median

    def in_process(self, table: Table) -> Iterator[Timing]:
        def take(deed: Deed) -> None:
            table.act("gm", *deed)
            table.view(GM)

        for deed in self.first:
            take(deed)
        times = []
        for deed in self.deeds:
            table.view(GM)
            times.append(milliseconds(partial(take, deed)))
            if self.undone:
                table.undo()
        for _ in [*self.first, *(() if self.undone else self.deeds)]:
            table.undo()
        yield self.name, "library", self.summary(times)

    def served(self, table: Room) -> Iterator[Timing]:
        for verb, args in self.first:
            table.ask(f"/api/actions/{verb}", args)
        arrivals = []
        for verb, args in self.deeds:
            table.settle()
            arrivals.append(table.act(f"/api/actions/{verb}", args))
            if self.undone:
                table.ask("/api/undo", {})
        for _ in self.first:
            table.ask("/api/undo", {})
        yield self.name, "API", self.summary([each.reply for each in arrivals])
        yield self.name, "browser", self.summary([each.browser for each in arrivals])
        yield self.name, "every viewer", self.summary([each.everyone for each in arrivals])


@dataclass(frozen=True)
class Asking:
    """Anything else. In a `command`, FILE stands for the campaign."""

    name: str
    library: Callable[[Table], object] | None = None
    api: Callable[[Room], object] | str = ""
    browser: str = ""
    command: Sequence[object] = ()

    def in_process(self, table: Table) -> Iterator[Timing]:
        if self.library:
            times = []
            for _ in range(RUNS):
                table.act("gm", *A_CHANGE)
                times.append(milliseconds(partial(self.library, table)))
            yield self.name, "library", statistics.median(times)

    def served(self, table: Room) -> Iterator[Timing]:
        def after_a_change(job: Callable[[], float]) -> float:
            times = []
            for _ in range(RUNS):
                if self.browser:
                    table.turn_to(["notes"])
                table.ask(f"/api/actions/{A_CHANGE[0]}", A_CHANGE[1])
                table.settle()
                times.append(job())
            return statistics.median(times)

        if self.api:
            call = (
                partial(table.ask, self.api)
                if isinstance(self.api, str)
                else partial(self.api, table)
            )
            yield self.name, "API", after_a_change(partial(milliseconds, call))
        if self.browser:
            yield self.name, "browser", after_a_change(partial(table.open, self.browser))

    def typed(self, path: Path) -> Iterator[Timing]:
        if self.command:
            words = [path if word == "FILE" else word for word in self.command]
            times = [milliseconds(partial(rolloff, *words, check=True)) for _ in range(3)]
            yield self.name, "command", statistics.median(times)


def timings(
    path: Path, players: list[str], pages: list[str], features: Sequence[Doing | Asking]
) -> Iterator[Timing]:
    with closing(Table(path, GAMES)) as table:
        for feature in features:
            yield from feature.in_process(table)
    with room(Served(path.parent, path), players, browsers=1) as watched:
        for feature in features:
            watched.turn_to(pages)
            yield from feature.served(watched)
    for feature in features:
        if isinstance(feature, Asking):
            yield from feature.typed(path)
