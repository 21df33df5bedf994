"""`fleetlog replay`."""

from pathlib import Path

import click

from fleetlog.catalog import RULESETS
from fleetlog.cli.inputs.options import FILE, speaks
from fleetlog.cli.output.story import game_json, show_game, tell_entry
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Export, Text
from fleetlog.engine.record import blaming
from fleetlog.files.disk import opened

__all__ = ["replay"]

_REPLAYING = Text("Replaying", "Воспроизведение")
_SHOWN = 12


@click.command()
@click.argument("path", metavar="FILE", type=FILE)
@click.option("--at", "seq", type=int, metavar="SEQ", help="The entry to stop after.")
@speaks()
def replay(out: Terminal, path: Path, seq: int | None) -> None:
    """Show the state after any entry of an export, and the entries that led to it.

    This checks the hash chain and the signature. `fleetlog verify` also checks the rules and dice.
    """
    with opened(path) as stream:
        export = Export(stream, RULESETS)
        with out.progress(_REPLAYING) as progress:
            game = export.at(seq, progress)
        with blaming(game.seq, export.rules):
            summary = game_json(game)
        if out.as_json:
            out.json(summary)
            return
        for record in export.records(max(0, game.seq + 1 - _SHOWN), game.seq + 1):
            tell_entry(out, export.rules, export.codec.decode(record.data))
        show_game(out, game)
