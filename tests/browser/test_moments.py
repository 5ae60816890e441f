"""The moments that hurt on paper, each in so many clicks. A confirmation counts as one."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.test_battle import battle_of, tap
from tests.support.battles import raise_a_host, to_the_sanctum_stair
from tests.support.clicks import gauge, log_of, press, turn_to
from tests.support.evening import table_for
from tests.support.table import Session

COUNT = """window.clicks = 0;
addEventListener("pointerdown", () => clicks++, true);"""


@pytest.fixture
def table(campaign, serve, screen):
    """Gives the GM's screen on a page, with twenty-eight in the party and `prepare` done."""

    def open_at(tab, prepare=lambda gm: None):
        with Session(campaign) as session:
            raise_a_host(session)
            prepare(session.gm)
        served = serve(campaign)
        page = screen(served.url)
        turn_to(page, tab)
        page.evaluate(COUNT)
        return page, served

    return open_at


@contextmanager
def clicks(page, most):
    before = page.evaluate("clicks")
    yield
    assert 0 < page.evaluate("clicks") - before <= most


def test_drafting_tracking_and_dawn(table):
    def find_a_fort(gm):
        gm.act("draw", [3, 3, 3], table=table_for(gm, "concentrations"), row=5)

    gm, _ = table("Recruit", find_a_fort)
    with clicks(gm, 2):
        press(gm, "Draft")
    expect(log_of(gm)).to_contain_text("and 5 others")
    with clicks(gm, 2):
        turn_to(gm, "Trackers")
        press(gm, "A feast")
    expect(gauge(gm, "Resolve")).to_have_text("6")
    with clicks(gm, 1):
        press(gm, "Dawn", exact=True)
    expect(gm.locator(".digest .behind")).to_contain_text("scries on the party")


def test_brewing_a_fetish_and_investments(table):
    def provide(gm):
        gm.act("save_item", name="Reagents")
        gm.act("award_cachet", cachet=2)

    gm, _ = table("Citadel", provide)
    row = gm.locator("tr", has_text="Sister Teshi")
    with clicks(gm, 1):
        press(gm, "Raise Sister Teshi’s Horsemanship from d8 to d10")
    expect(row.locator("td").last).to_contain_text("d10")  # Horse Archery, with Archery at d10.
    turn_to(gm, "Workshop")
    with clicks(gm, 2):
        press(gm, "Euphoria")
        expect(gm.locator("dialog")).to_contain_text("10% mishap")
        press(gm, "Brother Umber")
    expect(log_of(gm)).to_contain_text("Brother Umber brews Euphoria")
    with clicks(gm, 2):
        press(gm, "Make one Second Skin")
        expect(gm.locator("dialog")).to_contain_text("65% made · 25% backlash")
        press(gm, "Brother Umber")
    expect(log_of(gm)).to_contain_text("Second Skin: Brother Umber’s")


def test_the_manor_fire(table):
    gm, _ = table("Scene", lambda gm: gm.act("begin_scene", scene="the-fire"))
    with clicks(gm, 2):
        press(gm, "Run for the dark")
        press(gm, "Go", exact=True)
    expect(log_of(gm)).to_contain_text("The arrows at those who run")
    expect(gm.locator("[data-key=dying]")).to_contain_text("lives will be lost")
    expect(gm.locator("[data-key=dying]")).to_contain_text("1 dose of Healing")


def test_a_stage_of_the_assault_a_blast_and_the_aftermath(table):
    gm, served = table("Scene", to_the_sanctum_stair)
    with clicks(gm, 2):
        press(gm, "Go down")
    expect(gm.locator("[data-key=brood]")).to_contain_text("and quiet")
    figures = battle_of(served)["figures"]
    assert len(figures) > 40
    with clicks(gm, 1):
        press(gm, "Roll initiative")

    gm.get_by_label("Blast", exact=True).check()
    with clicks(gm, 2):
        tap(gm, next(each["at"] for each in figures if each["name"] == "Abbot"))
        expect(gm.locator("dialog")).to_contain_text("Abbot: 29% to be beaten")
        press(gm, "Set it off")
    expect(log_of(gm)).to_contain_text("A d8 blast")

    with served.client() as client:
        client.post("/api/actions/stop_fighting", json={})
        fallen = {"figures": [figures[0]["id"]], "state": "cut_down"}
        client.post("/api/actions/edit_figures", json=fallen)
    with clicks(gm, 1 + 1):
        press(gm, "Give a dose")
        press(gm, "Close the battle")
    expect(log_of(gm)).to_contain_text(f"{figures[0]['name']} gains a condition: Severely wounded")


def test_an_event_is_changed_before_it_happens(table):
    gm, _ = table("Scene", lambda gm: gm.act("pass_time", watches=3))
    press(gm, "Change… The Hand's poem takes hold")
    gm.get_by_label("The words").fill("The song is everywhere.")
    gm.get_by_label("By", exact=True).fill("-1")
    press(gm, "Let it happen")
    expect(gauge(gm, "Sentiment")).to_have_text("5")
    expect(log_of(gm)).to_contain_text("The song is everywhere.")


def test_the_dying_are_brought_into_view_and_time_asks_before_it_kills_them(table):
    gm, served = table("Workshop")
    gm.get_by_role("button", name="Hide it").scroll_into_view_if_needed()
    with served.client() as client:
        client.post("/api/actions/afflict", json={"who": "censor-umber", "name": "Dying"})
    expect(gm.locator("[data-key=dying]")).to_be_in_viewport()
    assert "1 life will be lost" in press(gm, "Next watch")


def test_a_card_on_the_clue_board_opens_its_routes(table):
    gm, _ = table("Clues")
    with clicks(gm, 1):
        gm.locator(".pin", has_text="take souls").click()
    routes = gm.locator("details[open]", has_text="The carved doors take souls")
    expect(routes.get_by_role("button", name="Give").first).to_be_in_viewport()
