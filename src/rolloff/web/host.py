"""The running program: at most one open campaign, and those who are watching it."""

import asyncio
from pathlib import Path

from rolloff.engine.audience import GM
from rolloff.errors import FileTrouble, Unknown
from rolloff.files.parcel import Parcel
from rolloff.games.catalog import GAMES
from rolloff.store import backups
from rolloff.store.logbook import Row
from rolloff.table.library import Library
from rolloff.table.log import Viewer
from rolloff.table.seats import new_token
from rolloff.table.table import Table
from rolloff.web.network import Network
from rolloff.web.watcher import Watcher


class Host:
    def __init__(self, library: Library, network: Network) -> None:
        self.library = library
        self.network = network
        self.key = new_token()  # Opens the start page until a campaign is open.
        self.table: Table | None = None
        self.watchers: list[Watcher] = []
        self.backup_trouble = ""
        self.uploads: dict[str, tuple[str, Parcel]] = {}  # The latest of each seat, with its id.
        self.reading = asyncio.Lock()  # One file at a time, since a picture can take a gigabyte.

    @property
    def link(self) -> str:
        token = self.table.key if self.table else self.key
        return f"{self.network.origin}/enter/{token}"

    def open(self, path: Path) -> Table:
        """If the new campaign will not open, the old one stays."""
        if self.table and self.table.file.path == path.resolve():
            return self.table
        table = Table(backups.to_play(path), GAMES)
        self.close()
        self.table, table.on_change = table, self.changed
        self.library.remember(table.file.path)
        self.changed()
        return table

    def close(self) -> None:
        if self.table:
            self.back_up(self.table)
            self.table.close()
            self.table = None
        self.uploads.clear()

    def upload(self, seat: str, id: str) -> Parcel:
        if seat not in self.uploads or self.uploads[seat][0] != id:
            raise Unknown("That file is no longer waiting to be brought in. Choose it again.")
        return self.uploads[seat][1]

    def back_up(self, table: Table) -> None:
        """Play goes on if it fails, and the GM is told."""
        try:
            table.backups.roll()
            self.backup_trouble = ""
        except FileTrouble as trouble:
            self.backup_trouble = str(trouble)

    def changed(self) -> None:
        """The GM's screens are drawn first, since the table waits on the GM."""
        for watcher in sorted(self.watchers, key=lambda each: each.viewer != Viewer(GM)):
            watcher.wake()

    def announce(self, deed: str, rows: list[Row]) -> None:
        for watcher in self.watchers:
            watcher.announce(deed, rows)
