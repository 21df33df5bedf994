"""`fleetlog export`."""

import json
from pathlib import Path

import click

from fleetlog.cli.inputs.options import FILE, speaks
from fleetlog.cli.inputs.remote import ID, Remote, server_options
from fleetlog.cli.inputs.sources import audited, downloaded
from fleetlog.cli.output.answers import entry_json
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.words import DOWNLOADING, EXPORT_SAVED
from fleetlog.client import RemoteGame
from fleetlog.engine.base import invalid
from fleetlog.files import save_receipt
from fleetlog.files.disk import saving

__all__ = ["download", "export"]

_ONE_FILE = invalid(
    "The export and the receipt need different names.",
    "Экспорту и квитанции нужны разные имена.",
    id="cli.one_file",
)


def download(out: Terminal, game: RemoteGame, path: Path) -> None:
    """Saves a game's export, whole or not at all."""
    with saving(path) as stream, out.progress(DOWNLOADING) as progress:
        game.export(stream, progress)


def _download_lines(out: Terminal, game: RemoteGame, path: Path) -> None:
    with downloaded(out, game) as source, saving(path) as stream:
        for found in audited(out, source).entries():
            stream.write(json.dumps(entry_json(found, out.language)).encode() + b"\n")


@click.command()
@click.argument("game_id", metavar="GAME", type=ID)
@click.option("--out", "path", type=FILE, required=True, help="The file to write.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["signed", "jsonl"]),
    help="JSON Lines are for other tools, and prove nothing. A .jsonl name chooses them too.",
)
@click.option("--receipt", type=FILE, help="Also save a receipt for the latest entry.")
@server_options()
@speaks()
def export(
    out: Terminal, remote: Remote, game_id: str, path: Path, form: str | None, receipt: Path | None
) -> None:
    """Download a game's signed log."""
    if receipt is not None and receipt.resolve() == path.resolve():
        raise _ONE_FILE().at("--receipt")
    as_lines = form == "jsonl" if form else path.suffix.lower() == ".jsonl"
    with remote.connect(out) as client:
        game = client.game(game_id)
        if receipt is not None:
            # Before the download, so that the export is never the older of the two.
            latest = next(game.entries(game.read().game.seq))
            save_receipt(game.receipts[latest.seq], receipt)
        (_download_lines if as_lines else download)(out, game, path)
    if out.as_json:
        out.json({"game": game_id, "out": str(path)})
    else:
        out.say(EXPORT_SAVED.fill(path=path))
