"""Lines in the log. What differs by audience is written as separate lines."""

import re
from typing import Literal

from rolloff.engine.audience import Audience
from rolloff.engine.model import Model

Style = Literal[
    "event", "roll", "prose", "note", "chat", "whisper", "ruling", "time", "battle", "choice"
]
Options = dict[str, str] | tuple[int, int]  # Words for each value, or the least and most.


class Throw(Model):
    """Dice as they fell."""

    label: str
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    total: int
    real: bool = False


class Result(Model):
    """Something that the dice decided, and what the GM could make of it instead."""

    key: str
    subject: str
    value: str
    options: Options
    known_to: tuple[str, ...] = ()  # Those who were told it, and so are told of an overruling.

    def allows(self, value: str) -> bool:
        if isinstance(self.options, dict):
            return value in self.options
        least, most = self.options
        return bool(re.fullmatch("-?[0-9]{1,9}", value)) and least <= int(value) <= most

    def told(self, audience: Audience) -> Result:
        return self.model_copy(update={"known_to": tuple(sorted(audience.seats))})

    def words_for(self, value: str) -> str:
        return self.options[value] if isinstance(self.options, dict) else value


class Entry(Model):
    text: str
    style: Style = "event"
    speaker: str = ""
    throws: tuple[Throw, ...] = ()
    result: Result | None = None
    no_secret: bool = False  # The players are told the same, in a line of their own.
    highlight: bool = False  # Worth repeating in a recap.
