"""Who may know a thing."""

from dataclasses import dataclass
from typing import Literal

Seen = Literal["open", "gm", "blind"]

GM = "gm"
ONLOOKER = ""  # No seat has this id, so its view holds only what the whole table knows.
_ANY_PLAYER = "players"


@dataclass(frozen=True)
class Audience:
    seats: frozenset[str]

    @classmethod
    def of(cls, *seats: str | None) -> Audience:
        return cls(frozenset(seat for seat in seats if seat))

    def __contains__(self, seat: str) -> bool:
        return not self.seats.isdisjoint(names_for(seat))

    def __str__(self) -> str:
        return " ".join(sorted(self.seats))


def names_for(seat: str) -> tuple[str, ...]:
    """The names by which an audience can include this seat."""
    return (GM,) if seat == GM else (seat, _ANY_PLAYER)


EVERYONE = Audience.of(GM, _ANY_PLAYER)
GM_ONLY = Audience.of(GM)
PLAYERS = Audience.of(_ANY_PLAYER)


def sees_the_dice(seen: Seen, roller: str) -> Audience:
    return {"open": EVERYONE, "gm": Audience.of(GM, roller), "blind": GM_ONLY}[seen]
