"""Runs uvicorn on the node's own event loop."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

import uvicorn

from fleetlog.service.node.settings import Settings
from fleetlog.service.transport.http.acceptor import Acceptor
from fleetlog.service.transport.http.asgi import App
from fleetlog.service.transport.open_files import OpenFiles

__all__ = ["answering"]


class _EmbeddedServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals belong to the program that this runs in."""
        yield


@asynccontextmanager
async def answering(
    site: App, listener: socket.socket, settings: Settings, files: OpenFiles, grace_seconds: int
) -> AsyncIterator[None]:
    """Serves until the block ends, and then gives the calls under way a little time."""
    config = uvicorn.Config(
        site,
        interface="asgi3",
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        workers=1,
        # Longer than a proxy's usual minute, so that we never close what it is about to use.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=grace_seconds,
        ssl_certfile=settings.tls_cert,
        ssl_keyfile=settings.tls_key and str(settings.tls_key),
    )
    config.load()
    server = _EmbeddedServer(config)
    serving = asyncio.create_task(server.serve(sockets=[]))
    accepting = asyncio.create_task(Acceptor(server, files).run(listener))
    try:
        yield
    finally:
        accepting.cancel()
        with suppress(asyncio.CancelledError):
            await accepting
        listener.close()
        server.should_exit = True
        await serving
        # uvicorn leaves these open, since it expects the process to end.
        for connection in list(server.server_state.connections):
            connection.transport.abort()
        await asyncio.gather(*server.server_state.tasks, return_exceptions=True)
