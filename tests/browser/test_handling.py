"""Double clicks, the keyboard, live updates under one's fingers, and backups."""

import pytest
from playwright.sync_api import expect

from tests.support.clicks import gauge, log_of, press, turn_to


@pytest.fixture
def served(serve, campaign):
    return serve(campaign)


@pytest.fixture
def laptop(screen, served):
    page = screen(served.url)
    expect(page.locator("body")).to_have_attribute("data-online", "true")
    return page


@pytest.fixture
def act(served):
    with served.client() as client:
        yield lambda verb, **args: client.post(f"/api/actions/{verb}", json=args).raise_for_status()


def test_a_double_click_acts_once_and_brings_the_log_back_to_its_end(laptop, act):
    act("note", text="Long ago " * 400)
    expect(log_of(laptop)).to_contain_text("Long ago")
    laptop.locator("#log").evaluate("log => log.scrollTop = -log.scrollHeight")
    laptop.get_by_role("button", name="Next watch").dblclick(delay=80)
    act("note", text="Afterwards")
    expect(log_of(laptop).get_by_text("Afterwards")).to_be_in_viewport()
    expect(laptop.locator(".clock")).to_contain_text("Afternoon")


def test_a_lost_reply_does_not_repeat_the_action(laptop):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    laptop.route("**/api/actions/pass_time", lose_the_reply, times=1)
    press(laptop, "Next watch")
    expect(laptop.locator(".clock")).to_contain_text("Afternoon")


def test_the_keyboard_keeps_its_place_through_a_question_and_a_lost_button(laptop, served):
    with served.client() as client:
        client.post("/api/seats", json={"name": "Ana"})
    turn_to(laptop, "Players")
    revoke, asking = laptop.get_by_role("button", name="Revoke"), laptop.get_by_role("alertdialog")
    for no in ("Escape", "Enter"):
        revoke.press("Enter")
        expect(asking).to_contain_text("Shut Ana out")
        laptop.keyboard.press(no)
        expect(laptop.locator(".confirmation")).to_have_count(0)
        expect(revoke).to_be_focused()
    for key in ("Enter", "Shift+Tab", "Enter"):
        laptop.keyboard.press(key)
    expect(laptop.locator("li:focus-visible")).to_contain_text("Revoked")


def test_search_runs_an_action_and_finds_a_rule_by_keyboard(laptop):
    turn_to(laptop, "Party")
    laptop.get_by_role("button", name="Next watch").focus()
    held = []
    laptop.route("**/dialog/search", lambda route: held.append(route), times=1)
    with laptop.expect_request("**/dialog/search"):
        laptop.keyboard.press("Control+k")
    laptop.keyboard.type("party to gard")  # Before the box is there, with spaces in it.
    held[0].continue_()
    expect(laptop.get_by_role("searchbox")).to_have_value("party to gard")
    laptop.keyboard.press("Enter")
    expect(laptop.locator("h1")).to_have_text("The Garden")
    expect(laptop.locator(".clock")).to_contain_text("Morning")
    laptop.keyboard.press("Control+k")
    laptop.get_by_role("searchbox").press_sequentially("mutiny")
    laptop.keyboard.press("Enter")
    expect(laptop.locator("dialog h2")).to_have_text("Mutiny")


def test_the_map_is_one_tab_stop_and_arrows_travel_it(laptop):
    turn_to(laptop, "Map")
    laptop.locator(".spot[tabindex='0']").focus()
    laptop.keyboard.press("ArrowUp")
    laptop.keyboard.press("Enter")
    expect(laptop.locator("dialog h2")).to_have_text("The Garden")


def test_the_odds_follow_the_options_before_the_roll(laptop, act):
    act("take_censor", censor="censor-vey")
    turn_to(laptop, "Party")
    press(laptop, "d10 Impersonation")
    against_d4 = laptop.locator("[name=against][value=d4]")
    expect(against_d4).to_contain_text("75% win")  # 30 of 40.
    laptop.get_by_label("How they look").select_option("contradictory")
    expect(against_d4).to_contain_text("58% win")  # 14 of 24.
    against_d4.click()
    expect(log_of(laptop).locator(".throws .die.d6")).to_have_count(1)


def test_an_update_leaves_the_field_being_edited_alone(laptop, act):
    turn_to(laptop, "Trackers")
    card = laptop.locator("#sentiment")
    card.get_by_text("Another cause").click()
    card.get_by_label("Cause", exact=True).press_sequentially("Half a reas")
    act("shift", track="sentiment", by=-2)
    expect(card).to_contain_text("Hail of Rocks")
    laptop.keyboard.type("on")
    laptop.keyboard.press("Enter")
    expect(log_of(laptop)).to_contain_text("Sentiment rises from 4 to 5: Half a reason.")


def test_an_edit_sends_only_what_changed(laptop, act, served):
    laptop.goto(f"{served.origin}/table/person?id=weaver")
    press(laptop, "Edit")
    act("save_person", id="weaver", role="Changed meanwhile")
    laptop.locator("[name='skills.flute']").select_option("d20")
    press(laptop, "Save")
    expect(laptop.get_by_role("button", name="d20 Flute")).to_be_visible()
    expect(laptop.locator("#main")).to_contain_text("Changed meanwhile")


def test_private_notes_save_as_they_are_typed(laptop, served):
    turn_to(laptop, "Notes")
    laptop.get_by_role("textbox", name="No other seat").fill("\nTrust nobody")
    expect(laptop.locator("output")).to_have_text("Saved.")
    laptop.reload()
    expect(laptop.get_by_role("textbox", name="No other seat")).to_have_value("\nTrust nobody")


def test_a_backup_is_one_click_to_download_and_one_to_restore(laptop, act):
    turn_to(laptop, "Settings")
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download the campaign").click()
    assert download.value.path().read_bytes().startswith(b"SQLite format 3")
    press(laptop, "Back up now")
    act("shift", track="resolve", by=5)
    expect(gauge(laptop, "Resolve")).to_have_text("9")
    laptop.get_by_role("button", name="Restore").last.click()
    expect(gauge(laptop, "Resolve")).to_have_text("4")


def test_viewing_as_a_player_and_coming_back(laptop, served):
    with served.client() as client:
        client.post("/api/seats", json={"name": "Ana"})
    turn_to(laptop, "Players")
    laptop.get_by_role("link", name="View as Ana").click()
    turn_to(laptop, "People")
    expect(laptop.locator("#main")).not_to_contain_text("Weaver")
    laptop.get_by_role("link", name="Viewing as Ana").click()
    turn_to(laptop, "People")
    expect(laptop.locator("#main")).to_contain_text("Weaver")
