ANSEL = "censor-ansel"


def test_a_writ_binds_anyone_met_and_shows_their_sheet(gm, ana):
    ana.refused("enlist", people=["headman"], censor=ANSEL)
    gm.act("reveal", id="headman")
    assert ana.person("headman")["sheet"] is None
    ana.allowed("enlist", people=["headman"], censor=ANSEL)
    assert ana.person("headman")["sheet"]
    assert "already holds" in ana.refused("enlist", people=["headman"], censor=ANSEL)


def test_a_writ_binds_no_enemy_no_censor_and_not_the_silk_dyer(gm, ana, bo):
    assert "enemy" in gm.refused("enlist", people=["weaver"], censor=ANSEL)
    gm.refused("enlist", people=["censor-ilm"], censor=ANSEL)
    gm.act("enlist", people=["silk-dyer"], censor=ANSEL)
    assert not ana.followers


def test_hiring_needs_the_gms_leave(gm, ana):
    gm.act("reveal", id="headman")
    ana.act("enlist", "no", people=["headman"], censor=ANSEL, tie="hired")
    assert not ana.followers
    ana.act("enlist", "yes", people=["headman"], censor=ANSEL, tie="hired")
    assert ana.person("headman")["bond"]["tie"] == "hired"


def test_an_ally_without_a_writ_leaves_after_seven_days(gm, ana, wait):
    gm.act("enlist", people=["woad-hermit"], censor=ANSEL, tie="ally")
    wait(20)
    assert ana.followers
    gm.act("pass_time")
    assert not ana.followers
    assert ana.person("woad-hermit")["life"] == "alive"


def test_a_follower_released_twice_flees_beyond_any_writ(ana, draft):
    one = draft(1)
    ana.act("release", people=one)
    ana.allowed("enlist", people=one, censor=ANSEL)
    ana.act("release", people=one)
    assert "fled" in ana.refused("enlist", people=one, censor=ANSEL)


def test_a_follower_released_in_a_mutiny_flees_at_once(gm, ana, draft):
    [one] = draft(1)
    gm.act("set_track", track="resolve", value=-1)
    ana.act("release", people=[one])
    assert ana.person(one)["life"] == "fled"


def test_followers_have_their_own_names_and_move_between_squads_and_censors(ana, bo, draft):
    ids = draft(12)
    assert len({each["name"] for each in ana.followers}) == 12
    bo.refused("regroup", people=ids[:2], censor="censor-ilm")
    ana.act("regroup", people=ids[:2], censor="censor-ilm", squad="Scouts")
    assert [each["bond"]["squad"] for each in bo.followers if each["mine"]] == ["Scouts"] * 2
    ana.refused("release", people=ids[:2])


def test_a_disguised_follower_opposes_with_a_true_and_hidden_die(gm, ana):
    gm.act("enlist", people=["wandering-mercenary"], censor="censor-ansel")
    gm.act("check", 3, 11, who="censor-ansel", skill="acuity", rival="wandering-mercenary")
    assert gm.entries[-1]["throws"][1]["sides"] == [12]
    assert [throw["faces"] for throw in ana.entries[-1]["throws"]] == [[3]]


def test_an_unmasked_enemy_is_beyond_a_writ(gm, ana):
    gm.act("unmask", who="gray-drinker")
    assert "open enemy" in ana.refused("enlist", people=["gray-drinker"], censor="censor-ansel")
