"""Who gets in, and what happens to requests that make no sense."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from starlette.websockets import WebSocketDisconnect

from rolloff.web.network import Network
from tests.contract.twins import routes
from tests.support.table import ORIGIN, Seat, Session

OPEN_TO_ALL = ("/api/join", "/api/odds/x")
FOR_PLAYERS = (
    "/api/chronicle",
    "/api/export/{form}",
    "/api/import",
    "/api/view",
    "/api/log",
    "/api/offers",
    "/api/chat",
    "/api/me",
    "/api/actions/x",
)
FOR_PLAYERS += tuple(f"/api/battle/{x}" for x in ("options", "measure", "ping", "forecast"))


@pytest.mark.parametrize(("method", "path"), sorted(r for r in routes() if "/api/" in r[1]))
def test_the_api_wants_a_token_and_the_right_seat(session, ana, method, path):
    path = path.replace("{name}", "x")
    stranger = session.client.request(method, path, headers={"Authorization": "Bearer wrong"})
    assert (stranger.status_code == 401) == (path not in OPEN_TO_ALL)
    player = session.client.request(method, path, headers=ana.headers)
    assert (player.status_code == 403) == (path not in OPEN_TO_ALL + FOR_PLAYERS)


def test_players_cannot_take_the_gms_actions_or_each_others(session, ana, bo):
    for verb, action in session.table.actions.items():
        assert (ana.post(f"/api/actions/{verb}").status_code == 403) != action.for_players, verb
    assert ana.post("/api/actions/check", who="censor-ilm", skill="flute").status_code == 403


@pytest.mark.parametrize(
    "body",
    [b"{", b"[]", b"null", b"\xff\xfe", b'{"text": "\\ud800"}', b'{"text": NaN}', b"[" * 9999],
)
def test_a_malformed_body_gets_a_reason(session, gm, body):
    before = gm.log
    reply = session.client.post("/api/actions/note", content=body, headers=gm.headers)
    assert (reply.status_code, gm.log) == (422, before)
    assert "JSON" in reply.json()["detail"]


def test_errors_name_the_field(gm):
    assert gm.refused("note", text="  ") == "Text is needed."
    assert gm.refused("note", text="x", audiense="gm") == "'audiense' is not expected here."
    assert "not a roll" in gm.refused("roll", dice="two dice")
    assert gm.get("/api/log", limit=0).json()["detail"].startswith("Limit:")


VALUES = st.one_of(
    st.sampled_from(["censor-ansel", "weaver", "hunter", "garden", "rival-poem", "sentiment"]),
    st.sampled_from(["d6", "0", "poetry", "prophecy", "gm", "", None, True, [], {}, ["weaver"]]),
    st.integers(-2, 5),
    st.integers(),
    st.text(max_size=5),
)


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_no_arguments_crash_an_action_or_the_view(session, gm, ana, data):
    verb = data.draw(st.sampled_from(sorted(session.table.actions)))
    fields = session.table.actions[verb].model_fields
    needed = {name: VALUES for name, field in fields.items() if field.is_required()}
    extra = data.draw(st.lists(st.sampled_from([*sorted(fields), "stray"]), max_size=2))
    args = data.draw(st.fixed_dictionaries(needed | dict.fromkeys(extra, VALUES)))
    reply = gm.post(f"/api/actions/{verb}", **args)
    assert reply.status_code < 500
    assert reply.is_error or ana.get("/table/party").status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "rebound.example"}, 400),
        ({"Host": "127.0.0.1.rebound.example"}, 400),
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:9999"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": ORIGIN}, 200),
        ({"Host": "192.168.1.5:8420", "Origin": "http://192.168.1.5:8420"}, 200),
    ],
)
def test_host_and_origin_are_checked(session, gm, headers, status):
    reply = session.client.post("/api/chat", json={"text": "x"}, headers=gm.headers | headers)
    assert reply.status_code == status
    assert "default-src 'none'" in reply.headers["content-security-policy"]


def test_another_site_cannot_open_the_socket(session, gm):
    headers = gm.headers | {"Origin": "https://elsewhere.example"}
    with (
        pytest.raises(WebSocketDisconnect),
        session.client.websocket_connect("ws://127.0.0.1:8420/live", headers=headers),
    ):
        pass


@pytest.mark.parametrize("host", ["table.example", "127.0.0.1:8420"])
def test_it_works_behind_a_proxy_that_keeps_or_rewrites_the_host(campaign, host):
    with Session(campaign, Network(8420, public="https://table.example")) as session:
        headers = {"Host": host, "Origin": "https://table.example", "X-Forwarded-Proto": "https"}
        reply = session.client.post("/api/join", json={"name": "Ana"}, headers=headers)
        assert {"Secure", "HttpOnly", "SameSite=lax"} < set(reply.headers["set-cookie"].split("; "))
        assert session.gm.do("/api/invite")["links"][0] == "https://table.example"


def knock(session, name):
    reply = session.client.post("/api/join", json={"name": name})
    session.client.cookies.clear()
    return reply


def test_a_knock_opens_nothing_until_the_gm_admits_it(session, gm):
    phone = Seat(session, knock(session, "Ana").json()["token"], None)
    assert phone.get("/api/view").status_code == 401
    gm.do("/api/seats/admit", knock=gm.view["knocks"][0]["id"])
    assert phone.view["me"]["name"] == "Ana"


def test_a_lost_seat_can_be_given_back(session, gm, ana):
    phone = Seat(session, knock(session, "ana").json()["token"], None)
    [waiting] = gm.view["knocks"]
    assert waiting["seat"] == ana.id
    assert gm.post("/api/seats/admit", knock=waiting["id"], seat="gm").status_code == 409
    gm.do("/api/seats/admit", knock=waiting["id"], seat=ana.id)
    assert phone.person("censor-ansel")["mine"]
    assert ana.get("/api/view").status_code == 401


def test_revoking_a_seat_closes_its_socket(gm, ana):
    with ana.socket() as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_text()
        gm.do("/api/seats/revoke", seat=ana.id)
        socket.receive_text()
    assert closed.value.code == 4401


def test_the_openapi_document_has_every_action(session):
    paths = session.client.get("/openapi.json").json()["paths"]
    for verb in session.table.actions:
        assert paths[f"/api/actions/{verb}"]["post"]["requestBody"]
    assert "/api/actions/note" in session.client.get("/docs").text
