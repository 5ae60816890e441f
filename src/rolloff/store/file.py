"""Making, opening and writing the one SQLite file that is a campaign."""

import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from importlib import resources
from pathlib import Path

from rolloff.errors import FileTrouble

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"Roll")
SUFFIX = ".rolloff"
BACKUPS = ".backups"
SIGNATURE = b"SQLite format 3\0"
_BACKUP_NAMES = f"????-??-??_??-??-??_??????{SUFFIX}"
_FOREIGN, _DAMAGED = "is not a Rolloff campaign", "is damaged, or was cut off in copying"
UNREADABLE = (
    "The campaign’s file is damaged, or its drive has gone. "
    "Stop Rolloff, and open the campaign again, or its newest backup."
)
_REPLACED = (
    "The campaign’s file was moved, replaced or changed by another program, so nothing was saved. "
    "Stop Rolloff, and open the campaign again."
)


def backups_folder(path: Path) -> Path:
    return path.with_name(path.name + BACKUPS)


def backups_of(path: Path) -> list[Path]:
    """Newest first."""
    return sorted(backups_folder(path).glob(_BACKUP_NAMES), reverse=True)


def connect(path: Path) -> sqlite3.Connection:
    """Open a campaign that this version can read, or say why not. Anything else is left alone."""
    if not path.is_file():
        raise FileTrouble(f"There is no campaign at {path}. Make one with `rolloff new`.")
    try:
        db = _database(path)
        try:
            _check(db, path)
            # SQLite notices missing pages, but fills out half of one with zeros.
            if _pragma(db, "page_count") * _pragma(db, "page_size") > path.stat().st_size:
                raise _unusable(path, _DAMAGED)
        except BaseException:
            db.close()
            raise
    except sqlite3.Error as error:
        raise unreadable(path, error) from None
    return db


def in_memory(data: bytes, name: str) -> sqlite3.Connection:
    """A campaign that was sent, to read from."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    try:
        db.deserialize(data)
        _check(db, Path(name))
        if db.execute("SELECT 1 FROM sqlite_schema WHERE type = 'view'").fetchone():
            raise FileTrouble(f"{name} {_FOREIGN}.")
    except BaseException:
        db.close()
        raise
    return db


def unreadable(path: Path, error: Exception) -> FileTrouble:
    faults: dict[object, str] = {
        sqlite3.SQLITE_NOTADB: _FOREIGN,
        sqlite3.SQLITE_CORRUPT: _DAMAGED,
    }
    code = getattr(error, "sqlite_errorcode", None)
    return _unusable(path, faults.get(code, f"cannot be read: {error}"))


def _unusable(path: Path, fault: str) -> FileTrouble:
    backups = backups_of(path)
    advice = f" To go on, open its newest backup: {backups[0]}" if backups else ""
    return FileTrouble(f"{path} {fault}.{advice}")


def _database(path: Path) -> sqlite3.Connection:
    uri = f"{path.resolve().as_uri()}?mode=rw"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


def _check(db: sqlite3.Connection, path: Path) -> None:
    if _pragma(db, "application_id") != APPLICATION_ID:
        raise _unusable(path, _FOREIGN)
    format = _pragma(db, "user_version")
    if format > FORMAT:
        raise FileTrouble(
            f"{path} was saved by a newer Rolloff (format {format}; this one reads {FORMAT}). "
            "Update Rolloff to open it."
        )


def peek(path: Path) -> dict[str, str]:
    """A campaign's settings, read without becoming its writer."""
    with closing(connect(path)) as db:
        try:
            return dict(db.execute("SELECT key, value FROM meta"))
        except sqlite3.Error as error:
            raise unreadable(path, error) from None


class CampaignFile:
    """A campaign, open for its one writer."""

    def __init__(self, path: Path) -> None:
        self.meta = peek(path)
        self.path = path.resolve()
        self._lock = _lock(self.path)
        self.db = connect(path)
        # A rollback journal, not WAL: between writes, the file alone is the whole campaign.
        self.db.execute("PRAGMA journal_mode = TRUNCATE")
        self.db.execute("PRAGMA synchronous = FULL")
        self.db.execute("PRAGMA fullfsync = ON")
        self._as_read = _pragma(self.db, "data_version")  # Moves only when others write.

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it is on disk when this returns, or none of it is."""
        try:
            self.db.execute("BEGIN IMMEDIATE")
            try:
                if _pragma(self.db, "data_version") != self._as_read:
                    raise FileTrouble(_REPLACED)
                yield
                self.db.execute("COMMIT")
            finally:
                self.db.rollback()
        except sqlite3.Error as error:
            raise self._unsaved(error) from error

    def _unsaved(self, error: sqlite3.Error) -> FileTrouble:
        match getattr(error, "sqlite_errorcode", None):
            case sqlite3.SQLITE_READONLY_DBMOVED:
                return FileTrouble(_REPLACED)
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                return FileTrouble(UNREADABLE)
        return FileTrouble(
            f"The campaign could not be saved ({error}), so nothing was changed. "
            "Check that its drive is connected, has room, and may be written to."
        )

    def close(self) -> None:
        with suppress(sqlite3.Error):
            self.db.execute("PRAGMA journal_mode = DELETE")  # Clears away the empty journal.
        self.db.close()
        self._lock.close()


@contextmanager
def create(path: Path, meta: Mapping[str, str]) -> Iterator[sqlite3.Connection]:
    """A new campaign, to be filled inside the block. If that fails, no file is left."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        reason = "it already exists" if path.exists() else error.strerror
        raise FileTrouble(f"Cannot make {path}: {reason}.") from None
    schema = resources.files(__package__).joinpath("schema.sql").read_text("utf-8")
    try:
        with closing(_database(path)) as db:
            db.executescript(
                f"BEGIN; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {FORMAT}; {schema}"
            )
            db.executemany("INSERT INTO meta VALUES (?, ?)", meta.items())
            yield db
            db.execute("COMMIT")
    except BaseException as error:
        path.unlink()
        if isinstance(error, sqlite3.Error):
            raise FileTrouble(f"Cannot make {path}: {error}.") from None
        raise


def _lock(path: Path) -> sqlite3.Connection:
    """SQLite's own lock on an empty side file: portable, and let go when the process dies."""
    if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        raise FileTrouble(f"{path} or its folder is read-only. Copy it to where it can be saved.")
    try:
        backups_folder(path).mkdir(mode=0o700, exist_ok=True)
        lock = sqlite3.connect(backups_folder(path) / "lock", timeout=0, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise FileTrouble(f"Cannot write beside {path} ({error}). Copy it elsewhere.") from None
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise FileTrouble(
            f"{path} is already being served by another Rolloff. Use that table, or stop it first."
        ) from None
    return lock
