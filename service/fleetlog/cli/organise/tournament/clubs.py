"""`fleetlog tournament`: players' clubs and factions."""

import click

from fleetlog.cli.inputs.remote import ID
from fleetlog.cli.organise.tournament.options import in_tournament, players_called, send
from fleetlog.cli.output.terminal import Terminal
from fleetlog.client import RemoteTournament

__all__ = ["COMMANDS"]

_player = click.argument("player", type=ID)


@click.command()
@_player
@click.argument("name", metavar="CLUB", type=ID)
@in_tournament
def club(out: Terminal, tournament: RemoteTournament, player: str, name: str) -> None:
    """Put a player in a club, which may be new. An empty CLUB is none."""
    send(out, tournament, "set_club", players=players_called(tournament, player), club=name)


@click.command("merge-clubs")
@click.argument("name", metavar="CLUB", type=ID)
@click.argument("into", type=ID)
@in_tournament
def merge_clubs(out: Terminal, tournament: RemoteTournament, name: str, into: str) -> None:
    """Move all of one club's players into another."""
    send(out, tournament, "merge_clubs", club=name, into=into)


@click.command()
@_player
@click.argument("name", metavar="FACTION", type=ID)
@in_tournament
def faction(out: Terminal, tournament: RemoteTournament, player: str, name: str) -> None:
    """Give a player a faction. An empty FACTION is none."""
    send(out, tournament, "set_faction", player=players_called(tournament, player)[0], faction=name)


COMMANDS = (club, merge_clubs, faction)
