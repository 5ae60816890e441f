"""What the table needs from a game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

from rolloff.engine.action import Action, Offer
from rolloff.engine.referee import Referee
from rolloff.engine.step import Step
from rolloff.engine.world import Entity, World


class Files(Protocol):
    """What a game reads of a `story.bundle.Bundle`, which lies above the engine."""

    @property
    def files(self) -> Mapping[str, bytes]: ...
    def find(self, path: str) -> str | None: ...
    def text(self, path: str) -> str: ...


@dataclass(frozen=True)
class Findings:
    """What an adventure holds, and what no play of it can reach."""

    title: str
    characters: list[dict[str, object]]
    sections: dict[str, int]
    problems: list[str]
    set_up: Callable[[Step], None]  # As `Game.read` gives it, so that it is parsed only once.


@dataclass(frozen=True)
class Game[View]:
    id: str
    title: str
    entities: Sequence[type[Entity]]
    actions: Sequence[type[Action]]

    read: Callable[[Files], Callable[[Step], None]]
    """Check an adventure, and give what puts its people, places and scenes into an empty world."""
    inspect: Callable[[Files], Findings]
    view: Callable[[World, str], View]
    """All that a seat may know. Parts are remembered by world, so give none that will change."""
    menus: Sequence[Callable[[View], Iterable[Offer]]]
    """What a seat may do, by subject, judged from its view alone."""
    onlooking: Callable[[View], str]
    """What a player is told who acts before they have a character. Empty for everyone else."""
    referee: Referee[View]

    @cached_property
    def _played(self) -> set[str]:
        return {each.verb for each in self.actions if each.for_players and not each.for_onlookers}

    def turns_away(self, view: View, verb: str) -> str:
        return self.onlooking(view) if verb in self._played else ""

    def offers(self, view: View) -> Iterator[Offer]:
        for menu in self.menus:
            yield from (self.as_allowed(view, each) for each in menu(view))

    def as_allowed(self, view: View, offer: Offer) -> Offer:
        objection = offer.enabled and (
            self.turns_away(view, offer.action)
            or self.referee.objection(view, offer.action, offer.args)
        )
        return replace(offer, reason=objection) if objection else offer

    def carry_out(self, step: Step, action: Action) -> None:
        action.apply(step)
        if step.solo:
            self.referee.take_turn(step)
