"""The closed vocabulary in which an adventure says when something may happen."""

from collections.abc import Callable, Iterator
from functools import cached_property
from operator import methodcaller
from typing import Annotated, Protocol, Self

from pydantic import Field, model_validator

from rolloff.engine.model import Id, Model


class Facts(Protocol):
    """How a game answers a condition."""

    def flag(self, id: str, days: int) -> bool: ...
    def counter(self, id: str) -> int: ...
    def has(self, id: str) -> int: ...
    def active(self, id: str, at: str | None) -> bool: ...
    def switch(self, id: str) -> str: ...
    def solo(self) -> bool: ...
    def place(self, id: str) -> bool: ...
    def seen(self, id: str) -> bool: ...
    def alive(self, id: str) -> bool: ...
    def along(self, id: str) -> bool: ...
    def captive(self, id: str) -> bool: ...
    def found(self, id: str) -> bool: ...
    def knows(self, id: str) -> bool: ...
    def proves(self, id: str) -> bool: ...


Test = Callable[[Facts], bool]

# The parts that are a name and nothing more, and the sort of thing that each names.
_PLAIN = {
    "place": "region",
    "seen": "thing",
    "alive": "group",
    "along": "group",
    "captive": "group",
    "found": "clue",
    "knows": "secret",
    "proves": "secret",
}


class Condition(Model):
    """Holds when every part that is given holds."""

    flag: Id | None = None
    days: Annotated[int, Field(ge=0)] = 0  # For which the flag has been set.
    counter: Id | None = None
    has: Id | None = None
    at_least: int | None = None
    at_most: int | None = None
    active: Id | None = None
    at: Id | None = None  # Where it is active.
    place: Id | None = None
    seen: Id | None = None
    alive: Id | None = None
    along: Id | None = None
    captive: Id | None = None
    found: Id | None = None
    knows: Id | None = None
    proves: Id | None = None
    switch: dict[Id, Id] = {}
    solo: bool | None = None  # Whether the game has no GM.
    all: tuple[Condition, ...] = ()
    any: tuple[Condition, ...] = ()
    none: tuple[Condition, ...] = ()

    @model_validator(mode="after")
    def _parts_go_together(self) -> Self:
        bounded = self.at_least is not None or self.at_most is not None
        if bool(self.counter) != bounded and (self.counter or not self.has):
            raise ValueError("a counter goes with at_least or at_most")
        if self.counter and self.has:
            raise ValueError("put `counter` and `has` in separate conditions, under `all`")
        if (self.days and not self.flag) or (self.at and not self.active):
            raise ValueError("`days` goes with a flag, and `at` with `active`")
        return self

    @cached_property
    def holds(self) -> Test:
        """The referee asks thousands of times a game, so it is built once from what was given."""
        tests: dict[str, Test] = {
            "flag": methodcaller("flag", self.flag, self.days),
            "counter": lambda facts: self._in_range(facts.counter(self.counter or "")),
            **{part: methodcaller(part, getattr(self, part)) for part in _PLAIN},
            "has": lambda facts: self._in_range(facts.has(self.has or "")),
            "active": methodcaller("active", self.active, self.at),
            "switch": lambda facts: all(facts.switch(id) == to for id, to in self.switch.items()),
            "solo": lambda facts: facts.solo() == self.solo,
            "all": _first_to_be(False, [part.holds for part in self.all], False),
            "any": _first_to_be(True, [part.holds for part in self.any], True),
            "none": _first_to_be(True, [part.holds for part in self.none], False),
        }
        given = [test for part, test in tests.items() if getattr(self, part) not in (None, (), {})]
        return given[0] if len(given) == 1 else _first_to_be(False, given, False)

    def _in_range(self, value: int) -> bool:
        if self.at_most is not None and value > self.at_most:
            return False
        if self.at_least is None:
            return self.at_most is not None or value > 0
        return value >= self.at_least

    def mentions(self) -> Iterator[tuple[str, str]]:
        sorts = {"flag": "flag", "counter": "gauge", "has": "possession", "active": "influence"}
        for part, sort in (sorts | {"at": "place"} | _PLAIN).items():
            if id := getattr(self, part):
                yield sort, id
        for id, value in self.switch.items():
            yield "switch setting", f"{id}: {value}"


def _first_to_be(decisive: bool, tests: list[Test], verdict: bool) -> Test:
    """Gives the `verdict` as soon as a test comes out `decisive`, and its opposite if none does."""

    def whole(facts: Facts) -> bool:
        for test in tests:
            if test(facts) == decisive:
                return verdict
        return not verdict

    return whole


def allows(condition: Condition | None, facts: Facts) -> bool:
    return condition is None or condition.holds(facts)
