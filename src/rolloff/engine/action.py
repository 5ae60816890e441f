"""Actions, and the offers through which a game says which ones a seat may take."""

from abc import abstractmethod
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, ClassVar

from rolloff.engine.model import Model
from rolloff.engine.step import Step


class Request(Model):
    """Something that a seat asks for. Its fields and docstring are its API."""

    verb: ClassVar[str]
    for_players: ClassVar[bool] = False
    for_onlookers: ClassVar[bool] = False  # A player may take it before they have a character.
    for_solo: ClassVar[bool] = False  # A player may take it where there is no GM.


class Action(Request):
    """A request that the rules of a game carry out, as one step."""

    @abstractmethod
    def apply(self, step: Step) -> None: ...

    def given(self, *leave_out: str) -> dict[str, Any]:
        """The fields that were sent, for edits that leave the rest alone."""
        sent = self.model_fields_set.difference(leave_out)
        return {name: getattr(self, name) for name in type(self).model_fields if name in sent}


def actions_in(*modules: ModuleType) -> tuple[type[Action], ...]:
    """The actions that these modules define. A later one replaces an earlier with its verb."""
    by_verb = {
        value.verb: value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, Action)
        and value.__module__ == module.__name__
        and hasattr(value, "verb")
    }
    return tuple(by_verb.values())


@dataclass(frozen=True)
class Offer:
    action: str
    args: dict[str, Any]
    label: str
    reason: str = ""
    odds: str = ""
    warning: str = ""  # For what a person would want to confirm first.
    ends: bool = False  # The adventure.
    enabled: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "enabled", not self.reason)


def offer(
    action: type[Request], label: str, reason: str = "", odds: str = "", /, **args: Any
) -> Offer:
    return Offer(action.verb, args, label, reason, odds)
