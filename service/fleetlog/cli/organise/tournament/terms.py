"""`fleetlog tournament`: the terms that a rules pack sets."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from fleetlog.catalog import names_a_sample, sample
from fleetlog.cli.inputs.options import FILE, Command
from fleetlog.cli.inputs.remote import ID
from fleetlog.cli.organise.tournament.options import (
    NUMBER,
    in_tournament,
    read_scenario_file,
    send,
    tie_breaks_of,
)
from fleetlog.cli.output.terminal import Terminal
from fleetlog.client import RemoteTournament
from fleetlog.engine.base import Json
from fleetlog.tournament import TieBreak

__all__ = ["COMMANDS", "force_options", "scoring_options", "template_in"]

_AWARDS = ("win", "draw", "loss", "bye")


def template_in(path: Path | None) -> Json | None:
    """The scenario in a file, or the sample of that name."""
    if path and names_a_sample(path):
        return sample(path.as_posix()).scenario
    return read_scenario_file(path)


def scoring_options(command: Command) -> Command:
    """Gives a command `scoring`, with those of the terms that were given."""

    @click.option(
        "--points", type=int, nargs=4, metavar="WIN DRAW LOSS BYE", help="By default 3 1 0 3."
    )
    @click.option(
        "--scale",
        type=int,
        nargs=3,
        multiple=True,
        metavar="MARGIN WINNER LOSER",
        help="The points for a lead of MARGIN or more. Repeat it for each row, from a MARGIN of 0.",
    )
    @click.option(
        "--unplayed-scores",
        type=int,
        nargs=2,
        metavar="FOR AGAINST",
        help="The scores in a bye or a win by forfeit.",
    )
    @click.option(
        "--tie-break",
        "tie_breaks",
        type=click.Choice([kind.value for kind in TieBreak]),
        multiple=True,
        help="May be repeated, the weightiest first. By default the first three.",
    )
    @functools.wraps(command)
    def run(
        points: Sequence[int] | None,
        scale: Sequence[Sequence[int]],
        unplayed_scores: Sequence[int] | None,
        tie_breaks: Sequence[str],
        **arguments: Any,
    ) -> None:
        scoring = {
            "points": points and dict(zip(_AWARDS, points, strict=True)),
            "scale": [{"margin": margin, "points": pair} for margin, *pair in scale],
            "unplayed_scores": unplayed_scores,
            "tie_breaks": tie_breaks,
        }
        command(scoring={key: value for key, value in scoring.items() if value}, **arguments)

    return run


def force_options(command: Command) -> Command:
    """Gives a command `lists`, `points_limit` and `sealed`."""
    lists = click.option(
        "--lists", type=NUMBER, metavar="N", help="How many lists a player may have."
    )
    limit = click.option(
        "--points-limit",
        type=click.IntRange(0),
        metavar="N",
        help="What a force may cost. 0 is no limit.",
    )
    sealed = click.option(
        "--sealed/--open",
        default=None,
        help="Whether only the officials read a force until the first round is paired.",
    )
    return lists(limit(sealed(command)))


@click.command("scoring")
@scoring_options
@click.option("--no-scale", is_flag=True, help="Go back to points for a win, a draw and a loss.")
@in_tournament
def set_scoring(out: Terminal, tournament: RemoteTournament, scoring: Json, no_scale: bool) -> None:
    """Change how every round is scored. What is not given stays as it is."""
    if not (scoring or no_scale):
        raise click.UsageError("Give what is to change.")
    now = tournament.read(0).tournament
    kept = {
        "points": {award: getattr(now.points, award) for award in _AWARDS},
        "scale": [
            {"margin": row.margin, "points": list(row.points)} for row in now.scale if not no_scale
        ],
        "unplayed_scores": list(now.unplayed_scores) or None,
        "tie_breaks": tie_breaks_of(now),
    }
    send(out, tournament, "set_scoring", **kept | scoring)


@click.command("force-terms")
@force_options
@in_tournament
def force_terms(
    out: Terminal,
    tournament: RemoteTournament,
    lists: int | None,
    points_limit: int | None,
    sealed: bool | None,
) -> None:
    """Before the start, change what is asked of forces. What is not given stays as it is."""
    if (lists, points_limit, sealed) == (None, None, None):
        raise click.UsageError("Give what is to change.")
    now = tournament.read(0).forces
    send(
        out,
        tournament,
        "set_force_terms",
        lists=lists or now.lists,
        points_limit=(now.points_limit if points_limit is None else points_limit) or None,
        sealed=now.sealed if sealed is None else sealed,
    )


@click.command()
@click.argument("round", type=NUMBER)
@click.option("--name", type=ID, help="Shown with the round's pairings.")
@click.option("--template", type=FILE, help="A file, or a sample's name.")
@in_tournament
def scenario(
    out: Terminal, tournament: RemoteTournament, round: int, name: str | None, template: Path | None
) -> None:
    """Give a round that is not paired yet its own scenario, or with no flag the usual one."""
    send(out, tournament, "set_scenario", round=round, name=name, template=template_in(template))


COMMANDS = (set_scoring, force_terms, scenario)
