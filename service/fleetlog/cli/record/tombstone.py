"""`fleetlog tombstone`."""

from pathlib import Path

import click

from fleetlog.cli.inputs.options import FILE, speaks
from fleetlog.cli.inputs.remote import ID, Remote, server_options
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.tombstones import show_tombstone
from fleetlog.engine import Text
from fleetlog.files.receipts import save_tombstone, tombstone_json

__all__ = ["tombstone"]

_SAVED = Text(
    "To check it: fleetlog verify {path} --receipt RECEIPT",
    "Чтобы проверить справку: fleetlog verify {path} --receipt КВИТАНЦИЯ",
)


@click.command()
@click.argument("game", type=ID)
@click.option("--out", "path", type=FILE, help="The file to write, for `fleetlog verify`.")
@server_options()
@speaks()
def tombstone(out: Terminal, remote: Remote, game: str, path: Path | None) -> None:
    """Get the server's signed statement that it deleted a game or a tournament.

    It needs no token.
    """
    with remote.connect(out) as client:
        found = client.tombstone(game)
    if path is not None:
        save_tombstone(found, path)
    if out.as_json:
        out.json({"tombstone": tombstone_json(found)})
        return
    show_tombstone(out, found)
    if path is not None:
        out.say(_SAVED.fill(path=path), dim=True)
