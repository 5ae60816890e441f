"""Turning people and stat blocks into figures, and finding them room on the map."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from rolloff.engine.world import World
from rolloff.errors import Illegal
from rolloff.games.censor import party
from rolloff.games.censor.battle.scenario import Figure, Gear, Heart
from rolloff.games.censor.combat.entities import PARTY, Token
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.rules import loyalty
from rolloff.games.censor.skills import ELEVEN, Skill
from rolloff.grid.terrain import FLOOR, NO_HORSES, SOLID, Square, Terrain

GEAR_WORDS: dict[Gear, str] = {
    "bow": r"bows?\b",
    "horse": r"\b(horse|pony)\b",
    "sling": r"\bsling\b",
    "silk": r"\bsilk armou?r\b",
    "fire-pot": r"\bfire.?pots?\b",
    "explosive": r"\bexplosives?\b",
    "panacea": r"\b(panacea|healing)\b",
}
SPENT: tuple[Gear, ...] = ("silk", "fire-pot", "explosive", "panacea")
SLOWING = {"severely wounded", "sick", "burdened"}
MOST_OF_A_KIND = 5


def is_a(item: Item, gear: Gear) -> bool:
    return item.quantity > 0 and bool(re.search(GEAR_WORDS[gear], item.name, re.IGNORECASE))


def gear_of(world: World, person: Person, side: int) -> tuple[Gear, ...]:
    """Read from the names of their items. House rule: Archery d6 or better comes with a bow."""
    items = [
        i for i in world.all(Item) if i.holder == person.id and not (i.secret and side == PARTY)
    ]
    gear: list[Gear] = []
    for kind in GEAR_WORDS:
        count = sum(item.quantity for item in items if is_a(item, kind))
        gear += [kind] * min(count, MOST_OF_A_KIND if kind in SPENT else 1)
    archer = party.sheet(world, person, side == PARTY).dice[Skill.ARCHERY].sides >= 6
    return (*gear, "bow") if archer and not person.censor and "bow" not in gear else tuple(gear)


def from_sheet(world: World, person: Person, side: int) -> dict[str, Any]:
    """What a figure takes afresh from its person before each step."""
    sheet = party.sheet(world, person, watched=side == PARTY)
    return {
        "skills": {skill: sheet.dice[skill] for skill in ELEVEN},
        "modifier": sheet.modifier,
        "armor": person.armor,
        "helpless": bool(sheet.helpless),
        "slowed": any(each.name.casefold() in SLOWING for each in person.conditions),
    }


def heart_of(world: World, person: Person) -> Heart:
    if not (person.bond and loyalty.is_disloyal(person, party.in_mutiny(world))):
        return "loyal"
    return "agent" if person.heart.disloyal and person.heart.agent_of else "disloyal"


def figure_of(world: World, person: Person, side: int) -> Figure:
    return Figure(
        name=person.name,
        at=(0, 0),
        gear=gear_of(world, person, side),
        squad=person.bond.squad if person.bond else "",
        heart=heart_of(world, person) if side == PARTY else "loyal",
        leader=person.censor,
        **from_sheet(world, person, side),
    )


def free_squares(terrain: Terrain, taken: Collection[Square]) -> list[Square]:
    squares = ((x, y) for y in range(terrain.height) for x in range(terrain.width))
    return [at for at in squares if terrain.square(at) != SOLID and at not in taken]


def standing_on(tokens: Collection[Token]) -> set[Square]:
    return {token.figure.at for token in tokens if token.figure.state == "standing"}


def drawn_up(terrain: Terrain, taken: Collection[Square], tokens: list[Token]) -> Iterator[Token]:
    """In ranks at their own end of the map, with a square between them to shoot through."""
    if not tokens:
        return
    side, middle = tokens[0].side, (terrain.height - 1) / 2
    front = terrain.width // 5 if side == PARTY else terrain.width - 1 - terrain.width // 5

    def nearness(at: Square) -> float:
        behind = (front - at[0]) * (1 if side == PARTY else -1)
        crowded = 1000 * (sum(at) % 2 + (terrain.square(at) != FLOOR))
        return crowded + (3 * behind if behind >= 0 else -9 * behind) + abs(at[1] - middle)

    free = sorted(free_squares(terrain, taken), key=nearness)
    if len(free) < len(tokens):
        raise Illegal(
            f"The map has room for {len(free)} more, not {len(tokens)}. Use a larger one."
        )
    for token, at in zip(tokens, sorted(free[: len(tokens)], key=lambda at: at[1]), strict=False):
        yield put(terrain, token, at)


def put(terrain: Terrain, token: Token, at: Square) -> Token:
    """A rider who is put on ground closed to horses is on foot."""
    dismounted = token.figure.dismounted or terrain.square(at) == NO_HORSES
    return token.but(at=at, dismounted=dismounted).model_copy(update={"post": at})
