"""`fleetlog run`."""

import os
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import click

from fleetlog.catalog import RULESETS
from fleetlog.cli.inputs.options import FILE, limit_option, speaks
from fleetlog.cli.inputs.remote import ID, Remote, server_options
from fleetlog.cli.inputs.scripts import force_option, open_script, warn
from fleetlog.cli.output.story import TOURNAMENT, game_json, show_game, tell_entry
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.words import EXPORT_SAVED
from fleetlog.cli.start.run.steps import at_step, play_steps
from fleetlog.engine import Entry, Game, Limits, Match
from fleetlog.engine.base import invalid
from fleetlog.engine.match import actor_named
from fleetlog.files import Script
from fleetlog.files.disk import check_saveable, saving
from fleetlog.files.scripts import read_step

__all__ = ["run"]

_OVER_THE_SCRIPT = invalid(
    "The export would replace the script. Choose another name.",
    "Экспорт заменил бы файл сценария. Выберите другое имя.",
    id="cli.over_the_script",
)


@click.command()
@click.argument("path", metavar="SCRIPT", type=FILE)
@click.option("--out", "export", type=FILE, help="Write the signed export here.")
@click.option("--game", type=ID, metavar="ID", help="Append the steps to this game on the server.")
@force_option
@server_options(optional=True)
@limit_option
@speaks()
def run(
    out: Terminal,
    path: Path,
    export: Path | None,
    game: str | None,
    forces: Sequence[tuple[str, Path]],
    remote: Remote | None,
    limits: Limits,
) -> None:
    """Play a script, in process or on a server.

    SCRIPT is a TOML or JSON file, or the name of a sample. Its steps are played exactly as they
    are written, and none is added.
    """
    if game is not None and remote is None:
        raise click.UsageError("--game needs --server.")
    with at_step(0):
        script = open_script(out, path, forces, limits)
    if script.scenario.get("ruleset") == TOURNAMENT:
        from fleetlog.cli.start.run.tournament import with_force_files_read
        from fleetlog.files.tournaments import ForceReader

        script = with_force_files_read(script, ForceReader(limits, path.parent, partial(warn, out)))
    if export is not None:
        if export.resolve() == path.resolve():
            raise _OVER_THE_SCRIPT().at("--out")
        check_saveable(export)
    if remote is None:
        _run_here(out, script, export, limits)
    else:
        from fleetlog.cli.start.run.remote import run_there

        with remote.connect(out) as client:
            run_there(out, client, script, game, export, limits)
    if export is not None and not out.as_json:
        out.say(EXPORT_SAVED.fill(path=export))


def _run_here(out: Terminal, script: Script, export: Path | None, limits: Limits) -> None:
    if script.scenario.get("ruleset") == TOURNAMENT:
        from fleetlog.cli.output.tournament_story import show_tournament
        from fleetlog.cli.start.run.tournament import play_tournament

        match, names = play_tournament(out, script, limits)
        show: Callable[[Terminal, Game], None] = partial(show_tournament, names=names)
    else:
        match, show = _play(out, script, limits), show_game
    if export is not None:
        with saving(export) as stream:
            stream.write(match.export())
    if out.as_json:
        out.json(game_json(match.game))
    else:
        show(out, match.game)


def _play(out: Terminal, script: Script, limits: Limits) -> Match:
    began, waited = int(time.time()), 0

    def clock() -> float:
        """With a clock, only `after` passes time, so a slow computer plays the same game."""
        return (began if script.scenario.get("clock") else time.time()) + waited

    with at_step(0):
        match = Match(script.scenario, RULESETS, clock=clock, entropy=os.urandom, limits=limits)
    rules = match.game.rules
    if not out.as_json:
        tell_entry(out, rules, match.codec.decode(match.records[0].data))

    def play(data: object) -> Entry:
        nonlocal waited
        step = read_step(data, match.codec)
        waited += step.after
        return match.play(actor_named(step.by, step.acting_for), step.command, step.dice)

    play_steps(out, script.steps, play, partial(tell_entry, out, rules))
    return match
