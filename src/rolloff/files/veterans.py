"""The party of another campaign, from its file or its JSON."""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict
from pydantic_core import from_json

from rolloff.engine.audience import GM
from rolloff.engine.solo import is_gathering
from rolloff.engine.step import Step
from rolloff.engine.world import Entity
from rolloff.errors import Illegal, Invalid
from rolloff.files.cells import checked
from rolloff.files.parcel import Parcel
from rolloff.games.catalog import GAMES
from rolloff.store import file
from rolloff.store.history import History
from rolloff.table import gallery
from rolloff.table.gallery import Portrait
from rolloff.table.seats import Seats

MOST_WORK = 5_000_000  # Of SQLite's steps. A real campaign takes a twentieth of it at most.


class _Seat(BaseModel):
    model_config = ConfigDict(defer_build=True)
    id: str
    name: str


class _Campaign(BaseModel):
    model_config = ConfigDict(defer_build=True)
    rolloff: int
    game: str
    entities: dict[str, list[dict[str, Any]]]
    seats: list[_Seat] = []


@dataclass(frozen=True)
class Source:
    name: str
    entities: Mapping[str, list[dict[str, Any]]]
    players: Mapping[str, str]  # Their names, by seat.

    def all[E: Entity](self, kind: type[E]) -> list[E]:
        return [checked(kind, data) for data in self.entities.get(kind.kind, ())]

    def hang_portraits(self, step: Step, ids: Mapping[Any, str | None]) -> None:
        """`ids` gives each person's new id by their old one."""
        for portrait in self.all(Portrait):
            if person := ids.get(portrait.person):
                gallery.replace_portrait(step, person, portrait.jpeg)

    def one[E: Entity](self, kind: type[E]) -> E:
        for entity in self.all(kind):
            return entity
        raise Invalid(f"{self.name} is not a whole campaign: it has no {kind.kind}.")


def seat_for(step: Step, player: str) -> str | None:
    """The seat here that has the name of whoever played them there."""
    if not (step.by_gm or is_gathering(step.world)):
        raise Illegal("With no GM, characters can be brought in only before the party sets out.")
    seats = ((id, name) for id, name in step.setting.names.items() if id != GM or step.by_gm)
    return next((id for id, name in seats if name.casefold() == player.casefold()), None)


def from_json_export(name: str, data: Mapping[str, object]) -> Parcel:
    if "entities" not in data:
        raise Invalid(f"{name} is one player’s view. Use the GM’s export, or the campaign’s file.")
    campaign = checked(_Campaign, data)
    if campaign.rolloff > file.FORMAT or campaign.game not in GAMES:
        raise Invalid(f"{name} is from a newer Rolloff. Update Rolloff to read it.")
    source = Source(name, campaign.entities, {seat.id: seat.name for seat in campaign.seats})
    party: Parcel = import_module(f"rolloff.files.{campaign.game}.party").Party(source)
    return party


def from_file(name: str, campaign: Path | bytes) -> Parcel:
    """It is only read, so it may be in play at another table."""
    try:
        with closing(
            file.connect(campaign) if isinstance(campaign, Path) else file.in_memory(campaign, name)
        ) as db:
            db.set_progress_handler(lambda: True, MOST_WORK)
            db.execute("BEGIN")
            entities = defaultdict(list)
            for kind, data in History(db).entities():
                entities[kind].append(from_json(data))
            seats = [{"id": id, "name": player} for id, player in Seats(db).names.items()]
            game = dict(db.execute("SELECT key, value FROM meta")).get("game")
    except (sqlite3.Error, ValueError, TypeError) as error:
        raise file.unreadable(Path(name), error) from None
    return from_json_export(
        name, {"rolloff": file.FORMAT, "game": game, "entities": entities, "seats": seats}
    )
