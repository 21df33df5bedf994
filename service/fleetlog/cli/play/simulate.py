"""`fleetlog simulate`."""

import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from fleetlog.catalog import RULESETS
from fleetlog.cli.inputs.options import FILE, limit_option, speaks
from fleetlog.cli.inputs.scripts import force_option, open_script
from fleetlog.cli.output.simulation import show_simulation, simulation_json
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.words import EXPORT_SAVED, PLAYING
from fleetlog.engine import Limits, Player, Text
from fleetlog.engine.base import invalid
from fleetlog.engine.play import tell_result
from fleetlog.files.disk import check_saveable, saving
from fleetlog.simulation import MOST_COMMANDS, Matchup, Settings, Tally
from fleetlog.simulation.processes import cores, outcomes

__all__ = ["simulate"]

_USUAL_GAMES = {Player.PLAYOUT: 1000, Player.QUICK: 400, Player.SEARCHING: 40}
_COUNT = click.IntRange(1, 10**6)

_NO_STEPS = Text(
    "The script's steps are left out: the bots play from the start.",
    "Шаги из файла пропущены: боты играют с самого начала.",
)
_PAGE_SAVED = Text("The page is in {path}.", "Страница сохранена в {path}.")
_NOT_FINISHED = Text("The bots did not finish this game.", "Боты не доиграли эту партию.")
_SWAPPED = Text(
    "In this game the sides changed seats.", "В этой партии стороны поменялись местами."
)
_OVER_AN_INPUT = invalid(
    "That would replace the script or a force. Choose another name.",
    "Так был бы заменён файл сценария или флота. Выберите другое имя.",
    id="cli.over_an_input",
)


@click.command()
@click.argument("path", metavar="SCRIPT", type=FILE)
@force_option
@click.option(
    "--games", type=_COUNT, metavar="N", help="How many. By default 1000, or fewer for slower bots."
)
@click.option("--swap", is_flag=True, help="Let the forces change seats in every second game.")
@click.option(
    "--bot",
    type=click.Choice([player.value for player in Player]),
    default=Player.PLAYOUT.value,
    help="Who plays. The default is playout, the fastest; searching is the strongest.",
)
@click.option("--seed", type=int, default=1, metavar="S", help="Another seed gives other games.")
@click.option("--page", type=FILE, metavar="PAGE.html", help="Also write a page with plots.")
@click.option(
    "--save", type=(_COUNT, FILE), metavar="N FILE", help="Play only game N, and write its export."
)
@click.option("--jobs", type=_COUNT, metavar="N", help="How many cores to use. By default, all.")
@click.option(
    "--max-commands",
    type=_COUNT,
    default=MOST_COMMANDS,
    metavar="N",
    help=f"Give up on a game after this many commands. The default is {MOST_COMMANDS}.",
)
@limit_option
@speaks()
def simulate(
    out: Terminal,
    path: Path,
    forces: Sequence[tuple[str, Path]],
    games: int | None,
    swap: bool,
    bot: str,
    seed: int,
    page: Path | None,
    save: tuple[int, Path] | None,
    jobs: int | None,
    max_commands: int,
    limits: Limits,
) -> None:
    """Let bots play a scenario many times, to see whether it is fair.

    SCRIPT is a TOML or JSON file, or the name of a sample. To try your own fleets on its table,
    give each with --force.
    """
    if page and save:
        raise click.UsageError("--save plays only one game, so leave out --page.")
    script = open_script(out, path, forces, limits)
    settings = Settings(bot=Player(bot), seed=seed, swap=swap, most_commands=max_commands)
    matchup = Matchup.read(script.scenario, settings, RULESETS, limits)
    if target := save[1] if save else page:
        if target.resolve() in [read.resolve() for read in (path, *dict(forces).values())]:
            raise _OVER_AN_INPUT().at("--save" if save else "--page")
        check_saveable(target)
    if script.steps:
        out.say(_NO_STEPS, err=True, fg="yellow")
    if save:
        _save_game(out, matchup, *save)
        return
    tally = _play(out, matchup, games or _USUAL_GAMES[matchup.settings.bot], jobs or cores())
    if page:
        _save_page(out, tally, page)
    if out.as_json:
        out.json(simulation_json(tally, out.language))
        return
    show_simulation(out, tally)
    if page:
        out.say(_PAGE_SAVED.fill(path=page))


def _play(out: Terminal, matchup: Matchup, games: int, jobs: int) -> Tally:
    tally = Tally(matchup)
    with out.progress(PLAYING) as progress, closing(outcomes(matchup, games, jobs)) as played:
        for outcome in played:
            tally.add(outcome)
            progress(tally.games, games)
    tally.check_any_finished()
    return tally


def _save_page(out: Terminal, tally: Tally, page: Path) -> None:
    from fleetlog.reports.simulation import render_simulation

    with saving(page) as stream:
        stream.write(render_simulation(tally, out.language).encode())


def _save_game(out: Terminal, matchup: Matchup, number: int, export: Path) -> None:
    played, swapped = matchup.play(number), matchup.is_swapped(number)
    with saving(export) as stream:
        stream.write(played.match(time.time()).export())
    result = played.result
    if out.as_json:
        ending = result and {"winner": result.winner, "scores": dict(result.scores)}
        out.json({"game": number, "swapped": swapped, "result": ending})
        return
    if swapped:
        out.say(_SWAPPED)
    out.say(tell_result(result) if result else _NOT_FINISHED)
    out.say(EXPORT_SAVED.fill(path=export))
