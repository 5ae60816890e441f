"""An edited adventure, loaded over one that is being played."""

from base64 import b64encode

import pytest

from rolloff.games import catalog
from rolloff.games.censor.entities.people import Person
from rolloff.games.censor.entities.scenes import Scene
from rolloff.story.entities import Counter, Flag, Place, Stage
from rolloff.table.table import new_campaign
from tests.support.files import bring_in, try_to_import, zipped
from tests.support.table import Session

FERRY = """
game: censor
title: The Ferry
start: {place: landing}
flags: [{id: paid, label: Paid}, {id: spare, label: Spare}]
counters: [{id: coins, label: Coins, start: 9d20}]
places:
  - {id: landing, name: The Landing, text: Mud.}
  - {id: far-bank, name: The Far Bank}
  - {id: island, name: The Island}
people:
  - {id: ferryman, name: The Ferryman, place: landing, role: Surly, skills: {gambling: d10}}
items: [{id: oar, name: An oar}]
secrets:
  - id: leak
    title: The ferry leaks
    clues:
      - {id: rot, route: Look, text: Rot.}
      - {id: wet, route: Board, text: Wet feet.}
scenes:
  - id: fare
    title: The Fare
    text: He holds out a hand.
    choices:
      - {id: pay, label: Pay, repeat: never, then: [{set: paid}, {clue: wet}, {reveal: far-bank}]}
      - {id: swim, label: Swim}
"""


@pytest.fixture
def session(tmp_path):
    (tmp_path / "adventure.yaml").write_text(FERRY)
    new_campaign(path := tmp_path / "ferry.rolloff", *catalog.adventure(str(tmp_path)))
    with Session(path) as session:
        session.gm.act("begin_scene", scene="fare")
        session.gm.act("choose", scene="fare", choice="pay")
        yield session


def edited(*changes):
    text = FERRY
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return zipped({"ferry/adventure.yaml": text})


def test_the_authors_changes_arrive_and_play_is_left_as_it_was(gm, truth, session):
    before = truth.world
    added = "  - {id: mill, name: The Mill}\npeople:"
    told = bring_in(gm, edited("label: Pay,", "label: Pay up,", "d10", "d12", "people:", added))
    assert told[1:] == [
        "New: The Mill (place).",
        "Changed: The Fare (scene); The Ferryman (person).",
    ]
    session.reopen()
    pay = truth.world.get(Scene, "fare").choices[0]
    assert (pay.label, pay.tried) == ("Pay up", 1)
    assert truth.person("ferryman").skills["gambling"] == "d12"
    assert truth.person("ferryman").heart == before.get(Person, "ferryman").heart
    assert truth.counter("coins") == before.get(Counter, "coins").value
    assert (truth.flags, truth.world.get(Place, "far-bank").known) == ({"paid"}, True)
    gm.do("/api/undo")
    assert [*map(vars, truth.world.everything())] == [*map(vars, before.everything())]


def test_what_both_changed_stays_as_played_and_is_named(gm, truth):
    gm.act("save_person", id="ferryman", role="Friendly")
    told = bring_in(gm, edited("Surly", "Silent", "The Ferryman", "Old Marl"))
    assert (truth.person("ferryman").name, truth.person("ferryman").role) == (
        "Old Marl",
        "Friendly",
    )
    assert told[-1] == "Left as play has changed it: The Ferryman (person): role."


def test_what_was_cut_goes_unless_it_is_in_play(gm, truth):
    gm.act("save_person", name="A hermit", place="island")
    places = FERRY[FERRY.index("  - {id: far-bank") : FERRY.index("people:")]
    cuts = (places, "", ", {reveal: far-bank}", "", ", {id: spare, label: Spare}", "")
    bring_in(gm, edited(*cuts, "      - {id: swim, label: Swim}\n", ""))
    assert {each.id for each in truth.world.all(Place)} == {"landing", "far-bank", "island"}
    assert truth.world.find(Flag, "spare") is None
    assert [each.id for each in truth.world.get(Scene, "fare").choices] == ["pay"]


def test_what_the_players_have_found_or_hold_is_never_cut(gm):
    ana = gm.session.seat("Ana")
    before = ana.game
    wet = "      - {id: wet, route: Board, text: Wet feet.}\n"
    bring_in(gm, edited(wet, "", "{clue: wet}", "{clue: rot}", "{id: oar, name: An oar}", ""))
    assert (ana.game["board"], ana.game["items"]) == (before["board"], before["items"])
    assert "Wet feet." in str(before["board"]) and before["items"]


def test_a_table_that_the_gm_replaced_wins_whole_over_the_adventures(open_campaign):
    gm, header = open_campaign("smoke-blank").gm, "name,prestige,bonus,coppers\n"
    bring_in(gm, header + "Novice,0,1,5\nMaster,9,2,9\n", "Ranks (1).csv")
    files = {**catalog.adventure("smoke-blank")[1].files, "tables/ranks.csv": header + "Boy,0,1,1"}
    assert bring_in(gm, zipped(files))[-1] == "Left as play has changed it: the tables: ranks."
    assert list(gm.game["now"]["tables"]["ranks"]) == ["novice", "master"]


def test_a_second_edit_is_compared_with_the_first(gm, truth):
    bring_in(gm, edited("Mud.", "Stones.", "start: {place: landing}", "start: {place: island}"))
    assert truth.world.one(Stage).place == "landing"
    bring_in(gm, edited())
    assert truth.world.get(Place, "landing").text == "Mud."
    assert "Nothing in" in try_to_import(gm, edited()).json()["detail"]


def test_what_was_cut_and_is_put_back_is_still_as_play_left_it(gm, truth):
    bring_in(gm, edited("{id: paid, label: Paid}, ", "", "{set: paid}, ", ""))
    bring_in(gm, edited())
    assert truth.flags == {"paid"}


def test_another_adventure_is_loaded_only_on_purpose(gm):
    other = {
        "ferry/adventure.yaml": b64encode(FERRY.replace("The Ferry\n", "Other\n").encode()).decode()
    }
    upload = gm.do("/api/uploads/folder", files=other)["upload"]
    assert "This is Other" in gm.post("/api/import", upload=upload).json()["detail"]
    gm.do("/api/import", upload=upload, anyway=True)
    assert gm.view["title"] == "Other"


@pytest.mark.parametrize(
    "name", ["smoke-starter", pytest.param("lacquermere", marks=pytest.mark.soak)]
)
def test_one_changed_word_changes_one_thing_in_a_whole_adventure(open_campaign, name):
    files = dict(catalog.adventure(name)[1].files)
    files["places.yaml"] = files["places.yaml"].replace(b"    name: ", b"    name: New ", 1)
    [_, changed] = bring_in(open_campaign(name).gm, zipped(files))
    assert changed.startswith("Changed: New ") and changed.count("(") == 1


def test_players_see_the_new_edition_at_once(gm, session):
    ana = session.seat("Ana")
    reward = "rewards: [{id: rope, name: A rope, cost: 1, against: d4}]\npeople:"
    bring_in(gm, edited("people:", reward))
    assert [each["name"] for each in ana.game["citadel"]["rewards"]] == ["A rope"]
