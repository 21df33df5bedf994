"""`fleetlog token` and `fleetlog keys`."""

from datetime import datetime

import click

from fleetlog.cli.inputs.expiry import expires_option
from fleetlog.cli.inputs.options import speaks
from fleetlog.cli.inputs.remote import ID, Remote, message_json, server_options
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Role, Text
from fleetlog.v1 import game_pb2

__all__ = ["keys", "token"]

_ISSUED = Text(
    "Shown this once. To revoke it: fleetlog token revoke {id}",
    "Показывается один раз. Чтобы отозвать: fleetlog token revoke {id}",
)
_TOKENS_HEAD = (
    Text("Id", "Идентификатор"),
    Text("Role", "Роль"),
    Text("Seat", "Сторона"),
    Text("Name", "Имя"),
    Text("Issued", "Выдан"),
    Text("Expires", "Истекает"),
    Text("Revoked", "Отозван"),
)
_KEYS_HEAD = (
    Text("Fingerprint", "Отпечаток"),
    Text("Public key", "Открытый ключ"),
    Text("Retired", "Выведен"),
)


@click.group()
def token() -> None:
    """Issue, list and revoke tokens."""


@token.command()
@click.argument("role", type=click.Choice([role.value for role in Role if role is not Role.ADMIN]))
@click.option("--game", type=ID, metavar="ID", help="The game or tournament that it opens.")
@click.option("--seat", type=ID, help="A seat's name, or a player's id.")
@click.option("--name", type=ID, default="", help="Who will hold it.")
@expires_option
@server_options()
@speaks()
def issue(
    out: Terminal,
    remote: Remote,
    role: str,
    game: str | None,
    seat: str | None,
    name: str,
    expires: datetime | None,
) -> None:
    """Print a new token. Without --game, a judge's or spectator's opens every game."""
    with remote.connect(out) as client:
        issued = client.issue_token(role, game=game, seat=seat, name=name, expires=expires)
    if out.as_json:
        out.json(message_json(issued))
    else:
        out.say(issued.token)
        out.say(_ISSUED.fill(id=issued.credential.id), err=True, dim=True)


@token.command("list")
@click.option("--game", type=ID, metavar="ID", help="The game or tournament whose tokens to list.")
@server_options()
@speaks()
def list_tokens(out: Terminal, remote: Remote, game: str | None) -> None:
    """Show who issued and revoked which tokens."""
    with remote.connect(out) as client:
        _show(out, list(client.tokens(game)))


@token.command()
@click.argument("credential", metavar="ID", type=ID)
@server_options()
@speaks()
def revoke(out: Terminal, remote: Remote, credential: str) -> None:
    """Revoke a token by its id, and end its watches."""
    with remote.connect(out) as client:
        _show(out, [client.revoke_token(credential)])


@token.command("erase-name")
@click.argument("credential", metavar="ID", type=ID)
@server_options()
@speaks()
def erase_name(out: Terminal, remote: Remote, credential: str) -> None:
    """Erase the name of a judge, or of any token's holder. The token goes on working."""
    with remote.connect(out) as client:
        _show(out, [client.erase_token_name(credential)])


def _show(out: Terminal, credentials: list[game_pb2.Credential]) -> None:
    if out.as_json:
        out.json({"credentials": [message_json(credential) for credential in credentials]})
    else:
        out.table(_TOKENS_HEAD, map(_row, credentials))


def _row(record: game_pb2.Credential) -> tuple[str, ...]:
    role = game_pb2.Role.Name(record.role).removeprefix("ROLE_").lower()
    issued = f"{record.issued.ToJsonString()} {record.issued_by}"
    revoked = record.revoked_by and f"{record.revoked.ToJsonString()} {record.revoked_by}"
    expires = record.expires.ToJsonString() if record.HasField("expires") else ""
    return record.id, role, record.seat, record.name, issued, expires, revoked


@click.command()
@server_options()
@speaks()
def keys(out: Terminal, remote: Remote) -> None:
    """Show the keys that sign a server's receipts, for `verify --key`."""
    with remote.connect(out) as client:
        rows = [
            (
                key.id,
                key.public_key.hex(),
                key.retired.ToJsonString() if key.retired.seconds else "",
            )
            for key in client.signing_keys()
        ]
    if out.as_json:
        found = [{"id": id_, "public_key": key, "retired": at or None} for id_, key, at in rows]
        out.json({"keys": found})
    else:
        out.table(_KEYS_HEAD, rows)
