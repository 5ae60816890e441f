"""A long evening, with a phone that has stopped reading, does not make the server grow."""

import re
import shutil
import socket
import threading
from contextlib import suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

ACTIONS, SETTLED = 20_000, 10_000  # By then every cache is full.
DEEDS = {
    "lacquermere": lambda n: [
        ("check", {"who": "censor-ansel", "skill": "poetry"}),
        ("shift", {"track": "sentiment", "by": 1 if n % 8 < 4 else -1}),
        ("describe", {"who": "censor-ansel", "name": f"Ansel {n}"}),
        ("note", {"text": f"Line {n}"}),
    ][n % 4],
    "smoke-starter": lambda n: [
        ("check", {"who": "hero-wren", "skill": "charm"}),
        ("describe", {"who": "hero-wren", "name": f"Wren {n}"}),
        ("note", {"text": f"Line {n}"}),
    ][n % 3],
}
TAKE = {
    "lacquermere": ("take_censor", {"censor": "censor-ansel"}),
    "smoke-starter": ("take_hero", {"hero": "hero-wren"}),
}


def megabytes(process):
    return (
        int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024
    )


def read_on(live):
    with suppress(ConnectionClosed):
        for _ in live:
            pass


def stalled_phone(served, token):
    phone = socket.create_connection(("127.0.0.1", served.port))
    phone.sendall(
        "GET /live?page=/table/party HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nAuthorization: Bearer {token}\r\n\r\n".encode()
    )
    return phone


@pytest.mark.soak
@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="It needs Linux")
@pytest.mark.parametrize("adventure", DEEDS)
def test_memory_stays_flat(serve, originals, tmp_path, record_property, adventure):
    served = serve(shutil.copy(originals / adventure, tmp_path / "long.rolloff"))
    with served.client() as gm:
        token = gm.post("/api/seats", json={"name": "Ana"}).json()["token"]
        verb, args = TAKE[adventure]
        gm.post(f"/api/actions/{verb}", json=args).raise_for_status()
        address = f"ws://127.0.0.1:{served.port}/live?page=/table/party"
        key = {"Authorization": gm.headers["Authorization"]}
        watching = connect(address, additional_headers=key, proxy=None, max_size=None)
        sizes = []
        with watching, stalled_phone(served, token):
            threading.Thread(target=read_on, args=[watching]).start()
            for number in range(ACTIONS):
                verb, args = DEEDS[adventure](number)
                key = {"Idempotency-Key": str(number)}
                gm.post(f"/api/actions/{verb}", json=args, headers=key).raise_for_status()
                if (number + 1) % 2500 == 0:
                    sizes.append(megabytes(served.process))
    record_property("megabytes", sizes)
    assert sizes[-1] - sizes[SETTLED // 2500 - 1] < 6, sizes
