"""A pytest plugin. Whatever any test has a player do is first tried from two other seats."""

import json
import os
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch

from rolloff.dice import sources
from rolloff.engine.audience import GM
from rolloff.engine.question import Asked, Script
from rolloff.engine.step import Step
from rolloff.errors import Refused
from rolloff.games.catalog import GAMES

STRANGER, FAIR_THROW = "seat-stranger", sources.throw
tried, got_away = set(), {"onlooker": set(), "rival": set()}


def worlds(step):
    """An onlooker has no character. A rival has one just like the actor's."""
    yield "onlooker", step.world.draft()  # A world that has been viewed must not change.
    played = [
        each for each in step.world.everything() if getattr(each, "seat", GM) not in (GM, None)
    ]
    if played:
        world = step.world.draft()
        world.put(played[0].but(id="double", seat=STRANGER))
        yield "rival", world


def goes_through(game, apply, action, world, setting):
    """Without a refusal, and without anyone else being asked."""
    if game.turns_away(game.view(world, STRANGER), action.verb):
        return False
    names = {**setting.names, STRANGER: "Stranger"}
    setting = replace(setting, dice=Random(0), names=names, real_dice=frozenset())
    step = Step(world, Script(seat=STRANGER, verb=action.verb, args={}, nonce=""), setting)
    try:
        with patch.object(sources, "throw", FAIR_THROW):
            apply(action, step)
    except Refused:
        return False
    except Asked as asked:
        return asked.question.seat == STRANGER
    return True


def watched(game, verb, apply):
    name = f"{game.id} {verb}"

    def try_others_first(action, step):
        if step.seat == STRANGER or step.solo or action.verb != verb:
            apply(action, step)
            return
        seats = [
            who
            for who, world in worlds(step)
            if goes_through(game, apply, action, world, step.setting)
        ]
        apply(action, step)
        tried.add(name)
        for who in seats:
            got_away[who].add(name)

    return try_others_first


def pytest_configure():
    for game in GAMES.values():
        for action in (each for each in game.actions if each.for_players):
            action.apply = watched(game, action.verb, action.apply)


def pytest_unconfigure():
    found = {"tried": tried, **got_away}
    Path(os.environ["WRONG_SEATS"]).write_text(json.dumps(found, default=sorted))
