"""The manual's examples run, its links lead somewhere, and the wheel is whole."""

import csv
import doctest
import re
import shlex
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook
from typer.main import get_command

from rolloff.cli.asking import reply
from rolloff.cli.main import app
from rolloff.engine.reference import reference
from rolloff.games import catalog
from rolloff.odds.questions import QUESTIONS
from rolloff.table.table import new_campaign
from tests.contract.twins import routes
from tests.support.files import read
from tests.support.server import rolloff
from tests.support.table import Session

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "src"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
MANUAL = "".join(page.read_text("utf-8") for page in PAGES)


def example(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_api_example_runs(serve, campaign, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    served = serve(campaign)
    names = {"ORIGIN": served.origin, "TOKEN": served.token}
    exec(example("api.md", "python"), names)
    assert names["reply"]["question"] is None


def test_the_example_adventure_plays(tmp_path):
    (tmp_path / "adventure.yaml").write_text(example("adventures.md", "yaml"))
    new_campaign(tmp_path / "ferry.rolloff", *catalog.adventure(str(tmp_path)))
    with Session(tmp_path / "ferry.rolloff") as session:
        ana = session.seat("Ana", "censor-vey")
        session.gm.act("begin_scene", scene="the-fare")
        ana.act("choose", 8, 3, scene="the-fare", choice="play", who="censor-vey")
        assert (ana.log[-1], ana.game["scenes"]) == ("He rows in silence.", [])


@pytest.mark.parametrize("page", ["../README.md", "odds.md"])
def test_the_odds_examples_give_what_they_say(page):
    text = (ROOT / "docs" / page).read_text("utf-8")
    python = doctest.DocTestParser().get_doctest(example(page, "pycon"), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(python)
    assert attempted and not failed
    command, _, printed = example(page, "console").partition("\n")
    assert rolloff(*command.split()[2:]).stdout == printed
    for line in re.findall("`rolloff odds ([a-z]+ [^`]+)`", text):
        assert reply(line.split())


@pytest.mark.parametrize("language", ["csv", "text"])
def test_the_example_people_are_read(language):
    roster = read(example("files.md", language))
    warden, cutter = (draft.person for draft in roster.drafts)
    assert (warden.armor, cutter.skills["fetches_and_fetishes"]) == ("1/4", "d10")
    assert roster.unread + roster.remarks == []


def test_every_question_is_documented():
    manual = (ROOT / "docs" / "odds.md").read_text("utf-8")
    assert [name for name in QUESTIONS if f"`rolloff odds {name} " not in manual] == []


def test_every_command_is_documented():
    manual = (ROOT / "docs" / "api.md").read_text("utf-8")
    for command in app.registered_commands:
        assert f"`rolloff {command.name or command.callback.__name__}" in manual


def test_every_command_option_and_target_that_is_named_exists():
    commands = get_command(app).commands
    options = {
        name: {word for each in command.params for word in (*each.opts, *each.secondary_opts)}
        for name, command in commands.items()
    }
    typed = [
        line.split() for line in re.findall(r"(?:^|`|\$ )rolloff ([a-z][^`#>\n]*)", MANUAL, re.M)
    ]
    assert len(typed) > len(commands)
    for name, *words in typed:
        given = {word for word in words if word.startswith("--")}
        assert name == "odds" or given <= options[name], (name, *words)
    targets = set(re.findall(r"^([a-z]+):", (ROOT / "Makefile").read_text(), re.M))
    assert set(re.findall(r"(?:^|`)make ([a-z]+)", MANUAL, re.M)) == targets


def test_every_call_that_is_named_exists():
    named = set(re.findall(r"`(GET|POST) (/[a-z/]+)", MANUAL))
    assert len(named) > 10
    assert named <= {(method, path.partition("{")[0]) for method, path in routes()}


def test_the_shell_examples_for_files_run(campaign):
    with Session(campaign) as session:
        session.seat("Ana", "censor-vey")
    book = Workbook()
    for row in csv.reader(example("files.md", "csv").splitlines()):
        book.active.append(row)
    book.save(campaign.parent / "retinue.xlsx")
    for line in (example("files.md", "sh") + example("exports.md", "sh")).splitlines():
        words = shlex.split(line.partition(">")[0])[1:]
        assert rolloff(*words, cwd=campaign.parent, check=True).stdout
    assert (campaign.parent / "Lacquermere notes" / "Index.md").exists()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', page.read_text("utf-8")):
        name, _, heading = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if heading:
            titles = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_term_opens_a_rule(game):
    opening, sections = reference(f"rolloff.games.{game}.data")
    text = opening + "".join(section.text for section in sections.values())
    templates = "".join(path.read_text("utf-8") for path in SOURCE.rglob(f"{game}/**/*.html"))
    named = re.findall(r"\]\(#([\w-]+)\)", text) + re.findall(r'term\("([\w-]+)"', templates)
    assert named and set(named) <= set(sections)


def test_the_wheel_has_every_file(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    packed = set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    files = (
        path for path in SOURCE.rglob("*") if path.is_file() and "__pycache__" not in path.parts
    )
    assert {path.relative_to(SOURCE).as_posix() for path in files} <= packed
