"""Where There's Smoke, as the table sees it."""

from rolloff.engine.action import actions_in
from rolloff.engine.game import Game
from rolloff.engine.referee import Referee
from rolloff.games.smoke.actions import (
    blows,
    bonds,
    checks,
    choices,
    clock,
    craft,
    fights,
    gear,
    gifts,
    heroes,
    influence,
    market,
    people,
    prep,
    research,
    scenes,
    tables,
    turns,
)
from rolloff.games.smoke.entities.challenges import (
    Harvested,
    Inquiry,
    Material,
    Project,
    Talks,
    Topic,
)
from rolloff.games.smoke.entities.characters import Character, Organization
from rolloff.games.smoke.entities.fights import Encounter, Fight
from rolloff.games.smoke.entities.gear import Baggage, Treasure
from rolloff.games.smoke.entities.scenes import Clock, Scene
from rolloff.games.smoke.offers import MENUS
from rolloff.games.smoke.offers.objections import objection, onlooking
from rolloff.games.smoke.referee.careful import Careful
from rolloff.games.smoke.referee.moves import next_move, tally
from rolloff.games.smoke.setup import inspect, read
from rolloff.games.smoke.tables.book import Tables
from rolloff.games.smoke.views.whole import view_for
from rolloff.story import prep as story_prep
from rolloff.story import running, turning
from rolloff.story.endings import Endings
from rolloff.story.entities import Adventure, Counter, Flag, Place, Stage, Switch
from rolloff.story.guide import Guide

GAME = Game(
    id="smoke",
    title="Where There’s Smoke",
    entities=(
        *(Adventure, Place, Stage, Flag, Counter, Switch, Guide, Endings, Scene, Clock, Tables),
        *(Character, Organization, Baggage, Treasure, Fight, Encounter),
        *(Talks, Material, Topic, Inquiry, Project, Harvested),
    ),
    actions=actions_in(
        *(story_prep, running, turning, checks, heroes, scenes, clock, fights, turns, blows),
        *(influence, research, craft, gear, gifts, market, bonds, people, prep, choices, tables),
    ),
    read=read,
    inspect=inspect,
    view=view_for,
    menus=MENUS,
    onlooking=onlooking,
    referee=Referee(next_move, objection, tally, Careful),
)
