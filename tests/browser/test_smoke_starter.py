"""The Dowager of Sedgeby from end to end: a GM on a laptop, and two players on phones."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.clicks import gauge, join, log_of, press, turn_to, type_face, use_real_dice
from tests.support.table import Session


@pytest.fixture
def campaign(originals, tmp_path):
    return shutil.copy(originals / "smoke-starter", tmp_path / "evening.rolloff")


def roll(player, own, gm, *theirs):
    type_face(player, own)
    for face in theirs:
        type_face(gm, face)


def go(gm, lead, scene=""):
    press(gm, lead)
    if scene:
        press(gm, f"Begin {scene}")


def test_the_starter_plays_through(screen, serve, campaign):
    served = serve(campaign)
    gm = screen(served.url)
    press(gm, "Invite players")
    ana, bo = join(screen, served, gm, "Ana"), join(screen, served, gm, "Bo")
    for phone, hero in [(ana, "Brannoch Tull"), (bo, "Wren Askew")]:
        press(phone, "Pick a ready-made character")
        press(phone, f"Play {hero}")
    for page in (gm, ana, bo):
        use_real_dice(page)
    turn_to(gm, "Scene")
    press(gm, "Begin The Sedgeby Road")
    press(bo, "Go on to the bridge")
    press(ana, "Stand your ground")

    # Three against one. Bo's token is in first, but being attacked makes it Brannoch's turn.
    for page in (gm, ana, bo):
        expect(page.locator("[data-page=fight]")).to_be_attached()
    press(bo, "Hand in the token")
    for number in (1, 2, 3):
        gm.get_by_label(f"Toll-taker {number}", exact=True).check()
    press(gm, "Attack Brannoch Tull")
    expect(bo.locator("#main")).to_contain_text("It is Brannoch Tull’s turn.")
    expect(ana.locator("#main")).not_to_contain_text("Slinger")
    # Might 3, Polearms 4 and 2 of reach make 3 into 12, against 9, 8 and 7 at −1 each. His
    # quilted coat halves the blunt 9, and his leather's d6 stops 3 of the 4.
    press(ana, "Fight Toll-taker 1, Toll-taker 2 and Toll-taker 3")
    roll(ana, 3, gm, 9, 8, 7)
    expect(ana.locator("#asks")).to_contain_text("Brannoch Tull is hit for 4")
    press(ana, "Roll the armor’s d6")
    type_face(ana, 3)
    expect(gauge(ana, "Health")).to_have_text("29")
    expect(gauge(ana, "Stamina")).to_have_text("18")
    expect(ana.locator("#main")).to_contain_text("has acted this round")

    press(bo, "Fight Toll-taker 3")
    roll(bo, 9, gm, 2)
    expect(bo.locator(".fighter", has_text="Toll-taker 3")).to_contain_text("Down")
    press(gm, "New round")
    expect(ana.locator(".escape")).to_contain_text("No opening")
    press(ana, "Fight Toll-taker 1 and Toll-taker 2")
    roll(ana, 12, gm, 2, 2)
    expect(ana.locator("#asks")).to_contain_text("has 19 damage to deal")
    ana.get_by_role("spinbutton", name="Toll-taker 1").fill("8")
    expect(ana.get_by_role("spinbutton", name="Toll-taker 2")).to_have_value("11")
    press(ana, "Divide it")
    expect(ana.locator("#main")).to_contain_text("Silver Opportunity")
    press(gm, "End the fight: won")
    expect(log_of(gm)).to_contain_text("The sacks come off")

    # Influence. A lie that fails is shown as if it had worked, and a Passion wins him over.
    press(gm, "Begin Down into the Valley")
    press(gm, "Go on to Sedgeby")
    press(gm, "Begin The Reeve’s Office")
    expect(bo.locator("[data-page=scene]")).to_be_attached()
    press(bo, "Ask him what became of the bell")
    bo.get_by_label("It is a lie").check()
    press(bo, "Intimidation")
    press(gm, "Roll: it was roleplayed")
    roll(bo, 4, gm, 10)
    expect(gm.locator("#asks")).to_contain_text("In truth it is a loss")
    press(gm, "They seem swayed")
    expect(bo.locator(".disposition [aria-current]")).to_have_text("Indifferent")
    expect(gm.get_by_role("region", name="The mind of")).to_contain_text("Truly Wary")
    press(bo, "Appeal")
    press(gm, "Passion: The children who lived")
    expect(bo.locator("#main")).to_contain_text("The talks are over")
    press(gm, "Let the truth show")
    expect(log_of(gm)).to_contain_text("Eleven wagons of barley")

    turn_to(bo, "Market")
    bo.get_by_text("Goods").click()
    press(bo, "Buy… Seasoned wood")
    bo.get_by_label("How many").fill("2")
    press(bo, "Buy at the list price")
    go(gm, "Go to the belfry", "Curfew")
    go(gm, "Walk down to the mere")
    turn_to(bo, "Craft")
    press(bo, "Wren Askew harvests: Clay bank")
    roll(bo, 8, gm, 3)
    go(gm, "Go to the foundry", "The Trade Is Dead")

    # Research: three direct sources, capped at +5.
    turn_to(ana, "Study")
    for material in ("ringers", "pattern book", "receipt"):
        ana.locator(".pick", has=ana.locator("strong", has_text=material)).click()
    press(ana, "What note did Great Maud ring")
    roll(ana, 9, gm, 3)
    expect(ana.locator(".inquiry")).to_contain_text("a low G, a shade flat")
    expect(log_of(gm)).to_contain_text("With materials at +5, 12 to 6: a full answer.")

    # Craft: 90 points at 2 + 5 a day.
    press(bo, "Begin… Town bell")
    press(bo, "Begin the project")
    press(bo, "Work 13 days, to the finish")
    press(gm, "Go ahead")
    type_face(bo, 5)
    expect(log_of(gm)).to_contain_text("Wren Askew finishes Town bell, of Superb quality.")

    for day in (15, 16):
        press(gm, "Dawn", exact=True)
        expect(gm.locator(".clock .value")).to_have_text(f"Day {day}")
    press(gm, "Begin The Last Evening")
    turn_to(ana, "Scene")
    press(ana, "Climb the belfry")
    press(ana, "Ring the new bell")
    expect(ana.locator(".epilogue h1")).to_be_visible()
    expect(bo.locator("#asks")).to_contain_text("The adventure is over")


def test_a_player_makes_a_character_and_outfits_them(screen, serve, campaign):
    with Session(campaign) as session:
        token = session.seat("Ana").token
    phone = screen(f"{serve(campaign).origin}/enter/{token}", PHONE)
    press(phone, "Make my own")
    phone.get_by_label("Name", exact=True).fill("Tamsin")
    phone.get_by_role("combobox", name="Might").select_option("2")
    phone.get_by_text("Melee", exact=True).click()
    phone.get_by_label("Caillarms").select_option("1")
    expect(phone.locator("dialog footer")).to_contain_text("Stats +2 of +3 · Skill points left: 18")
    press(phone, "Join the party")
    expect(phone.get_by_role("alert")).to_have_text(
        "The stats add up to +2, and must add up to +3."
    )
    phone.get_by_role("combobox", name="Finesse").select_option("1")
    press(phone, "Join the party")

    phone.get_by_text("Goods").click()
    press(phone, "Buy… Satchel")
    press(phone, "Buy at the list price")
    turn_to(phone, "Gear")
    expect(phone.get_by_role("region", name="Hip")).to_contain_text("2 of 6")
    turn_to(phone, "Party")
    press(phone, "Athletics")
    phone.get_by_text("Other skills and advantages").click()
    phone.get_by_label("Off-hand").check()
    expect(phone.locator(".sum")).to_contain_text("Might +2, Off-hand −5")


def test_the_gm_loads_a_table_from_a_spreadsheet(screen, serve, campaign, tmp_path):
    file = tmp_path / "ranks.txt"
    gm = screen(serve(campaign).url)
    turn_to(gm, "Tables")
    gm.get_by_role("link", name="Ranks").click()
    expect(gm.locator("h2", has_text="Ranks")).to_contain_text("House rule")
    press(gm, "Edit Ranks")
    for bonus in ("lots", "+2"):
        file.write_text(f"Name\tPrestige\tBonus\tCoppers\r\nPörter\t0\t{bonus}\t5\r\n", "utf-16")
        gm.get_by_label("Load ranks from a file").set_input_files(file)
        expect(gm.get_by_role("textbox", name="Ranks")).to_have_value(
            f"Name\tPrestige\tBonus\tCoppers\nPörter\t0\t{bonus}\t5\n"
        )
        press(gm, "Check and save")
        if bonus == "lots":
            expect(gm.locator(".error")).to_contain_text("Ranks, line 2: Bonus")
    expect(gm.get_by_role("cell", name="Pörter")).to_be_visible()
    expect(gm.locator("h2", has_text="Ranks")).not_to_contain_text("House rule")
