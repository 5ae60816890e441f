"""The monks' spying, their Champion, and the fire at the manor."""

import pytest

from rolloff.games.censor.combat.entities import PARTY

ANSEL, ILM, CHAMPION = "censor-ansel", "censor-ilm", "wandering-mercenary"


@pytest.mark.parametrize(
    ("die", "faces", "madmen", "learns"),
    [("d8", (8, 4), 0, True), ("d8", (2, 2), 0, False), ("d4", (1, 2), 1, False)],
)
def test_each_dawn_a_scrying_learns_the_truth_or_makes_a_madman(
    gm, ana, tale, table_rolls, die, faces, madmen, learns
):
    gm.act("set_switch", switch="scrying-die", value=die)
    tale.given("sanctum-spied", watch=2)
    before, heard = tale.truth.counter("gathering-madmen"), ana.log
    table_rolls(*faces)
    gm.act("pass_time")
    assert tale.truth.counter("gathering-madmen") == before + madmen
    assert ("monks-know" in tale.truth.flags) == learns
    assert ana.log == [*heard, "Day 2 dawns."]


def test_an_agent_in_the_retinue_reports_at_dawn(gm, tale, table_rolls):
    tale.enlist(CHAMPION)
    tale.given("sanctum-spied", watch=2)
    table_rolls(2, 2)
    gm.act("pass_time")
    assert "monks-know" in tale.truth.flags and "wary" in tale.truth.person("abbot").traits


def test_a_drugged_monk_tells_all_and_is_missing_from_the_walls(gm, tale):
    monks = tale.truth.counter("promenade-monks")
    tale.win("uninvited", "seize")
    [monk] = [each.id for each in tale.truth.people if "monk" in each.tags and not each.stock]
    gm.act("interrogate", 6, 1, who=ANSEL, subject=monk)
    assert tale.facts.proves("behind-the-wall") and "monks-know" in tale.truth.flags
    assert (tale.sentiment, tale.truth.counter("promenade-monks")) == (4, monks - 1)


def test_the_threadplayer_lulls_the_party_and_the_baggage_shows_it(tale, table_rolls):
    tale.given(monks_suspect=1, watch=1)
    tale.accept("lullaby")
    table_rolls(8, 12)
    tale.choose("evening-tune", "listen")
    assert not tale.facts.knows("loose-tongues")
    tale.choose("housekeeping", "baggage")
    assert tale.facts.knows("loose-tongues")


@pytest.mark.parametrize(("burned", "scene"), [(False, "housekeeping"), (True, "taking-stock")])
def test_a_false_plan_flushes_out_every_agent(tale, burned, scene):
    tale.enlist(CHAMPION, "threadplayer")
    tale.given(manor_burned=burned)
    tale.choose(scene, "bait")
    assert (tale.facts.counter("followers"), tale.facts.knows("the-mercenary")) == (0, True)


def test_an_elder_knows_the_champion_who_tells_all_and_goes_home(tale):
    tale.enlist(CHAMPION)
    tale.win("plums", "introduce")
    tale.choose("unmasked", "confront")
    assert tale.facts.proves("behind-the-wall") and "monks-know" in tale.truth.flags
    assert tale.truth.person(CHAMPION).enemy and not tale.facts.along(CHAMPION)


def test_the_champion_keeps_his_cover_in_other_peoples_battles(gm, tale):
    tale.enlist(CHAMPION)
    gm.act("stage_battle", battle="hall-battle")
    assert tale.figures(CHAMPION, side=PARTY)[0].figure.heart == "loyal"


@pytest.fixture
def doomed(gm, tale):
    """The night of the fire, after an omen."""
    tale.given("sanctum-spied")
    tale.choose("tea", "accuse")
    gm.act("travel", place="streets")
    assert "manor-fire" not in tale.truth.due
    tale.accept("omen")
    gm.act("pass_time", watches=6)
    assert (tale.facts.counter("day"), tale.facts.counter("watch")) == (1, 2)
    return tale


def test_a_sentry_who_beats_a_d8_can_fall_on_3d8_monks(doomed, table_rolls):
    doomed.given(promenade_monks=24)
    table_rolls(8, 7)
    doomed.accept("manor-fire")
    table_rolls(8, 7, 6)
    doomed.choose("lights-above", "strike")
    assert (len(doomed.figures("monk")), doomed.battle.unseen) == (21, True)
    doomed.fight()
    assert doomed.truth.counter("promenade-monks") == 3


def test_runners_draw_d4_less_1_arrows_and_standers_d20(doomed, ana, bo, table_rolls):
    table_rolls(7, 7)
    doomed.accept("manor-fire")
    assert not any("Acuity" in line for line in ana.log)
    misses, hit_and_failed_armor = (1, 1), (4, 1, 2)
    table_rolls(4, *misses * 3, 20, *misses * 19, *hit_and_failed_armor)
    doomed.choose("the-fire", "run", people=[ILM])
    assert (doomed.under(ANSEL), doomed.under(ILM)) == ([], ["Dying"])


def test_the_champion_strikes_at_the_gate(doomed, table_rolls):
    doomed.enlist(CHAMPION)
    table_rolls(1, 8)
    doomed.accept("manor-fire")
    table_rolls(1, 1)
    doomed.choose("the-fire", "run")
    [champion] = doomed.figures(CHAMPION, side=PARTY)
    assert champion.figure.heart == "traitor" and "drugged" in champion.figure.knacks


def test_a_second_skin_on_the_crags_gives_the_alarm(gm, tale):
    gm.act("travel", place="crags")
    gm.act("make_fetish", 6, 1, who=ANSEL, design="second-skin")
    gm.act("travel", place="streets")
    tale.given(monks_know=1, watch=2)
    tale.accept("manor-fire")
    tale.choose("lights-above", "slip")
    assert "manor-burned" in tale.truth.flags and not tale.under(ANSEL)


def test_sleeping_elsewhere_trades_the_fire_for_a_raid(doomed):
    doomed.choose("housekeeping", "leave")
    doomed.accept("manor-fire")
    assert "monks-raid" not in doomed.truth.due
    doomed.given(day=2, watch=2)
    doomed.accept("monks-raid")
    assert 2 <= len(doomed.figures("monk")) <= 8


def test_a_bargain_with_the_abbot_calls_off_the_fire(gm, doomed):
    doomed.win("terms", "bargain")
    gm.act("travel", place="streets")
    doomed.given(watch=2)
    assert "manor-fire" not in doomed.truth.due
