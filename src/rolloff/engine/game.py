"""What the table needs from a game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from rolloff.engine.action import Action, Offer
from rolloff.engine.step import Step
from rolloff.engine.world import Entity, World

View = TypeVar("View")


@dataclass(frozen=True)
class Findings:
    """What an adventure holds, and what no play of it can reach."""

    title: str
    characters: list[dict[str, object]]
    sections: dict[str, int]
    problems: list[str]


@dataclass(frozen=True)
class Game(Generic[View]):
    id: str
    title: str
    entities: Sequence[type[Entity]]
    actions: Sequence[type[Action]]

    set_up: Callable[[Step, Path], None]
    """Put an adventure's people, places and scenes into an empty world."""

    inspect: Callable[[Path], Findings]
    view: Callable[[World, str], View]
    """All that a seat may know. Nothing else about the world reaches it."""

    offers: Callable[[View], Iterable[Offer]]
    """What a seat may do, judged from its view alone."""
