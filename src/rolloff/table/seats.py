"""Who sits at the table. A seat's token is its only key, and seats stand outside undo."""

import hashlib
import secrets
import sqlite3

from rolloff.engine.audience import GM
from rolloff.engine.model import Model
from rolloff.errors import Illegal, Unknown

MOST_SEATS = 100


class Seat(Model):
    id: str
    name: str
    token: str | None  # None once revoked.
    real_dice: bool = False
    shared_screen: bool = False
    notes: str = ""


def new_token() -> str:
    return secrets.token_hex(20)


class Seats:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        rows = db.execute("SELECT data FROM seats ORDER BY rowid")
        self._seats = {seat.id: seat for seat in (Seat.model_validate_json(*row) for row in rows)}

    @property
    def gm(self) -> Seat:
        return self._seats[GM]

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self._seats.values() if seat.id != GM]

    @property
    def names(self) -> dict[str, str]:
        return {id: seat.name for id, seat in self._seats.items()}

    @property
    def with_real_dice(self) -> frozenset[str]:
        return frozenset(id for id, seat in self._seats.items() if seat.real_dice and seat.token)

    def get(self, id: str) -> Seat:
        if id not in self._seats:
            raise Unknown("There is no such seat.")
        return self._seats[id]

    def named(self, name: str) -> Seat | None:
        return next((s for s in self._seats.values() if s.name.casefold() == name.casefold()), None)

    def holding(self, token: str) -> Seat | None:
        for seat in self._seats.values():
            if seat.token and secrets.compare_digest(seat.token.encode(), token.encode()):
                return seat
        return None

    def add(self, name: str) -> Seat:
        if self.named(name):
            raise Illegal(f"There is already a seat named {name}. Choose another name.")
        if len(self._seats) >= MOST_SEATS:
            raise Illegal(f"A table has at most {MOST_SEATS} seats.")
        id = "seat-" + hashlib.sha256(name.encode()).hexdigest()[:10]
        return self.save(Seat(id=id, name=name, token=new_token()))

    def rekey(self, id: str, token: str | None) -> Seat:
        """Whoever held the old token is shut out."""
        if id == GM:
            raise Illegal("The GM's seat cannot be given away or revoked.")
        return self.save(self.get(id).model_copy(update={"token": token}))

    def save(self, seat: Seat) -> Seat:
        self._db.execute(
            "INSERT INTO seats VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET data = excluded.data",
            (seat.id, seat.model_dump_json()),
        )
        self._seats[seat.id] = seat
        return seat
