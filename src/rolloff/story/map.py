"""The adventure's map, drawn with only the places that a seat knows."""

from collections.abc import Collection

from rolloff.engine.world import World
from rolloff.story.entities import MAP_HEIGHT, MAP_WIDTH, Adventure, Place


def drawing(world: World, places: Collection[str]) -> str:
    shown = sorted((p for p in world.all(Place) if p.id in places and p.at), key=_depth)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {MAP_WIDTH} {MAP_HEIGHT}">'
        f"{world.one(Adventure).art}{''.join(place.art for place in shown)}</svg>"
    )


def _depth(place: Place) -> int:
    return place.at[1] if place.at else 0
