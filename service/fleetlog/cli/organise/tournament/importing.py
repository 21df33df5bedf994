"""`fleetlog tournament import`."""

from pathlib import Path

import click

from fleetlog.cli.inputs.options import FILE
from fleetlog.cli.inputs.questions import can_ask
from fleetlog.cli.organise.roster import roster_options, show_columns, surveyed
from fleetlog.cli.organise.tournament.options import in_tournament, tell, warn_of_repeats
from fleetlog.cli.output.terminal import Terminal
from fleetlog.client import RemoteTournament
from fleetlog.engine import Limits, Text
from fleetlog.files.disk import read_bytes
from fleetlog.sheets import Choice, Roster
from fleetlog.tournament import folded
from fleetlog.tournament.chapters.rounds import some
from fleetlog.v1.tournament_service_pb2 import RosterChoice

__all__ = ["import_"]

_READ_AS = Text("The file was read as {encoding}.", "Файл прочитан в кодировке {encoding}.")
_PASSED_OVER = Text(
    "Passed over, as entered already: {n:player|players}.",
    "Пропущены как уже внесённые: {n:игрок|игрока|игроков}.",
)
_NEW = Text("New in this list: {names}.", "Новые в этом списке: {names}.")
_ADD_ONLY_NEW = Text("Add only them?", "Добавить только их?")
_USE_FLAG = Text(
    "To add only them, give --only-new.", "Чтобы добавить только их, укажите --only-new."
)


@click.command("import")
@click.argument("path", metavar="FILE", type=FILE)
@roster_options
@click.option("--only-new", is_flag=True, help="Pass over the names that are entered already.")
@in_tournament
def import_(
    out: Terminal,
    tournament: RemoteTournament,
    path: Path,
    encoding: str | None,
    choice: Choice,
    only_new: bool,
) -> None:
    """Enter every player of a list, or none. `fleetlog roster` previews it."""
    data = read_bytes(path, Limits())
    if not out.as_json:
        # The server's own limits decide how many players there may be.
        found = surveyed(out, data, encoding, Limits(relaxed=True), choice)
        show_columns(out, found)
        only_new = only_new or _offer_only_new(out, tournament, found)
    chosen = RosterChoice(
        name=choice.name, club=choice.club, header=choice.header, faction=choice.faction
    )
    imported = tournament.import_roster(data, encoding=encoding, choice=chosen, only_new=only_new)
    tell(out, imported.entry)
    warn_of_repeats(out, tournament)
    if imported.passed_over and not out.as_json:
        out.say(_PASSED_OVER.fill(n=imported.passed_over))
    if imported.encoding and not out.as_json:
        out.say(_READ_AS.fill(encoding=imported.encoding))


def _offer_only_new(out: Terminal, tournament: RemoteTournament, found: Roster) -> bool:
    """A sign-up sheet grows, so it may be imported more than once."""
    entered = {folded(player.name) for player in tournament.read(0).players}
    new = [player.name for player in found.players if folded(player.name) not in entered]
    if len(new) in (0, len(found.players)):
        return False
    out.say(_NEW.fill(names=some(new)))
    if can_ask(out):
        return click.confirm(out.words(_ADD_ONLY_NEW), default=True, abort=True, err=True)
    out.say(_USE_FLAG)
    return False
