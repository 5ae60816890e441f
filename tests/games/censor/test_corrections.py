def test_a_correction_is_told_to_those_who_may_know(gm, ana):
    gm.act("reveal", id="headman")
    for verb, args, public in [
        ("set_clock", {"day": 3}, True),
        ("set_track", {"track": "resolve", "value": 9}, True),
        ("set_recruiting", {"search_die": "d12"}, True),
        ("set_switch", {"switch": "rule-ties", "value": "roller"}, True),
        ("save_person", {"id": "censor-ansel", "skills": {"flute": "d12"}}, True),
        ("save_person", {"id": "headman", "life": "dead"}, True),
        ("save_person", {"id": "headman", "skills": {"flute": "d12"}}, False),
        ("save_person", {"id": "headman", "corrupt": True, "disloyal": True}, False),
        ("save_person", {"id": "weaver", "life": "dead"}, False),
        ("set_switch", {"switch": "bog-reward", "value": "gain"}, False),
        ("set_story", {"id": "hands-left", "value": 2}, False),
    ]:
        heard = ana.log
        assert ana.post(f"/api/actions/{verb}", **args).status_code == 403
        assert "GM" in str(gm.act(verb, **args)["entries"])
        assert (ana.log != heard) == public, args


def test_a_correction_keeps_within_bounds_until_the_limits_are_cleared(gm):
    gm.refused("set_track", track="resolve", value=13)
    gm.act("apply_cause", cause="bog-safe-both")
    gm.refused("set_track", track="sentiment", value=0)
    gm.act("set_track", track="sentiment", value=0, forget_limits=True)
    assert gm.level("sentiment") == 0


def test_overruling_a_lost_roll_takes_back_what_followed(gm, ana, truth):
    gm.act("begin_scene", scene="inn-quarrel")
    ana.act("choose", 1, 4, scene="inn-quarrel", choice="play", who="censor-ansel")
    roll = next(entry for entry in gm.entries if "1 to 4" in entry["text"])
    gm.act("overrule", line=roll["id"], value="win")
    assert (ana.level("sentiment"), truth.dead) == (7, set())
    assert any("overrules" in line for line in ana.log)
