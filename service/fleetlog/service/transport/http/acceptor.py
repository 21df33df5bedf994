"""Takes new connections, and hands them to uvicorn.

asyncio's own loop for this will not do. On Windows it closes the port for good after one failed
accept, and elsewhere it lets connections take the last open file.
"""

import asyncio
import logging
import socket
from collections import deque
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import uvicorn

from fleetlog.service.transport.open_files import OpenFiles

__all__ = ["NO_ROOM", "Acceptor"]

log = logging.getLogger(__name__)

NO_ROOM = "no_room"
"""Is in the ASGI state of a connection that was taken only to be told so."""

_RETRY_SECONDS = 0.05
_REFUSALS_AT_ONCE = 8
_REFUSAL_GAP_SECONDS = 0.02
_REFUSAL_SECONDS = 5


class Acceptor:
    """Accepts for a uvicorn server that has no sockets of its own."""

    def __init__(self, server: uvicorn.Server, files: OpenFiles) -> None:
        self._server = server
        self._files = files
        self._tasks: set[asyncio.Task[object]] = set()
        self._refusals: deque[asyncio.Task[object]] = deque()

    async def run(self, listener: socket.socket) -> None:
        """Accepts until it is cancelled."""
        listener.setblocking(False)
        try:
            while True:
                connection = await self._accept(listener)
                if self._files.are_spent(connection.fileno()):
                    self._refusals.append(self._start(self._refuse(connection)))
                else:
                    self._start(self._hand_over(connection))
                if self._files.are_scarce(connection.fileno()):
                    await self._make_room()
        finally:
            # A task that is cancelled before its first step would leave its socket open.
            await asyncio.sleep(0)
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _accept(self, listener: socket.socket) -> socket.socket:
        logged = False
        while True:
            try:
                connection, _ = await asyncio.get_running_loop().sock_accept(listener)
            except OSError as fault:
                if not logged:
                    log.warning("could not accept a connection, and still listening: %s", fault)
                logged = True
                self._close_idle()
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                return connection

    def _start(self, work: Coroutine[None, None, object]) -> asyncio.Task[object]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _hand_over(self, connection: socket.socket, *marks: str) -> asyncio.Transport | None:
        """The transport, unless the caller has gone or its TLS handshake fails."""
        config, loop = self._server.config, asyncio.get_running_loop()
        protocol: Any = config.http_protocol_class
        state = dict.fromkeys(marks, True)
        with suppress(OSError):
            transport, _ = await loop.connect_accepted_socket(
                lambda: protocol(config, self._server.server_state, state),
                connection,
                ssl=config.ssl,
            )
            return transport
        connection.close()
        return None

    async def _refuse(self, connection: socket.socket) -> None:
        if transport := await self._hand_over(connection, NO_ROOM):
            try:
                await asyncio.sleep(_REFUSAL_SECONDS)
            finally:
                transport.abort()

    async def _make_room(self) -> None:
        self._close_idle()
        if len(self._refusals) > _REFUSALS_AT_ONCE:
            await asyncio.sleep(_REFUSAL_GAP_SECONDS)
            self._refusals.popleft().cancel()
        # Sockets close on the loop's next turn.
        await asyncio.sleep(0)

    def _close_idle(self) -> None:
        """A browser keeps up to six connections in case, and opens another when it needs one."""
        for connection in list(self._server.server_state.connections):
            exchange = getattr(connection, "cycle", None)
            if exchange is not None and exchange.response_complete:
                connection.shutdown()
