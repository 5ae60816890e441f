import pytest

ANSEL = "censor-ansel"


def sites(seat):
    return {site["id"]: site["left"] for site in seat.game["recruiting"]["sites"]}


def test_seeking_allies_takes_a_day_and_acuity_against_d12(ana):
    known = len(ana.game["people"])
    ana.act("seek_allies", "yes", 8, 12, who=ANSEL)
    assert len(ana.game["people"]) == known
    assert (ana.game["clock"]["day"], ana.game["clock"]["watch"]) == (2, "morning")
    ana.act("seek_allies", "yes", 8, 7, 2, who=ANSEL)
    assert ana.person("woad-hermit")


def test_an_empty_row_or_a_known_ally_is_rolled_again(gm, ana, table_rolls):
    gm.act("reveal", id="woad-hermit")
    table_rolls(2, 12)
    gm.act("seek_allies", 8, 7, 13, who=ANSEL)
    assert ana.person("cattle-raider")


def test_acuity_against_d8_finds_3d6_recruits_once_a_day(ana):
    ana.act("find_recruits", "yes", 8, 7, 3, [1, 2, 6], who=ANSEL)
    assert sites(ana) == {"lodge": 9}
    assert ana.game["clock"]["watch"] == "night"
    assert "today" in ana.refused("find_recruits", who=ANSEL)


def test_a_matched_search_finds_nobody(gm, ana):
    gm.act("find_recruits", 8, 8, who=ANSEL)
    assert not sites(ana)


def test_each_concentration_has_its_own_trade(gm, truth):
    trades = [
        {"acuity": "d6", "archery": "d6"},
        {"prowess": "d6", "gambling": "d6"},
        {"prowess": "d8"},
        {"flute": "d6", "impersonation": "d6"},
        {"archery": "d6", "prowess": "d6"},
        {"horsemanship": "d6", "prowess": "d6"},
    ]
    for row, trade in enumerate(trades, 1):
        before = set(truth.people)
        gm.act("draw", table="concentrations", row=row)
        found = (set(truth.people) - before).pop()
        assert {s: die for s, die in found.skills.items() if die not in ("0", "d4")} == trade
    assert "every one has been found" in gm.refused("draw", table="concentrations")


def test_each_draft_after_the_first_at_one_site_costs_1_sentiment(gm, ana):
    gm.act("draw", [2, 2, 2], table="concentrations", row=1)
    for count, sentiment in [(3, 6), (2, 5), (1, 4)]:
        ana.act("draft_recruits", site="hunters-camp", censor=ANSEL, count=count)
        assert ana.level("sentiment") == sentiment
    ana.refused("draft_recruits", site="hunters-camp", censor=ANSEL)


def test_townsfolk_are_rolled_on_a_d20_unless_the_streets_are_empty(gm, ana):
    gm.act("set_track", track="sentiment", value=4)
    ana.act("draft_townsfolk", "yes", 1, 20, censor=ANSEL, count=2)
    assert {each["role"] for each in ana.followers} == {"Mushroomknower", "Frogboiler"}
    gm.act("set_track", track="sentiment", value=3)
    assert "empty" in ana.refused("draft_townsfolk", censor=ANSEL)


@pytest.mark.parametrize(("dead", "after"), [(1, [6, 6, 6]), (2, [6, 4, 4])])
def test_a_second_townsman_after_losing_a_third_costs_2_once(gm, ana, draft, dead, after):
    for id in draft(6)[:dead]:
        gm.act("save_person", id=id, life="dead")
    assert [draft(1) and ana.level("sentiment") for _ in after] == after
