"""The server is killed at a random moment, and loses nothing that it acknowledged."""

import random
import threading
from itertools import count

import httpx2 as httpx
import pytest


def resolve_ledger(client):
    return client.get("/api/view").json()["game"]["resolve"]["ledger"]


@pytest.mark.parametrize("kills", [5, pytest.param(200, marks=pytest.mark.soak)])
def test_every_acknowledged_action_survives(serve, campaign, kills):
    served, chance, numbers = serve(campaign), random.Random(kills), count()
    for _ in range(kills):
        acknowledged = []
        killer = threading.Timer(chance.uniform(0.05, 0.4), served.process.kill)
        with served.client() as client, pytest.raises(httpx.TransportError):
            killer.start()
            for _ in range(900):
                cause = f"Deed {next(numbers)}"
                body = {"track": "resolve", "by": 0, "cause": cause}
                client.post("/api/actions/shift", json=body).raise_for_status()
                acknowledged.append(cause)
        served.kill()
        served.start()
        with served.client() as client:
            entries = client.get("/api/log?limit=1000").json()["entries"]
            logged = [entry["text"].rpartition(": ")[2].rstrip(".") for entry in entries]
            assert set(acknowledged) <= set(logged)
            # The step in flight is wholly there, in both the log and the world, or wholly not.
            in_the_world = cause in [line["cause"] for line in resolve_ledger(client)]
            assert in_the_world == (cause in logged)
