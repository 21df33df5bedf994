"""`fleetlog sample`."""

from pathlib import Path

import click

from fleetlog import catalog
from fleetlog.cli.inputs.options import FILE, speaks
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Text
from fleetlog.files.disk import saving

__all__ = ["sample"]

_HEAD = (Text("Sample", "Пример"), Text("Title", "Название"))


@click.command()
@click.argument("name", required=False)
@click.option("--out", "path", type=FILE, help="Save the script here.")
@speaks(json=False)
def sample(out: Terminal, name: str | None, path: Path | None) -> None:
    """List the sample scripts, or print one to start your own from."""
    if name is None:
        rows = [
            (name, str(script.scenario.get("title", "")))
            for rules in catalog.RULESETS.values()
            for name, script in catalog.sound_samples(rules).items()
        ]
        out.table(_HEAD, rows)
    elif path is None:
        click.echo(catalog.sample_text(name), nl=False)
    else:
        text = catalog.sample_text(name)
        with saving(path) as stream:
            stream.write(text.encode())
