"""`fleetlog backups`."""

import click

from fleetlog.cli.inputs.options import speaks
from fleetlog.cli.inputs.remote import Remote, message_json, server_options
from fleetlog.cli.output.backups import NO_BACKUPS, tell_latest, tell_schedule
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Text
from fleetlog.v1.backup_service_pb2 import Backups

__all__ = ["backups"]

_NONE_YET = Text(
    "There is none yet. The first comes within a minute of the first game.",
    "Копий пока нет. Первая появится в течение минуты после создания первой игры.",
)
_OVERDUE = Text("The next backup is overdue.", "Очередная резервная копия запаздывает.")


@click.command()
@click.option("--now", is_flag=True, help="Take one first.")
@server_options()
@speaks()
def backups(out: Terminal, remote: Remote, now: bool) -> None:
    """Show how old a server's latest backup is.

    The exit status is 1 if backups are off, failing or overdue, or have found damage.
    """
    with remote.connect(out) as client:
        found = client.take_backup() if now else client.backups()
    is_well = found is not None and not (found.trouble or found.overdue or found.latest.damaged)
    if out.as_json:
        out.json({"ok": is_well, "backups": message_json(found) if found else None})
    elif found is None:
        out.say(NO_BACKUPS, fg="yellow")
    else:
        _show(out, found)
    if not is_well:
        raise SystemExit(1)


def _show(out: Terminal, found: Backups) -> None:
    tell_schedule(out, found.folder, found.every_seconds)
    if found.HasField("latest"):
        tell_latest(out, found.latest.file, found.latest.age_seconds, found.latest.damaged)
    elif not found.trouble:
        out.say(_NONE_YET)
    for problem in filter(None, (*found.latest.damage, found.trouble)):
        out.say(problem, fg="red")
    if found.overdue and not found.trouble:
        out.say(_OVERDUE, fg="yellow")
