"""The `fleetlog league` group."""

import click

from fleetlog.cli.organise.league import challenges, players

__all__ = ["league"]

league = click.Group(
    "league",
    commands=[*players.COMMANDS, *challenges.COMMANDS],
    help="Register players, each with one token for all their games, and make their challenges.",
)
