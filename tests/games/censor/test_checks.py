import pytest

ANSEL = "censor-ansel"


def check(seat, *faces, skill="acuity", who=ANSEL, **args):
    return seat.act("check", *faces, who=who, skill=skill, **args)["entries"][0]


def dice(entry):
    return [throw["sides"] for throw in entry["throws"]]


@pytest.mark.parametrize(("mine", "word"), [(4, "wins"), (3, "matches"), (2, "loses")])
def test_both_dice_are_rolled_and_the_higher_wins(ana, mine, word):
    entry = check(ana, mine, 3)
    assert f"{word}, {mine} to 3" in entry["text"]
    assert dice(entry) == [[8], [4]]


def test_a_tie_can_be_ruled_to_go_to_the_roller_or_be_rolled_again(gm, ana):
    gm.act("set_switch", switch="rule-ties", value="roller")
    assert "wins, 3 to 3" in check(ana, 3, 3)["text"]
    gm.act("set_switch", switch="rule-ties", value="reroll")
    assert "loses, 2 to 4" in check(ana, 3, 3, 2, 4)["text"]


def test_a_natural_1_is_the_face_and_not_the_total(ana):
    assert "wins, 4 to 3. A natural 1." in check(ana, 1, 3, bonus=3)["text"]
    assert check(ana, 2, 3, bonus=-1)["text"].endswith("loses, 1 to 3.")


def test_impersonation_is_capped_by_how_you_look(gm, ana):
    gm.act("save_person", id=ANSEL, skills={"impersonation": "d12"})
    for look, sides in {"credible": 12, "lacking": 8, "contradictory": 6}.items():
        assert dice(check(ana, skill="impersonation", look=look))[0] == [sides]


def test_a_cap_raises_no_die_and_binds_no_other_skill(bo):
    assert dice(check(bo, who="censor-ilm", skill="impersonation", look="lacking"))[0] == [6]
    assert dice(check(bo, who="censor-ilm", skill="flute", look="contradictory"))[0] == [10]


def test_a_skill_of_0_makes_no_attempt_and_defends_as_0(gm, ana):
    assert "no Archery" in gm.refused("check", who="mendicant", skill="archery")
    assert "1 to 0" in check(gm, 1, rival="mendicant", rival_skill="archery")["text"]


def test_unlisted_skills_are_d4_and_prophecy_is_0(gm):
    sheet = gm.person("snail-picker")["sheet"]["dice"]
    assert sheet.pop("prophecy") == "0"
    assert set(sheet.values()) == {"d4"}


def test_horse_archery_is_the_lower_of_its_two_skills(gm, ana):
    assert dice(check(ana, skill="horse_archery"))[0] == [6]
    gm.act("save_person", id=ANSEL, skills={"archery": "d12"})
    assert dice(check(ana, skill="horse_archery"))[0] == [8]
    assert "worked out" in gm.refused("save_person", id=ANSEL, skills={"horse_archery": "d12"})


def test_a_flute_is_opposed_by_alacrity_as_the_gm_rules_it(gm, ana, bo):
    def listeners_die():
        return dice(check(bo, who="censor-ilm", skill="flute", rival=ANSEL))[1]

    assert listeners_die() == [8]
    for value, sides in {"prowess": 6, "own": 4}.items():
        gm.act("set_switch", switch="rule-alacrity", value=value)
        assert listeners_die() == [sides]


def test_a_conditional_die_serves_only_in_its_situation(gm):
    gm.act("copy_stock", stock="monk")
    [monk] = [each["id"] for each in gm.game["people"] if each["role"].startswith("Monk")]
    assert dice(check(gm, who=monk, situation="in the rock"))[0] == [8]
    assert dice(check(gm, who=monk))[0] == [6]
    gm.refused("check", who=monk, skill="flute", situation="in the rock")


@pytest.mark.parametrize(
    ("rival", "crowd", "word"),
    [(3, 3, "wins"), (4, 1, "matches"), (1, 4, "matches"), (5, 1, "loses")],
)
def test_a_poetry_contest_is_won_by_beating_rival_and_audience(gm, ana, rival, crowd, word):
    entry = check(gm, 4, rival, crowd, skill="poetry", rival="weaver", audience="d4")
    assert word in entry["text"]
    assert dice(entry) == [[10], [10], [4]]


def test_a_follower_plays_down_to_a_cover_until_unmasked(gm, ana):
    gm.act("enlist", people=["wandering-mercenary"], censor=ANSEL)
    assert dice(check(ana, who="wandering-mercenary", skill="impersonation"))[0] != [12]
    gm.act("unmask", who="wandering-mercenary")
    assert dice(check(ana, who="wandering-mercenary", skill="impersonation"))[0] == [12]


def test_a_player_rolls_only_for_their_own(ana, bo):
    assert "not yours" in bo.refused("check", who=ANSEL, skill="flute")
