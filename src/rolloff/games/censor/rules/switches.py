"""The starred rulings, which a GM can change for one campaign."""

from typing import cast

from rolloff.engine.world import World
from rolloff.games.censor.entities.people import Station
from rolloff.games.censor.rules.alchemy import Exactly
from rolloff.games.censor.rules.checks import Ties
from rolloff.games.censor.skills import Die, Skill
from rolloff.story.entities import Switch

ALACRITY = Switch(
    id="rule-alacrity",
    label="Alacrity is",
    options={"acuity": "Acuity", "prowess": "Prowess", "own": "A skill of its own, at d4"},
    rule="alacrity",
)
TIES = Switch(
    id="rule-ties",
    label="A tie that no rule explains",
    options={
        "match": "Changes nothing",
        "reroll": "Is rolled again",
        "roller": "Goes to the roller",
    },
    rule="ties",
)
PROPHECY = Switch(
    id="rule-prophecy",
    label="Prophecy grows as far as",
    options={"d12": "d12", "d20": "d20"},
    rule="prophecy",
)
BETRAYAL = Switch(
    id="rule-betrayal",
    label="Corruption and Disloyalty are rolled",
    options={
        "station": "By station",
        "common": "As d8 then d6 for everyone",
        "other": "As 1/4 each for everyone",
    },
    rule="loyalty",
)
CLOCK = Switch(
    id="rule-clock",
    label="The clock is moved by",
    options={"play": "Scenes, searches and the GM", "gm": "The GM alone"},
    rule="time",
)
UPKEEP = Switch(
    id="rule-upkeep",
    label="Weekly upkeep of a large retinue",
    options={"on": "Costs Resolve (house rule)", "off": "Is free"},
    rule="retinues",
)
RETURN_FIRE = Switch(
    id="rule-return-fire",
    label="Someone Cut Down by the first volley",
    options={"first": "Does not shoot back", "simultaneous": "Still returns fire"},
    rule="shooting",
)
FRIENDLY_FIRE = Switch(
    id="rule-friendly-fire",
    label="A shot that strays to a friend",
    options={"hits": "Cuts them down", "rolls": "Is rolled against them instead"},
    rule="shooting",
)
DEFENSE = Switch(
    id="rule-defense",
    label="Blasts and fire are resisted with",
    options={"prowess": "Prowess", "acuity": "Acuity"},
    rule="blasts-and-fire",
)
CUT_DOWN = Switch(
    id="rule-cut-down",
    label="After a battle, the Cut Down who get no dose",
    options={"die": "Die", "linger": "Linger, with every skill at 0"},
    rule="healing",
)
EXACTLY = Switch(
    id="rule-exactly",
    label="A brew gains a second effect when",
    options={
        "tie": "The two dice tie",
        "size": "The d12 shows the size of the brewer’s die",
        "top": "The brewer’s die shows its highest face",
    },
    rule="brewing",
)
CORRUPTION = Switch(
    id="rule-corruption",
    label="Corrupt followers cause trouble",
    options={"weekly": "On a weekly 1 in 6 (house rule)", "gm": "When the GM says"},
    rule="corruption",
)
SWITCHES = (
    *(ALACRITY, TIES, PROPHECY, BETRAYAL, CLOCK, UPKEEP, EXACTLY, CORRUPTION),
    *(RETURN_FIRE, FRIENDLY_FIRE, DEFENSE, CUT_DOWN),
)


def chosen(world: World, switch: Switch) -> str:
    return world.get(Switch, switch.id).value


def alacrity(world: World) -> Skill | None:
    value = chosen(world, ALACRITY)
    return None if value == "own" else Skill(value)


def ties(world: World, own_tie: bool = False) -> Ties:
    return Ties.MATCH if own_tie else Ties(chosen(world, TIES))


def exactly(world: World) -> Exactly:
    return cast(Exactly, chosen(world, EXACTLY))


def prophecy_top(world: World) -> Die:
    return Die(chosen(world, PROPHECY))


def has_common_odds(world: World, station: Station) -> bool:
    value = chosen(world, BETRAYAL)
    return (station if value == "station" else value) == "common"
