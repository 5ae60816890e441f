"""One open browser tab, and what it has been sent."""

import asyncio
import hashlib

from rolloff.store.logbook import Row
from rolloff.table.log import Viewer, lines_for


def digest(regions: dict[str, str]) -> str:
    return hashlib.sha256("".join(regions.values()).encode()).hexdigest()[:16]


class Watcher:
    def __init__(self, page: str, loaded: str) -> None:
        """`loaded` is the digest of a page fresh from the server, which need not be sent again."""
        self._loaded = loaded
        self.page = page
        self.viewer: Viewer | None = None
        self.stale = asyncio.Event()
        self.stale.set()
        self._sent: dict[str, str] = {}
        self._notice = ""
        self._ping: dict[str, object] = {}

    def wake(self) -> None:
        self.stale.set()

    def turn_to(self, page: str) -> None:
        self.page = page
        self.wake()

    def announce(self, deed: str, rows: list[Row]) -> None:
        """Name what was taken back, to those who had seen it."""
        lines = lines_for(self.viewer, rows) if self.viewer else ()
        if lines:
            self._notice = f"{deed}: {lines[0].text[:160]}"
            self.wake()

    def ping(self, at: tuple[int, int], by: str) -> None:
        self._ping = {"at": at, "by": by}
        self.wake()

    def news(self, regions: dict[str, str]) -> dict[str, object]:
        """Only what changed. Even an empty push would tell a player that something happened."""
        if not self._sent and self._loaded == digest(regions):
            self._sent = regions
        changed = {id: html for id, html in regions.items() if self._sent.get(id) != html}
        news = {"regions": changed, "notice": self._notice, "ping": self._ping}
        self._sent, self._notice, self._ping = regions, "", {}
        return {name: value for name, value in news.items() if value}
