"""The state of a campaign: frozen entities, changed by copy-on-write."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, wraps
from operator import attrgetter
from typing import Any, ClassVar, cast

from rolloff.engine.model import Id, Model
from rolloff.errors import Unknown


class Entity(Model):
    """Something that is saved and undone as a whole. `kind` names its class in the file."""

    kind: ClassVar[str]
    id: Id

    # A change makes a new object, so identity is enough, and views can be cached by it.
    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)


REMEMBERED = 128  # More than there can be seats.
_ID = attrgetter("id")


class _Shelf:
    """All the entities of one kind, in order of id. Any change to them makes a new shelf."""

    __slots__ = ("entities",)

    def __init__(self, entities: list[Any]) -> None:
        self.entities = entities

    def replacing(self, id: str, entity: Entity | None) -> _Shelf:
        entities = list(self.entities)
        at = bisect_left(entities, id, key=_ID)
        there = at < len(entities) and entities[at].id == id
        entities[at : at + there] = [entity] if entity else []
        return _Shelf(entities)


class World:
    def __init__(self, entities: Iterable[Entity] = ()) -> None:
        self._entities: dict[str, Any] = {entity.id: entity for entity in entities}
        self._shelves: dict[str, _Shelf] = {}

    def draft(self) -> World:
        """A copy to change. The entities themselves are shared."""
        copy = World()
        copy._entities = dict(self._entities)
        copy._shelves = dict(self._shelves)
        return copy

    def find[E: Entity](self, kind: type[E], id: str | None) -> E | None:
        entity: E | None = self._entities.get(id or "")
        return entity if entity is not None and entity.kind == kind.kind else None

    def get[E: Entity](self, kind: type[E], id: str) -> E:
        entity: E | None = self._entities.get(id)
        if entity is None or entity.kind != kind.kind:
            raise no_such(kind)
        return entity

    def one[E: Entity](self, kind: type[E]) -> E:
        """The single entity of its kind, such as the clock."""
        return self.get(kind, kind.kind)

    def all[E: Entity](self, kind: type[E]) -> list[E]:
        """In order of id, so that the order is the same after an undo or a restart."""
        return list(self.shelf(kind.kind).entities)

    def shelf(self, kind: str) -> _Shelf:
        if kind not in self._shelves:
            found = [each for each in self._entities.values() if each.kind == kind]
            self._shelves[kind] = _Shelf(sorted(found, key=_ID))
        return self._shelves[kind]

    def by_id(self, id: str) -> Entity | None:
        return self._entities.get(id)

    def everything(self) -> list[Entity]:
        return sorted(self._entities.values(), key=lambda each: each.id)

    def put[E: Entity](self, entity: E) -> E:
        self._entities[entity.id] = entity
        if shelf := self._shelves.get(entity.kind):
            self._shelves[entity.kind] = shelf.replacing(entity.id, entity)
        return entity

    def remove(self, id: str) -> None:
        if (gone := self._entities.pop(id, None)) and (shelf := self._shelves.get(gone.kind)):
            self._shelves[gone.kind] = shelf.replacing(id, None)

    def changes_since(self, earlier: World) -> dict[str, Entity | None]:
        """Each entity that differs, or None for one that was removed."""
        before = earlier._entities
        changed: dict[str, Entity | None] = {
            id: entity
            for id, entity in self._entities.items()
            if id not in before or (entity is not before[id] and vars(entity) != vars(before[id]))
        }
        return changed | dict.fromkeys(before.keys() - self._entities.keys())


def derived_from[F: Callable[..., Any]](*kinds: type[Entity]) -> Callable[[F], F]:
    """Remember what a function of the world gives, until an entity of one of these kinds changes.

    It must read no other kind, and nobody may change what it gives.
    """
    names = [kind.kind for kind in kinds]

    def remembering(work: Any) -> Any:
        known: dict[tuple[object, ...], object] = {}

        @wraps(work)
        def recall(world: World, *args: Hashable) -> object:
            key = (*map(world.shelf, names), *args)
            if key not in known:
                if len(known) >= REMEMBERED:
                    known.clear()
                known[key] = work(world, *args)
            return known[key]

        return recall

    return remembering


def remembered_by_id[F: Callable[..., Any]](work: F) -> F:
    """Remember the last few answers about each entity, which is the first argument.

    Old versions drop out, so memory goes by the size of a campaign and not by its length.
    """

    @lru_cache(maxsize=16_384)  # More than there can be people.
    def answers_about(id: str) -> Callable[..., Any]:
        return lru_cache(maxsize=8)(work)

    @wraps(work)
    def answer(entity: Entity, *args: Hashable) -> Any:
        return answers_about(entity.id)(entity, *args)

    return cast(F, answer)


def no_such(kind: type[Entity]) -> Unknown:
    """The one error for both the missing and the hidden, so that guessing ids tells nothing."""
    return Unknown(f"There is no such {kind.kind}. It may have been removed or undone.")
