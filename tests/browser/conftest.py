import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def screen(browser):
    """Opens a device of its own. A script error, a native dialog or a breach of the CSP fails."""
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_screen(url, device=chromium.LAPTOP, **options):
        contexts.append(browser.new_context(**device, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note)
        page.on("dialog", lambda native: (faults.append(native.message), native.dismiss()))
        page.goto(url)
        return page

    yield open_screen
    for context in contexts:
        context.close()
    assert faults == []
