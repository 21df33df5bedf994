"""A running node: the application, listening."""

import asyncio
import threading
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

import grpc
from attrs import field, frozen

from fleetlog.engine import Code, Reason
from fleetlog.files import places
from fleetlog.service.api import all_routes
from fleetlog.service.api.calls import Gate
from fleetlog.service.app import Application
from fleetlog.service.grpc_adapter import GrpcAdapter
from fleetlog.service.metrics import Metrics
from fleetlog.service.node import Node
from fleetlog.service.settings import Settings
from fleetlog.store import StoreError, open_store

__all__ = ["Server", "running", "serving"]

_GRACE_SECONDS = 3
_PULSE_SECONDS = 1

_PORT_TAKEN = Reason(
    "Cannot listen on {address}: the port is in use, or the address is not this machine's.",
    "Не удаётся слушать {address}: порт занят, либо адрес не принадлежит этой машине.",
    code=Code.CONFLICT,
)


@frozen
class Server:
    """Where a node listens, and how to get in."""

    app: Application
    settings: Settings
    grpc_port: int
    admin_token: str = field(repr=False)

    @property
    def address(self) -> str:
        """What a client on this machine connects to."""
        host = self.settings.bind_host
        return _address({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), self.grpc_port)


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[Server]:
    """Serves until the block ends. Then it ends the watches, and lets the other calls finish."""
    settings.check()
    tls = settings.tls()
    async with AsyncExitStack() as stack:
        node = Node(open_store(settings.data, settings.store), settings.rulesets, settings.limits)
        stack.callback(node.close)
        admin_token = settings.resolve_admin_token()
        app = Application(node, admin_token, settings.heartbeat)
        stack.push_async_callback(app.close)

        metrics = Metrics(app)
        adapter = GrpcAdapter(Gate(app, metrics), all_routes(app), settings.limits)
        port = _listen(adapter.server, _address(settings.bind_host, settings.grpc_port), tls)
        await adapter.report(healthy=True)
        await adapter.server.start()
        stack.push_async_callback(adapter.server.stop, _GRACE_SECONDS)
        stack.callback(app.watches.stop)
        app.start_chore(_take_pulse(app, adapter, metrics))

        if settings.admin_token is None:
            places.announce(port, settings.admin_token_file)
            stack.callback(places.withdraw, port)
        yield Server(app, settings, port, admin_token)


@contextmanager
def running(settings: Settings) -> Iterator[Server]:
    """`serving` on a thread of its own, for programs that are not asynchronous."""
    started: Future[Server] = Future()
    stop: Future[None] = Future()

    async def serve() -> None:
        try:
            async with serving(settings) as server:
                started.set_result(server)
                await asyncio.wrap_future(stop)
        except Exception as fault:
            if started.done():
                raise
            started.set_exception(fault)

    thread = threading.Thread(target=lambda: asyncio.run(serve()), name="fleetlog")
    thread.start()
    try:
        yield started.result()
    finally:
        stop.set_result(None)
        thread.join()


def _address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _listen(server: grpc.aio.Server, address: str, tls: tuple[bytes, bytes] | None) -> int:
    try:
        if tls is None:
            return server.add_insecure_port(address)
        return server.add_secure_port(address, grpc.ssl_server_credentials([tls]))
    except RuntimeError:
        raise _PORT_TAKEN(address=address) from None


async def _take_pulse(app: Application, adapter: GrpcAdapter, metrics: Metrics) -> None:
    """Keeps the health checks true to the store."""
    reported = None
    while True:
        try:
            await app.node.aside(app.node.store.ping)
            healthy = not app.watches.stopping
        except StoreError:
            healthy = False
        if healthy != reported:
            metrics.store_up.set(reported := healthy)
            await adapter.report(healthy)
        await asyncio.sleep(_PULSE_SECONDS)
