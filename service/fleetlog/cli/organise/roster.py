"""`fleetlog roster`."""

from pathlib import Path

import click

from fleetlog.cli.inputs.options import FILE, limit_option, speaks
from fleetlog.cli.inputs.remote import ID
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.tournament_story import CLUB, PLAYER
from fleetlog.engine import Limits, Text
from fleetlog.files.disk import read_bytes
from fleetlog.sheets import read_roster

__all__ = ["encoding_option", "roster"]

_HEAD = (Text("Row", "Строка"), PLAYER, CLUB)
_FOUND = Text("{n:player|players} ({source}).", "{n:игрок|игрока|игроков} ({source}).")

encoding_option = click.option(
    "--encoding", type=ID, metavar="NAME", help="The file's encoding, if the names look wrong."
)


@click.command()
@click.argument("path", metavar="FILE", type=FILE)
@encoding_option
@limit_option
@speaks()
def roster(out: Terminal, path: Path, encoding: str | None, limits: Limits) -> None:
    """Read a player list (CSV, TSV or xlsx), and change nothing."""
    found = read_roster(read_bytes(path, limits), encoding, limits)
    if out.as_json:
        out.json(
            {
                "players": [{"name": each.name, "club": each.club} for each in found.players],
                "rows": [each.row for each in found.players],
                "encoding": found.encoding,
                "sheet": found.sheet,
            }
        )
    else:
        out.table(_HEAD, ((str(each.row), each.name, each.club or "") for each in found.players))
        out.heading(_FOUND.fill(n=len(found.players), source=found.encoding or found.sheet))
