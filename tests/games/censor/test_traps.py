"""Finding, disarming and setting off fetishes, away from the battle map."""

import pytest

from tests.support.bench import Bench


@pytest.fixture
def play():
    play = Bench()
    play.follower("kit", prowess="d6", armor="1/2")
    return play


def spring(play, design, *faces, on="kit", **given):
    return play.gm("spring_fetish", *faces, fetish=play.fetish(design, **given), on=on.split())


@pytest.mark.parametrize(("theirs", "found"), [(4, True), (5, False), (6, False)])
def test_a_search_must_beat_the_die_that_made_it_and_is_once_a_day(play, theirs, found):
    play.fetish("banshee")
    play.act("search_for_fetishes", 5, theirs, who="ash")
    assert (play.rolled, play["trap"].found) == ([8, 10], found)
    assert "today" in play.refused("search_for_fetishes", who="kit")
    play.wait(3).act("search_for_fetishes", ..., who="kit")


def test_the_gm_may_let_the_party_find_it_with_no_roll(play):
    play.gm("reveal", id=play.fetish("banshee"))
    assert (play.rolled, play["trap"].found) == ([], True)


def test_one_roll_meets_everything_hidden_here_and_nothing_elsewhere(play):
    play.fetish("jinx", id="a")
    play.fetish("jinx", id="b", hidden_by="d20")
    play.fetish("jinx", id="c", place="road")
    play.act("search_for_fetishes", 5, 4, 15, who="ash")
    assert [each.found for each in play.fetishes] == [True, False, False]


@pytest.mark.parametrize(
    ("theirs", "state", "left"),
    [(3, "disarmed", set()), (4, "armed", set()), (5, "spent", {"Hex"})],
)
def test_a_lost_try_at_disarming_sets_it_off(play, theirs, state, left):
    play.act("disarm_fetish", 4, theirs, who="ash", fetish=play.fetish("hex", found=True))
    assert (play.rolled, play["trap"].state, play.under("ash")) == ([8, 6], state, left)
    assert play.under("kit") == set()


def test_a_fumbled_banshee_screams_at_the_whole_party_and_can_scream_again(play):
    play.act(
        "disarm_fetish", 1, 2, 8, 1, 8, 1, who="ash", fetish=play.fetish("banshee", found=True)
    )
    assert (play.under("ash"), play.under("kit"), play["trap"].state) == ({"Dying"},) * 2 + (
        "armed",
    )


def test_a_player_cannot_set_off_an_enemys(play):
    assert "not the party’s" in play.refused("spring_fetish", fetish=play.fetish("hex", found=True))


@pytest.mark.parametrize(
    ("design", "die"),
    [("banshee", 8), ("rupturing-reed", 6), ("liquefying-reed", 8), ("disintegrating-reed", 10)],
)
@pytest.mark.parametrize(("attack", "left"), [(3, set()), (4, {"Dying"})])
def test_sound_and_spirits_attack_prowess_and_ignore_armor(play, design, die, attack, left):
    spring(play, design, attack, 3)
    assert (play.rolled, play.under("kit")) == ([die, 6], left)


def test_by_a_switch_they_attack_acuity(play):
    play.act("set_switch", switch="rule-defense", value="acuity")
    assert spring(play, "banshee", 1, 1).rolled == [8, 4]


def test_a_poltergeist_is_a_d4_attack_that_only_knocks_down(play):
    assert (spring(play, "poltergeist", 4, 3).rolled, play.under("kit")) == ([4, 6], {"Dazed"})


def test_a_specter_makes_a_d8_attack_in_each_of_d4_rounds(play):
    spring(play, "specter", 3, *(1, 2) * 2, 8, 2)
    assert (play.rolled, play.under("kit")) == ([4, *[8, 6] * 3], {"Dying"})


def test_several_reeds_go_off_one_at_a_time(play):
    spring(play, "stunning-reed", number="2")
    assert play["trap"].state == "armed"
    assert play.gm("spring_fetish", fetish="trap")["trap"].state == "spent"


def test_a_second_skin_warns_its_maker_alone(play):
    play.person("osk", met=False)
    spring(play, "second-skin", maker="osk")
    assert "Osk feels" in play.confided and "Skin" not in play.told and not play["trap"].found


def test_near_an_aspergil_a_dose_acts_as_the_d20_says(play):
    play.fetish("aspergil")
    assert play.give("ardor", "kit", 5).under("kit") == {"Asleep"}
    assert play.act("travel", place="road").give("ardor", "ash").under("ash") == {"Ardor"}


@pytest.mark.parametrize(("theirs", "left"), [(3, set()), (4, {"Held"})])
def test_a_disruptor_holds_an_entity_whose_prophecy_loses_and_maddens_none(play, theirs, left):
    play.person("wight", prophecy="d10", traits=["entity"])
    spring(play, "disruptor", 3, theirs, on="wight kit", holder="ash")
    assert (play.rolled, play.under("wight"), play.under("kit")) == ([10, 8], left, set())


def test_a_jinx_and_a_hex_add_up_but_neither_stacks(play):
    for design in ("jinx", "hex", "jinx", "hex"):
        spring(play, design)
    assert play.die("kit", "prowess") == "d6-d4-1"


@pytest.mark.parametrize(
    ("theirs", "life", "prowess"), [(3, "alive", "d6"), (4, "alive", "d4"), (5, "dead", "d6")]
)
def test_a_malediction_kills_unless_a_bystanders_alchemy_meets_a_d8(play, theirs, life, prowess):
    spring(play, "malediction", 4, theirs)
    assert (play.rolled, play["kit"].life, play.die("kit", "prowess")) == ([8, 8], life, prowess)


def test_with_no_bystander_it_simply_kills():
    assert spring(Bench(), "malediction", on="ash")["ash"].life == "dead"


def test_proscriptions_last_until_a_blessing_at_a_shrine(play):
    for design in ("jinx", "hex", "curse"):
        spring(play, design)
    assert "shrine" in play.wait(30).afflict("kit", "Sick").refused("bless")
    assert play.act("travel", place="temple").act("bless").under("kit") == {"Sick"}
    assert "Nobody" in play.refused("bless")


def test_a_fetish_carries_out_the_adventures_own_consequences(play):
    assert "Kit tore it." in spring(play, "jinx", then=[{"say": "{who} tore it."}]).told
