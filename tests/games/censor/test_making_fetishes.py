"""Each fetish's rolls, and what losing them brings."""

import pytest

from tests.support.bench import Bench

DIFFICULTIES = {
    "whisperer": [4],
    "poltergeist": [6],
    "specter": [8],
    "banshee": [10],
    "distracting-reed": [4, 4],
    "stunning-reed": [4, 6],
    "rupturing-reed": [4, 8],
    "liquefying-reed": [4, 10],
    "disintegrating-reed": [4, 12],
    "second-skin": [6],
    "aspergil": [6],
    "disruptor": [6],
    "jinx": [4, 4],
    "hex": [4, 6],
    "curse": [4, 8],
    "malediction": [4, 10],
}
WON, TIED, LOST = (3, 2), (2, 2), (2, 3)


@pytest.fixture
def play():
    play = Bench()
    play.follower("kit", fetches_and_fetishes="d6", flute="d10", poetry="d12")
    return play


def make(play, design, *faces, who="kit"):
    return play.act("make_fetish", *faces, who=who, design=design)


@pytest.mark.parametrize(("design", "against"), DIFFICULTIES.items())
def test_each_tier_has_its_dice_and_takes_a_watch(play, design, against):
    make(play, design, *WON * len(against))
    art = [10 if "reed" in design else 12] * (len(against) - 1)
    assert (play.rolled[::2], play.rolled[1::2], play.now) == ([6, *art], against, 1)
    [made] = play.fetishes
    assert (made.holder == "kit") == ("reed" in design or design == "disruptor")


@pytest.mark.parametrize(("design", "against"), DIFFICULTIES.items())
def test_a_tie_leaves_no_fetish_and_no_backlash(play, design, against):
    play.act("set_switch", switch="rule-ties", value="roller")
    make(play, design, *WON * (len(against) - 1), *TIED)
    assert (play.fetishes, play.under("kit"), play["kit"].waits) == ([], set(), {})


@pytest.mark.parametrize(
    ("design", "faces", "left"),
    [
        ("whisperer", LOST, "Frightened"),
        ("poltergeist", (*LOST, 4, 1), "Dazed"),
        ("specter", (*LOST, 1, 8, 1), "Dying"),
        ("banshee", (*LOST, 8, 1), "Dying"),
        ("distracting-reed", (*WON, *LOST), "Distracted"),
        ("stunning-reed", (*WON, *LOST), "Dazed"),
        ("rupturing-reed", (*WON, *LOST, 6, 1), "Dying"),
        ("jinx", (*WON, *LOST), "Jinx"),
        ("hex", (*WON, *LOST), "Hex"),
        ("curse", (*WON, *LOST), "Curse"),
    ],
)
def test_a_lost_summoning_tune_or_wording_turns_on_its_maker(play, design, faces, left):
    make(play, design, *faces)
    assert (play.fetishes, play.under("kit"), play.under("ash")) == ([], {left}, set())


def test_a_lost_malediction_stops_its_makers_heart(play):
    assert make(play, "malediction", *WON, *LOST, *LOST)["kit"].life == "dead"


def test_a_badly_prepared_reed_bars_reeds_until_daybreak(play):
    make(play, "stunning-reed", *LOST).wait(1)
    assert "day 2, morning" in play.refused("make_fetish", who="kit", design="distracting-reed")
    assert make(play.wait(1), "distracting-reed", *WON, *WON).fetishes


def test_a_badly_affixed_proscription_bars_writing_until_sunset(play):
    assert "sunset" in make(play, "hex", *LOST).refused("make_fetish", who="kit", design="jinx")
    assert make(play.wait(1), "jinx", *WON, *WON).fetishes


def test_a_failed_second_skin_is_minus_d4_until_sunrise(play):
    assert make(play, "second-skin", *LOST).wait(1).die("kit", "flute") == "d10-d4"
    assert play.wait(1).die("kit", "flute") == "d10"


def test_a_failed_aspergil_wastes_herbs_that_take_a_watch_to_replace(play):
    assert "wait" in make(play, "aspergil", *LOST).refused(
        "make_fetish", who="kit", design="aspergil"
    )
    assert make(play.wait(1), "aspergil", *WON).fetishes


def test_a_failed_disruptor_costs_only_the_watch(play):
    assert len(make(make(play, "disruptor", *LOST), "disruptor", *WON).fetishes) == 1


def test_the_party_keeps_up_three_at_most(play):
    for _ in range(3):
        make(play, "whisperer", *WON)
    assert "at most" in play.refused("make_fetish", who="kit", design="whisperer")
    play.act("disarm_fetish", who="kit", fetish=play.fetishes[0].id)
    assert len(make(play, "whisperer", *WON).fetishes) == 4


@pytest.mark.parametrize("design", ["second-skin", "aspergil"])
def test_skins_and_herbs_last_three_days(play, design):
    make(play, design, *WON)
    assert play.wait(7).holds(active=design, at="town")
    assert not play.wait(1).holds(active=design)


def test_a_reed_snaps_on_its_carrier_at_dawn_if_a_d20_is_within_its_age(play):
    make(play, "stunning-reed", *WON, *WON).wait(2, 2).wait(3, 3)
    assert (play.rolled, play.fetishes[0].state) == ([20], "armed")
    play.wait(3, 3)
    assert (play.fetishes[0].state, play.under("kit")) == ("spent", {"Dazed"})


def test_only_reeds_and_disruptors_can_be_moved(play):
    reed = play.fetish("stunning-reed", id="reed", ours=True, found=True, holder="kit")
    assert play.act("move_fetish", fetish=reed, to="ash")[reed].holder == "ash"
    assert play.act("move_fetish", fetish=reed)[reed].place == "town"
    assert "not here" in play.act("travel", place="road").refused("move_fetish", fetish=reed)
    skin = play.fetish("second-skin", ours=True, found=True, place="road")
    assert "cannot be moved" in play.refused("move_fetish", fetish=skin)
