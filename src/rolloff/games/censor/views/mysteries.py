"""The clue board, and the questions that Prophecy can answer, as one seat knows them."""

from dataclasses import dataclass
from functools import lru_cache

from rolloff.engine.world import World
from rolloff.games.censor.entities.mysteries import Secret, Vision
from rolloff.games.censor.facts import Facts
from rolloff.games.censor.skills import Die
from rolloff.story.conditions import allows
from rolloff.story.secrets import Clue


@dataclass(frozen=True)
class FoundClue:
    day: int
    text: str


@dataclass(frozen=True)
class SecretView:
    id: str
    title: str
    certainty: str
    leads_to: tuple[str, ...]
    found: tuple[FoundClue, ...]
    notes: str = ""
    clues: tuple[Clue, ...] = ()  # Found or not, for the GM.


@dataclass(frozen=True, eq=False)
class Board:
    secrets: tuple[SecretView, ...]
    loose_ends: tuple[FoundClue, ...]  # Clues to what is not yet known.


@dataclass(frozen=True)
class VisionView:
    id: str
    question: str
    against: Die | None
    notes: str


def board_for(world: World, gm: bool) -> Board:
    return _board(tuple(world.all(Secret)), gm)


@lru_cache(maxsize=4)
def _board(every: tuple[Secret, ...], gm: bool) -> Board:
    by_id = {secret.id: secret for secret in every}
    shown = [secret for secret in sorted(every, key=lambda s: s.order) if gm or secret.learned]
    secrets = (
        SecretView(
            secret.id,
            secret.title,
            secret.certainty(by_id).name.lower(),
            tuple(id for id in secret.leads_to if by_id[id] in shown),
            _found([secret]),
            secret.notes if gm else "",
            secret.clues if gm else (),
        )
        for secret in shown
    )
    return Board(tuple(secrets), _found([secret for secret in every if secret not in shown]))


def _found(secrets: list[Secret]) -> tuple[FoundClue, ...]:
    """By day and then by wording, so that the order does not show which belong together."""
    found = ((clue.found, clue.text) for secret in secrets for clue in secret.clues if clue.found)
    return tuple(FoundClue(*each) for each in sorted(found))


@lru_cache(maxsize=4)
def visions_for(world: World, gm: bool) -> tuple[VisionView, ...]:
    facts = Facts(world)
    return tuple(
        VisionView(each.id, each.question, each.against if gm else None, each.notes if gm else "")
        for each in sorted(world.all(Vision), key=lambda vision: vision.order)
        if allows(each.when, facts)
    )
