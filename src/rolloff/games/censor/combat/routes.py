"""Moving a figure by hand: where it can get to, and by what way."""

from collections.abc import Collection

from rolloff.games.censor.battle import movement
from rolloff.games.censor.battle.field import WITHDRAW, Field, Fighter
from rolloff.grid import ground, paths
from rolloff.grid.ground import NOBODY


def reachable(b: Field, f: Fighter, fog: Collection[int] = ()) -> list[int]:
    """The free squares within their move, as far as can be seen. Leaves `b.distance` filled."""
    movement.bar_the_way(b, f.side)
    for cell in fog:
        b.distance[cell] = paths.BARRED
    b.distance[f.at] = paths.FAR
    paths.offer(b, f.at, 0)
    paths.spread(b, movement.gait(f), f.left, 0)
    near = range(max(0, f.at - 13 * (b.width + 1)), min(b.size, f.at + 13 * (b.width + 1)))
    within = (cell for cell in near if 0 < b.distance[cell] <= f.left)
    return [c for c in within if b.who[c] == NOBODY or _is_unseen_foe(b, f, b.who[c])]


def _is_unseen_foe(b: Field, f: Fighter, other: int) -> bool:
    return b.fighters[other].hidden and b.fighters[other].side != f.side


def head_for(b: Field, f: Fighter, x: int, y: int, fog: Collection[int], alone: bool) -> bool:
    """Move to that square, or as near it as they can get. Gives whether they tried."""

    def off(cell: int) -> int:
        return ground.half_squares(b.column[cell] - x, b.row[cell] - y)

    goal = min([f.at, *reachable(b, f, fog)], key=lambda cell: (off(cell), b.distance[cell]))
    if goal == f.at:
        return False
    mode = movement.gait(f)
    ways = [_way(b, mode, goal, last) for last in range(8) if paths.back_from(b, mode, goal, last)]
    way = min(ways, key=lambda steps: (_sharp_turns(f, steps), -_last_run(steps)))
    b.path[: len(way)] = way
    means_to_leave = f.stance == WITHDRAW or f.fleeing or (alone and off(goal) == 0)
    movement.travel(b, f, len(way), means_to_leave)
    return True


def _way(b: Field, mode: int, cell: int, heading: int) -> list[int]:
    """A shortest way that ends on this heading, bending as little as it can."""
    steps: list[int] = []
    while b.distance[cell]:
        options = (each for each in range(8) if paths.back_from(b, mode, cell, each))
        heading = min(options, key=lambda each, h=heading: min((each - h) % 8, (h - each) % 8))  # type: ignore[misc]
        steps.insert(0, heading)
        cell -= b.offset[heading]
    return steps


def _sharp_turns(f: Fighter, steps: list[int]) -> int:
    return sum(map(movement.is_sharp, [f.heading, *steps], steps, strict=False))


def _last_run(steps: list[int]) -> int:
    return next((n for n, step in enumerate(reversed(steps)) if step != steps[-1]), len(steps))
