"""Finding the figures that a seat means, and putting changed ones back."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, Field

from rolloff.engine.audience import EVERYONE, GM, GM_ONLY, PLAYERS, Audience
from rolloff.engine.model import Id
from rolloff.engine.step import Step
from rolloff.engine.world import World, no_such
from rolloff.errors import Illegal, NotYours, Unknown
from rolloff.games.censor import party
from rolloff.games.censor.battle.field import MOST_FIGHTERS
from rolloff.games.censor.combat import formations, knowledge, muster
from rolloff.games.censor.combat.entities import (
    PARTY,
    Allegiance,
    Battle,
    Battlefield,
    Picture,
    Token,
)
from rolloff.games.censor.entities.people import Person
from rolloff.grid.terrain import Square

Figures = Annotated[
    tuple[Id, ...],
    Field(min_length=1, max_length=MOST_FIGHTERS),
    AfterValidator(lambda ids: tuple(dict.fromkeys(ids))),
]


def audience(battle: Battle) -> Audience:
    return EVERYONE if battle.shown else GM_ONLY


def commander(world: World, token: Token) -> str:
    person = world.find(Person, token.person)
    ours = person and person.in_party and token.side == PARTY
    return party.player_of(world, person) if person and ours else GM


def named(step: Step, ids: Sequence[str]) -> list[Token]:
    """Figures that the acting seat can see."""
    battle = step.world.one(Battle)
    if not (step.by_gm or battle.shown):
        raise no_such(Battle)
    fog = set(step.world.one(Battlefield).fog)
    known = {t.id: t for t in battle.tokens if step.by_gm or knowledge.is_seen(t, fog)}
    if not known.keys() >= set(ids):
        raise Unknown("There is no such figure. It may have left the map.")
    return [known[id] for id in ids]


def commanded(step: Step, ids: Sequence[str]) -> list[Token]:
    chosen = named(step, ids)
    for token in chosen:
        if not step.by_gm and commander(step.world, token) != step.seat:
            raise NotYours(f"{token.figure.name} is not yours to order.")
    return chosen


def token_for(step: Step, person: Person, side: Allegiance) -> Token:
    figure = muster.figure_of(step.world, person, side)
    whose = {"stock": person.id, "plural": person.plural or person.name} if person.stock else {}
    id = step.new_id("figure")
    return Token(
        id=id,
        side=side,
        figure=figure,
        carried=figure.gear,
        counted_in=person.counted_in if person.stock else (),
        **whose or {"person": person.id},
    )


def add(step: Step, new: list[Token], posts: tuple[Square, Square] | None = None) -> None:
    """In ranks, or round the first of two posts and facing the second."""
    battle, field = step.world.one(Battle), step.world.one(Battlefield)
    if len(battle.tokens) + len(new) > MOST_FIGHTERS:
        raise Illegal(f"A battle holds at most {MOST_FIGHTERS} fighters.")
    taken = formations.standing_on(battle.tokens)
    if posts:
        placed = formations.around(field.terrain, taken, new, *posts)
    else:
        placed = formations.drawn_up(field.terrain, taken, new)
    step.world.put(battle.but(tokens=(*battle.tokens, *placed)))


def replace(step: Step, changed: Sequence[Token], remove: bool = False) -> None:
    battle, by_id = step.world.one(Battle), {token.id: token for token in changed}
    kept = [
        by_id.get(token.id, token) for token in battle.tokens if not (remove and token.id in by_id)
    ]
    if remove:  # Orders name their targets by position in the list.
        blank = {"target": -1, "wish": -1}
        kept = [token.but(turn=token.figure.turn.model_copy(update=blank)) for token in kept]
    step.world.put(battle.but(tokens=tuple(kept)))


def seen(world: World) -> object:
    """What the players have of the battle, to tell whether a change shows."""
    if not world.one(Battle).shown:
        return None
    return knowledge.for_players(world)


def tell_of_change(step: Step, text: str, before: object) -> None:
    step.confide(text)
    if seen(step.world) != before:
        step.tell("The GM corrects the battle.", PLAYERS, style="ruling")


def clear_away(step: Step) -> None:
    step.world.remove(Battle.kind)
    step.world.remove(Battlefield.kind)
    drop_unused_pictures(step.world)


def drop_unused_pictures(world: World) -> None:
    used = {field.picture for field in world.all(Battlefield)}
    for picture in world.all(Picture):
        if picture.id not in used:
            world.remove(picture.id)
