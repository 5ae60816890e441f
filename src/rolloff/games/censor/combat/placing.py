"""Putting figures on squares outside the movement rules."""

from rolloff.engine.step import Step
from rolloff.games.censor.battle import deploy, movement
from rolloff.games.censor.battle.field import Field
from rolloff.games.censor.combat import formations, knowledge, tokens
from rolloff.games.censor.combat.bout import Bout
from rolloff.games.censor.combat.entities import Battle, Battlefield, Token
from rolloff.grid import ground, paths, terrain
from rolloff.grid.ground import ON_FOOT
from rolloff.grid.terrain import Square


def near_post(b: Field, post: Square) -> set[Square]:
    """House rule: before the first round, a player may shift a figure by one move on foot."""
    paths.begin(b)
    paths.offer(b, ground.cell_at(b, *post), 0)
    paths.spread(b, ON_FOOT, movement.ON_FOOT, 0)
    near = (cell for cell in range(b.size) if b.distance[cell] <= movement.ON_FOOT)
    return {terrain.square_of(b, cell) for cell in near}


def _nearest(squares: set[Square], x: int, y: int) -> Square:
    if (x, y) in squares:
        return x, y
    return min(squares, key=lambda at: (ground.half_squares(at[0] - x, at[1] - y), at))


def by_gm(step: Step, chosen: list[Token], dx: int, dy: int) -> None:
    battle, land = step.world.one(Battle), step.world.one(Battlefield).terrain
    free = set(
        formations.free_squares(
            land, formations.standing_on(battle.tokens) - formations.standing_on(chosen)
        )
    )
    placed = []
    for token in chosen:
        free.remove(at := _nearest(free, token.figure.at[0] + dx, token.figure.at[1] + dy))
        placed.append(formations.put(land, token, at))
    tokens.replace(step, placed)
    Bout(step).finish(adds_to_marks=True)  # Lifts any fog that they have reached.


def by_player(step: Step, chosen: list[Token], dx: int, dy: int) -> None:
    """This must tell them nothing, so it lifts no fog, and a hidden figure gives way."""
    battle, field = step.world.one(Battle), step.world.one(Battlefield)
    known = knowledge.for_players(step.world)
    b, taken, placed = deploy.deploy(known.position), formations.standing_on(known.tokens), []
    for token in chosen:
        taken.discard(was := token.figure.at)
        allowed = {was} | (near_post(b, token.post or was) - taken)
        taken.add(at := _nearest(allowed, was[0] + dx, was[1] + dy))
        placed.append(
            formations.put(field.terrain, token, at).model_copy(update={"post": token.post})
        )
    tokens.replace(step, placed)
    seen = {token.id for token in known.tokens}
    for token in battle.tokens:
        if token.id not in seen and formations.standing_on([token]) & taken:
            free = formations.free_squares(
                field.terrain, formations.standing_on(step.world.one(Battle).tokens)
            )
            aside = _nearest(set(free), *token.figure.at)
            tokens.replace(step, [formations.put(field.terrain, token, aside)])
