"""`make soak`: the fault suite, at length."""

import random
import shutil
import tempfile
from pathlib import Path

import click
import pytest

from tests.faults import trial
from tests.faults.stores import STORES

_MOST_SHOWN = 20


@click.command(context_settings={"show_default": True})
@click.option("--seed", type=int, help="Repeats a schedule. The default is a new one.")
@click.option("--seconds", type=click.IntRange(0, 3600), default=120, help="Of play, per store.")
@click.option("--store", "stores", type=click.Choice(STORES), multiple=True, default=[*STORES])
@click.option("--tables", type=click.IntRange(2, 32), default=8, help="Games in play at once.")
def soak(seed, seconds, stores, tables):
    """Play under faults on each store, check that nothing was lost, and print the counts."""
    seed = random.randrange(10**6) if seed is None else seed
    passed = [_soak(store, seed, seconds, tables) for store in stores]
    raise SystemExit(0 if all(passed) else 1)


def _soak(store, seed, seconds, tables):
    click.secho(f"{store}: seed {seed}, {seconds} s, {tables} tables", bold=True)
    folder = Path(tempfile.mkdtemp(prefix="fleetlog-soak-"))
    try:
        complaints, figures = trial.run(folder, store, seed=seed, seconds=seconds, tables=tables)
    except pytest.skip.Exception as lack:
        folder.rmdir()
        raise click.ClickException(f"{lack}. To do without it: --store sqlite") from None
    for name, count in (figures | {"complaints": len(complaints)}).items():
        click.echo(f"  {name:<40}{count:>9,}")
    for complaint in complaints[:_MOST_SHOWN]:
        click.secho(f"  {complaint}", fg="red")
    if complaints:
        click.echo(f"  The nodes' folders and logs are in {folder}")
    else:
        shutil.rmtree(folder)
    return not complaints


if __name__ == "__main__":
    soak()
