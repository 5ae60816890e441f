import time

from rolloff.table import log


def test_the_log_pages_back_without_gaps(gm):
    for number in range(7):
        gm.act("note", text=f"Line {number}")
    read, before = [], None
    while page := gm.get("/api/log", limit=3, **({"before": before} if before else {})).json():
        read = [entry["text"] for entry in page["entries"]] + read
        if not (before := page["next"]):
            break
    assert read == gm.log


def test_search_takes_words_as_words(gm):
    for text in ("The ÉMIGRÉ paid 100%", "Nothing_here", "An émigré left"):
        gm.act("note", text=text)

    def found(words):
        return [entry["text"] for entry in gm.get("/api/log", search=words).json()["entries"]]

    assert found("PAID émigré") == found("%") == ["The ÉMIGRÉ paid 100%"]
    assert found("_") == ["Nothing_here"]
    assert found("' OR 1=1 --") == []


def test_players_whispers_and_notes_are_kept_from_the_gm(gm, ana, bo):
    ana.do("/api/chat", text="Between us", to=bo.id)
    ana.do("/api/me", notes="Mine alone")
    assert bo.log[-1] == ana.log[-1] == "Between us"
    for address in ("/api/log", "/api/view", "/table/log", "/table/notes"):
        for seen in (gm.get(address).text, gm.get(address, **{"as": ana.id}).text):
            assert "Between us" not in seen and "Mine alone" not in seen


def test_a_group_that_returns_is_offered_the_last_sitting(gm, ana, monkeypatch):
    now = time.time()

    def days_later(days):
        monkeypatch.setattr(log.time, "time", lambda: now + days * 86_400)

    gm.act("note", text="Long ago")
    days_later(7)
    gm.act("note", text="Last week")
    gm.act("note", text="Behind the screen", audience="gm")
    assert "Welcome back" not in ana.get("/table/scene").text
    days_later(14)
    assert "Welcome back" in ana.get("/table/scene").text
    recap = ana.get("/dialog/recap").text
    assert "Last week" in recap
    assert "Long ago" not in recap and "Behind the screen" not in recap
    assert "Behind the screen" in gm.get("/dialog/recap").text
