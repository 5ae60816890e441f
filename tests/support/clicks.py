"""What a person does to a page."""

import re

from playwright.sync_api import expect

from tests.support.chromium import LAN_NAME, PHONE


def click_and_agree(page, button):
    """Click, and say yes if the page asks. Gives what it asked."""
    button.click()
    asking = page.get_by_role("alertdialog")  # The click itself opens it, so there is no wait.
    if not asking.count():
        return ""
    question = asking.locator("p").inner_text()
    asking.get_by_role("button", name="Yes").click()
    return question


def press(page, name, exact=False):
    """Press a button, and wait for the table to take it. Gives any question that it asked."""
    on_top = page.locator("dialog[open]") if page.locator("dialog[open]").count() else page
    button = on_top.get_by_role("button", name=name, exact=exact).first
    opens = button.get_attribute("data-dialog")
    if opens:
        with page.expect_response(re.compile("/dialog/")):
            button.click()
        expect(page.locator("dialog[open] h2")).to_be_visible()
        return ""
    with page.expect_response(re.compile("/api/")):
        question = click_and_agree(page, button)
    expect(page.locator("[aria-busy]")).to_have_count(0)
    return question


def turn_to(page, tab):
    link = page.locator("#tabs").get_by_role("link", name=tab, exact=True)
    if not link.count():
        press(page, "More")
        link = page.locator("dialog").get_by_role("link", name=tab, exact=True)
    name = link.get_attribute("href").rpartition("/")[2]
    link.click()
    expect(page.locator(f"[data-page={name}]")).to_be_attached()


def type_face(page, face):
    keypad = page.locator("[data-urgent] .keypad")
    asked = page.locator("[data-urgent]", has=page.locator(".keypad")).get_attribute("data-key")
    keypad.get_by_role("button", name=str(face), exact=True).click()
    expect(page.locator(f"[data-key={asked}]")).to_have_count(0)


def use_real_dice(page):
    press(page, "Dice", exact=True)
    with page.expect_response(re.compile("/api/me")):
        page.get_by_label("I roll real dice").check()
    page.keyboard.press("Escape")


def log_of(page):
    return page.locator("#log")


def gauge(page, name):
    return page.locator(".gauge", has_text=name).locator(".value")


def join(screen, served, gm, name):
    phone = screen(f"http://{LAN_NAME}:{served.port}", PHONE)
    assert phone.evaluate("isSecureContext") is False
    phone.get_by_label("Your name").fill(name)
    phone.get_by_role("button", name="Ask to join").click()
    press(gm, f"Admit ({name})")
    expect(phone.get_by_text(f"Who will you be, {name}?")).to_be_visible()
    return phone
