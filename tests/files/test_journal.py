"""The journal has what one seat saw, and whatever was typed stays text."""

import re

from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rolloff.files.outgoing.links import Mentions
from rolloff.table.chronicle import CONTROL_CODES, as_typed, jottings, plain, prose
from tests.support import sedgeby
from tests.support.table import Session

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [
    *"\\`*_[]()<>#|~$^%=:&!-+.@ \n\t\r\x1b\x07\x9b\u2028\u202e",
    *("[[", "]]", "![[", "%%", "==", "```dataviewjs", "~~~", "<%", "<script>", "&lt;", "&#35;"),
    *("\n\n", "\n---", "\n===", "\n    ", "\n> ", "\n- ", "\n# ", "1. ", "[a](b)", "[a]: b"),
    *("https://a.example", "www.a.example", "#tag", "key:: 1", "Pim", "word", "7"),
]
hostile = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
TEXT = {"paragraph", "inline", "text", "hardbreak"}
PROSE = TEXT | {"softbreak", "em", "strong", "bullet_list", "ordered_list", "list_item"}
OBSIDIAN = re.compile(r"[\[\]#$^`<]|%%|==|::|://|www\.")


def parsed(markdown):
    return [each for top in MARKDOWN.parse(markdown) for each in (top, *(top.children or ()))]


def kinds(markdown):
    return {re.sub("_(open|close)$", "", token.type) for token in parsed(markdown)}


def live(markdown):
    """What Obsidian or a terminal would act on, once escaped marks are set aside."""
    return OBSIDIAN.findall(re.sub(r"\\.", "x", markdown)) + CONTROL_CODES.findall(markdown)


@settings(max_examples=200)
@given(hostile)
@example("Look!Pim, and Pim(evil.example) <% run %>")
def test_hostile_text_stays_text(text):
    shown = "".join(token.content for token in parsed(plain(text)) if token.type == "text")
    assert shown == " ".join(CONTROL_CODES.sub("", text).split())
    assert kinds(plain(text)) | kinds(as_typed(text)) <= TEXT
    for written in (plain(text), as_typed(text), prose(text), jottings(text)):
        linked = Mentions([("Pim", "Pim")]).linked(written)
        assert kinds(linked) <= PROSE | {"blockquote"}
        assert live(linked.replace("[[Pim]]", "Pim")) == []
        assert "![[" not in linked
        assert "<%" not in linked


def test_ordinary_text_is_left_as_it_is():
    for text in ("Salt & pepper: 50% off, 2 + 2 = 4 > 3!", "-1 to snake_case (a well-worn name)."):
        assert plain(text) == text
    wrapped = "## Why\n\nOne *long*\nline.\n\n- a\n- b"
    assert prose(wrapped) == "**Why**\n\nOne *long* line.\n\n- a\n- b"


def journal(seat, **params):
    reply = seat.get("/api/export/journal", **params)
    assert reply.status_code == 200, reply.text
    return reply.text


def test_only_what_is_in_force_is_told_under_its_day(gm, ana, wait):
    ana.act("note", text="First light")
    wait(gm.game["clock"]["until_dawn"])
    ana.act("note", text="Second thoughts")
    gm.do("/api/undo")
    [roll] = gm.act("roll", 3, dice="d20")["entries"]
    gm.act("overrule", line=roll["id"], value="17")
    gm.act("set_clock", day=9)
    ana.act("note", text="Day 4 was better")
    days = dict(re.findall(r"## Day (\d+)\n(.*?)(?=\n## )", journal(ana), re.DOTALL))
    assert list(days) == ["1", "2", "9"]
    assert "**Ana.** First light" in days["1"]
    assert "d20: 17." in days["2"]
    assert [gone for gone in ("d20: 3.", "Second thoughts") if gone in days["2"]] == []
    assert "Day 4 was better" in days["9"]


def test_the_gms_secrets_are_marked_and_a_player_has_none(gm, ana):
    gm.act("note", text="The abbot did it\nin the cellar", audience="gm")
    gm.act("give_clue", clue="master-orders")
    assert "> **Secret:** **GM.** The abbot did it  \n> in the cellar" in journal(gm)
    assert "- **Godbeast** (unknown to the players)" in journal(gm)
    hers = journal(ana)
    assert [word for word in ("abbot did", "Godbeast", "Secret:") if word in hers] == []
    assert "- **The Weaver lives in the Papered House** (proof)\n  - Day 1: " in hers
    assert "- **Sister Ansel**: Poet and lawgiver\n  - Skills: Acuity d8, " in hers


def test_what_happens_at_a_smoke_dawn_is_told_under_that_day(originals, tmp_path):
    path = tmp_path / "smoke.rolloff"
    path.write_bytes((originals / "smoke-starter").read_bytes())
    with Session(path) as session:
        sedgeby.reach_the_foundry(session)
        session.gm.act("pass_time", days=14)
        days = dict(re.findall(r"## Day (\d+)\n(.*?)(?=\n## )", journal(session.gm), re.DOTALL))
    assert list(days) == ["1", "2", "3", "14", "16"]
    assert "thrown out: Fresh meat" in days["3"]
    assert "finishes Town bell" in days["14"]


def test_where_theres_smoke_has_days_research_and_no_ids(originals, tmp_path):
    path = tmp_path / "smoke.rolloff"
    path.write_bytes((originals / "smoke-starter").read_bytes())
    with Session(path) as session:
        sedgeby.reach_the_foundry(session)
        session.gm.act("pass_time", hours=30)
        told, hers = journal(session.gm), journal(session.seats[1])
        ids = {each.id for each in session.table.play.world.everything() if "-" in each.id}
    headings = re.findall("^## (.*)", told, re.MULTILINE)
    assert headings[:4] == ["Day 1", "Day 2", "Day 3", "The party"]
    assert "- **Why has the Dowager begun to burn farms?** (under way)" in hers
    assert ("Hollis Garrow" in told, "Hollis Garrow" in hers) == (True, False)
    assert [id for id in ids if id in told + hers] == []
