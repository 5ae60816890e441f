"""Investigating Censor, as the table sees it."""

from rolloff.engine.action import actions_in
from rolloff.engine.game import Game
from rolloff.games.censor.actions import (
    battle_map,
    battle_orders,
    battle_phases,
    battle_setup,
    censors,
    checks,
    corrections,
    gear,
    people,
    prep,
    recruiting,
    retinue,
    scenes,
    trackers,
)
from rolloff.games.censor.combat.entities import Battle, Battlefield, Picture
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.entities.recruiting import Recruiting, Table
from rolloff.games.censor.entities.scenes import Event, Scene
from rolloff.games.censor.entities.trackers import Cause, Clock, Hostility, Track
from rolloff.games.censor.offers import offers
from rolloff.games.censor.setup import set_up
from rolloff.games.censor.views.whole import view_for
from rolloff.story.entities import Adventure, Counter, Flag, Place, Stage, Switch

CENSOR = Game(
    id="censor",
    title="Investigating Censor",
    entities=(
        *(Adventure, Place, Stage, Flag, Counter, Switch),
        *(Person, Item, Scene, Event, Table, Recruiting, Clock, Track, Cause, Hostility),
        *(Battle, Battlefield, Picture),
    ),
    actions=actions_in(
        *(checks, scenes, censors, retinue, recruiting, trackers, gear, people, prep, corrections),
        *(battle_setup, battle_orders, battle_phases, battle_map),
    ),
    set_up=set_up,
    view=view_for,
    offers=offers,
)
