"""The map editor."""

from typing import Annotated, Literal

from pydantic import Field

from rolloff.engine.action import Action
from rolloff.engine.model import Id, Name
from rolloff.engine.step import Step
from rolloff.errors import Illegal
from rolloff.games.censor.actions.battle_orders import Coordinate, Spot
from rolloff.games.censor.combat import formations, pictures, tokens
from rolloff.games.censor.combat.entities import Battle, Battlefield
from rolloff.grid.terrain import EXIT, FLOOR, NO_HORSES, SOLID
from rolloff.story.prep import relies_on

_PAINTS = {"floor": FLOOR, "solid": SOLID, "exit": EXIT, "no_horses": NO_HORSES}


class PaintSquares(Action):
    """Fill the rectangle between two squares."""

    verb = "paint_squares"
    paint: Literal["floor", "solid", "exit", "no_horses", "fog", "lift_fog"]
    start: Spot
    end: Spot

    def apply(self, step: Step) -> None:
        field = step.world.one(Battlefield)
        (left, right), (top, bottom) = map(sorted, zip(self.start, self.end, strict=True))
        across = range(left, min(right + 1, field.terrain.width))
        area = {(x, y) for x in across for y in range(top, min(bottom + 1, field.terrain.height))}
        if self.paint in _PAINTS:
            if self.paint == "solid":  # Walls go round whoever is standing there.
                area -= formations.standing_on(step.world.one(Battle).tokens)
            rows = tuple(
                "".join(_PAINTS[self.paint] if (x, y) in area else was for x, was in enumerate(row))
                for y, row in enumerate(field.rows)
            )
            field = step.world.put(field.but(rows=rows))
            everyone = step.world.one(Battle).tokens
            painted = (t for t in everyone if t.figure.at in area)
            mired = (t for t in painted if not t.figure.can_ride_on(_PAINTS[self.paint]))
            tokens.replace(step, [token.but(dismounted=True) for token in mired])
        else:
            fog = set(field.fog) | area if self.paint == "fog" else set(field.fog) - area
            step.world.put(field.but(fog=tuple(sorted(fog))))
        step.confide(f"The GM paints the map: {self.paint.replace('_', ' ')}.")


class PaintEdges(Action):
    """Draw thin walls, or rub them out if they are all there. A door goes shut, open, then away."""

    verb = "paint_edges"
    paint: Literal["wall", "door"]
    edges: Annotated[
        tuple[tuple[Coordinate, Coordinate, Literal["north", "west"]], ...],
        Field(min_length=1, max_length=300),
    ]

    def apply(self, step: Step) -> None:
        field, edges = step.world.one(Battlefield), set(self.edges)
        kinds = {name: set(getattr(field, name)) for name in ("walls", "doors", "open_doors")}
        cycle = ["walls"] if self.paint == "wall" else ["doors", "open_doors"]
        done = next((n + 1 for n, name in enumerate(cycle) if edges <= kinds[name]), 0)
        for name, drawn in kinds.items():
            kinds[name] = drawn | edges if cycle[done : done + 1] == [name] else drawn - edges
        field = step.world.put(
            field.but(**{name: tuple(sorted(each)) for name, each in kinds.items()})
        )
        field.terrain.check()
        step.confide(f"The GM paints the map: {self.paint}.")


class SetPicture(Action):
    """Stretch a JPEG, given in base 64, behind the map. With none, take the picture away."""

    verb = "set_picture"
    jpeg: Annotated[str, Field(max_length=950_000)] = ""

    def apply(self, step: Step) -> None:
        if self.jpeg:
            pictures.check(self.jpeg)
        pictures.put_behind(step, self.jpeg)


class DeleteMap(Action):
    """Delete a saved map that none of the adventure's battles is fought on."""

    verb = "delete_map"
    map: Id

    def apply(self, step: Step) -> None:
        field = step.world.get(Battlefield, self.map)
        user = "the battle" if field.id == Battlefield.kind else relies_on(step.world, field.id)
        if user:
            raise Illegal(f"{field.name} cannot be deleted while this relies on it: {user}.")
        step.world.remove(field.id)
        tokens.drop_unused_pictures(step.world)
        step.confide(f"The GM deletes the map {field.name}.")


class SaveMap(Action):
    """Keep the map as it stands, for other battles. It replaces a saved map of the same name."""

    verb = "save_map"
    name: Name

    def apply(self, step: Step) -> None:
        saved = (each for each in step.world.all(Battlefield) if each.id != Battlefield.kind)
        id = next((each.id for each in saved if each.name == self.name), step.new_id("map"))
        step.world.put(step.world.one(Battlefield).but(id=id, name=self.name))
        step.confide(f"The GM saves the map as {self.name}.")
