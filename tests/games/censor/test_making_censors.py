import pytest

from rolloff.games.censor.data.ready_made import READY_MADE

SKILLS = {
    **dict.fromkeys(["acuity", "alchemy"], "d10"),
    **dict.fromkeys(["archery", "fetches_and_fetishes", "flute"], "d8"),
    **dict.fromkeys(["gambling", "horsemanship", "impersonation", "poetry", "prowess"], "d6"),
}


def test_a_new_censor_has_the_spread_the_kit_and_light_armor(session):
    cy = session.seat("Cy")
    cy.act("make_censor", name="Sister Oru", skills=SKILLS)
    [oru] = [person for person in cy.game["people"] if person["mine"]]
    assert oru["sheet"]["dice"].items() >= (SKILLS | {"prophecy": "0"}).items()
    assert oru["armor"] == "1/4"
    kit = {item["name"] for item in cy.game["items"] if item["holder"] == oru["id"]}
    assert kit == {"Horse", "Bow", "Blade", "Flute"}


def test_no_other_spread_is_allowed(ana):
    for change in ({"poetry": "d8"}, {"poetry": "d4"}, {"acuity": "d12"}, {"prophecy": "d6"}):
        ana.refused("make_censor", name="Sister Oru", skills=SKILLS | change)


def test_the_ready_made_censors_keep_to_the_spread():
    for censor in READY_MADE:
        ordinary = [die for skill, die in censor.skills.items() if skill != "prophecy"]
        assert sorted(ordinary) == sorted(SKILLS.values())


def test_only_one_censor_begins_as_a_seer(ana, bo):
    assert "Only one" in ana.refused("make_censor", name="Oru", skills=SKILLS | {"prophecy": "d4"})


def test_a_party_has_at_most_six_censors(gm):
    for censor in READY_MADE:
        gm.act("take_censor", censor=censor.id)
    assert "at most 6" in gm.refused("make_censor", name="Oru", skills=SKILLS)


def test_only_the_gm_hands_over_a_censor_who_is_taken(gm, ana, bo):
    bo.refused("take_censor", censor="censor-ansel")
    gm.act("take_censor", censor="censor-ansel", seat=bo.id)
    assert bo.person("censor-ansel")["mine"]


@pytest.mark.usefixtures("ana")
def test_a_loyal_d8_bodyguard_stands_in_for_each_censor_short_of_three(gm):
    gm.act("add_bodyguard", censor="censor-ansel")
    gm.act("add_bodyguard", censor="censor-ansel")
    gm.refused("add_bodyguard", censor="censor-ansel")
    assert [(f["sheet"]["dice"]["prowess"], f["flaws"]) for f in gm.followers] == [("d8", [])] * 2
