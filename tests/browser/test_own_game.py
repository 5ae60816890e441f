"""A GM begins from the start page and builds a game of their own, with no files."""

from playwright.sync_api import expect

from tests.support.clicks import gauge, log_of, press, turn_to, type_face, use_real_dice


def fill(page, **fields):
    for label, value in fields.items():
        field = page.locator("dialog").locator(f"[name='{label.replace('__', '.')}']")
        if field.evaluate("field => field.nodeName") == "SELECT":
            field.select_option(label=value)
        else:
            field.fill(value)


def test_a_game_from_nothing(screen, serve, tmp_path):
    served = serve()
    gm = screen(served.url)
    gm.get_by_text("an open map").click()
    gm.get_by_label("Name of the campaign").fill("Salt / Smoke")
    gm.get_by_role("button", name="Begin").click()
    expect(gm.locator("#top")).to_contain_text("Investigating Censor")
    assert (tmp_path / "home" / "Salt Smoke.rolloff").is_file()

    turn_to(gm, "Prep")
    press(gm, "New place")
    fill(gm, name="Salt Pans", text="White as far as you can see.")
    gm.locator("[data-pick]").click(position={"x": 100, "y": 100})
    press(gm, "Save")
    press(gm, "New person")
    fill(gm, name="Old Brine", skills__gambling="d12", place="Salt Pans")
    gm.get_by_text("Special abilities").click()
    fill(gm, conditional__0__when="when sober", conditional__0__die="d10")
    press(gm, "Save")
    press(gm, "New item")
    fill(gm, name="Loaded dice", holder="Old Brine")
    press(gm, "Save")
    press(gm, "New scene")
    fill(gm, title="A Friendly Game", place="Salt Pans", text="He rattles the cup.")
    press(gm, "Save")
    gm.get_by_role("link", name="A Friendly Game").click()
    press(gm, "Add a choice")
    fill(gm, label="Sit down and play", skill="Gambling", rival="Old Brine")
    fill(gm, win__say="He laughs and pays.", win__sentiment="2", win__reveal="Old Brine")
    press(gm, "Save")

    turn_to(gm, "Party")
    press(gm, "Add a Censor")
    press(gm, "Play Sister Vey")
    use_real_dice(gm)
    turn_to(gm, "Prep")
    press(gm, "Begin A Friendly Game")
    expect(gm.locator(".choice")).to_contain_text("Gambling against d12")
    press(gm, "Roll for Sister Vey")
    type_face(gm, 9)
    type_face(gm, 2)
    expect(gauge(gm, "Sentiment")).to_have_text("8")
    expect(log_of(gm)).to_contain_text("He laughs and pays.")
    gm.get_by_role("link", name="Old Brine").click()
    expect(gm.locator("#main")).to_contain_text("Acuity is d10: when sober")
    expect(gm.locator("#main")).to_contain_text("Loaded dice")
    turn_to(gm, "Map")
    expect(gm.get_by_role("button", name="Salt Pans, where the party is")).to_be_visible()

    # Next week, the start page offers it again.
    served.kill()
    served.start()
    gm.goto(served.url)
    gm.get_by_role("button", name="Continue Salt Smoke").click()
    expect(gauge(gm, "Sentiment")).to_have_text("8")
