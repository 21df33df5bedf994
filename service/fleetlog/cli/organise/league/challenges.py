"""`fleetlog league`: challenges."""

from pathlib import Path

import click

from fleetlog.catalog import RULESETS
from fleetlog.cli.inputs.options import FILE
from fleetlog.cli.inputs.remote import ID, message_json
from fleetlog.cli.organise.league.options import in_league
from fleetlog.cli.output.forces import show_notes
from fleetlog.cli.output.terminal import Terminal
from fleetlog.client import RemoteLeague
from fleetlog.engine import Limits, Text
from fleetlog.engine.base import Json
from fleetlog.files import read_script
from fleetlog.files.disk import read_bytes
from fleetlog.files.forces import read_force_file
from fleetlog.v1.invitation_service_pb2 import Invitation

__all__ = ["COMMANDS"]

_HEAD = (
    Text("Game", "Партия"),
    Text("Rules", "Правила"),
    Text("Title", "Название"),
    Text("From", "От кого"),
    Text("To", "Кому"),
    "",
)
_ANYONE = Text("anyone", "любому")
_STATUSES = {
    Invitation.STATUS_OPEN: Text("waiting", "ждёт"),
    Invitation.STATUS_STARTED: Text("started", "партия началась"),
    Invitation.STATUS_CANCELLED: Text("withdrawn", "отозван"),
    Invitation.STATUS_DECLINED: Text("declined", "отклонён"),
}

_game = click.argument("game", type=ID)
_force = click.argument("force", type=FILE)
_player = click.option(
    "--as", "player", type=ID, metavar="PLAYER", help="For the organiser: whom to act for."
)


@click.command()
@click.argument("table", type=FILE)
@_force
@click.option("--to", "opponent", type=ID, metavar="PLAYER", help="By default anyone may accept.")
@click.option("--seat", type=ID, help="The challenger's. By default the first.")
@click.option("--public", is_flag=True, help="Let anyone watch the game.")
@_player
@in_league
def challenge(
    out: Terminal,
    league: RemoteLeague,
    table: Path,
    force: Path,
    opponent: str | None,
    seat: str | None,
    public: bool,
    player: str | None,
) -> None:
    """Offer a game. TABLE is a scenario with no forces, and FORCE a force or an army list."""
    scenario, brought = read_script(table, Limits()).scenario, _force_in(out, force)
    made = league.challenge(
        scenario, brought, opponent=opponent, seat=seat, public=public, player=player
    )
    _show(out, [made])


@click.command()
@_player
@in_league
def challenges(out: Terminal, league: RemoteLeague, player: str | None) -> None:
    """List the challenges that wait, and a player's own that were declined."""
    _show(out, list(league.challenges(player=player, with_declined=True)))


@click.command()
@_game
@_force
@_player
@in_league
def accept(out: Terminal, league: RemoteLeague, game: str, force: Path, player: str | None) -> None:
    """Accept a challenge, with a force or an army list."""
    _show(out, [league.accept(game, _force_in(out, force), player=player)])


@click.command()
@_game
@_player
@in_league
def decline(out: Terminal, league: RemoteLeague, game: str, player: str | None) -> None:
    """Turn a challenge down."""
    _show(out, [league.decline(game, player=player)])


@click.command()
@_game
@_player
@in_league
def withdraw(out: Terminal, league: RemoteLeague, game: str, player: str | None) -> None:
    """Take a challenge back."""
    _show(out, [league.cancel(game, player=player)])


def _force_in(out: Terminal, path: Path) -> Json:
    limits = Limits()
    read = read_force_file(read_bytes(path, limits), RULESETS, limits, file_name=path.name)
    if not out.as_json:
        show_notes(out, read.notes)
    return read.force


def _show(out: Terminal, found: list[Invitation]) -> None:
    if out.as_json:
        out.json({"challenges": [message_json(each) for each in found]})
    else:
        out.table(_HEAD, map(_row, found))


def _row(invitation: Invitation) -> tuple[Text | str, ...]:
    terms = invitation.challenge
    players = (terms.challenger, terms.opponent or _ANYONE)
    status = _STATUSES[invitation.status]
    return invitation.game, invitation.ruleset, invitation.title, *players, status


COMMANDS = (challenge, challenges, accept, decline, withdraw)
