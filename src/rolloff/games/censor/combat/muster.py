"""Turning people and stat blocks into figures."""

import re
from collections import Counter
from functools import lru_cache
from typing import Any, cast, get_args

from rolloff.engine.world import World
from rolloff.games.censor import party
from rolloff.games.censor.battle.knacks import MOST_FLASKS, Knack
from rolloff.games.censor.battle.scenario import Figure, Gear, Heart
from rolloff.games.censor.combat.entities import PARTY
from rolloff.games.censor.data.conditions import AILMENTS, BOLUS, SLOWING, STEADY, VESSEL, VIGILANT
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.rules import loyalty
from rolloff.games.censor.skills import ELEVEN, Skill
from rolloff.games.censor.tinctures import THROWN, Tincture, is_heightened

GEAR_WORDS = {"bow": r"bows?\b", "horse": r"\b(horse|pony)\b", "sling": r"\bsling\b"}
FLASK_WORDS = dict(zip(THROWN, ("explosive", "acid", "fire-pot"), strict=True))
MOST_OF_A_KIND = 5
_KNACKS: dict[str, Knack] = {VIGILANT.name: "vigilant", VESSEL.name: "vessel"}


def gear_for(item: Item) -> Gear:
    """What an item is in a battle, if it is something that gets used up there."""
    if thrown := [word for tincture, word in FLASK_WORDS.items() if tincture in item.holds]:
        return "+".join([*thrown, *["heightened"] * is_heightened(item.holds)])
    return "panacea" if Tincture.HEALING in item.holds else "silk" * (item.sort == "silk")


def is_used_up(gear: Gear) -> bool:
    return gear not in GEAR_WORDS


def carried_by(world: World, person: Person, secrets: bool) -> list[Item]:
    held = _by_holder(tuple(world.all(Item))).get(person.id, ())
    return [item for item in held if item.quantity and (secrets or not item.secret)]


@lru_cache(maxsize=2)
def _by_holder(items: tuple[Item, ...]) -> dict[str | None, list[Item]]:
    held: dict[str | None, list[Item]] = {}
    for item in items:
        held.setdefault(item.holder, []).append(item)
    return held


def gear_of(world: World, person: Person, side: int) -> tuple[Gear, ...]:
    """Bows and horses go by their names. House rule: Archery d6 or better comes with a bow."""
    items = carried_by(world, person, secrets=side != PARTY)
    gear = [
        kind
        for kind, words in GEAR_WORDS.items()
        if any(re.search(words, item.name, re.IGNORECASE) for item in items)
    ]
    counts = Counter[str]()
    for item in filter(gear_for, items):
        counts[gear_for(item)] += item.quantity
    gear += [kind for kind, n in counts.items() for _ in range(min(n, MOST_OF_A_KIND))][
        :MOST_FLASKS
    ]
    archer = party.sheet(world, person, side == PARTY).dice[Skill.ARCHERY].sides >= 6
    unarmed = person.censor or "bow" in gear or "parasite" in person.traits
    return (*gear, "bow") if archer and not unarmed else tuple(gear)


def knacks_of(world: World, person: Person, side: int) -> tuple[Knack, ...]:
    """Those that come with the person. The party's secret ones stay unused until they turn."""
    found: list[str] = [each for each in person.traits if each in get_args(Knack)]
    if any(item.is_a("poisoned-blade") for item in carried_by(world, person, side != PARTY)):
        found.append("venom")
    carried = (f for f in world.all(Fetish) if f.holder == person.id and f.state == "armed")
    if side != PARTY and any(fetish.made_as == "disruptor" for fetish in carried):
        found.append("disruptor")
    return cast(tuple[Knack, ...], tuple(found))


def from_sheet(world: World, person: Person, figure: Figure, watched: bool) -> dict[str, Any]:
    """What a figure takes afresh from its person before each step."""
    sheet = party.sheet(world, person, watched)
    fresh: dict[str, Any] = {
        "skills": {skill: sheet.dice[skill] for skill in ELEVEN}
        | ({Skill.PROWESS: sheet.calm} if sheet.calm else {}),
        "modifier": sheet.modifier,
        "armor": sheet.armor,
        "helpless": bool(sheet.helpless),
        "slowed": bool(person.conditions) and any(map(person.is_under, SLOWING)),
    }
    if person.conditions or figure.knacks:
        dosed = [_KNACKS[each.name] for each in person.conditions if each.name in _KNACKS]
        fresh["knacks"] = (*(k for k in figure.knacks if k not in _KNACKS.values()), *dosed)
        fresh["frenzied"] = figure.frenzied or sheet.calm is not None or person.is_under(BOLUS)
        fresh["ailments"] = tuple(
            each
            for each in figure.ailments
            if not (each in ("jinxed", "hexed") and person.is_under(AILMENTS[each]))
        )
    return fresh


def heart_of(world: World, person: Person) -> Heart:
    if "secret_enemy" in person.traits:  # They keep their cover until a battle says they betray.
        return "loyal"
    if not (person.bond and loyalty.is_disloyal(person, party.in_mutiny(world))):
        return "loyal"
    return "agent" if person.master else "loyal" if person.is_under(STEADY) else "disloyal"


def figure_of(world: World, person: Person, side: int) -> Figure:
    figure = Figure(
        name=person.name,
        at=(0, 0),
        gear=gear_of(world, person, side),
        knacks=knacks_of(world, person, side),
        squad=person.bond.squad if person.bond else "",
        heart=heart_of(world, person) if side == PARTY else "loyal",
        leader=person.censor,
    )
    return figure.model_copy(update=from_sheet(world, person, figure, side == PARTY))
