"""`fleetlog results`."""

import json
from pathlib import Path

import attrs
import click

from fleetlog.cli.inputs.options import FILE, speaks
from fleetlog.cli.inputs.remote import ID, Remote, server_options
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Text
from fleetlog.engine.base import Json, invalid
from fleetlog.files.disk import saving
from fleetlog.reports.results import Result, game_results, result_rows, tournament_results
from fleetlog.sheets import write_csv, write_xlsx

__all__ = ["results"]

_RESULTS = Text("Results", "Результаты")
_NONE = Text("There are no such results.", "Таких результатов нет.")
_SAVED = Text("Saved in {path}. Rows: {count}.", "Сохранено в {path}. Строк: {count}.")
_UNKNOWN_FORM = invalid(
    "The file's name must end in .csv, .json or .xlsx.",
    "Имя файла должно оканчиваться на .csv, .json или .xlsx.",
    id="cli.results_form",
)
_NOT_FOR_TOURNAMENT = invalid(
    "With --tournament, the only other filter is --player.",
    "Вместе с --tournament можно указать только фильтр --player.",
    id="cli.results_filter",
)


@click.command()
@click.option("--tournament", "-t", type=ID, metavar="ID", help="All its rounds, with the byes.")
@click.option("--player", type=ID, metavar="ID", help="Only this player's games.")
@click.option("--ruleset", type=ID, metavar="NAME", help="Only the games of this rule set.")
@click.option("--label", type=ID, metavar="KEY=VALUE", help="Only the games with this label.")
@click.option("--out", "path", type=FILE, help="A .csv, .json or .xlsx file to write.")
@server_options()
@speaks()
def results(
    out: Terminal,
    remote: Remote,
    tournament: str | None,
    player: str | None,
    ruleset: str | None,
    label: str | None,
    path: Path | None,
) -> None:
    """Show or save the results of finished games, or of a tournament, with a row for each side."""
    if path is not None and path.suffix.lower() not in (".csv", ".json", ".xlsx"):
        raise _UNKNOWN_FORM().at("--out")
    if tournament is not None and (ruleset or label):
        raise _NOT_FOR_TOURNAMENT()
    with remote.connect(out) as client:
        if tournament is None:
            games = client.games(
                finished=True,
                own=client.line.token is not None,
                player=player,
                ruleset=ruleset,
                label=label,
            )
            found = list(game_results(games))
        else:
            every = tournament_results(client.tournament(tournament).read())
            found = [each for each in every if player in (None, each.player, *each.opponents)]

    if path is not None:
        _save(out, path, found)
    elif out.as_json:
        out.json(_document(found))
    else:
        _show(out, found)


def _document(found: list[Result]) -> Json:
    return {"results": [attrs.asdict(result) for result in found]}


def _save(out: Terminal, path: Path, found: list[Result]) -> None:
    rows = result_rows(found, out.language)
    with saving(path) as stream:
        match path.suffix.lower():
            case ".csv":
                stream.write(write_csv(rows, out.language))
            case ".xlsx":
                stream.write(write_xlsx({_RESULTS.render(out.language): rows}))
            case _:
                text = json.dumps(_document(found), indent=2, ensure_ascii=False)
                stream.write(f"{text}\n".encode())
    if out.as_json:
        out.json({"path": str(path), "rows": len(found)})
    else:
        out.say(_SAVED.fill(path=path, count=len(found)))


def _show(out: Terminal, found: list[Result]) -> None:
    """A terminal has no room for the columns that are empty."""
    if not found:
        out.say(_NONE)
        return
    rows = result_rows(found, out.language)
    texts = (["" if cell is None else str(cell) for cell in row] for row in rows)
    columns = [column for column in zip(*texts, strict=True) if any(column[1:])]
    head, *body = zip(*columns, strict=True)
    out.table(head, body)
