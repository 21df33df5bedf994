"""`fleetlog tournament`: mending a round, a player's points, and an end that came too soon."""

from collections.abc import Sequence

import click

from fleetlog.cli.inputs.remote import ID
from fleetlog.cli.organise.tournament.options import (
    in_tournament,
    players_called,
    reason_option,
    send,
    send_after_asking,
    yes_option,
)
from fleetlog.cli.output.terminal import Terminal
from fleetlog.client import RemoteTournament

__all__ = ["COMMANDS", "reopen"]


@click.command()
@reason_option(required=True)
@yes_option
@in_tournament
def withdraw(out: Terminal, tournament: RemoteTournament, reason: str, yes: bool) -> None:
    """Take back the present round, so that it can be paired again."""
    send_after_asking(out, tournament, "withdraw_round", yes=yes, reason=reason)


@click.command()
@click.argument("names", metavar="PLAYER PLAYER", type=ID, nargs=2)
@reason_option()
@yes_option
@in_tournament
def swap(
    out: Terminal, tournament: RemoteTournament, names: Sequence[str], reason: str | None, yes: bool
) -> None:
    """Exchange two players' places in the present round. Either may have the bye."""
    players = players_called(tournament, *names)
    send_after_asking(out, tournament, "swap", yes=yes, players=players, reason=reason)


@click.command()
@click.argument("name", metavar="PLAYER", type=ID)
@click.argument("opponent", type=ID, required=False)
@click.option("--bye", is_flag=True, help="Give the player a bye, and no opponent.")
@yes_option
@in_tournament
def seat(
    out: Terminal,
    tournament: RemoteTournament,
    name: str,
    opponent: str | None,
    bye: bool,
    yes: bool,
) -> None:
    """Give a latecomer a table in the present round, with another or with whoever has the bye."""
    if bye == (opponent is not None):
        raise click.UsageError("Give either an OPPONENT or --bye.")
    if opponent is None:
        send_after_asking(
            out, tournament, "give_bye", yes=yes, player=players_called(tournament, name)[0]
        )
    else:
        players = players_called(tournament, name, opponent)
        send_after_asking(out, tournament, "add_table", yes=yes, players=players)


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("name", metavar="PLAYER", type=ID)
@click.argument("points", type=int)
@reason_option(required=True)
@in_tournament
def adjust(
    out: Terminal, tournament: RemoteTournament, name: str, points: int, reason: str
) -> None:
    """Add points to a player's, or with a minus sign take them away."""
    [player] = players_called(tournament, name)
    send(out, tournament, "adjust_points", player=player, points=points, reason=reason)


@click.command()
@reason_option()
@in_tournament
def reopen(out: Terminal, tournament: RemoteTournament, reason: str | None) -> None:
    """Take back the end of the tournament. No result changes."""
    send(out, tournament, "reopen_event", reason=reason)


COMMANDS = (withdraw, swap, seat, adjust)
