"""What the `fleetlog league` commands share."""

import functools
from typing import Any

import click

from fleetlog.cli.inputs.options import Command, speaks
from fleetlog.cli.inputs.remote import ID, Remote, server_options
from fleetlog.cli.output.terminal import Terminal

__all__ = ["in_league"]


def in_league(command: Command) -> Command:
    """Gives a command its `out`, and the `league` that it is about."""

    @click.option(
        "--league", type=ID, metavar="ID", help="For the admin: the id of an organiser's token."
    )
    @server_options()
    @speaks()
    @functools.wraps(command)
    def run(out: Terminal, remote: Remote, league: str | None, **arguments: Any) -> None:
        with remote.connect(out) as client:
            command(out=out, league=client.league(league=league), **arguments)

    return run
