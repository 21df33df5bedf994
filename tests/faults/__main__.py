"""`make soak`: the fault suite, at length."""

import itertools
import random
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import click
import pytest

from tests.faults import trial
from tests.faults.stores import STORES
from tests.faults.strikes import ROUNDS

_MOST_SHOWN = 20
_ROUNDS_IN_A_TRIAL = 3
"""A backup copies the whole store, so many short trials cost less than one long one."""


@click.command(context_settings={"show_default": True})
@click.option("--seed", type=int, help="Repeats a schedule. The default is a new one.")
@click.option("--seconds", type=click.IntRange(0, 3600), default=120, help="Of play, per store.")
@click.option("--faults", type=click.IntRange(1), help="Run to this many in all, not for a time.")
@click.option("--store", "stores", type=click.Choice(STORES), multiple=True, default=[*STORES])
@click.option("--tables", type=click.IntRange(2, 32), default=8, help="Games in play at once.")
@click.option(
    "--think",
    type=click.FloatRange(0, 5),
    default=0.0,
    help="Seconds between moves, while no fault needs them. It saves CPU.",
)
def soak(seed, seconds, faults, stores, **play):
    """Play under faults on each store, check that nothing was lost, and print the counts."""
    seed = random.randrange(10**6) if seed is None else seed
    totals = {store: Counter() for store in stores}
    if faults is None:
        for store in stores:
            totals[store].update(_trial(store, seed=seed, seconds=seconds, **play))
    else:
        for number, store in enumerate(itertools.cycle(stores)):
            done = sum(figures["faults"] for figures in totals.values())
            if done >= faults or any(figures["complaints"] for figures in totals.values()):
                break
            rounds = min(_ROUNDS_IN_A_TRIAL, -(-(faults - done) // len(ROUNDS[store])))
            totals[store].update(
                _trial(store, ROUNDS[store], seed=seed + number, rounds=rounds, **play)
            )
        for store, figures in totals.items():
            click.secho(f"{store}: all trials", bold=True)
            _show(figures)
    raise SystemExit(1 if any(figures["complaints"] for figures in totals.values()) else 0)


def _trial(store, faults=None, **options):
    click.secho(f"{store}: " + ", ".join(f"{k} {v}" for k, v in options.items()), bold=True)
    folder = Path(tempfile.mkdtemp(prefix="fleetlog-soak-"))
    try:
        complaints, figures = trial.run(folder, store, faults=faults, **options)
    except pytest.skip.Exception as lack:
        folder.rmdir()
        raise click.ClickException(f"{lack}. To do without it: --store sqlite") from None
    _show(figures := figures | {"complaints": len(complaints)})
    for complaint in complaints[:_MOST_SHOWN]:
        click.secho(f"  {complaint}", fg="red")
    if complaints:
        click.echo(f"  The nodes' folders and logs are in {folder}")
    else:
        shutil.rmtree(folder)
    return figures


def _show(figures):
    for name, count in figures.items():
        click.echo(f"  {name:<40}{count:>9,}")


if __name__ == "__main__":
    soak()
