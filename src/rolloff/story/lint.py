"""Finds an adventure's broken links before anyone plays it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches

from rolloff.engine.model import Model
from rolloff.engine.world import Entity


def parts_of(part: object) -> Iterator[Model]:
    """A model, and every model inside it."""
    if isinstance(part, Model):
        yield part
        for value in filter(None, vars(part).values()):
            yield from parts_of(value)
    elif isinstance(part, tuple):
        for each in part:
            yield from parts_of(each)


def mentions(part: object) -> Iterator[tuple[str, str]]:
    """Every (sort, id) that a model refers to, at any depth."""
    for each in parts_of(part):
        yield from getattr(each, "mentions", tuple)()


def broken_links(parts: Iterable[Model], declared: Mapping[str, Collection[str]]) -> Iterator[str]:
    for part in parts:
        owner = f"The {part.kind} {part.id!r}" if isinstance(part, Entity) else "The start"
        for sort, id in dict.fromkeys(mentions(part)):
            if id not in declared[sort]:
                near = get_close_matches(id, list(declared[sort]), n=1)
                hint = f" Did you mean {near[0]!r}?" if near else ""
                yield f"{owner} names the {sort} {id!r}, which is not declared.{hint}"


def repeated(ids: Iterable[str]) -> Iterator[str]:
    for id, times in Counter(ids).items():
        if times > 1:
            yield f"The id {id!r} is used {times} times. Each thing needs its own."
