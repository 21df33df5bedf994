"""A running node: the application, listening."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial

from attrs import field, frozen
from prometheus_client import make_asgi_app

from fleetlog.files import places
from fleetlog.service.api import all_routes
from fleetlog.service.api.backups import backup_routes
from fleetlog.service.api.bots import share_routes
from fleetlog.service.api.dispatcher import Dispatcher
from fleetlog.service.app import Application
from fleetlog.service.demo.showcase import Showcase, add_showcase
from fleetlog.service.demo.visitors import dismiss_visitors
from fleetlog.service.node import Node
from fleetlog.service.node.addresses import WebAddress, host_and_port, own_host, web_address
from fleetlog.service.node.settings import Settings
from fleetlog.service.ops.health import Health
from fleetlog.service.ops.metrics import Metrics
from fleetlog.service.transport.grpc_adapter import GrpcAdapter
from fleetlog.service.transport.http.connect_adapter import ConnectAdapter
from fleetlog.service.transport.http.listener import answering
from fleetlog.service.transport.http.origins import Origins
from fleetlog.service.transport.http.seats import SeatCookies
from fleetlog.service.transport.http.site import Site
from fleetlog.service.transport.open_files import OpenFiles
from fleetlog.service.transport.peers import Proxies
from fleetlog.service.transport.ports import open_grpc_port, open_http_port
from fleetlog.service.upkeep.schedule import BackupSchedule
from fleetlog.service.upkeep.standings import fill_in_standings
from fleetlog.service.upkeep.startup import open_to_serve

__all__ = ["Server", "running", "serving"]

log = logging.getLogger(__name__)

_GRACE_SECONDS = 3


@frozen
class Server:
    """A running server, as `serving` and `running` give it, with its ports and admin token."""

    app: Application
    settings: Settings
    grpc_port: int
    http_port: int | None
    admin_token: str = field(repr=False)
    showcase: Showcase = ()
    """The links to a demo's sample games."""
    backups: BackupSchedule | None = None
    metrics_port: int | None = None

    @property
    def address(self) -> str:
        """What a client on this machine connects to."""
        return host_and_port(own_host(self.settings), self.grpc_port)

    @property
    def url(self) -> str | None:
        """What a browser on this machine opens."""
        web = self.web_address()
        return web.own if web else None

    def web_address(self) -> WebAddress | None:
        """Where the HTTP port is, if there is one."""
        return web_address(self.settings, self.http_port)


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[Server]:
    """Runs a server for the length of an `async with` block.

    When the block ends, it closes the watches and lets the other calls finish.
    """
    settings.check()
    tls = settings.tls()
    async with AsyncExitStack() as stack:
        node = Node(open_to_serve(settings), settings.rulesets, settings.limits)
        stack.callback(node.close)
        health = Health(node.store)
        stack.callback(health.close)
        admin_token = settings.resolve_admin_token()
        app = Application(node, admin_token, settings.heartbeat)
        stack.push_async_callback(app.close)

        listener = http_port = None
        if settings.http_port is not None:
            listener = stack.enter_context(open_http_port(settings.bind_host, settings.http_port))
            http_port = listener.getsockname()[1]
        if not settings.demo:
            await node.in_thread(dismiss_visitors, node.store)
        showcase = await add_showcase(app, admin_token) if settings.demo else ()

        metrics, files, proxies = Metrics(app), OpenFiles(), Proxies(settings.trusted_proxies)
        metrics_port = await stack.enter_async_context(_metrics_apart(metrics, settings, files))
        dispatcher, locate = Dispatcher(app, metrics), partial(web_address, settings, http_port)
        stack.callback(dispatcher.failed_sign_ins.sum_up)
        routes = [*all_routes(app), *share_routes(app, locate, demo=settings.demo)]
        backups = await _start_backups(app, settings, metrics)
        routes += backup_routes(backups)
        adapter = GrpcAdapter(dispatcher, routes, proxies)
        port = open_grpc_port(adapter.server, settings.bind_host, settings.grpc_port, tls)
        await _report(adapter, metrics, files, await health.is_good())
        await adapter.server.start()
        stack.push_async_callback(adapter.server.stop, _GRACE_SECONDS)
        if listener is not None:
            api = ConnectAdapter(dispatcher, routes, node)
            healthy = partial(_is_healthy, app, health, files)
            seats, shown = SeatCookies(app.tokens), metrics if metrics_port is None else None
            site = Site(node, api, seats, Origins(settings), proxies, shown, healthy)
            await stack.enter_async_context(
                answering(site, listener, settings, files, _GRACE_SECONDS)
            )
        stack.callback(app.watches.stop)
        app.start_task(_load_rulesets(node))
        app.start_task(fill_in_standings(node))
        app.start_task(health.keep_checking(partial(_report, adapter, metrics, files)))

        if settings.admin_token is None:
            places.announce(port, settings.admin_token_file)
            stack.callback(places.withdraw, port)
        else:
            # A server that was killed on this port has left the way to another token.
            places.withdraw(port)
        log.info("serving %s on ports %s (gRPC) and %s (HTTP)", node.store.place, port, http_port)
        stack.callback(log.info, "stopping")
        yield Server(app, settings, port, http_port, admin_token, showcase, backups, metrics_port)


@contextmanager
def running(settings: Settings) -> Iterator[Server]:
    """Runs a server on its own thread for the length of a `with` block. See also `serving`."""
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


@asynccontextmanager
async def _metrics_apart(
    metrics: Metrics, settings: Settings, files: OpenFiles
) -> AsyncIterator[int | None]:
    """Serves the metrics on their own port, if they have one, and gives its number."""
    if settings.metrics_port is None:
        yield None
        return
    with open_http_port(settings.metrics_host, settings.metrics_port, "--metrics-port") as listener:
        page = make_asgi_app(metrics.registry)
        async with answering(page, listener, settings, files, _GRACE_SECONDS):
            yield listener.getsockname()[1]


async def _start_backups(
    app: Application, settings: Settings, metrics: Metrics
) -> BackupSchedule | None:
    if settings.backups is None:
        return None
    schedule = await app.node.in_thread(BackupSchedule, app.node, settings, settings.backups)
    schedule.report_to(metrics.registry)
    app.node.store.on_erasure = [schedule.erase_names]
    app.start_task(schedule.keep_taking())
    return schedule


async def _load_rulesets(node: Node) -> None:
    """The operator hears of one that does not load now, and not when a player first needs it."""
    log.info("rule sets: %s", await node.in_thread(", ".join, node.rulesets))


async def _is_healthy(app: Application, health: Health, files: OpenFiles) -> bool:
    return await health.is_good() and files.have_room() and not app.watches.stopping


async def _report(adapter: GrpcAdapter, metrics: Metrics, files: OpenFiles, store_up: bool) -> None:
    metrics.store_up.set(store_up)
    await adapter.report(store_up and files.have_room())
