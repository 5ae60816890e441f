"""Where There's Smoke, as it is measured."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.setting import Deed, editing
from rolloff.games import catalog
from rolloff.table.table import new_campaign

HEROES = ["hero-brannoch", "hero-wren", "hero-odo", "hero-isaude"]
PAGES = ["party", "party", "scene", "gear", "craft", "market", "talks", "study"]


def campaign(path: Path, players: int = 7, people: int = 0) -> list[str]:
    """Seven players have a hero. Gives every player's token."""
    new_campaign(path, *catalog.adventure("smoke-starter"))
    with editing(path) as table:
        seats = [table.play.seats.add(f"Player {number}") for number in range(players)]
        for seat, hero in zip(seats, HEROES, strict=False):
            table.act(seat.id, "take_hero", {"hero": hero})
        for seat in seats[len(HEROES) : 7]:
            table.act(seat.id, "make_hero", {"name": seat.name, "stats": {"might": 3}})
        table.act("gm", "begin_scene", {"scene": "the-inn"})
        for number in range(people):
            table.act("gm", "save_character", {"name": f"Villager {number}", "met": True})
        return [seat.token or "" for seat in seats]


def deed(number: int) -> Deed:
    return [
        ("check", {"who": "hero-odo", "skill": "research"}),
        ("save_item", {"holder": "hero-wren", "ware": "salt"}),
        ("award_points", {}),
        ("pass_time", {"days": 1}),
    ][number % 4]


def fight(path: Path, foes: int) -> Callable[[int], Deed]:
    """Begins one, and gives its deeds. Nobody can fall, and Wren is too tired to be asked."""
    with editing(path) as table:
        act = partial(table.act, "gm")
        act("save_character", {"id": "hero-wren", "fatigue": 23})
        act("save_character", {"id": "toll-taker", "health": 999, "modifier": -12})
        lineup = [{"who": "toll-taker", "count": min(foes, 20)}] * max(1, foes // 20)
        act("start_fight", {"foes": lineup})
        foe = table.game.view(table.play.world, "gm").now.fight.standing("foes")[0].id
    deeds: list[Deed] = [
        ("attack", {"attackers": [foe], "target": "hero-wren"}),
        ("strike", {"who": "hero-wren", "target": foe}),
        ("save_character", {"id": "hero-wren", "fatigue": 23}),
        ("new_round", {}),
    ]
    return lambda number: deeds[number % 4]
