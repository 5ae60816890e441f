import json
import socket
import sqlite3
from contextlib import closing

import pytest

from tests.support.server import rolloff
from tests.support.table import Session

SERVE = ("--no-browser", "--port", "0")


def refusal(*args):
    done = rolloff(*args)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLOFF_HOME", str(tmp_path / "home"))


def test_roll_adds_up_its_faces():
    rolled = json.loads(rolloff("roll", "3D6 − 1", "--json").stdout)
    assert len(rolled["faces"]) == 3
    assert rolled["total"] == sum(rolled["faces"]) - 1
    assert "not a roll" in refusal("roll", "d")


def test_new_never_overwrites(campaign):
    before = campaign.read_bytes()
    assert "already exists" in refusal("new", campaign, "--adventure", "censor-blank")
    assert campaign.read_bytes() == before


def test_an_unknown_adventure_leaves_no_file(tmp_path):
    assert "censor-blank, lacquermere" in refusal("new", tmp_path / "x", "--adventure", "nope")
    assert list(tmp_path.iterdir()) == []


def test_a_seed_fixes_the_secrets_but_not_the_token(tmp_path, gm):
    rolloff("new", tmp_path / "again", "--adventure", "lacquermere", "--seed", 1)
    with Session(tmp_path / "again") as again:
        assert again.gm.view == gm.view
        assert again.gm.token != gm.token


def change(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(statement)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("Dear diary, " * 50), "not a Rolloff campaign"),
        (lambda path: path.write_text(""), "not a Rolloff campaign"),
        (lambda path: change(path, "PRAGMA application_id = 0"), "not a Rolloff campaign"),
        (lambda path: change(path, "PRAGMA user_version = 99"), "newer Rolloff"),
        (lambda path: path.write_bytes(path.read_bytes()[:30_000]), "cut off"),
    ],
)
def test_a_file_that_cannot_be_played_is_left_alone(campaign, spoil, message):
    spoil(campaign)
    before = campaign.read_bytes()
    assert message in refusal("play", campaign, *SERVE)
    assert campaign.read_bytes() == before
    assert list(campaign.parent.iterdir()) == [campaign]


def test_a_missing_file_is_not_made(tmp_path):
    assert "rolloff new" in refusal("play", tmp_path / "typo.rolloff", *SERVE)
    assert list(tmp_path.iterdir()) == []


def test_a_campaign_is_served_once_under_any_name(serve, campaign, tmp_path):
    served = serve(campaign)
    (tmp_path / "link").symlink_to(campaign)
    assert "already being served" in refusal("play", tmp_path / "link", *SERVE)
    with served.client() as client:
        assert client.post("/api/actions/note", json={"text": "Still here"}).status_code == 200


def test_a_busy_port_is_named(campaign):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"port {port}" in refusal("play", campaign, "--no-browser", "--port", port)
    assert list(campaign.parent.iterdir()) == [campaign]


def reachable_beside_loopback(port):
    """127.0.0.2 stands in for a network card: only a listener on every address answers there."""
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.2", port)) == 0


@pytest.mark.skipif(not hasattr(socket, "SO_BINDTODEVICE"), reason="127.0.0.2 needs Linux")
def test_it_listens_on_loopback_until_players_are_invited(serve, campaign):
    served = serve(campaign)
    assert not reachable_beside_loopback(served.port)
    with served.client() as client:
        client.post("/api/invite").raise_for_status()
    assert reachable_beside_loopback(served.port)
    served.kill()
    assert reachable_beside_loopback(serve(campaign, "--lan").port)


def test_stopping_leaves_a_backup(serve, campaign):
    served = serve(campaign)
    served.process.terminate()
    served.process.communicate()
    assert len(list(campaign.parent.glob("*.backups/*.rolloff"))) == 1


@pytest.mark.parametrize("command", ["play", "new", "roll"])
def test_help_gives_an_example(command):
    assert f"Example: rolloff {command}" in rolloff(command, "--help").stdout
