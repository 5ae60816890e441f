"""A way to each ending, by suggested scenes and due events. Only battles are cut short."""

import pytest


def root_out_the_hand(tale):
    tale.choose("the-watchers", "town")
    tale.choose("the-meeting", "attack")
    tale.fight()
    tale.accept("weaver-falls", "hand-broken")


def learn_the_secret(tale):
    tale.win("the-watchers", "crawl")


def storm_the_monastery(tale):
    tale.choose("the-cliff", "storm")
    tale.fight()
    hands = [3] * ("hand-truce" in tale.truth.flags)
    tale.choose("the-doors", "cask", 4, 1, *hands)
    tale.fight()
    tale.choose("the-stair", "descend")
    tale.fight()


def talk_the_abbot_down(tale):
    tale.win("terms", "demand")


def give_the_eulogy(tale):
    tale.win("eulogy", "speak")


def make_a_truce(tale):
    tale.win("the-glaze", "study")
    tale.win("the-foyer", "search")
    tale.win("the-workroom", "truce")


@pytest.mark.parametrize(
    ("ending", "deeds"),
    [
        ("full_peace", [root_out_the_hand, learn_the_secret, talk_the_abbot_down, give_the_eulogy]),
        ("embers", [root_out_the_hand, storm_the_monastery]),
        ("hand_unbound", [learn_the_secret, make_a_truce, storm_the_monastery]),
        ("complicit", [root_out_the_hand, learn_the_secret]),
        ("lacquer_flows", [root_out_the_hand]),
        ("recalled", []),
    ],
)
def test_the_report_ends_the_adventure_as_it_stands(gm, tale, ending, deeds):
    for deed in deeds:
        deed(tale)
    gm.act("file_report")
    assert tale.stage.ending == ending
    master = "Weaver of Trembling Filaments" if deeds else "The Hand"
    assert {"The town", "Abbot", master} <= dict(tale.stage.epilogue).keys()


def test_the_last_censors_death_ends_it(tale):
    tale.win("the-glaze", "study")
    tale.choose("the-foyer", "open")
    tale.accept("last-censor")
    assert tale.stage.ending == "fallen"


def wait_for(gm, tale, event):
    while event not in tale.truth.due:
        gm.act("pass_time", watches=90)


def test_three_hostile_dawns_running_drive_the_party_out(gm, tale):
    for _ in range(3):
        gm.act("apply_cause", cause="disrespect")
    wait_for(gm, tale, "town-rises")
    tale.accept("town-rises")
    assert (tale.stage.ending, tale.facts.counter("day")) == ("driven_out", 4)


def test_one_kinder_dawn_starts_the_count_again(gm, tale):
    tale.given(hostile_dawns=2, sentiment=1, watch=2)
    gm.act("pass_time")
    assert tale.truth.counter("hostile-dawns") == 0


def test_the_recall_stops_the_clock_on_day_21(gm, tale):
    wait_for(gm, tale, "recall")
    tale.accept("recall")
    assert (tale.stage.ending, tale.facts.counter("day")) == ("recalled", 21)


def test_the_epilogue_tells_of_the_allies_who_were_met_and_no_others(gm, tale):
    tale.choose("asking-around", "walk")
    tale.enlist("flusoother")
    gm.act("file_report")
    told = dict(tale.stage.epilogue)
    assert {"Flusoother", "Ghost Whisperer", "Silk Dyer"} <= told.keys()
    assert "Woad Hermit" not in told and "Flusoother" not in told["The company"]
