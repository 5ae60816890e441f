"""Questions, undo, overruling and doing things once."""

import pytest

CHECK = {"who": "censor-ansel", "skill": "poetry", "against": "d6"}
POEM = {"scene": "rival-poem", "choice": "answer", "who": "censor-ansel"}


def last_roll(gm):
    return next(entry for entry in reversed(gm.entries) if entry["result"])


def test_a_typed_die_survives_a_restart(session, gm, ana):
    for seat in (gm, ana):
        seat.do("/api/me", real_dice=True)
    question = ana.act("check", **CHECK)["question"]
    assert question["dice"] == [10]
    assert "65% to win" in question["detail"]  # 39 of the 60 throws.
    ana.act("answer", question=question["id"], faces=[7])
    session.reopen()
    [question] = gm.view["questions"]
    gm.act("answer", question=question["id"], faces=[5])
    assert ana.log[-1] == "Sister Ansel’s Poetry wins, 7 to 5."
    assert ana.view["questions"] == []


@pytest.mark.parametrize("faces", [[0], [11], [3, 3], ["x"], [2.5], [True]])
def test_a_face_that_the_die_lacks_is_refused(ana, faces):
    ana.do("/api/me", real_dice=True)
    question = ana.act("check", **CHECK)["question"]
    assert ana.refused("answer", question=question["id"], faces=faces)


def test_only_the_one_asked_or_the_gm_may_answer(gm, ana, bo):
    gm.do("/api/me", real_dice=True)
    id = ana.act("check", **CHECK)["question"]["id"]
    assert ana.post("/api/actions/answer", question=id, faces=[1]).status_code == 403
    assert bo.post("/api/actions/answer", question=id, faces=[1]).status_code == 404
    assert gm.act("answer", question=id)["question"] is None


def test_an_open_question_holds_up_nobody_else(ana, bo):
    ana.do("/api/me", real_dice=True)
    question = ana.act("check", **CHECK)["question"]
    assert bo.act("roll", dice="d6")["entries"]
    assert ana.act("answer", question=question["id"], faces=[10])["entries"]


def test_a_player_cannot_withdraw_a_die_once_it_is_typed(gm, ana):
    for seat in (gm, ana):
        seat.do("/api/me", real_dice=True)
    question = ana.act("check", **CHECK)["question"]
    waiting = ana.act("answer", question=question["id"], faces=[1])["question"]
    assert "Only the GM" in ana.refused("withdraw", question=waiting["id"])
    gm.act("withdraw", question=waiting["id"])
    assert ana.view["questions"] == []


def test_a_question_that_play_has_overtaken_says_so(gm, ana):
    ana.do("/api/me", real_dice=True)
    question = ana.act("check", **CHECK)["question"]
    gm.act("afflict", who="censor-ansel", name="Asleep")
    [entry] = ana.act("answer", question=question["id"], faces=[4])["entries"]
    assert entry["text"] == "The moment has passed. Sister Ansel can attempt nothing: Asleep."
    assert gm.view["questions"] == []


def test_an_action_that_is_already_waiting_is_not_begun_twice(ana):
    ana.do("/api/me", real_dice=True)
    assert ana.act("check", **CHECK) == ana.act("check", **CHECK)
    assert len(ana.view["questions"]) == 1


def test_undo_and_redo_outlast_a_restart(session, gm):
    first = gm.game, gm.log
    gm.act("shift", track="sentiment", by=2, cause="A good deed")
    gm.act("roll", dice="10d100")
    last = gm.game, gm.log
    session.reopen()
    assert gm.view["undo"]["label"].startswith("The GM rolls 10d100")
    gm.do("/api/undo")
    gm.do("/api/undo")
    assert (gm.game, gm.log) == first
    assert gm.post("/api/undo").status_code == 409
    session.reopen()
    gm.do("/api/redo")
    gm.do("/api/redo")
    assert (gm.game, gm.log) == last


def test_an_action_repeated_after_undo_gets_fresh_dice_and_ends_redo(gm):
    [first] = gm.act("roll", dice="10d100")["entries"]
    gm.do("/api/undo")
    [second] = gm.act("roll", dice="10d100")["entries"]
    assert first["throws"] != second["throws"]
    assert gm.post("/api/redo").status_code == 409


def test_undo_takes_back_only_the_step_that_it_named(gm, ana):
    gm.act("note", text="Mine")
    named = gm.view["undo"]["step"]
    ana.act("note", text="Slipped in first")
    assert gm.post("/api/undo", step=named).status_code == 409
    assert gm.log[-2:] == ["Mine", "Slipped in first"]


def test_chat_seats_and_private_notes_stand_outside_undo(session, gm):
    gm.act("note", text="Undone")
    ana = session.seat("Ana")
    ana.do("/api/chat", text="Said")
    ana.do("/api/me", notes="Kept")
    gm.do("/api/undo")
    assert (ana.log[-1], ana.view["notes"]) == ("Said", "Kept")
    assert "Undone" not in ana.log


def test_a_repeated_key_acts_once_even_after_a_restart(session, gm):
    def roll(dice):
        headers = gm.headers | {"Idempotency-Key": "one"}
        return session.client.post("/api/actions/roll", json={"dice": dice}, headers=headers)

    lines, first = len(gm.log), roll("10d100")
    session.reopen()
    assert roll("10d100").content == first.content
    assert len(gm.log) == lines + 1
    assert roll("d4").status_code == 422


def test_overruling_replays_the_consequences(gm, ana):
    gm.act("begin_scene", scene="rival-poem")
    ana.act("choose", 2, 9, 1, **POEM)
    gm.act("note", text="Something unrelated")
    line = last_roll(gm)["id"]
    gm.act("overrule", line=line, value="win")
    assert (gm.level("sentiment"), gm.game["clock"]["watch"]) == (7, "afternoon")
    assert "The GM overrules the dice on Sister Ansel’s Poetry: a win." in ana.log
    gm.act("overrule", line=line, value="match")
    assert gm.level("sentiment") == 6
    gm.do("/api/undo")
    assert gm.level("sentiment") == 7


def test_overruling_leaves_consequences_that_later_play_built_on(gm, ana):
    gm.act("begin_scene", scene="rival-poem")
    ana.act("choose", 10, 1, 1, **POEM)
    gm.act("shift", track="sentiment", by=2)
    gm.act("overrule", line=last_roll(gm)["id"], value="lose")
    assert gm.level("sentiment") == 9
    assert "by hand" in gm.log[-1]


def test_a_secret_roll_is_overruled_in_secret(gm, ana):
    gm.act("roll", 3, dice="d6", seen="gm")
    before = ana.log
    assert "could not have given" in gm.refused("overrule", line=last_roll(gm)["id"], value="7")
    gm.act("overrule", line=last_roll(gm)["id"], value="6")
    assert (gm.log[-1], ana.log) == ("The GM rolls d6: 6.", before)


@pytest.mark.parametrize(
    ("seen", "roller_reads", "other_reads"),
    [
        ("open", ["Ana rolls d6: 4."], ["Ana rolls d6: 4."]),
        ("gm", ["Ana rolls d6: 4."], []),
        ("blind", *[["Ana rolls d6. Only the GM sees the result."]] * 2),
    ],
)
def test_who_sees_a_roll(gm, ana, bo, seen, roller_reads, other_reads):
    start = len(ana.log)
    ana.act("roll", 4, dice="d6", seen=seen)
    assert (ana.log[start:], bo.log[start:]) == (roller_reads, other_reads)
    assert gm.log[-1] == "Ana rolls d6: 4."


def test_overruled_lines_are_struck_until_the_ruling_is_undone(gm, ana):
    ana.act("check", 2, 5, **CHECK)
    gm.act("overrule", line=last_roll(gm)["id"], value="win")
    assert [entry["struck"] for entry in ana.entries[-3:]] == [True, False, False]
    gm.do("/api/undo")
    assert not ana.entries[-1]["struck"]


def test_overruling_repeats_nothing_that_still_holds(gm, ana):
    gm.act("begin_scene", scene="busy-crossroads")
    gm.act("choose", 1, 8, scene="busy-crossroads", choice="notice", who="censor-ansel")
    before = ana.entries
    gm.act("overrule", line=last_roll(gm)["id"], value="match")
    assert ana.entries == before
