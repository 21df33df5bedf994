"""`fleetlog tournament archive`."""

from pathlib import Path
from typing import IO

import click
from click.core import ParameterSource

from fleetlog.catalog import RULESETS
from fleetlog.cli.inputs.options import FILE, speaks
from fleetlog.cli.inputs.remote import Remote, server_options
from fleetlog.cli.inputs.stores import StorePlace, store_options
from fleetlog.cli.organise.tournament.options import chosen, only_one, saved, tournament_option
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.words import DOWNLOADING
from fleetlog.files.disk import saving
from fleetlog.service.node.keys import present_signer
from fleetlog.service.tournaments.archive import archive_stored
from fleetlog.service.upkeep.backups import check_unused
from fleetlog.store import GameQuery
from fleetlog.tournament import RULES

__all__ = ["archive"]


@click.command()
@click.option("--out", "path", type=FILE, required=True, help="The zip file to write.")
@click.option("--offline", is_flag=True, help="Read the store, as --data and --store also do.")
@tournament_option
@store_options
@server_options()
@speaks()
def archive(
    out: Terminal,
    remote: Remote,
    place: StorePlace,
    tournament: str | None,
    path: Path,
    offline: bool,
) -> None:
    """Save the whole tournament, for `fleetlog verify`. It needs no server with --offline."""
    sources = map(click.get_current_context().get_parameter_source, ("data", "store"))
    if offline or ParameterSource.COMMANDLINE in sources:
        # A slip of the hand here could replace the store itself.
        check_unused(path)
        with saving(path) as stream:
            _from_store(place, tournament, stream)
    else:
        with (
            remote.connect(out) as client,
            saving(path) as stream,
            out.progress(DOWNLOADING) as progress,
        ):
            chosen(client, tournament).export("archive", stream, progress=progress)
    saved(out, path)


def _from_store(place: StorePlace, tournament: str | None, into: IO[bytes]) -> None:
    with place.to_read() as store:
        if tournament is None:
            rows = store.every_game(GameQuery(everything=True, ruleset=RULES.name))
            tournament = only_one([(listing.id, listing.title) for listing, _ in rows])
        archive_stored(store, RULESETS, present_signer(store), tournament, into)
