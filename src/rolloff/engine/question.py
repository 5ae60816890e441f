"""A step that stops to ask, and what is saved until the answer comes."""

import hashlib
from typing import Any, ClassVar

from rolloff.engine.audience import GM
from rolloff.engine.model import Model
from rolloff.engine.world import Entity


class Question(Model):
    """Asks a seat for the faces of `dice`, or else for one of `options`."""

    key: str
    seat: str
    prompt: str
    detail: str = ""
    dice: tuple[int, ...] = ()
    options: dict[str, str] = {}
    binding: bool = False  # The dice have fallen, so the player cannot call it off.

    @property
    def default(self) -> str:
        return next(iter(self.options))


class Script(Model):
    """All that it takes to run a step again and have it go the same way."""

    seat: str
    verb: str
    args: dict[str, Any]
    nonce: str
    faces: dict[str, tuple[int, ...]] = {}
    real: tuple[str, ...] = ()  # Which of the faces were typed in.
    answers: dict[str, str] = {}
    rulings: dict[str, str] = {}


class Waiting(Entity):
    kind: ClassVar[str] = "question"
    script: Script
    question: Question

    @classmethod
    def of(cls, script: Script, question: Question) -> Waiting:
        """Each question has its own id, so a late answer cannot land on the next one."""
        digest = hashlib.sha256(f"{script.nonce} {question.key}".encode()).hexdigest()
        return cls(id=f"{cls.kind}-{digest[:12]}", script=script, question=question)

    def may_withdraw(self, seat: str) -> bool:
        """A player must live with a face that they have typed in, or that the GM has seen."""
        settled = self.script.real or self.question.binding
        return seat == GM or (seat == self.script.seat and not settled)


class Asked(Exception):
    """Raised inside a step that cannot go on without an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question
