"""People who have given a name and are waiting to be let in."""

import secrets
import time
from collections import Counter
from dataclasses import dataclass, field

from rolloff.errors import Illegal, Unknown
from rolloff.table.seats import new_token

MOST_WAITING = 20
PATIENCE = 600  # Seconds.


@dataclass(frozen=True)
class Knock:
    """The token is worth nothing until the GM admits it, and then it is the seat's key."""

    name: str
    device: str  # Its network address.
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    token: str = field(default_factory=new_token)
    at: float = field(default_factory=time.monotonic)


class Door:
    def __init__(self) -> None:
        self._knocks: list[Knock] = []

    @property
    def waiting(self) -> list[Knock]:
        self._knocks = [knock for knock in self._knocks if time.monotonic() - knock.at < PATIENCE]
        return self._knocks

    def knock(self, name: str, device: str) -> Knock:
        if len(self.waiting) >= MOST_WAITING:
            self._make_room_for(device)
        self._knocks.append(Knock(name, device))
        return self._knocks[-1]

    def _make_room_for(self, device: str) -> None:
        """One device that floods the door cannot keep out the rest."""
        knocks = Counter(knock.device for knock in self._knocks)
        [(loudest, most)] = knocks.most_common(1)
        if most <= knocks[device] + 1:
            raise Illegal("Too many people are waiting. Ask the GM to answer the door, then retry.")
        self.clear(next(knock for knock in reversed(self._knocks) if knock.device == loudest))

    def holding(self, token: str) -> Knock | None:
        return next((knock for knock in self.waiting if knock.token == token), None)

    def get(self, id: str) -> Knock:
        for knock in self.waiting:
            if knock.id == id:
                return knock
        raise Unknown("Nobody is waiting under that request any more.")

    def clear(self, knock: Knock) -> None:
        self._knocks.remove(knock)
