"""Where faces come from when nobody types them in."""

import hmac
from collections.abc import Iterable
from random import Random, SystemRandom


def secure() -> Random:
    return SystemRandom()


def keyed(secret: str, subject: str) -> Random:
    """The same dice for the same subject every time, unguessable without the secret."""
    return Random(hmac.digest(secret.encode(), subject.encode(), "sha256"))


def throw(source: Random, sides: Iterable[int]) -> tuple[int, ...]:
    return tuple(source.randint(1, n) for n in sides)
