"""Replies kept so that a repeated request is answered again, and not done again."""

import hashlib
import sqlite3

from rolloff.errors import Invalid

KEPT = 10_000


class Receipt:
    def __init__(self, db: sqlite3.Connection, seat: str, key: str, request: bytes) -> None:
        self._db = db
        self._whose = (seat, key)
        self._request = hashlib.sha256(request).hexdigest()

    def earlier_reply(self) -> str | None:
        query = "SELECT request, reply FROM receipts WHERE seat = ? AND key = ?"
        row = self._db.execute(query, self._whose).fetchone()
        if row and row[0] != self._request:
            raise Invalid("That Idempotency-Key was used for a different request. Use a new one.")
        return row[1] if row else None

    def keep(self, reply: str) -> None:
        id = self._db.execute(
            "INSERT INTO receipts VALUES (NULL, ?, ?, ?, ?)", (*self._whose, self._request, reply)
        ).lastrowid
        self._db.execute("DELETE FROM receipts WHERE id <= ? - ?", (id, KEPT))
