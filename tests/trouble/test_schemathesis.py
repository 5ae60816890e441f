"""Requests generated from the OpenAPI document, well formed or not, never crash the table."""

import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support import evening, sedgeby
from tests.support.table import ORIGIN, Session

pytestmark = pytest.mark.soak
TRIES = 25  # For each operation, from each seat.
PLACES = ("path", "folder", "adventure")
SET_UP = {"lacquermere": evening.play_an_evening, "smoke-starter": sedgeby.reach_the_foundry}


def real_ids(value, ids, chance):
    """Made-up ids are turned away at once, so most are swapped for ones that the campaign has."""
    if isinstance(value, dict):
        return {key: real_ids(each, ids, chance) for key, each in value.items()}
    if isinstance(value, list):
        return [real_ids(each, ids, chance) for each in value]
    return chance.choice(chance.choice(ids)) if value == "0" and chance.random() < 0.9 else value


def within(folder, body):
    """No generated path may lead out of the test's own folder."""
    if not isinstance(body, dict):
        return body
    paths = {key: body[key] for key in PLACES if isinstance(body.get(key), str)}
    return body | {key: f"{folder}/{path.replace('..', '')}" for key, path in paths.items()}


@pytest.mark.parametrize("adventure", SET_UP)
def test_no_generated_request_is_a_server_error(tmp_path, originals, adventure):
    import schemathesis

    with Session(shutil.copy(originals / adventure, tmp_path / "fuzzed.rolloff")) as session:
        _, player = SET_UP[adventure](session)
        schema = schemathesis.openapi.from_dict(session.gm.get("/openapi.json").json())
        kinds = {}
        for entity in session.table.play.world.everything():
            kinds.setdefault(entity.kind, []).append(entity.id)
        people = kinds.get("person") or kinds["character"]
        ids, failures, accepted = [*kinds.values(), *[people] * len(kinds)], {}, set()
        operations = [each.ok() for each in schema.get_all_operations()]

        for operation in operations:
            modes = [operation.as_strategy(generation_mode=m) for m in schemathesis.GenerationMode]

            @settings(max_examples=TRIES, suppress_health_check=list(HealthCheck))
            @given(case=st.one_of(*modes), chance=st.randoms(use_true_random=False))
            def send(case, chance):
                request = case.as_transport_kwargs(base_url=ORIGIN)
                body = request.get("json")
                body = within(tmp_path, real_ids(body, ids, chance))
                raw = request.get("data")
                sent = {"content": raw} if isinstance(raw, bytes) else {"json": body}
                for seat in (session.gm, player):
                    try:
                        reply = session.client.request(
                            case.method,
                            request["url"],
                            params=request["params"],
                            headers=seat.headers,
                            **sent,
                        )
                        assert reply.status_code < 500
                        if reply.is_success:
                            accepted.add(case.operation.label)
                    except Exception as error:
                        failures.setdefault(
                            case.operation.label,
                            (request["url"], request["params"], sent, repr(error)),
                        )

            send()
        print(len(accepted), "of", len(operations), "accepted")
        assert failures == {}
