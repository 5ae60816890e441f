"""A player gets the same bytes from two campaigns that differ only in their secrets."""

from dataclasses import replace

import pytest

from rolloff.games.censor.views import people
from rolloff.table import log, views
from rolloff.web import watcher
from rolloff.web.app import create_app
from tests.secrecy import twins as twin


@pytest.fixture
def twins(tmp_path):
    with twin.twins(tmp_path) as pair:
        yield pair


def diverge(a, b):
    list(twin.secrets(b.session))
    assert a.session.gm.view != b.session.gm.view


def test_no_route_tells_the_twins_apart(twins):
    a, b = twins
    diverge(a, b)
    assert twin.differences(a, b) == []
    assert twin.play_on(a, secret=0) == twin.play_on(b, secret=1)
    assert twin.differences(a, b) == []


def test_every_route_is_compared(twins):
    bo = twins[0]
    asked = twin.everything_seen(bo, twin.pages_of(bo))
    missed = [route for route in twin.routes() if not any(twin.covers(x, *route) for x in asked)]
    assert missed == []
    # Nothing is served but those routers and the static files.
    assert len(create_app(bo.session.host).routes) == len(twin.ROUTERS) + 1


def pushes_after_secrets(bo):
    """The secrets after which Bo's socket carried anything before the next public line."""
    gm, told = bo.session.gm, []
    with bo.socket("/table/party") as socket:
        socket.receive_text()
        for number, secret in enumerate(twin.secrets(bo.session)):
            gm.do("/api/chat", text=f"Marker {number}.")
            while f"Marker {number}." not in (message := socket.receive_text()):
                told += [secret] if message != "{}" else []  # That is the steady heartbeat.
    return told


def test_the_socket_is_silent_about_secrets(twins):
    assert pushes_after_secrets(twins[0]) == []


def test_a_planted_empty_push_is_caught(twins, monkeypatch):
    honest = watcher.Watcher.news
    monkeypatch.setattr(watcher.Watcher, "news", lambda *args: honest(*args) or {"regions": {}})
    assert pushes_after_secrets(twins[0]) != []


def leak_loyalty(monkeypatch):
    honest = people._person
    monkeypatch.setattr(
        people,
        "_person",
        lambda person, *rest: replace(honest(person, *rest), flaws=(str(person.heart.corrupt),)),
    )


def leak_line_numbers(monkeypatch):
    honest = log._line
    monkeypatch.setattr(log, "_line", lambda row, gm: replace(honest(row, gm), id=str(row.id)))


def leak_other_seats_questions(monkeypatch):
    honest = views._questions
    monkeypatch.setattr(views, "_questions", lambda play, seat: honest(play, "gm"))


@pytest.mark.parametrize("plant", [leak_loyalty, leak_line_numbers, leak_other_seats_questions])
def test_a_planted_leak_is_caught(twins, monkeypatch, plant):
    a, b = twins
    diverge(a, b)
    for bo in twins:
        bo.act("note", text="A public line")
    plant(monkeypatch)
    for bo in twins:
        bo.session.reopen()
    found = twin.differences(a, b)
    assert {label.split()[0] for label in found} == {"GET", "SOCKET"}
