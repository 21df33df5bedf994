"""The script that a command is given: a file or a sample, with any forces from other files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from fleetlog.catalog import RULESETS, names_a_sample, sample
from fleetlog.cli.inputs.options import FILE
from fleetlog.cli.inputs.remote import ID
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Limits, Refusal
from fleetlog.files import Script, read_script

__all__ = ["force_option", "open_script", "warn"]

force_option = click.option(
    "--force",
    "forces",
    type=(ID, FILE),
    multiple=True,
    metavar="SEAT FILE",
    help="Give this seat the force or army list in a file, in place of its own.",
)


def open_script(
    out: Terminal, path: Path, forces: Sequence[tuple[str, Path]], limits: Limits
) -> Script:
    """The script, with its forces joined in."""
    script = sample(path.as_posix()) if names_a_sample(path) else read_script(path, limits)
    if not (forces or script.scenario.keys() & {"forces", "points_limit"}):
        return script
    from fleetlog.files.forces import with_force_files

    tell = partial(warn, out)
    return with_force_files(script, path.parent, dict(forces), RULESETS, limits, tell)


def warn(out: Terminal, note: Refusal) -> None:
    """Shows a note from the reader of a force."""
    out.say(note.text, err=True, fg="yellow")
