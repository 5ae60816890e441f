"""The closed vocabulary in which an adventure says when something may happen."""

from collections.abc import Iterator
from typing import Protocol, Self

from pydantic import model_validator

from rolloff.engine.model import Id, Model


class Facts(Protocol):
    """How a game answers a condition."""

    def flag(self, id: str) -> bool: ...
    def counter(self, id: str) -> int: ...
    def place(self) -> str | None: ...
    def seen(self, id: str) -> bool: ...
    def switch(self, id: str) -> str: ...


class Condition(Model):
    """Holds when every part that is given holds."""

    flag: Id | None = None
    counter: Id | None = None
    at_least: int | None = None
    at_most: int | None = None
    place: Id | None = None
    seen: Id | None = None
    switch: dict[Id, Id] = {}
    all: tuple["Condition", ...] = ()
    any: tuple["Condition", ...] = ()
    none: tuple["Condition", ...] = ()

    @model_validator(mode="after")
    def _counters_have_bounds(self) -> Self:
        if (self.counter is None) != (self.at_least is None and self.at_most is None):
            raise ValueError("a counter goes with at_least or at_most")
        return self

    def holds(self, facts: Facts) -> bool:
        return (
            (self.flag is None or facts.flag(self.flag))
            and (self.counter is None or self._in_range(facts.counter(self.counter)))
            and (self.place is None or facts.place() == self.place)
            and (self.seen is None or facts.seen(self.seen))
            and all(facts.switch(id) == value for id, value in self.switch.items())
            and all(part.holds(facts) for part in self.all)
            and (not self.any or any(part.holds(facts) for part in self.any))
            and not any(part.holds(facts) for part in self.none)
        )

    def _in_range(self, value: int) -> bool:
        too_low = self.at_least is not None and value < self.at_least
        too_high = self.at_most is not None and value > self.at_most
        return not (too_low or too_high)

    def mentions(self) -> Iterator[tuple[str, str]]:
        for sort, id in [
            ("flag", self.flag),
            ("gauge", self.counter),
            ("place", self.place),
            ("thing", self.seen),
        ]:
            if id:
                yield sort, id
        for id, value in self.switch.items():
            yield "switch setting", f"{id}: {value}"


def allows(condition: Condition | None, facts: Facts) -> bool:
    return condition is None or condition.holds(facts)
