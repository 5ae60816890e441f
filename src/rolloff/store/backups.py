"""Rolling copies of a campaign, in a folder beside it."""

import sqlite3
import threading
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from rolloff.errors import FileTrouble, Unknown
from rolloff.store import file
from rolloff.store.logbook import Logbook

KEEP_LATEST = 12
KEEP_DAYS = 30
_STAMP = "%Y-%m-%d_%H-%M-%S_%f"
_PATTERN = f"????-??-??_??-??-??_??????{file.SUFFIX}"


@dataclass(frozen=True)
class Backup:
    name: str
    made: datetime


class Backups:
    def __init__(self, campaign: Path) -> None:
        self._campaign = campaign
        self._folder = file.backups_folder(campaign)
        self._making = threading.Lock()

    def all(self) -> list[Backup]:
        """Newest first."""
        paths = sorted(self._folder.glob(_PATTERN), reverse=True)
        return [Backup(path.name, datetime.strptime(path.stem, _STAMP)) for path in paths]

    def path(self, name: str) -> Path:
        if name not in (backup.name for backup in self.all()):
            raise Unknown("There is no such backup. It may have been replaced by a newer one.")
        return self._folder / name

    def roll(self) -> None:
        """Back up if the campaign has changed since the last time, and thin out the old ones."""
        try:
            latest = self.all()
            if not latest or self._campaign.stat().st_mtime > latest[0].made.timestamp():
                self.make()
                self._prune()
        except OSError as error:
            raise FileTrouble(f"No backup could be made in {self._folder}: {error}.") from None

    def make(self) -> Backup:
        """Safe from any thread. A copy gets its name only once it is whole."""
        with self._making:
            made = datetime.now()
            backup = Backup(made.strftime(_STAMP) + file.SUFFIX, made)
            partial = self._folder / "partial"
            try:
                self._folder.mkdir(mode=0o700, exist_ok=True)
                partial.unlink(missing_ok=True)
                with (
                    closing(file.connect(self._campaign)) as source,
                    closing(sqlite3.connect(partial)) as copy,
                ):
                    source.backup(copy)
                partial.replace(self._folder / backup.name)
            except (OSError, sqlite3.Error) as error:
                partial.unlink(missing_ok=True)
                raise FileTrouble(f"No backup could be made in {self._folder}: {error}.") from None
            return backup

    def _prune(self) -> None:
        """Keep the latest few, and the last of each of the latest days of play."""
        backups = self.all()
        last_of_day = {backup.made.date(): backup for backup in reversed(backups)}
        keep = backups[:KEEP_LATEST] + list(last_of_day.values())[-KEEP_DAYS:]
        for backup in set(backups).difference(keep):
            (self._folder / backup.name).unlink(missing_ok=True)

    def restore(self, name: str, into: file.CampaignFile) -> None:
        """Bring back the story in one transaction. Seats stay, so no revoked key works again.

        Chat stays too, and what was said since the backup follows its last line.
        """
        path = self.path(name)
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
