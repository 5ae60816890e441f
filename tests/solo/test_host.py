"""With no GM the host keeps the door, and is otherwise a player."""

import json

import pytest

from rolloff.games import catalog
from rolloff.table.table import NoGM, new_campaign
from tests.solo.tables import ANSEL, KORRO, Player, SoloSession, choice, scene, write
from tests.support.server import rolloff

A_BELL = {
    "flags": "rung",
    "scenes": [
        scene("bell", choice("ring", {"set": "rung"}, {"confide": "The abbot is listening."})),
        scene("crowd", choice("bow"), when={"flag": "rung"}),
    ],
    "events": [
        {
            "id": "crows",
            "title": "Crows",
            "when": {"flag": "rung"},
            "then": [{"say": "Crows go up."}, {"sentiment": {"by": -1, "cause": "The din"}}],
        }
    ],
}


@pytest.fixture
def ana(censors):
    return censors(**A_BELL)


@pytest.fixture
def bo(ana):
    return ana.session.seat("Bo")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLOFF_HOME", str(tmp_path / "home"))


@pytest.mark.parametrize(("options", "may_undo"), [([], True), (["--no-undo"], False)])
def test_new_solo_makes_a_campaign_that_a_player_hosts(tmp_path, options, may_undo):
    path, folder = tmp_path / "made.rolloff", write(tmp_path / "errand")
    assert rolloff("new", path, "--adventure", folder, "--solo", *options).returncode == 0
    with SoloSession(path) as session:
        me = session.ana.view["me"]
    assert (me["solo"], me["host"], me["gm"], me["may_undo"]) == (True, True, False, may_undo)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--solo", "--adventure", "censor-blank"], "needs a GM"),
        (["--no-undo"], "goes with --solo"),
    ],
)
def test_a_campaign_that_cannot_be_played_alone_leaves_no_file(tmp_path, options, message):
    done = rolloff("new", tmp_path / "made.rolloff", *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_play_gives_the_players_token(tmp_path, serve):
    path, folder = tmp_path / "made.rolloff", write(tmp_path / "errand")
    new_campaign(path, *catalog.adventure(str(folder)), solo=NoGM("Ana"))
    served = serve(path)
    with served.client() as client:
        me = client.get("/api/view").json()["me"]
    assert (me["name"], me["host"], me["gm"]) == ("Ana", True, False)
    assert served.url == f"{served.origin}/enter/{served.token}"


def test_nobody_holds_the_gms_seat(ana):
    assert ana.session.table.play.seats.gm.token is None
    assert [seat["name"] for seat in ana.view["seats"]] == ["Ana"]
    for token in ("", "None", "gm"):
        assert Player(ana.session, token, "gm").get("/api/view").status_code == 401


def test_the_host_cannot_get_a_key_to_the_gms_seat(ana):
    client = ana.session.client
    client.post("/api/join", json={"name": "Cy"})
    client.cookies.clear()
    [knock] = ana.view["knocks"]
    replies = [
        ana.post("/api/seats/rekey", seat="gm"),
        ana.post("/api/seats/admit", knock=knock["id"], seat="gm"),
        ana.get("/dialog/seat-link", seat="gm"),
    ]
    assert [reply.is_client_error for reply in replies] == [True] * 3
    assert ana.session.table.play.seats.gm.token is None


def test_the_host_admits_and_revokes(ana):
    session = ana.session
    token = session.client.post("/api/join", json={"name": "Cy"}).json()["token"]
    session.client.cookies.clear()
    [knock] = ana.view["knocks"]
    cy = Player(session, token, ana.do("/api/seats/admit", knock=knock["id"])["seat"])
    assert (cy.view["me"]["name"], cy.view["me"]["host"]) == ("Cy", False)
    ana.do("/api/seats/revoke", seat=cy.id)
    assert cy.get("/api/view").status_code == 401


def test_only_the_host_invites(ana, bo, monkeypatch):
    opened = []

    async def open_to_lan():
        opened.append(True)

    monkeypatch.setattr(ana.session.host.network, "open_to_lan", open_to_lan)
    monkeypatch.setattr(ana.session.host.network, "links", lambda: ["the link"])
    assert (bo.post("/api/invite").status_code, opened) == (403, [])
    assert (ana.do("/api/invite"), opened) == ({"links": ["the link"]}, [True])


@pytest.mark.parametrize("address", ["/api/seats/revoke", "/api/seats/rekey"])
def test_the_host_cannot_be_shut_out(ana, address):
    assert "host’s seat" in ana.post(address, seat=ana.id).json()["detail"]
    assert ana.view["me"]["host"]


def test_the_host_looks_through_no_other_seat(ana, bo):
    addresses = ["/api/view", "/api/log", "/api/offers", "/api/chronicle", "/table/scene"]
    answers = {
        ana.get(address, **{"as": seat}).status_code
        for address in (*addresses, "/dialog/search", "/map.svg")
        for seat in ("gm", bo.id)
    }
    assert answers == {403}


def test_the_host_gets_neither_the_campaign_file_nor_the_gms_pages(ana):
    replies = [
        *map(ana.get, ["/api/backups", "/api/backups/now", "/table/prep", "/dialog/edit-person"]),
        ana.post("/api/backups"),
        ana.post("/api/restore", name="any"),
    ]
    assert {reply.status_code for reply in replies} == {403}


@pytest.mark.parametrize("game", ["censor", "smoke"])
def test_the_host_takes_none_of_the_gms_actions(gather, game):
    ana = gather(game)
    actions = ana.session.table.actions
    barred = {verb for verb, kind in actions.items() if not (kind.for_players or kind.for_solo)}
    assert barred >= {"begin_scene", "reveal", "set_story", "declare_ending", "overrule", "delete"}
    assert {ana.refused(verb) for verb in barred} == {"Only the referee can do that."}


def test_where_there_is_a_gm_players_get_none_of_the_solo_actions(session):
    player = session.seat("Ana", ANSEL)
    verbs = [verb for verb, kind in session.table.actions.items() if kind.for_solo]
    assert {"set_out", "travel", "pass_time", "close_battle"} <= set(verbs)
    assert {player.post(f"/api/actions/{verb}").status_code for verb in verbs} == {403}
    assert session.gm.refused("set_out") == "That is for a game with no GM."


def test_where_there_is_a_gm_a_player_is_told_only_their_own_wish_while_they_wait(session):
    player, other = session.seat("Ana", ANSEL), session.seat("Bo", "censor-ilm")
    player.do("/api/actions/file_report")
    other.do("/api/actions/prophesy", who="censor-ilm", question="Who?")
    assert "You asked to file the report, and end the adventure." in player.get("/table/log").text
    assert [each["wish"] for each in other.view["questions"]] == [""]


def test_search_finds_each_page_once_and_only_those_open_to_the_seat(ana, bo):
    assert ana.get("/dialog/search?q=casebook").text.count("/table/casebook") == 1
    assert ana.get("/dialog/search?q=workshop").text.count("/table/workshop") == 1
    assert "/table/seats" in ana.get("/dialog/search?q=players").text
    assert "/table/seats" not in bo.get("/dialog/search?q=players").text


def test_a_guest_neither_undoes_nor_keeps_the_door(ana, bo):
    ana.session.client.post("/api/join", json={"name": "Cy"})
    ana.session.client.cookies.clear()
    knock = ana.view["knocks"][0]["id"]
    replies = [
        bo.post("/api/undo"),
        bo.post("/api/redo"),
        bo.post("/api/seats", name="Di"),
        bo.post("/api/seats/admit", knock=knock),
        bo.post("/api/seats/decline", knock=knock),
        bo.post("/api/seats/revoke", seat=ana.id),
        bo.post("/api/campaigns", name="Mine", adventure="lacquermere"),
        bo.get("/table/seats"),
    ]
    assert {reply.status_code for reply in replies} == {403}
    assert (bo.view["knocks"], bo.view["undo"], bo.view["me"]["may_undo"]) == ([], None, False)


def test_one_undo_takes_back_a_choice_and_all_that_the_referee_did(ana):
    before = ana.game, ana.log
    assert {"Crows go up.", "The crowd scene."} <= set(ana.choose("ring"))
    assert (ana.level("sentiment"), ana.view["undo"]["label"]) == (6 - 1, "Ring")
    after = ana.game, ana.log
    ana.do("/api/undo")
    assert (ana.game, ana.log, ana.session.flags) == (*before, set())
    ana.do("/api/redo")
    assert (ana.game, ana.log) == after


def test_an_undo_shows_the_host_no_secret_line(ana):
    ana.choose("ring")
    assert "abbot" not in json.dumps([ana.do("/api/undo"), ana.view, ana.do("/api/redo")])


def test_undo_stops_short_of_the_setting_up(gather):
    ana = gather().join(ANSEL)
    ana.do("/api/undo")
    assert ana.post("/api/undo").json()["detail"] == "There is nothing to undo."
    assert ana.view["me"]["solo"]


def test_a_game_begun_with_no_undo_has_none(censors):
    ana = censors(undo=False, **A_BELL)
    ana.choose("ring")
    for address in ("/api/undo", "/api/redo"):
        assert ana.post(address).json()["detail"] == "This game was begun with no undo."
    assert (ana.view["undo"], ana.session.flags) == (None, {"rung"})
    assert "/api/undo" not in ana.page


def test_a_reopened_game_is_where_it_was_and_the_referee_plays_on(ana, bo):
    before = ana.view, ana.log, bo.view
    ana.session.reopen()
    assert (ana.view, ana.log, bo.view) == before
    assert "Crows go up." in ana.choose("ring")


def test_the_start_page_begins_a_game_with_no_gm(ana, tmp_path):
    folder = str(tmp_path / "adventure")
    asked = {"name": "Tonight", "solo": True, "player": "Eve", "undo": False}
    assert "needs a GM" in ana.post("/api/campaigns", adventure="smoke-blank", **asked).text
    assert list(tmp_path.rglob("Tonight*")) == []
    eve = Player(ana.session, ana.do("/api/campaigns", adventure=folder, **asked)["token"], "")
    me = eve.view["me"]
    assert (me["name"], me["solo"], me["gm"], me["may_undo"]) == ("Eve", True, False, False)


def test_the_chronicle_is_the_story_without_secrets_or_chat(ana, bo):
    ana.choose("ring")
    ana.do("/api/chat", text="Who wants tea?")
    bo.do("/api/chat", text="Two sugars.", to=ana.id)
    reply = ana.get("/api/chronicle")
    assert reply.headers["content-type"].startswith("text/markdown")
    assert reply.headers["content-disposition"] == 'attachment; filename="chronicle.md"'
    story = ["# An Errand", "**Bell.** The bell scene.", "**Ring**", "Crows go up."]
    assert [line for line in reply.text.split("\n\n") if line in story] == story
    assert [word for word in ("abbot", "tea?", "sugars") if word in reply.text] == []


def test_the_chronicle_leaves_out_what_was_undone(ana):
    before = ana.get("/api/chronicle").text
    ana.choose("ring")
    ana.do("/api/undo")
    assert ana.get("/api/chronicle").text == before


def test_what_players_type_stays_text_in_the_chronicle(gather):
    ana = gather().join(KORRO)
    ana.act("describe", who=KORRO, name="<b>[K](x)")
    ana.act("set_out")
    ana.act("note", text="# Heading\n\n![p](x.png) <script>")
    ana.act("file_report")
    told = ana.get("/api/chronicle").text
    assert r"\# Heading" in told
    assert r"!\[p\](x.png) \<script" in told
    assert r"\<b" in told
    assert [mark for mark in "<[" if told.count(mark) != told.count(f"\\{mark}")] == []
