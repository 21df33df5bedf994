"""`fleetlog tournament`: players' forces."""

import json
from pathlib import Path

import click

from fleetlog.catalog import RULESETS
from fleetlog.cli.inputs.commodore import ask_for_commodore, commodore_option, with_commodore
from fleetlog.cli.inputs.options import FILE
from fleetlog.cli.inputs.questions import can_ask
from fleetlog.cli.inputs.remote import ID
from fleetlog.cli.organise.tournament.options import (
    NUMBER,
    in_tournament,
    players_called,
    reason_option,
    send,
    send_after_asking,
    yes_option,
)
from fleetlog.cli.output.forces import show_force, show_notes
from fleetlog.cli.output.terminal import Terminal
from fleetlog.client import RemoteTournament
from fleetlog.engine import Limits, Text
from fleetlog.engine.base import Json, malformed
from fleetlog.engine.forces import check_force
from fleetlog.files.army_lists import is_army_list, parse_file, read_army_list
from fleetlog.files.disk import read_bytes
from fleetlog.files.tournaments import unnamed

__all__ = ["choose_list", "force", "force_in"]

_NO_FORCE = Text("This player has no force.", "У этого игрока нет флота.")
_NO_COMMODORE = Text(
    "Nobody carries the Commodore. To name a model, hand the list in again with --commodore MODEL.",
    "Командор не назначен. Чтобы выбрать модель, сдайте лист снова с --commodore МОДЕЛЬ.",
)


@click.command()
@click.argument("player", type=ID)
@click.argument("path", metavar="[FILE]", type=FILE, required=False)
@click.option(
    "--list", "number", type=NUMBER, metavar="N", help="Which of their lists. By default 1."
)
@reason_option()
@click.option("--restart", is_flag=True, help="With --reason: also start their present game again.")
@click.option("--remove", is_flag=True, help="Take back a force that is not locked yet.")
@yes_option
@commodore_option
@in_tournament
def force(
    out: Terminal,
    tournament: RemoteTournament,
    player: str,
    path: Path | None,
    number: int | None,
    reason: str | None,
    restart: bool,
    remove: bool,
    yes: bool,
    commodore: str | None,
) -> None:
    """Hand in a player's force or army list, or with no file show it.

    With --reason, it replaces a force that is locked, from the next round on.
    """
    if (restart and reason is None) or (reason is not None and path is None):
        raise click.UsageError("Replacing a force needs a FILE and --reason.")
    if remove and path is not None:
        raise click.UsageError("--remove takes no FILE.")
    [player] = players_called(tournament, player)
    if remove:
        send(out, tournament, "set_force", player=player, list=number)
    elif (brought := force_in(out, path, commodore)) is None:
        kept = tournament.force(player, number or 1)
        if out.as_json:
            out.json({"force": json.loads(kept or "null")})
        else:
            out.say(kept or _NO_FORCE)
    elif reason is None:
        send(out, tournament, "set_force", player=player, force=brought, list=number)
    else:
        send_after_asking(
            out,
            tournament,
            "replace_force",
            yes=yes,
            player=player,
            force=brought,
            list=number,
            reason=reason,
            restart=restart,
        )


@click.command("choose-list")
@click.argument("player", type=ID)
@click.argument("number", metavar="LIST", type=NUMBER)
@click.option("--round", type=NUMBER, metavar="N", help="By default the next one to be paired.")
@yes_option
@in_tournament
def choose_list(
    out: Terminal,
    tournament: RemoteTournament,
    player: str,
    number: int,
    round: int | None,
    yes: bool,
) -> None:
    """Say which of their lists a player plays in a round."""
    [player] = players_called(tournament, player)
    send_after_asking(
        out, tournament, "choose_list", yes=yes, player=player, list=number, round=round
    )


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
