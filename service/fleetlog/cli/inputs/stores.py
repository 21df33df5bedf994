"""How a command names a store, and opens it with no server."""

import functools
from pathlib import Path
from typing import Any

import click
from attrs import field, frozen

from fleetlog.cli.inputs.options import FILE, Command
from fleetlog.engine import Code, Reason, Refusal
from fleetlog.files.places import default_data
from fleetlog.service import Settings
from fleetlog.store import Store, open_store
from fleetlog.store.opening import sqlite_path

__all__ = ["StorePlace", "store_options"]

_STOP_THE_SERVER = Reason(
    "A server is using {path}. On SQLite this command needs it stopped: stop it, and try again.",
    "{path} использует сервер. На SQLite эта команда работает только без него:"
    " остановите сервер и повторите.",
    code=Code.CONFLICT,
    id="cli.stop_the_server",
)


@frozen
class StorePlace:
    """What --data and --store say."""

    data: Path
    url: str | None = field(default=None, repr=False)

    def to_read(self) -> Store:
        """A store that exists. It may be live, or a backup."""
        return open_store(self.data, self.url, read_only=True)

    def to_write(self, *, make: bool) -> Store:
        """A store that, on SQLite, no server is using. With `make` it need not exist yet."""
        if not make:
            self.to_read().close()
        elif not self.url:
            Settings(data=self.data).check()
        try:
            return open_store(self.data, self.url)
        except Refusal as refusal:
            if refusal.code is Code.CONFLICT:
                raise _STOP_THE_SERVER(path=sqlite_path(self.data, self.url)) from None
            raise


def store_options(command: Command) -> Command:
    """Gives a command --data and --store, as its `place`."""

    @click.option(
        "--data",
        type=FILE,
        metavar="DIR",
        envvar="FLEETLOG_DATA",
        show_envvar=True,
        help="The server's data folder.",
    )
    @click.option(
        "--store",
        metavar="URL",
        envvar="FLEETLOG_STORE",
        show_envvar=True,
        help="A postgresql:// URL or a SQLite file, in place of the data folder's store.",
    )
    @functools.wraps(command)
    def run(data: Path | None, store: str | None, **arguments: Any) -> None:
        command(place=StorePlace(data or default_data(), store), **arguments)

    return run
