"""Loading an edited adventure over one that is being played.

Three versions of each thing are compared: as the adventure had it, as it has it now, and as play
has left it. What only the author changed is taken, and what play changed stays.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from pydantic import ValidationError

from rolloff.engine.model import Id
from rolloff.engine.question import Script
from rolloff.engine.solo import Solo
from rolloff.engine.world import Entity, World
from rolloff.errors import Illegal
from rolloff.story.entities import Stage

Written = Mapping[str, dict[str, Any]]  # Entities by id, each with its `kind`.
_ABSENT = sentinel("_ABSENT")
_KNOWN = ("known", "met", "visited", "learned", "seat", "bond")  # Players cannot unlearn these.


class Edition(Entity):
    """The adventure as it was last loaded. Until then, that is the campaign's first step."""

    kind: ClassVar[str] = "edition"
    id: Id = kind
    script: Script  # With the faces that it rolled, so that the next edition rolls the same.
    written: dict[str, dict[str, Any]]


@dataclass
class Differences:
    added: list[Entity] = field(default_factory=list)
    changed: list[Entity] = field(default_factory=list)
    removed: list[Entity] = field(default_factory=list)
    contested: dict[Entity, list[str]] = field(default_factory=dict)  # Play changed these too.
    kept: list[Entity] = field(default_factory=list)  # Cut by the author, but in play.


def written(world: World) -> dict[str, dict[str, Any]]:
    """Where the party is, and who referees, are never the author's to change."""
    of_play = Stage | Solo | Edition
    return {each.id: _data(each) for each in world.everything() if not isinstance(each, of_play)}


def _data(entity: Entity) -> dict[str, Any]:
    return {"kind": entity.kind, "is": entity.model_dump(mode="json")}


def load_over(world: World, old: Written, fresh: World, known: str) -> Differences:
    """`known` is the players' view, as JSON."""
    found, new = Differences(), written(fresh)
    for id, data in new.items():
        live, theirs = world.by_id(id), _entity(fresh, id)
        if live and live.kind != theirs.kind:
            raise Illegal(
                f"The id {id!r} is a {live.kind} in this campaign. Give the {theirs.kind} another."
            )
        if live is None and id not in old:
            found.added.append(world.put(theirs))
        elif live and data != old.get(id):
            _update(world, live, old.get(id, _data(live))["is"], data["is"], found)
    cut = [each for id in old if id not in new and (each := world.by_id(id))]
    spare = {each.id: each for each in cut if not _is_in_play(each, old[each.id], known)}
    deleted = {id: _entity(fresh, id) for id in new if not world.by_id(id)}  # By the GM.
    for id in spare:
        world.remove(id)
    for needed in _named(world, spare | deleted):
        world.put(needed)
        found.added += [needed] if needed.id in deleted else []
    for each in cut:
        (found.kept if world.by_id(each.id) else found.removed).append(each)
    return found


def _entity(world: World, id: str) -> Entity:
    entity = world.by_id(id)
    assert entity
    return entity


def _update(world: World, live: Entity, old: Any, new: Any, found: Differences) -> None:
    was = live.model_dump(mode="json")
    clashes: dict[str, list[object]] = {key: [] for key in was}
    merged = {key: _merged(old.get(key), new[key], was[key], clashes[key]) for key in was}
    merged |= {key: was[key] for key in _KNOWN if was.get(key)}
    parts = [key for key in was if clashes[key]]
    try:
        if merged != was:
            world.put(entity := live.model_validate(merged))
            found.changed += [entity] if merged | {"order": 0} != was | {"order": 0} else []
    except ValidationError:  # The two do not fit together.
        parts = [key for key in was if merged[key] != was[key]]
    found.contested |= {live: parts} if parts else {}


def _merged(old: Any, new: Any, live: Any, clashes: list[object]) -> Any:
    if new == old or new == live:
        return live
    is_found = isinstance(live, dict) and live.get("found")  # A clue stays on the board.
    if live == old or (new is _ABSENT and not is_found):
        return new
    if all(isinstance(each, dict) and not _is_a_table(each) for each in (old, new, live)):
        parts = {
            key: _merged(
                old.get(key, _ABSENT), new.get(key, _ABSENT), live.get(key, _ABSENT), clashes
            )
            for key in new | live
        }
        return {key: part for key, part in parts.items() if part is not _ABSENT}
    if all(map(_has_ids, (old, new, live))):
        old, new, live = ({part["id"]: part for part in each} for each in (old, new, live))
        return list(_merged(old, new, live, clashes).values())
    clashes.append(new)
    return live


def _is_a_table(rows: dict[str, Any]) -> bool:
    """Its rows are in order and depend on each other, so one version must win whole."""
    return any(isinstance(row, dict) and "about" in row for row in rows.values())


def _has_ids(parts: object) -> bool:
    """Such as choices and clues, where one may have been tried while another was rewritten."""
    return isinstance(parts, list) and all(isinstance(p, dict) and p.get("id") for p in parts)


def _is_in_play(entity: Entity, as_written: dict[str, Any], known: str) -> bool:
    """A scene or an event that has been played leaves nothing behind but the log."""
    if entity.kind in ("scene", "event"):
        return False
    return _data(entity) != as_written or f'"{entity.id}"' in known


def _named(world: World, absent: Mapping[str, Entity]) -> Iterator[Entity]:
    """Those that something in the world refers to, and those that they refer to in turn."""
    waiting, left = [e for e in world.everything() if not isinstance(e, Edition)], dict(absent)
    while waiting and left:
        text = "".join(each.model_dump_json(exclude={"jpeg"}) for each in waiting)
        waiting = [left.pop(id) for id in list(left) if f'"{id}"' in text]
        yield from waiting
