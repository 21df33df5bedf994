"""The table of commands. Each is imported only when it is run, so offline ones start at once."""

import atexit
import gc
import os
import sys
from contextlib import suppress
from pkgutil import resolve_name

import click

from fleetlog.cli.output.console import prepare_streams

__all__ = ["main"]

_SECTIONS = {
    "Start": {
        "demo": ("start.demo:demo", "Play, undo, replay and audit sample games."),
        "serve": ("start.serve:serve", "Run the service and its web app."),
        "sample": ("start.sample:sample", "List the sample scripts, or print one."),
        "run": ("start.run.command:run", "Play a script, in process or on a server."),
    },
    "Play": {
        "games": ("play.games:games", "List a server's games."),
        "force": ("play.force:force", "Read a force or an army list, and change nothing."),
        "actions": ("play.games:actions", "List what you may do now."),
        "preview": ("play.preview:preview", "Show a command's dice and odds, without rolling."),
        "submit": ("play.games:submit", "Send one command to a game."),
        "follow": ("play.games:follow", "Show a game's entries as they are played."),
        "bot": ("play.bot:bot", "Hand a seat to the server's bot."),
        "odds": ("play.odds:odds", "Work out an exact chance."),
        "simulate": ("play.simulate:simulate", "Let bots play a scenario, to see if it is fair."),
    },
    "Check the record": {
        "export": ("record.export:export", "Download a game's signed log."),
        "results": ("record.results:results", "Show results, or save them as CSV or JSON."),
        "replay": ("record.replay:replay", "Show the state after any entry of an export."),
        "verify": ("record.verify:verify", "Audit an export, an archive or a tombstone."),
        "tombstone": ("record.tombstone:tombstone", "Download the proof that a game was deleted."),
        "report": ("record.report:report", "Write the judge's report, as one page."),
    },
    "Judge": {
        "disputes": ("judge.rulings:disputes", "List the open disputes."),
        "log": ("judge.inquiry:log", "Find entries by turn, seat, unit or event."),
        "explain": ("judge.inquiry:explain", "Show one entry's working."),
        "compare": ("judge.inquiry:compare", "Compare the game after two entries."),
        "what-if": ("judge.inquiry:what_if", "Try an entry's faces with other measurements."),
        "fork": ("judge.rulings:fork", "Start an unofficial game from any entry."),
        "rule": ("judge.rulings:rule", "Rule on a dispute."),
    },
    "Organise": {
        "roster": ("organise.roster:roster", "Read a player list, and change nothing."),
        "tournament": ("organise.tournament.group:tournament", "Run a tournament."),
        "delete": ("organise.delete:delete", "Delete a game or a tournament, for good."),
        "league": ("organise.league.group:league", "Keep a league's players and challenges."),
        "token": ("organise.tokens:token", "Issue, list and revoke tokens."),
        "keys": ("organise.tokens:keys", "Show the keys that sign a server's receipts."),
        "backups": ("organise.backups:backups", "Show how old a server's latest backup is."),
        "store": ("organise.store:store", "Back up, restore, move and audit a store."),
    },
}
_TARGETS = {name: target for rows in _SECTIONS.values() for name, (target, _) in rows.items()}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_TARGETS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _TARGETS:
            return None
        command: click.Command = resolve_name(f"fleetlog.cli.{_TARGETS[cmd_name]}")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _TARGETS))
        for title, rows in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), says) for name, (_, says) in rows.items()])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="fleetlog")
def fleetlog() -> None:
    """Keeps tabletop wargames as logs that can be replayed, undone and audited.

    Start with `fleetlog demo`.
    """
    # By now the command's modules are loaded.
    if not gc.isenabled():
        gc.freeze()
        gc.enable()


def main() -> None:
    """Runs the command line."""
    # Games are made of values that form no cycles, so collecting often would find nothing.
    gc.set_threshold(20_000)
    # Nor is there anything to find while modules load, or worth finding as the program ends.
    gc.disable()
    atexit.register(gc.freeze)
    # gRPC's core would print its own account of errors that we explain ourselves.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    color = None if prepare_streams() else False
    try:
        # On Windows click would expand *, ~ and %NAME%, even in a player's name or a reason.
        fleetlog(prog_name="fleetlog", color=color, windows_expand_args=False)
    except OSError as fault:
        # Commands explain their own files. This is the rest, such as output to a full disk.
        with suppress(OSError):
            sys.stdout.close()
        sys.exit(f"fleetlog: {fault.strerror or fault}")
