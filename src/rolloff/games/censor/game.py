"""Investigating Censor, as the table sees it."""

from rolloff.engine.action import actions_in
from rolloff.engine.game import Game
from rolloff.engine.referee import Referee
from rolloff.games.censor.actions import (
    alchemy,
    battle_aftermath,
    battle_map,
    battle_orders,
    battle_phases,
    battle_setup,
    battle_traps,
    censors,
    checks,
    choices,
    citadel,
    corrections,
    dealings,
    fetishes,
    gear,
    leading,
    people,
    plot,
    prep,
    prophecy,
    recruiting,
    retinue,
    scenes,
    trackers,
)
from rolloff.games.censor.combat.encounters import Encounter
from rolloff.games.censor.combat.entities import Battle, Battlefield, Picture
from rolloff.games.censor.entities.citadel import Bounty, Citadel, Reward
from rolloff.games.censor.entities.fetishes import Fetish
from rolloff.games.censor.entities.mysteries import Dossier, Secret, Vision
from rolloff.games.censor.entities.people import Item, Person
from rolloff.games.censor.entities.recruiting import Recruiting, Table
from rolloff.games.censor.entities.scenes import Event, Scene
from rolloff.games.censor.entities.trackers import Cause, Clock, Digest, Hostility, Track, Workshop
from rolloff.games.censor.offers import MENUS
from rolloff.games.censor.offers.objections import objection, onlooking
from rolloff.games.censor.referee.careful import Careful
from rolloff.games.censor.referee.moves import next_move, tally
from rolloff.games.censor.setup import inspect, read
from rolloff.games.censor.views.whole import view_for
from rolloff.story import prep as story_prep
from rolloff.story import running, turning
from rolloff.story.endings import Endings
from rolloff.story.entities import Adventure, Counter, Flag, Place, Stage, Switch
from rolloff.story.guide import Guide

GAME = Game(
    id="censor",
    title="Investigating Censor",
    entities=(
        *(Adventure, Place, Stage, Flag, Counter, Switch, Guide),
        *(Person, Item, Scene, Event, Table, Recruiting, Clock, Track, Cause, Hostility),
        *(Secret, Vision, Dossier, Fetish, Workshop, Digest, Citadel, Bounty, Reward, Endings),
        *(Battle, Battlefield, Picture, Encounter),
    ),
    actions=actions_in(
        *(story_prep, running, turning, leading),
        *(checks, prophecy, scenes, plot, censors, retinue, recruiting, trackers, gear),
        *(alchemy, fetishes, dealings, citadel, people, prep, choices, corrections),
        *(battle_setup, battle_orders, battle_phases, battle_traps, battle_aftermath, battle_map),
    ),
    read=read,
    inspect=inspect,
    view=view_for,
    menus=MENUS,
    onlooking=onlooking,
    referee=Referee(next_move, objection, tally, Careful),
)
