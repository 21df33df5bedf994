"""Reaching a server from the command line."""

import functools
import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from attrs import frozen

from fleetlog.cli.inputs.options import FILE, Command
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Limits
from fleetlog.engine.base import Json
from fleetlog.files.disk import read_bytes

if TYPE_CHECKING:
    from google.protobuf.message import Message

    from fleetlog.client import Client

__all__ = ["ID", "Remote", "message_json", "server_options"]

_LOCAL = "localhost:50051"
_FIRST_ANSWER_SECONDS = 1.5


def _checked_text(value: str) -> str:
    """A shell can pass bytes that are not text, and protobuf would fail on them."""
    value.encode()
    return value


ID = click.types.FuncParamType(_checked_text)
ID.name = "text"


def _checked_address(_: click.Context, __: click.Parameter, address: str | None) -> str | None:
    if address is not None and re.match(r"https?://|:?\d*$", address):
        raise click.BadParameter(f"expected the gRPC address, as in {_LOCAL}.")
    return address


@frozen
class Remote:
    """A server's address and how to trust it."""

    address: str
    tls: bool = False
    ca: Path | None = None

    def connect(self, out: Terminal) -> "Client":
        """A client that gives up quickly on a server that was never there, and slowly after."""
        from fleetlog.client import Client

        tls = read_bytes(self.ca, Limits()) if self.ca else self.tls
        with Client(
            self.address, tls=tls, language=out.language, patience=_FIRST_ANSWER_SECONDS
        ) as probe:
            probe.signing_keys()
        return Client(self.address, self._token(), tls=tls, language=out.language)

    def _token(self) -> str | None:
        """The admin token is found only for a server on this machine."""
        from fleetlog.files.places import local_admin_token

        if token := os.environ.get("FLEETLOG_TOKEN"):
            return token.strip()
        host, _, port = self.address.rpartition(":")
        if host not in ("localhost", "127.0.0.1", "[::1]") or not port.isdecimal():
            return None
        return local_admin_token(int(port[:6])) or os.environ.get("FLEETLOG_ADMIN_TOKEN")


def server_options(*, optional: bool = False) -> Callable[[Command], Command]:
    """Gives a command `--server`, `--tls` and `--ca`, as its `remote`.

    If it is `optional`, the command works offline, and only the flag itself sends it to a server.
    """

    def decorate(command: Command) -> Command:
        @click.option(
            "--server",
            metavar="HOST:PORT",
            type=ID,
            default=None if optional else _LOCAL,
            envvar=None if optional else "FLEETLOG_SERVER",
            show_default=True,
            callback=_checked_address,
            help="The server. FLEETLOG_TOKEN is the token to send it.",
        )
        @click.option("--tls", is_flag=True, envvar="FLEETLOG_TLS", help="Connect with TLS.")
        @click.option("--ca", type=FILE, envvar="FLEETLOG_CA", help="Use TLS, trusting this PEM.")
        @functools.wraps(command)
        def run(server: str | None, tls: bool, ca: Path | None, **arguments: Any) -> None:
            command(remote=None if server is None else Remote(server, tls, ca), **arguments)

        return run

    return decorate


def message_json(message: "Message") -> Json:
    """A reply for `--json`: every field, with any JSON text in it parsed."""
    from google.protobuf.json_format import MessageToDict

    def parsed(value: Any) -> Any:
        if isinstance(value, list):
            return [parsed(item) for item in value]
        if not isinstance(value, dict):
            return value
        fields = {key: parsed(item) for key, item in value.items()}
        if not (isinstance(text := fields.get("json"), str) and text.startswith("{")):
            return fields
        return json.loads(text) if len(fields) == 1 else fields | {"json": json.loads(text)}

    fields: Json = parsed(
        MessageToDict(
            message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True
        )
    )
    return fields
