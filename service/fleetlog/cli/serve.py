"""`fleetlog serve`."""

import asyncio
import os
import signal
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from fleetlog.cli.options import FILE, Command, limit_option, speaks
from fleetlog.cli.terminal import Terminal
from fleetlog.engine import Text
from fleetlog.files.places import GRPC_PORT, default_data
from fleetlog.service import Server, Settings, serving
from fleetlog.service.logs import start_logging

__all__ = ["serve"]

_PORT = click.IntRange(0, 65535)

_SERVING = Text("Fleetlog is serving gRPC on {address}", "Fleetlog принимает gRPC на {address}")
_DATA = Text("Data folder: {path}", "Папка данных: {path}")
_ADMIN = Text("Admin token: in {path}", "Токен администратора: в {path}")
_KEY = Text("Key fingerprint: {key}", "Отпечаток ключа: {key}")
_UNENCRYPTED = Text(
    "Warning: there is no TLS, so tokens travel unencrypted on this network.",
    "Внимание: TLS нет, поэтому токены идут по этой сети без шифрования.",
)
_STOPPED = Text("Stopped.", "Остановлено.")


def _setting(flag: str, **details: Any) -> Callable[[Command], Command]:
    """A flag that an environment variable can give too: --grpc-port is FLEETLOG_GRPC_PORT."""
    variable = "FLEETLOG_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=variable, show_envvar=True, **details)


@click.command()
@_setting("--data", type=FILE, metavar="DIR", help="The folder for the store and the admin token.")
@_setting("--store", metavar="URL", help="A postgresql:// URL, in place of SQLite.")
@_setting("--host", help="The address to listen on. The default is loopback.")
@_setting(
    "--grpc-port", type=_PORT, default=GRPC_PORT, show_default=True, help="0 picks a free one."
)
@_setting("--lan", is_flag=True, help="Serve the local network, even without TLS.")
@_setting("--tls-cert", type=FILE, help="A PEM certificate chain, which turns TLS on.")
@_setting("--tls-key", type=FILE, help="The certificate's PEM key.")
@_setting("--log-json", is_flag=True, help="Log one JSON object to a line.")
@limit_option
@speaks(json=False)
def serve(out: Terminal, data: Path | None, log_json: bool, **settings: Any) -> None:
    """Run the service, until Ctrl+C.

    FLEETLOG_ADMIN_TOKEN sets the admin token. Without it the first start makes one, and your
    commands on this machine find it.
    """
    start_logging(as_json=log_json)
    admin_token = os.environ.get("FLEETLOG_ADMIN_TOKEN") or None
    asyncio.run(
        _serve(out, Settings(data=data or default_data(), admin_token=admin_token, **settings))
    )
    out.say(_STOPPED)


async def _serve(out: Terminal, settings: Settings) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no loop.add_signal_handler.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with serving(settings) as server:
        _greet(out, server)
        await stop.wait()


def _greet(out: Terminal, server: Server) -> None:
    settings = server.settings
    out.say(_SERVING.fill(address=server.address), bold=True)
    out.say(_DATA.fill(path=settings.data))
    if settings.admin_token is None:
        out.say(_ADMIN.fill(path=settings.admin_token_file))
    out.say(_KEY.fill(key=server.app.signer.key_id))
    if settings.lan and settings.tls_cert is None:
        out.say(_UNENCRYPTED, fg="yellow")
