import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

from rolloff.store import backups, file
from tests.support.table import Session


def test_the_one_file_is_the_whole_campaign_while_it_is_served(session, gm, tmp_path):
    gm.act("note", text="Just acknowledged")
    with Session(shutil.copy(session.path, tmp_path / "stick.rolloff")) as copy:
        assert copy.gm.log == gm.log


def test_restoring_brings_back_the_story_but_no_revoked_seat(session, gm, ana):
    then, log = gm.game, gm.log
    name = gm.do("/api/backups")["name"]
    gm.act("shift", track="resolve", by=3)
    gm.do("/api/seats/revoke", seat=ana.id)
    gm.do("/api/chat", text="Said since")
    now = gm.game
    gm.do("/api/restore", name=name)
    assert gm.game == then
    assert gm.log == [*log, "Said since", "The GM takes the story back to a backup."]
    assert ana.get("/api/view").status_code == 401
    gm.do("/api/restore", name=gm.get("/api/backups").json()["backups"][0]["name"])
    session.reopen()
    assert (gm.game, gm.log.count("Said since")) == (now, 1)


def test_a_downloaded_backup_is_a_campaign(gm, tmp_path):
    gm.act("note", text="In the download")
    (tmp_path / "download.rolloff").write_bytes(gm.get("/api/backups/now").content)
    with Session(tmp_path / "download.rolloff") as copy:
        assert copy.gm.log[-1] == "In the download"


def test_only_a_listed_backup_can_be_had(gm):
    assert gm.get("/api/backups/lock").status_code == 404
    assert gm.post("/api/restore", name="../evening.rolloff").status_code == 404


def test_a_damaged_backup_is_refused(session, gm):
    name = gm.do("/api/backups")["name"]
    gm.act("note", text="Since then")
    path = session.table.backups.path(name)
    path.write_bytes(path.read_bytes()[:20_000])
    assert gm.post("/api/restore", name=name).status_code == 424
    assert gm.log[-1] == "Since then"


def test_backups_roll_only_when_something_changed(session, gm):
    kept = session.table.backups
    kept.roll()
    kept.roll()
    assert len(kept.all()) == 1
    gm.act("note", text="A change")
    kept.roll()
    assert len(kept.all()) == 2


def test_old_backups_thin_out_to_one_a_day(session):
    folder = file.backups_folder(session.path)
    for day in range(40):
        for hour in (1, 2):
            made = datetime(2020, 1, 1, hour) + timedelta(days=day)
            (folder / f"{made:%Y-%m-%d_%H-%M-%S_%f}.rolloff").touch()
    session.table.backups.roll()
    days = [backup.made.date() for backup in session.table.backups.all()]
    assert len(set(days)) == backups.KEEP_DAYS
    assert len(days) == backups.KEEP_DAYS + 5  # The latest twelve hold five pairs.


def test_the_file_says_which_format_it_is(campaign):
    with closing(sqlite3.connect(campaign)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (file.FORMAT,)
