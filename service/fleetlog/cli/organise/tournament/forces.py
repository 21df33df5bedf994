"""`fleetlog tournament`: players' forces."""

import json
from pathlib import Path

import click

from fleetlog.catalog import RULESETS
from fleetlog.cli.inputs.commodore import ask_for_commodore, commodore_option, with_commodore
from fleetlog.cli.inputs.options import FILE
from fleetlog.cli.inputs.questions import can_ask
from fleetlog.cli.inputs.remote import ID
from fleetlog.cli.organise.tournament.options import in_tournament, players_called, send
from fleetlog.cli.output.forces import show_force, show_notes
from fleetlog.cli.output.terminal import Terminal
from fleetlog.client import RemoteTournament
from fleetlog.engine import Limits, Text
from fleetlog.engine.base import Json, malformed
from fleetlog.engine.forces import check_force
from fleetlog.files.army_lists import is_army_list, parse_file, read_army_list
from fleetlog.files.disk import read_bytes
from fleetlog.files.tournaments import unnamed

__all__ = ["force", "force_in"]

_NO_FORCE = Text("This player has no force.", "У этого игрока нет состава.")
_NO_COMMODORE = Text(
    "Nobody carries the Commodore. To name a model, hand the list in again with --commodore MODEL.",
    "Командор не назначен. Чтобы выбрать модель, сдайте лист снова с --commodore МОДЕЛЬ.",
)


@click.command()
@click.argument("player", type=ID)
@click.argument("path", metavar="[FILE]", type=FILE, required=False)
@commodore_option
@in_tournament
def force(
    out: Terminal,
    tournament: RemoteTournament,
    player: str,
    path: Path | None,
    commodore: str | None,
) -> None:
    """Hand in a player's force or army list, or with no file show it."""
    [player] = players_called(tournament, player)
    if (brought := force_in(out, path, commodore)) is not None:
        send(out, tournament, "set_force", player=player, force=brought)
    elif out.as_json:
        out.json({"force": json.loads(tournament.force(player) or "null")})
    else:
        out.say(tournament.force(player) or _NO_FORCE)


def force_in(out: Terminal, path: Path | None, commodore: str | None) -> Json | None:
    """The force in a file. One that is no army list goes as it is written, places and all."""
    if path is None:
        if commodore is not None:
            raise click.UsageError("--commodore needs a force's file.")
        return None
    limits = Limits()
    written = parse_file(read_bytes(path, limits), limits)
    if type(written) is not dict:
        raise malformed.expected(malformed.TABLE, written)
    if is_army_list(written):
        return unnamed(_listed_force(out, written, commodore))
    if commodore is None:
        return written
    places = {key: written.pop(key) for key in ("deployments",) if key in written}
    check = check_force(written, RULESETS, limits)
    check.require()
    return with_commodore(check.document, commodore) | places


def _listed_force(out: Terminal, tree: Json, commodore: str | None) -> Json:
    army_list = read_army_list(tree)
    force = army_list.force if commodore is None else with_commodore(army_list.force, commodore)
    if out.as_json:
        return force
    check = check_force(force, RULESETS, Limits(relaxed=True))
    check.require()
    show_force(out, check)
    show_notes(out, army_list.notes)
    if commodore is None and can_ask(out):
        return ask_for_commodore(out, force)
    if commodore is None:
        out.say(_NO_COMMODORE, err=True, fg="yellow")
    return force
