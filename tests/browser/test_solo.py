"""Each adventure with no GM, on a phone, from the start page to an ending."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.clicks import click_and_agree, turn_to
from tests.support.inspection import faults_on

EXPLORING, MOST_TAPS = 8, 120
# Whatever is in the way comes first: a blow to take, a win to press, a fight or talks to finish.
IN_THE_WAY = [
    "[data-post$=take_blow]",
    "button[data-post$=press]",
    "[data-post$=fight_it_out]",
    "a.button[href='/table/fight']",
    ".option[data-post$=automate]",
    "form[data-post$=close_battle] button.primary",
    "[data-post$=end_talks]",
]
CHOICE, WAY = ".stage .option[data-post]", ".leads [data-post], .way[data-post]"
SLEEP, REPORT = ".option[data-post$=pass_time]", "[data-post$=file_report]"


def tap(page, button):
    """Open whatever it is folded in, press it, and wait until the page has answered."""
    for fold in button.locator("xpath=ancestor::details[not(@open)]/summary").all():
        fold.click()
    if button.get_attribute("href"):
        button.click()
        expect(page.locator("[data-page=fight]")).to_be_attached()
        return
    undo = page.locator("button.undo")
    step = undo.get_attribute("data-args")
    with page.expect_response(re.compile("/api/actions/")) as answered:
        click_and_agree(page, button)
    assert answered.value.ok, answered.value.text()
    expect(undo).not_to_have_attribute("data-args", step)
    expect(page.locator("[aria-busy], [data-follow]")).to_have_count(0)


def next_button(page, wanted):
    for selector in (*IN_THE_WAY, *wanted):
        buttons = page.locator(f":is({selector}):not([disabled])")
        if buttons.count():
            return buttons.last if selector == SLEEP else buttons.first
    pytest.fail(f"There is nothing to press: {page.locator('#main').inner_text()}")


@pytest.mark.parametrize(
    ("title", "secrets"),
    [("The Hands of Lacquermere", "The secrets"), ("The Dowager of Sedgeby", "The questions")],
    ids=["lacquermere", "smoke-starter"],
)
def test_an_adventure_is_played_to_its_end_with_no_gm(screen, serve, title, secrets):
    page = screen(serve().url, PHONE)
    page.get_by_role("radio", name=title).check()
    page.get_by_role("radio", name="Nobody: I want to play").check()
    page.get_by_label("Your name").fill("Ana")
    page.get_by_role("button", name="Begin").click()
    expect(page.get_by_role("button", name="Set out")).to_be_disabled()
    faults = {"gathering": faults_on(page)}
    for _ in range(3):
        tap(page, page.locator(".offer [data-post]:not([disabled])").first)
    tap(page, page.get_by_role("button", name="Set out"))
    expect(page.locator(".stage")).to_be_visible()
    expect(page.locator(".unveiled")).to_have_count(0)
    faults["story"] = faults_on(page)
    turn_to(page, "Casebook")
    expect(page.get_by_role("heading", name="Casebook")).to_be_visible()
    faults["casebook"] = faults_on(page)
    turn_to(page, "Story")

    epilogue = page.get_by_role("region", name="The end")
    for taps in range(MOST_TAPS):
        if epilogue.count():
            break
        exploring = (CHOICE, WAY, SLEEP) if taps % 3 else (WAY, CHOICE, SLEEP)
        tap(page, next_button(page, exploring if taps < EXPLORING else (REPORT, SLEEP, CHOICE)))

    ending = epilogue.get_by_role("heading", level=1).inner_text()
    expect(page.get_by_role("heading", name=secrets)).to_be_visible()
    secret = page.locator(".unveiled").first
    secret.locator("summary").click()
    expect(secret.locator(".prose")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Keep the chronicle").click()
    told = download.value.path().read_text("utf-8")
    assert download.value.suggested_filename == "chronicle.md"
    assert told.startswith(f"# {title}\n")
    assert f"The adventure ends: {ending}.".casefold() in told.casefold()
    faults["ending"] = faults_on(page)
    assert faults == {"gathering": [], "story": [], "casebook": [], "ending": []}
