"""Twenty-eight against twenty, with a GM on a laptop and a player on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.battles import raise_a_host
from tests.support.chromium import PHONE
from tests.support.clicks import log_of, press, turn_to
from tests.support.table import Session


@pytest.fixture
def screens(campaign, serve, screen):
    with Session(campaign) as session:
        ana = raise_a_host(session)
    served = serve(campaign)
    gm, phone = screen(served.url), screen(f"{served.origin}/enter/{ana.token}", PHONE)
    turn_to(gm, "Battle")
    gm.get_by_label("Who").select_option("monk")
    gm.get_by_label("How many").fill("20")
    gm.get_by_label("Bows").select_option("none")
    gm.get_by_label("Map").select_option("hall")
    press(gm, "Set it up")
    return gm, phone, served


def middle_of(page, square):
    return page.locator("[data-squares]").evaluate(
        "(g, [x, y]) => { const p = new DOMPoint(x + .5, y + .5).matrixTransform(g.getScreenCTM());"
        "return [p.x, p.y] }",
        list(square),
    )


def tap(page, square):
    page.mouse.click(*middle_of(page, square))


def drag_with_a_finger(page, start, end):
    (x0, y0), (x1, y1) = middle_of(page, start), middle_of(page, end)
    touch = page.context.new_cdp_session(page)
    for kind, part in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1), ("touchEnd", None)]:
        points = [] if part is None else [{"x": x0 + (x1 - x0) * part, "y": y0 + (y1 - y0) * part}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def battle_of(served):
    with served.client() as client:
        return client.get("/api/view").json()["game"]["battle"]


def targets_of(served, figure):
    with served.client() as client:
        return client.get("/api/battle/options", params={"figure": figure["id"]}).json()["targets"]


def drag_the_squad(gm, phone, served):
    before = {f["id"]: f["at"] for f in battle_of(served)["figures"] if f["squad"] == "Lumberjacks"}
    phone.get_by_role("radio", name="Squad").check()
    phone.get_by_role("button", name="Lumberjacks").click()
    x, y = next(iter(before.values()))
    drag_with_a_finger(phone, (x, y), (x + 4, y))
    expect(log_of(gm)).to_contain_text(re.compile(r"the party moves\. Moved: \d+ Lumberjacks\."))
    after = {f["id"]: f["at"] for f in battle_of(served)["figures"]}
    assert sum(after[id][0] > at[0] for id, at in before.items()) == len(before) == 15
    return 0


def change_an_order(gm, served, kind, words):
    """Point a figure at someone other than its proposed opponent. Gives the clicks, if it can."""
    battle = battle_of(served)
    planned = [(s["start"], s["end"]) for s in battle["strokes"] if s["planned"]]
    ends = [end for _, end in planned]
    for figure in (f for f in battle["figures"] if f["state"] == "standing"):
        for target in targets_of(served, figure):
            pair = figure["at"], target["at"]
            fresh = pair not in planned and pair[::-1] not in planned
            stacked = sum(ends.count(end) for start, end in planned if start == figure["at"]) > 1
            if target["mark"] in kind and fresh and (stacked or kind != ["fight"]):
                tap(gm, figure["at"])
                expect(gm.locator(".aimed").first).to_be_attached()
                tap(gm, target["at"])
                expect(log_of(gm)).to_contain_text(words)
                now = [(s["start"], s["end"]) for s in battle_of(served)["strokes"] if s["planned"]]
                assert pair in now or pair[::-1] in now
                return 2
    return None


def test_a_battle_to_the_end(screens):
    gm, phone, served = screens
    expect(gm.locator(".figure")).to_have_count(48)
    turn_to(phone, "Battle")
    expect(phone.locator("#main")).to_contain_text("No blades are out")
    press(gm, "Roll initiative")
    expect(phone.locator(".figure")).to_have_count(48)

    edits = {
        "movement": lambda: drag_the_squad(gm, phone, served),
        "shooting": lambda: change_an_order(gm, served, ["clear", "long"], "Aiming at Monk"),
        "melee": lambda: change_an_order(gm, served, ["fight"], "takes on"),
    }
    clicks = {}
    while (battle := battle_of(served))["phase"] != "over":
        expect(gm.locator(".banner h1")).to_have_text(battle["title"])
        kind = battle["phase"] if battle["phase"] in ("movement", "melee") else "shooting"
        extra = None
        if kind in edits and (battle["acting"] == 0 or kind == "melee"):
            extra = edits[kind]()
        if extra is not None:
            del edits[kind]
        clicks[battle["round"]] = clicks.get(battle["round"], 0) + 1 + (extra or 0)
        press(gm, {"movement": "Move the rest", "melee": "Fight"}.get(kind, "Loose"), exact=True)
    assert edits == {}
    assert max(clicks.values()) <= 8

    fallen = [f["name"] for f in battle["figures"] if f["state"] == "cut_down" and f["side"] == 0]
    expect(phone.locator(".banner h1")).to_have_text("The battle is over")
    press(gm, "Close the battle")
    expect(phone.locator("#main")).to_contain_text("No blades are out")
    with served.client() as client:
        people = client.get("/api/view").json()["game"]["people"]
    assert sorted(each["name"] for each in people if each["life"] == "dead") == sorted(fallen)


def test_the_forecast_and_a_second_plan(screens):
    gm, _, _ = screens
    gm.get_by_role("button", name="Forecast").click()
    expect(gm.locator(".plans > div")).to_have_count(1, timeout=120_000)
    expect(gm.locator(".lives tr")).to_have_count(28)
    gm.get_by_label("And the rest").select_option("withdraw")
    expect(gm.locator(".plans > div")).to_have_count(2)


def test_the_editor_the_ruler_and_a_ping(screens):
    gm, phone, served = screens
    press(gm, "Show the players")
    turn_to(phone, "Battle")
    gm.get_by_text("Edit the map").click()

    def drag(tool, start, end):
        gm.get_by_role("radio", name=tool, exact=True).check()
        gm.locator("[data-board]").scroll_into_view_if_needed()
        gm.mouse.move(*middle_of(gm, start))
        gm.mouse.down()
        gm.mouse.move(*middle_of(gm, end), steps=3)
        with gm.expect_response(re.compile("/api/")):
            gm.mouse.up()

    drag("Solid", (14, 2), (15, 3))
    drag("Thin wall", (11.5, 4.5), (11.5, 7.5))
    drag("Fog", (20, 0), (29, 19))
    expect(phone.locator(".figure.side-1")).to_have_count(0)
    terrain = battle_of(served)["position"]["terrain"]
    assert [row[13:17] for row in terrain["rows"][1:4]] == ["....", ".##.", ".##."]
    assert terrain["walls"] == [[12, y, "west"] for y in (5, 6, 7)]
    drag("Ruler", (1, 1), (14, 3))
    expect(gm.locator(".selection")).to_contain_text("14 squares, 70 feet, long range")
    drag("Ping", (5, 5), (5, 5))
    expect(phone.locator("[data-key=pings]")).to_contain_text("GM")

    picture = {"name": "map.png", "mimeType": "image/png", "buffer": gm.screenshot()}
    gm.get_by_label("Background picture").set_input_files(picture)
    expect(phone.locator("[data-key=picture]")).to_be_attached()


def test_a_figure_is_moved_by_keyboard(screens):
    gm, _, served = screens
    [before] = [f for f in battle_of(served)["figures"] if f["name"] == "Brother Korro"]
    cursor = gm.locator("[data-board] .cursor")
    square = " ".join(cursor.get_attribute(axis) for axis in "xy")
    expect(gm.locator(f".figure.is-mine[data-square='{square}']")).to_have_count(1)
    gm.get_by_role("button", name="Brother Korro").click()
    gm.keyboard.press("ArrowRight")
    gm.keyboard.press("Enter")
    expect(log_of(gm)).to_contain_text("The GM places Brother Korro")
    [after] = [f for f in battle_of(served)["figures"] if f["name"] == "Brother Korro"]
    assert after["at"] == [before["at"][0] + 1, before["at"][1]]
