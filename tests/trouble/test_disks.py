"""Disks fill, files are cut off or swapped, and nothing that was saved is lost."""

import os
import resource
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from rolloff.errors import FileTrouble
from rolloff.games.catalog import GAMES
from rolloff.store import backups, file
from rolloff.table.table import Table
from tests.support.table import Session


def notes_in(client):
    entries = client.get("/api/log?limit=1000").json()["entries"]
    return [entry["text"] for entry in entries if entry["style"] == "note"]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It needs Linux")
def test_on_a_full_disk_the_table_can_be_read_and_goes_on_once_there_is_room(
    serve, campaign, tmp_path, monkeypatch
):
    monkeypatch.setenv("TMPDIR", str(tmp_path))  # So that no template is compiled yet.
    served = serve(campaign)
    with served.client() as client:

        def note_with_room(text, room):
            limit = (room, resource.RLIM_INFINITY)
            resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, limit)
            return client.post("/api/actions/note", json={"text": text})

        note_with_room("Before", resource.RLIM_INFINITY).raise_for_status()
        # No room for the journal, for part of it, or for the campaign to grow.
        for room in (0, 6000, campaign.stat().st_size):
            refusal = note_with_room("Lost " * 799, room)
            assert (refusal.status_code, "has room" in refusal.text) == (424, True)
        resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        assert client.get("/table/party").status_code == 200
        assert client.post("/api/backups").status_code == 424
        note_with_room("After", resource.RLIM_INFINITY).raise_for_status()
    served.kill()
    with serve(campaign).client() as client:
        assert notes_in(client) == ["Before", "After"]


@pytest.fixture
def as_a_plain_user(tmp_path, monkeypatch):
    """Root may write anywhere, so there the owner's permissions are asked about instead."""
    if os.getuid() == 0:
        monkeypatch.setattr(os, "access", lambda path, mode: bool(path.stat().st_mode & 0o200))
    yield
    tmp_path.chmod(0o700)


@pytest.mark.usefixtures("as_a_plain_user")
@pytest.mark.parametrize("locked", ["folder", "file"])
def test_a_read_only_campaign_is_refused_before_play_and_not_during_it(campaign, locked):
    Table(campaign, GAMES).close()
    {"folder": campaign.parent, "file": campaign}[locked].chmod(0o500)
    with pytest.raises(FileTrouble, match="read-only"):
        Table(campaign, GAMES)


@pytest.mark.parametrize("kept", [0, 50, 4096, 100_000, -4096, -1])
def test_a_file_that_is_cut_off_names_the_backup_to_go_on_from(campaign, kept):
    with Session(campaign) as session:
        session.gm.act("note", text="Backed up")
        backup = session.table.backups.path(session.gm.do("/api/backups")["name"])
    campaign.write_bytes(cut := campaign.read_bytes()[:kept])
    with pytest.raises(FileTrouble) as refusal:
        Table(campaign, GAMES)
    assert str(refusal.value).endswith(f"open its newest backup: {backup}")
    assert campaign.read_bytes() == cut


def test_an_opened_backup_is_played_as_a_copy(session, gm):
    backup = session.table.backups.path(gm.do("/api/backups")["name"])
    before = backup.read_bytes()
    for name in ("evening restored.rolloff", "evening restored 2.rolloff"):
        assert gm.do("/api/campaigns/open", path=str(backup))["path"] == str(
            session.path.with_name(name)
        )
        gm.act("note", text="Going on")
    assert backup.read_bytes() == before


def test_damage_is_reported_and_never_takes_the_place_of_a_backup(campaign):
    with Session(campaign) as session:
        sound = session.gm.do("/api/backups")["name"]
        query = "SELECT rootpage FROM sqlite_schema WHERE name = 'log'"
        [page] = session.table.file.db.execute(query).fetchone()
    with campaign.open("r+b") as damaged:
        damaged.seek((page - 1) * 4096)
        damaged.write(bytes(4096))
    with Session(campaign) as session:
        gm = session.gm
        for reply in (gm.get("/api/log"), gm.post("/api/chat", text="?"), gm.post("/api/backups")):
            assert (reply.status_code, "damaged" in reply.text) == (424, True)
        assert [each.name for each in session.table.backups.all()] == [sound]


def written_by_another(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM seats WHERE id = 'gm'")


@pytest.mark.parametrize(
    "meddle",
    [
        os.unlink,
        lambda path: path.rename(path.with_name("moved")),
        lambda path: shutil.copy(path, path.with_name("synced")).replace(path),
        written_by_another,
    ],
    ids=["deleted", "moved", "replaced", "written"],
)
def test_nothing_is_acknowledged_once_the_file_is_no_longer_ours(session, gm, meddle):
    gm.act("note", text="Before")
    meddle(session.path)
    assert "open the campaign again" in gm.refused("note", text="After")


def test_two_servers_cannot_both_write_even_if_the_lock_is_deleted(session, gm):
    shutil.rmtree(file.backups_folder(session.path))
    with Session(session.path) as second:
        second.gm.act("note", text="From the second")
        assert gm.post("/api/actions/note", text="From the first").status_code == 424
        assert second.gm.log[-1] == "From the second"


def test_play_goes_on_during_a_backup_and_is_in_it(session, gm, monkeypatch):
    begun, played = threading.Event(), threading.Event()

    def pause(*progress):
        begun.set()
        played.wait(20)

    monkeypatch.setattr(backups, "_PAGES_AT_A_TIME", 8)
    monkeypatch.setattr(backups, "_give_way", pause)
    copying = threading.Thread(target=session.table.backups.of_now)
    copying.start()
    begun.wait(20)
    gm.act("note", text="In mid-backup")
    played.set()
    copying.join()
    [backup] = session.table.backups.all()
    with Session(session.table.backups.path(backup.name)) as copy:
        assert copy.gm.log == gm.log
