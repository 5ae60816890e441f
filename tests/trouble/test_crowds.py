"""Many seats at once, screens that are out of date, and floods."""

import asyncio
import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx2 as httpx
import pytest
from starlette.testclient import TestClient

from rolloff.errors import Refused
from rolloff.table.door import MOST_WAITING
from rolloff.table.log import Viewer
from rolloff.web import odds
from rolloff.web.app import LARGEST_BODY
from tests.contract.twins import routes
from tests.support.offers import pick_an_offer
from tests.support.table import ORIGIN, Session

ADVENTURES = ["lacquermere", "smoke-starter"]


def test_eight_seats_act_at_once_and_each_action_happens_once(serve, campaign):
    served = serve(campaign)
    with served.client() as gm:
        tokens = [gm.post("/api/seats", json={"name": n}).json()["token"] for n in "ABCDEFGH"]

        def play(number):
            with served.client(tokens[number]) as client:
                grab = client.post("/api/actions/take_censor", json={"censor": "censor-vey"})
                for line in [*range(10), *range(10)]:  # Each is sent again, as after a lost reply.
                    note, key = {"text": f"{number} {line}"}, {"Idempotency-Key": str(line)}
                    client.post("/api/actions/note", json=note, headers=key).raise_for_status()
            return grab.status_code

        with ThreadPoolExecutor(8) as seats:
            assert sorted(seats.map(play, range(8))) == [200] + [403] * 7
        entries = gm.get("/api/log?limit=1000").json()["entries"]
    notes = [entry["text"].split() for entry in entries if entry["style"] == "note"]
    for seat in "01234567":
        assert [line for by, line in notes if by == seat] == list("0123456789")


@pytest.mark.parametrize("steps", [100, pytest.param(1500, marks=pytest.mark.soak)])
@pytest.mark.parametrize("adventure", ADVENTURES)
def test_an_offer_from_a_stale_screen_is_taken_or_refused_whole(
    tmp_path, originals, adventure, steps
):
    chance, shown, refusals = Random(steps), [], 0
    with Session(shutil.copy(originals / adventure, tmp_path / "stale.rolloff")) as session:
        table, seats = session.table, [session.seat(name) for name in ("Ana", "Bo")]
        seats[0].do("/api/me", real_dice=True)
        for _ in range(steps):
            shown.append(pick_an_offer(table, chance))
            seat, verb, args = chance.choice(shown[-8:] if chance.random() < 0.5 else shown[-1:])
            before = table.play.world.draft()
            try:
                table.undo() if chance.random() < 0.05 else table.act(seat, verb, args)
            except Refused:
                refusals += 1
                assert table.play.world.changes_since(before) == {}
        last = [table.view(Viewer(seat.id)).questions for seat in seats], session.gm.game
        session.reopen()
        assert [session.table.view(Viewer(seat.id)).questions for seat in seats] == last[0]
        assert session.gm.game == last[1]
    assert refusals


def test_a_device_that_floods_the_door_keeps_nobody_else_out(session, gm):
    def knock(device):
        client = TestClient(session.client.app, base_url=ORIGIN, client=(device, 1))
        return client.post("/api/join", json={"name": device}).status_code

    flood = [knock("flood") for _ in range(MOST_WAITING + 1)]
    assert flood == [200] * MOST_WAITING + [409]
    assert (knock("Ana"), knock("flood"), knock("Bo")) == (200, 409, 200)
    assert [each["name"] for each in gm.view["knocks"]][-3:] == ["flood", "Ana", "Bo"]
    assert "Turn everyone away" in gm.get("/table/scene").text
    gm.do("/api/seats/decline", knock="everyone")
    assert gm.view["knocks"] == []


def test_a_device_that_floods_the_odds_keeps_nobody_else_out(session):
    busy = threading.Event()

    async def ask(device):
        transport = httpx.ASGITransport(session.client.app, client=(device, 1))
        async with httpx.AsyncClient(transport=transport, base_url=ORIGIN) as client:
            return (await client.get("/api/odds/melee?first=d8&second=d6")).status_code

    async def flood():
        odds._RECKONER.submit(busy.wait, 20)
        devices = ["flood"] * (odds.MOST_WAITING + 1) + ["Ana"]
        asked = [asyncio.create_task(ask(device)) for device in devices]
        [first], _ = await asyncio.wait(asked, return_when=asyncio.FIRST_COMPLETED)
        busy.set()
        return first.result(), sorted(await asyncio.gather(*asked))

    with ThreadPoolExecutor(1) as apart:
        at_once, in_the_end = apart.submit(asyncio.run, flood()).result()
    assert (at_once, in_the_end) == (409, [200] * (odds.MOST_WAITING + 1) + [409])


def test_an_oversized_body_is_refused_before_it_is_sent(serve, campaign):
    served = serve(campaign)
    for path in sorted(path for method, path in routes() if method == "POST"):
        with socket.create_connection(("127.0.0.1", served.port), timeout=20) as connection:
            connection.sendall(
                f"POST {path.replace('{name}', 'note')} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
                f"Authorization: Bearer {served.token}\r\n"
                f"Content-Length: {1000 * LARGEST_BODY}\r\n\r\n".encode()
            )
            status = int(connection.recv(100).split()[1])
        assert status == (422 if path == "/api/uploads" else 413), path


def test_an_endless_body_is_cut_off(session, gm):
    chunks = (b" " * 65_536 for _ in range(2 * LARGEST_BODY // 65_536))
    assert session.client.post("/api/chat", content=chunks, headers=gm.headers).status_code == 413
