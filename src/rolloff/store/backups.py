"""Rolling copies of a campaign, in a folder beside it."""

import os
import shutil
import sqlite3
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from rolloff.errors import FileTrouble, Unknown
from rolloff.store import file
from rolloff.store.logbook import Logbook

KEEP_LATEST = 12
KEEP_DAYS = 30
_STAMP = "%Y-%m-%d_%H-%M-%S_%f"
_PAGES_AT_A_TIME = 128


@dataclass(frozen=True)
class Backup:
    name: str
    made: datetime


def to_play(path: Path) -> Path:
    """A backup is played as a copy beside its campaign, where no thinning out can reach it."""
    if path.parent.suffix != file.BACKUPS:
        return path
    file.peek(path)
    campaign = path.parent.with_suffix("")
    names = (f"{campaign.stem} restored{f' {n}' if n > 1 else ''}{file.SUFFIX}" for n in count(1))
    copy = next(each for each in map(campaign.with_name, names) if not each.exists())
    try:
        return Path(shutil.copy(path, copy))
    except OSError as error:
        copy.unlink(missing_ok=True)
        raise FileTrouble(f"Cannot make {copy}: {error.strerror}.") from None


class Backups:
    def __init__(self, campaign: file.CampaignFile) -> None:
        self._campaign = campaign
        self._folder = file.backups_folder(campaign.path)
        self._making = threading.Lock()
        self._writes_kept = 0

    def all(self) -> list[Backup]:
        """Newest first."""
        paths = file.backups_of(self._campaign.path)
        return [Backup(path.name, datetime.strptime(path.stem, _STAMP)) for path in paths]

    def path(self, name: str) -> Path:
        if name not in (backup.name for backup in self.all()):
            raise Unknown("There is no such backup. It may have been replaced by a newer one.")
        return self._folder / name

    def of_now(self) -> Backup:
        """The newest, or a new one if play has moved on. From any thread, in no transaction."""
        with self._making:
            try:
                return self._still_current() or self._make()
            except (OSError, sqlite3.Error) as error:
                raise FileTrouble(f"No backup could be made in {self._folder}: {error}.") from None

    def roll(self) -> None:
        """Back up, and only then thin out the old ones."""
        self.of_now()
        with suppress(OSError):
            self._prune()

    def _still_current(self) -> Backup | None:
        newest = next(iter(self.all()), None)
        if not newest or self._campaign.db.total_changes != self._writes_kept:
            return None
        return newest if self._campaign.path.stat().st_mtime <= newest.made.timestamp() else None

    def _make(self) -> Backup:
        """A copy gets its name only once it is whole and sound."""
        made, writes, partial = (
            datetime.now(),
            self._campaign.db.total_changes,
            self._folder / "partial",
        )
        backup = Backup(made.strftime(_STAMP) + file.SUFFIX, made)
        self._folder.mkdir(mode=0o700, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        try:
            self._copy_to(partial)
            partial.replace(self._folder / backup.name)
        finally:
            partial.unlink(missing_ok=True)
        self._writes_kept = writes
        return backup

    def _copy_to(self, path: Path) -> None:
        """In pieces, through the writer's connection, so that play goes on and is copied too."""
        with closing(sqlite3.connect(path)) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            self._campaign.db.backup(copy, pages=_PAGES_AT_A_TIME, progress=_give_way, sleep=0.005)
            if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the campaign’s file is damaged")
        with path.open("r+b") as written:
            os.fsync(written)

    def _prune(self) -> None:
        """Keep the latest few, and the last of each of the latest days of play."""
        backups = self.all()
        last_of_day = {backup.made.date(): backup for backup in reversed(backups)}
        keep = backups[:KEEP_LATEST] + list(last_of_day.values())[-KEEP_DAYS:]
        for backup in set(backups).difference(keep):
            (self._folder / backup.name).unlink(missing_ok=True)

    def restore(self, name: str) -> None:
        """Bring back the story in one transaction. Seats stay, so no revoked key works again.

        Chat stays too, and what was said since the backup follows its last line.
        """
        path, into = self.path(name), self._campaign
        if file.peek(path)["campaign"] != into.meta["campaign"]:
            raise FileTrouble("That is a backup of another campaign that once had this name.")
        with closing(file.connect(path)) as backup:
            [then] = backup.execute("SELECT coalesce(max(written), 0) FROM log").fetchone()
            query = (
                "SELECT audience, words, data, written FROM log WHERE step IS NULL AND written > ?"
            )
            said_since = into.db.execute(f"{query} ORDER BY id", (then,)).fetchall()
            for table in ("versions", "current", "steps", "changes", "log"):
                rows = backup.execute(f"SELECT * FROM {table}")
                blanks = ", ".join("?" * len(rows.description))
                into.db.execute(f"DELETE FROM {table}")
                into.db.executemany(f"INSERT INTO {table} VALUES ({blanks})", rows)
        for line in said_since:
            Logbook(into.db).add(None, *line)


def _give_way(status: int, left: int, pages: int) -> None:
    time.sleep(0.001 if left else 0)
