"""The table of commands. Each is imported only when it is run, so offline ones start at once."""

import io
import os
import sys
from pkgutil import resolve_name

import click

__all__ = ["main"]

_COMMANDS = {
    "demo": "demo:demo",
    "serve": "serve:serve",
    "sample": "sample:sample",
    "run": "run:run",
    "games": "games:games",
    "submit": "games:submit",
    "actions": "games:actions",
    "follow": "games:follow",
    "export": "export:export",
    "replay": "replay:replay",
    "verify": "verify:verify",
    "log": "inquiry:log",
    "explain": "inquiry:explain",
    "compare": "inquiry:compare",
    "what-if": "inquiry:what_if",
    "report": "report:report",
    "odds": "odds:odds",
    "preview": "judge:preview",
    "disputes": "judge:disputes",
    "rule": "judge:rule",
    "fork": "judge:fork",
    "roster": "roster:roster",
    "tournament": "tournament:tournament",
    "store": "store:store",
    "token": "tokens:token",
    "keys": "tokens:keys",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = resolve_name(f"fleetlog.cli.{_COMMANDS[cmd_name]}")
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="fleetlog")
def fleetlog() -> None:
    """Keeps tabletop wargames as logs that can be replayed, undone and audited.

    Start with `fleetlog demo`.
    """


def main() -> None:
    """Runs the command line."""
    # gRPC's core would print its own account of errors that we explain ourselves.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a pipe or a file in a code page that may lack Cyrillic.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    fleetlog(prog_name="fleetlog")
