"""The Dowager of Sedgeby, played to each of its endings."""

import shutil

import pytest

from rolloff.games.smoke import party
from rolloff.games.smoke.entities.characters import Character
from rolloff.games.smoke.entities.scenes import Scene
from rolloff.games.smoke.facts import Facts
from rolloff.games.smoke.views.story import plot
from rolloff.story.entities import Stage
from tests.support.table import Session

WREN, ODO = "hero-wren", "hero-odo"
WIN, LOSE = (11, 1), (1, 11)


class Evening:
    """Wren and Odo, with a GM who begins only the scenes that the table suggests."""

    def __init__(self, session, rolls):
        self.session, self.gm, self.rolls = session, session.gm, rolls
        for hero in (WREN, ODO):
            session.seat(hero).act("take_hero", hero=hero)

    @property
    def world(self):
        return self.session.table.play.world

    @property
    def facts(self):
        return Facts(self.world)

    @property
    def day(self):
        return party.today(self.world)

    @property
    def ending(self):
        return self.world.one(Stage).ending

    def epilogue(self, about):
        return dict(self.world.one(Stage).epilogue)[about]

    def act(self, verb, *faces, **args):
        self.rolls(*faces)
        return self.gm.act(verb, **args)

    def begin(self, scene):
        if not self.world.get(Scene, scene).is_playing(self.world):
            assert scene in [each.id for each in plot(self.world).suggested]
            self.act("begin_scene", scene=scene)

    def choose(self, scene, choice, *faces):
        self.begin(scene)
        self.act("choose", *faces, scene=scene, choice=choice, who=WREN)

    def go(self, lead, scene=None):
        self.choose("the-inquiry", lead)
        if scene:
            self.begin(scene)

    def touch(self, *points, who=ODO):
        for point in points:
            question = self.act("sway", who=who, skill="appeal")["question"]
            self.act("answer", question=question["id"], option=point)
        if self.gm.game["talks"]:
            self.act("end_talks")

    def reach_town(self, outcome="won"):
        self.choose("the-road", "walk-on")
        self.choose("the-toll", "fight")
        self.act("end_fight", outcome=outcome)
        if outcome == "won":
            self.choose("into-town", "go")
        self.begin("the-inn")

    def win_the_reeve(self):
        self.choose("the-reeve", "talk")
        self.touch("passion-1")

    def gather_for_a_bell(self):
        self.reach_town()
        self.win_the_reeve()
        self.act("buy", who=WREN, ware="seasoned wood", quantity=2)
        self.go("belfry", "the-belfry")
        self.go("mere", "the-shore")
        self.act("harvest", *LOSE, who=WREN, source="mere-clay-bank")
        self.go("foundry", "the-foundry")
        for holder, item in list(party.possessions(self.world)):
            if holder.id == ODO and item.ware == "bell bronze":
                self.act("hand_over", item=item.id, to="baggage")

    def find_the_note(self, *faces, materials=("ringers-book", "pattern-book", "receipt")):
        self.act("research", *faces, who=ODO, topic="great-maud", materials=materials)

    def cast(self, hasty=False):
        self.act("start_project", who=WREN, recipe="town bell", hasty=hasty)
        while self.facts.active("town-bell", None):
            self.choose("the-waning", "day")

    def win_the_dowager(self):
        self.go("mountain")
        self.choose("the-climb", "climb")
        self.choose("an-audience", "talk")
        self.touch("passion-1", "passion-2")
        self.choose("an-audience", "descend")

    def wait_for_the_night(self):
        if self.day < 16:
            self.act("pass_time", days=16 - self.day)
        self.choose("last-evening", "go")


@pytest.fixture
def evening(originals, tmp_path, table_rolls):
    with Session(shutil.copy(originals / "smoke-starter", tmp_path / "e.rolloff")) as session:
        yield Evening(session, table_rolls)


def test_a_bell_takes_wren_thirteen_days_and_leaves_none_for_the_mountain(evening):
    evening.gather_for_a_bell()
    evening.find_the_note(*WIN)
    evening.act("pass_time", days=1)
    began = evening.day
    evening.cast()
    assert evening.day - began == 13
    evening.go("mountain", "the-climb")
    assert "could not be back" in evening.gm.refused("choose", scene="the-climb", choice="climb")
    evening.wait_for_the_night()
    evening.choose("dark-of-the-moon", "ring")
    assert evening.ending == "old-friend"
    assert "second name" in evening.epilogue("Hesper Dunnock")


def test_haste_leaves_time_for_the_best_ending_and_all_three_discoveries(evening):
    evening.gather_for_a_bell()
    evening.choose("the-foundry", "talk")
    evening.touch("passion-2")
    evening.find_the_note(*WIN)
    began = evening.day
    evening.cast(hasty=True)
    assert evening.day - began == 10
    evening.win_the_dowager()
    evening.wait_for_the_night()
    evening.choose("dark-of-the-moon", "ring")
    assert evening.ending == "in-voice"
    assert "HEARD WORSE" in evening.epilogue("Hesper Dunnock")
    [clapper] = [item for _, item in party.possessions(evening.world) if item.id == "clapper"]
    assert len(clapper.lore) == 3


def test_a_wrong_note_fails_only_when_rung_and_leaves_the_beacons(evening):
    evening.gather_for_a_bell()
    evening.find_the_note(*LOSE, materials=["pamphlet"])
    evening.cast()
    evening.wait_for_the_night()
    evening.choose("dark-of-the-moon", "ring")
    assert evening.ending is None
    evening.choose("dark-of-the-moon", "beacons", *WIN)
    assert evening.ending == "by-hand"


def test_hesper_casts_the_bell_for_a_party_with_no_smith_and_pays_for_it(evening):
    evening.gather_for_a_bell()
    evening.choose("the-foundry", "talk")
    evening.touch("passion-1")
    evening.choose("the-foundry", "commission")
    assert not evening.facts.has("bell-bronze")
    evening.win_the_dowager()
    evening.wait_for_the_night()
    evening.choose("dark-of-the-moon", "ring")
    assert evening.ending == "in-voice"
    assert "dies" in evening.epilogue("Hesper Dunnock")


def test_a_party_beaten_at_the_bridge_can_still_hail_her_with_a_horn(evening):
    evening.reach_town("lost")
    for ware in ("raw hide", "seasoned wood"):
        evening.act("buy", who=WREN, ware=ware)
    evening.act("start_project", who=WREN, recipe="hailing horn")
    evening.win_the_dowager()
    evening.wait_for_the_night()
    evening.choose("dark-of-the-moon", "call", *LOSE)
    evening.choose("dark-of-the-moon", "horn")
    assert evening.ending == "by-hand"
    assert "Accident" in evening.epilogue("The claims")


def test_the_town_joins_the_last_fight_and_her_carcass_can_be_harvested(evening):
    evening.reach_town()
    evening.win_the_reeve()
    evening.wait_for_the_night()
    evening.choose("dark-of-the-moon", "attack")
    assert len(party.fight(evening.world).standing("party")) == 4
    evening.act("hurt", who="dowager", dice="200")
    evening.act("end_fight")
    evening.act("harvest", *WIN, who=ODO, source="dowager")
    assert evening.facts.has("dragon-scale") == 8
    evening.choose("the-quiet", "report")
    assert evening.ending == "no-smoke"


def test_losing_to_her_on_the_mountain_goes_on_and_losing_at_the_belfry_does_not(evening):
    evening.reach_town()
    evening.go("mountain")
    evening.choose("the-climb", "climb")
    evening.choose("an-audience", "attack")
    evening.act("end_fight", outcome="lost")
    assert (evening.ending, party.carer(evening.world).id) == (None, "anwick")
    assert evening.gm.game["clock"]["until_dawn"] == 1
    evening.wait_for_the_night()
    evening.choose("dark-of-the-moon", "attack")
    evening.act("end_fight", outcome="lost")
    assert evening.ending == "total-loss"


def test_a_party_with_nobody_up_walks_nowhere_until_someone_mends(evening):
    evening.reach_town()
    wren, walk = evening.session.seats[1], {"scene": "the-inquiry", "choice": "belfry"}
    for hero in party.heroes(evening.world):
        evening.act("save_character", id=hero.id, wounds=hero.health)
    assert wren.refused("choose", **walk) == "Nobody in the party is up."
    evening.act("pass_time", days=1)
    wren.act("choose", **walk)
    assert party.here(evening.world) == "belfry"


def test_a_choice_that_opens_talks_says_when_she_has_heard_enough(evening):
    def reason():
        [audience] = [each for each in evening.gm.game["scenes"] if each["id"] == "an-audience"]
        return next(each["reason"] for each in audience["choices"] if each["id"] == "talk")

    evening.reach_town()
    evening.go("mountain")
    evening.choose("the-climb", "climb")
    evening.choose("an-audience", "talk")
    evening.touch("passion-1")
    assert reason() == "The Dowager has heard enough for one day."
    evening.act("take_blow", who=ODO, how="absorb")
    evening.choose("an-audience", "stay")
    assert reason() == ""


def test_a_party_that_does_nothing_still_reaches_an_ending(evening):
    evening.choose("the-road", "walk-on")
    evening.choose("the-toll", "ford")
    evening.begin("the-inn")
    evening.wait_for_the_night()
    evening.choose("dark-of-the-moon", "buckets")
    assert evening.ending == "total-loss"


def test_the_boar_at_the_farm_yields_the_hide_for_a_horn(evening):
    evening.reach_town()
    evening.go("farm")
    evening.choose("the-burn", "boar")
    [boar] = party.fight(evening.world).standing("foes")
    evening.act("hurt", who=boar.id, dice="20")
    evening.act("end_fight")
    evening.act("harvest", *WIN, who=ODO, source=boar.id)
    assert evening.facts.has("raw-hide") == 1


def test_a_provoked_dowager_singes_the_speaker_and_hears_them_again_next_day(evening):
    evening.reach_town()
    evening.go("mountain")
    evening.choose("the-climb", "climb")
    evening.choose("an-audience", "talk")
    evening.touch("provocation-1", "passion-1", who=WREN)
    assert evening.world.get(Character, WREN).blows[0].damage == "fire"
    evening.act("take_blow", who=WREN, how="bear")
    evening.choose("an-audience", "stay")
    evening.choose("an-audience", "talk")
    evening.touch("passion-2")
    assert evening.facts.along("dowager")
