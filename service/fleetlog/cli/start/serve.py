"""`fleetlog serve`."""

import asyncio
import gc
import os
import signal
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from attrs import evolve

from fleetlog.cli.inputs.options import FILE, Command, limit_option, speaks
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.start.greeting import greet
from fleetlog.engine import Text
from fleetlog.files.places import GRPC_PORT, default_data
from fleetlog.service import Settings, serving
from fleetlog.service.node.settings import BACKUP_MINUTES, BACKUPS_KEPT, HTTP_PORT
from fleetlog.service.ops.logs import start_logging
from fleetlog.service.transport.open_files import raise_limit
from fleetlog.store.opening import sqlite_path

__all__ = ["serve"]

_PORT = click.IntRange(0, 65535)

_STOPPED = Text("Stopped.", "Остановлено.")


def _setting(flag: str, *names: str, **details: Any) -> Callable[[Command], Command]:
    """A flag that an environment variable can give too: --grpc-port is FLEETLOG_GRPC_PORT."""
    variable = "FLEETLOG_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, *names, envvar=variable, show_envvar=True, **details)


@click.command()
@_setting("--data", type=FILE, metavar="DIR", help="The folder for the store and the admin token.")
@_setting("--store", metavar="URL", help="A postgresql:// URL, in place of SQLite.")
@_setting("--host", help="The address to listen on. The default is loopback.")
@_setting(
    "--grpc-port", type=_PORT, default=GRPC_PORT, show_default=True, help="0 picks a free one."
)
@_setting(
    "--http-port", type=_PORT, default=HTTP_PORT, show_default=True, help="The port for browsers."
)
@_setting(
    "--allow-origin",
    "allow_origins",
    multiple=True,
    metavar="URL",
    help="Let another site's pages call the API. May be repeated.",
)
@_setting("--public-url", metavar="URL", help="The address that people use, behind a proxy.")
@_setting(
    "--trusted-proxy",
    "trusted_proxies",
    multiple=True,
    metavar="ADDRESS",
    help="Believe this proxy's X-Forwarded-For. An IP address or a network. May be repeated.",
)
@_setting("--metrics-port", type=_PORT, help="Serve /metrics here, and not on the browsers' port.")
@_setting("--metrics-host", default="127.0.0.1", show_default=True, help="That port's address.")
@_setting("--demo", is_flag=True, help="Add sample games, and print links to them.")
@_setting("--lan", is_flag=True, help="Serve the local network, even without TLS.")
@_setting("--tls-cert", type=FILE, help="A PEM certificate chain, which turns TLS on.")
@_setting("--tls-key", type=FILE, help="The certificate's PEM key.")
@_setting(
    "--backups",
    type=FILE,
    metavar="DIR",
    help="The folder for scheduled backups, best on a USB stick. With SQLite the default is"
    " backups, in the data folder.",
)
@_setting("--no-backups", is_flag=True, help="Take no scheduled backups.")
@_setting(
    "--backup-minutes",
    type=click.IntRange(1, 10_080),
    default=BACKUP_MINUTES,
    show_default=True,
    help="The time between backups.",
)
@_setting(
    "--backups-kept",
    type=click.IntRange(1, 1000),
    default=BACKUPS_KEPT,
    show_default=True,
    help="How many to keep.",
)
@_setting("--log-json", is_flag=True, help="Log one JSON object to a line.")
@limit_option
@speaks(json=False)
def serve(out: Terminal, data: Path | None, log_json: bool, no_backups: bool, **flags: Any) -> None:
    """Run the service, until Ctrl+C.

    FLEETLOG_ADMIN_TOKEN sets the admin token. Without it the first start makes one, and your
    commands on this machine find it.
    """
    start_logging(as_json=log_json)
    raise_limit()
    admin_token = os.environ.get("FLEETLOG_ADMIN_TOKEN") or None
    settings = Settings(data=data or default_data(), admin_token=admin_token, **flags)
    asyncio.run(_serve(out, evolve(settings, backups=None if no_backups else _backups(settings))))
    out.say(_STOPPED)


def _backups(settings: Settings) -> Path | None:
    """A PostgreSQL store's secrets are not put on every node's disk unasked."""
    if settings.backups is None and sqlite_path(settings.data, settings.store):
        return settings.default_backups
    return settings.backups


async def _serve(out: Terminal, settings: Settings) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no loop.add_signal_handler.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with serving(settings) as server:
        # A full collection would stall every game while it walked through the loaded modules.
        gc.freeze()
        greet(out, server)
        await stop.wait()
