"""Serves the table until it is stopped, making backups as it goes."""

import asyncio
import socket
from collections.abc import Callable

import uvicorn

from rolloff.errors import Illegal
from rolloff.web import network
from rolloff.web.app import create_app
from rolloff.web.host import Host

FIRST_BACKUP, BETWEEN_BACKUPS = 5, 600  # Seconds.


class Server(uvicorn.Server):
    def __init__(self, host: Host, listener: socket.socket, ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            create_app(host),
            loop="asyncio",
            lifespan="off",
            ws="websockets-sansio",
            ws_max_size=4096,
            ws_per_message_deflate=False,
            log_level="warning",
            access_log=False,  # Links hold tokens.
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._host, self._listener, self._ready = host, listener, ready
        host.network.listen_on = self._listen_on

    def serve_until_stopped(self) -> None:
        self.run([self._listener])

    async def main_loop(self) -> None:
        self._ready()
        backing_up = asyncio.create_task(self._back_up())
        await super().main_loop()
        backing_up.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        self._host.close()

    async def _listen_on(self, address: str) -> None:
        """Swap the listening socket. Open connections carry on."""
        old, port = self._listener.getsockname()[:2]
        for server in self.servers:
            server.close()
        try:
            self._listener = network.listen(address, port)
        except Illegal:
            self._listener = network.listen(old, port)
            raise
        finally:
            await self.startup([self._listener])

    async def _back_up(self) -> None:
        await asyncio.sleep(FIRST_BACKUP)
        while True:
            if table := self._host.table:
                await asyncio.to_thread(self._host.back_up, table)
                self._host.changed()
            await asyncio.sleep(BETWEEN_BACKUPS)
