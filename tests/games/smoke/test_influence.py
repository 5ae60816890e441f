import pytest

from tests.games.smoke.ground import BRANNOCH, ISAUDE, ODO, WREN

WARY, INDIFFERENT, FRIENDLY = 2, 3, 4


@pytest.fixture
def talks(gm):
    """With the reeve: Wary, Patience 2, resistance +2, susceptible to Charm."""
    gm.act("begin_talks", subject="reeve")


@pytest.fixture
def mind(truth):
    return lambda: truth["reeve"].mind


def seen(seat):
    return seat.person("reeve")["impression"]


@pytest.mark.parametrize(("theirs", "now"), [(7, INDIFFERENT), (8, WARY), (12, WARY)])
def test_a_win_moves_one_disposition_and_nothing_else_moves_any(bo, talks, mind, theirs, now):
    bo.act("sway", "plain", 5, theirs, who=ISAUDE, skill="elucidation")
    assert mind().disposition == now


@pytest.mark.parametrize(("theirs", "now"), [(9, INDIFFERENT), (10, WARY)])
def test_susceptibility_doubles_the_skill_and_not_the_stat_unseen(bo, talks, mind, theirs, now):
    bo.act("sway", "plain", 5, theirs, who=ISAUDE, skill="charm")
    assert (mind().disposition, bo.added) == (now, [3 + 2])


def test_susceptibility_does_not_double_a_minus(ana, talks, mind):
    ana.act("sway", "plain", 8, 3, who=BRANNOCH, skill="charm")
    assert mind().disposition == INDIFFERENT


@pytest.mark.parametrize(
    ("how", "theirs", "now"),
    [("roleplayed", 5, INDIFFERENT), ("roleplayed", 6, WARY), ("plain", 1, WARY)],
)
def test_roleplay_makes_the_total_at_least_5_and_charisma(bo, talks, mind, how, theirs, now):
    bo.act("sway", how, 1, theirs, who=ISAUDE, skill="inspiration")
    assert mind().disposition == now


@pytest.mark.parametrize(("theirs", "now"), [(3, INDIFFERENT), (4, WARY)])
def test_deception_comes_off_after_the_roleplay_minimum(bo, talks, mind, theirs, now):
    bo.act("sway", "roleplayed", 1, theirs, "swayed", who=ISAUDE, skill="inspiration", lie=True)
    assert mind().disposition == now


@pytest.mark.parametrize(("face", "raised"), [(1, True), (12, False)])
def test_the_log_credits_roleplay_only_if_it_raised_the_roll(gm, bo, talks, face, raised):
    bo.act("sway", "roleplayed", face, 12, who=ISAUDE, skill="inspiration")
    [truth] = [line for line in gm.log if line.startswith("In truth")]
    assert ("roleplay minimum" in truth) == raised


def test_only_the_seven_skills_sway_anyone(bo, talks):
    assert "The Influence skills are" in bo.refused("sway", who=ISAUDE, skill="deception")


def test_patience_is_shared_by_the_party_and_kept_from_it(ana, cy, talks, truth):
    ana.act("sway", "plain", 12, 1, who=BRANNOCH, skill="intimidation")
    assert ana.game["talks"]["patience_left"] is None
    cy.act("sway", "plain", 1, 12, who=ODO, skill="inspiration")
    assert (ana.game["talks"], truth.flags) == (None, {"snubbed"})


def test_their_native_language_adds_one_patience_once_even_past_3(gm, bo, di, edit):
    edit("reeve", patience=3)
    gm.act("begin_talks", subject="reeve")
    bo.act("sway", "plain", 1, 12, who=ISAUDE, skill="appeal")
    di.act("sway", "plain", 1, 12, who=WREN, skill="appeal")
    assert gm.game["talks"]["patience_left"] == 3 + 1 - 2


def test_a_passion_moves_two_with_no_roll_and_favor_pays_when_the_talks_end(
    ana, talks, mind, truth
):
    ana.act("sway", "passion-1", who=BRANNOCH, skill="appeal")
    assert not any(entry["throws"] for entry in ana.entries)
    ana.act("end_talks")
    assert (mind().disposition, ana.game["talks"], truth.flags) == (FRIENDLY, None, {"gate-open"})
    assert ana.heard("You know about bees?")


def test_a_provocation_moves_two_the_other_way_and_costs_patience(gm, ana, edit, talks, mind):
    edit("reeve", disposition=FRIENDLY)
    ana.act("sway", "provocation-1", who=BRANNOCH, skill="appeal")
    assert (mind().disposition, gm.game["talks"]["patience_left"]) == (WARY, 1)


def test_the_ladder_has_a_bottom(ana, talks):
    ana.act("sway", "provocation-1", who=BRANNOCH, skill="appeal")
    assert (seen(ana)["seems"], seen(ana)["rung"]) == ("Hostile", 1)


def test_a_passion_works_once_even_on_another_day(gm, ana, talks):
    ana.act("sway", "passion-1", who=BRANNOCH, skill="appeal")
    ana.act("end_talks")
    gm.act("pass_time", days=1)
    gm.act("begin_talks", subject="reeve")
    ana.do("/api/actions/sway", who=BRANNOCH, skill="appeal")
    [question] = gm.view["questions"]
    assert "Her bees" not in str(question) and "The flood" in str(question)


def test_talks_cannot_be_begun_again_for_fresh_patience_until_the_next_day(gm, ana, talks):
    ana.act("sway", "plain", 1, 12, who=BRANNOCH, skill="appeal")
    ana.act("end_talks")
    assert "enough for one day" in ana.refused("begin_talks", subject="reeve")
    gm.act("pass_time", days=1)
    ana.act("begin_talks", subject="reeve")
    assert gm.game["talks"]["patience_left"] == 2


def test_the_reward_for_winning_someone_over_comes_once(gm, bo, edit, truth):
    for _ in range(2):
        edit("reeve", disposition=INDIFFERENT)
        gm.act("begin_talks", subject="reeve")
        bo.act("sway", "plain", 12, 1, who=ISAUDE, skill="charm")
        bo.act("end_talks")
        gm.act("pass_time", days=1)
    assert truth.counter("favors") == 1


def test_someone_can_pretend_to_believe_a_lie_until_the_truth_shows(gm, bo, edit, talks, truth):
    edit("reeve", disposition=INDIFFERENT)
    bo.act("sway", "plain", 1, 12, "swayed", who=ISAUDE, skill="appeal", lie=True)
    assert (seen(bo)["seems"], truth.flags) == ("Friendly", set())
    gm.act("unmask", subject="reeve")
    assert (seen(bo)["seems"], truth.flags) == ("Indifferent", {"snubbed"})


def test_each_won_insight_gives_a_new_one_of_three_results(gm, ana):
    assert "Her bees" not in str(ana.view)
    for count, hero in enumerate((BRANNOCH, ISAUDE, ODO), 1):
        gm.act("size_up", 12, 1, who=hero, subject="reeve")
        known = seen(ana)
        assert sum(bool(known[k]) for k in ("susceptible", "passions", "provocations")) == count
    assert known["susceptible"] == "charm"


def test_each_hero_gets_one_insight_roll_before_the_talking_starts(ana, cy, talks):
    cy.act("size_up", 4, 5, who=ODO, subject="reeve")
    assert not any(seen(cy)[kind] for kind in ("susceptible", "passions", "provocations"))
    assert "already sized" in cy.refused("size_up", who=ODO, subject="reeve")
    cy.act("sway", "plain", 1, 12, who=ODO, skill="appeal")
    assert "before the talking" in ana.refused("size_up", who=BRANNOCH, subject="reeve")


def test_a_gifts_buff_counts_in_the_next_encounter_only(gm, bo, give):
    charm = give(ISAUDE, "carved charm", buff_skill="running", buff=1)
    bo.act("hand_over", item=charm, to="reeve")
    for added in (4 + 1, 4):
        gm.act("begin_talks", subject="reeve")
        bo.act("sway", "plain", 1, 12, who=ISAUDE, skill="appeal")
        assert bo.added == [added]
        bo.act("end_talks")
        gm.act("pass_time", days=1)


def test_a_gift_outside_the_party_is_no_longer_a_buff_to_its_owners_rolls(gm, bo, give):
    charm = give(ISAUDE, "carved charm", buff_skill="running", buff=1)
    bo.act("hand_over", item=charm, to="reeve")
    gm.act("check", who=ISAUDE, skill="running", rival="reeve")
    assert gm.added[1] == 1
