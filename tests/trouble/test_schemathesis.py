"""Requests generated from the OpenAPI document, well formed or not, never crash the table."""

import shutil
from collections import defaultdict

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
lazy import schemathesis  # Only `make soak` installs it.

from rolloff.table.log import Viewer
from tests.support import evening, sedgeby
from tests.support.table import ORIGIN, Session

pytestmark = pytest.mark.soak
TRIES = 25  # For each operation, from each seat, at each moment.
PLACES = ("path", "folder", "adventure")


def lacquermere(session):
    _, player = evening.play_an_evening(session)
    yield player
    session.gm.act("call_off_battle")
    yield player


def smoke_starter(session):
    _, player = sedgeby.reach_the_foundry(session)
    yield player
    sedgeby.talk_to_hesper(session)
    yield player
    sedgeby.fight_at_the_toll(session)
    yield player


class Fuzzer:
    """Made-up arguments are turned away at the door, so they are crossed with real ones."""

    def __init__(self, session, folder):
        self.session, self.folder = session, folder
        self.failures, self.accepted = {}, set()

    def look_around(self, seats):
        table, kinds, self.offered = self.session.table, defaultdict(list), defaultdict(list)
        for entity in table.play.world.everything():
            kinds[entity.kind].append(entity.id)
        people = [each.id for each in table.view(Viewer("gm")).game.party]
        self.ids, self.seats = [*kinds.values(), *[people] * len(kinds)], seats
        for offer in (each for seat in seats for each in table.offers(Viewer(seat.id))):
            self.offered[f"/api/actions/{offer.action}"].append(offer.args)

    def with_real_ids(self, value, chance):
        if isinstance(value, dict):
            return {key: self.with_real_ids(each, chance) for key, each in value.items()}
        if isinstance(value, list):
            return [self.with_real_ids(each, chance) for each in value]
        return chance.choice(chance.choice(self.ids)) if value == "0" else value

    def crossed(self, path, body, chance):
        if not isinstance(body, dict):
            return body
        body = self.with_real_ids(body, chance)
        if self.offered[path] and chance.random() < 0.7:
            kept = {key: each for key, each in body.items() if chance.random() < 0.3}
            body = chance.choice(self.offered[path]) | kept
        # No generated path may lead out of the test's own folder.
        paths = {key: body[key] for key in PLACES if isinstance(body.get(key), str)}
        return body | {key: f"{self.folder}/{to.replace('..', '')}" for key, to in paths.items()}

    def send(self, case, chance):
        request, table = case.as_transport_kwargs(base_url=ORIGIN), self.session.table
        body, raw = self.crossed(case.path, request.get("json"), chance), request.get("data")
        sent = {"content": raw} if isinstance(raw, bytes) else {"json": body}
        for seat in self.seats:
            last = table.play.history.to_undo()
            options = {"params": request["params"], "headers": seat.headers, **sent}
            try:
                reply = self.session.client.request(case.method, request["url"], **options)
                assert reply.status_code < 500
                if reply.is_success:
                    self.accepted.add(case.operation.label)
                    self.put_back(case.path, last, seat)
            except Exception as error:
                self.failures.setdefault(case.operation.label, (request["url"], sent, repr(error)))

    def put_back(self, path, last, seat):
        """Once what was done has been drawn, the next request meets the same moment."""
        table = self.session.table
        if path.startswith("/api/actions/") and table.play.history.to_undo() != last:
            assert seat.get("/table/scene").is_success
            table.undo()


def generate(operation, modes, send):
    @settings(max_examples=TRIES, suppress_health_check=list(HealthCheck))
    @given(
        case=st.one_of(*(operation.as_strategy(generation_mode=mode) for mode in modes)),
        chance=st.randoms(use_true_random=True),
    )
    def each(case, chance):
        send(case, chance)

    each()


@pytest.mark.parametrize("moments", [lacquermere, smoke_starter])
def test_no_generated_request_is_a_server_error(tmp_path, originals, record_property, moments):
    original = originals / moments.__name__.replace("_", "-")
    with Session(shutil.copy(original, tmp_path / "fuzzed.rolloff")) as session:
        schema = schemathesis.openapi.from_dict(session.gm.get("/openapi.json").json())
        operations = [each.ok() for each in schema.get_all_operations()]
        actions = [each for each in operations if each.path.startswith("/api/actions/")]
        fuzzer = Fuzzer(session, tmp_path)
        for player in moments(session):
            fuzzer.look_around([session.gm, player])
            for operation in actions:
                generate(operation, schemathesis.GenerationMode, fuzzer.send)
        # These come last, since they revoke seats and open other campaigns.
        for operation in (each for each in operations if each not in actions):
            generate(operation, schemathesis.GenerationMode, fuzzer.send)
    record_property("accepted", f"{len(fuzzer.accepted)} of {len(operations)}")
    assert fuzzer.failures == {}
    assert len(fuzzer.accepted) > len(operations) / 2
