"""`fleetlog roster`, and what it shares with `fleetlog tournament import`."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from attrs import asdict

from fleetlog.cli.inputs.options import FILE, Command, limit_option, speaks
from fleetlog.cli.inputs.remote import ID
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.tournament_story import CLUB, FACTION, PLAYER
from fleetlog.engine import Limits, Text
from fleetlog.files.disk import read_bytes
from fleetlog.sheets import Choice, Roster, Use, survey_roster
from fleetlog.tournament.chapters.rounds import some

__all__ = ["roster", "roster_options", "show_columns", "surveyed"]

_HEAD = (Text("Row", "Строка"), PLAYER, CLUB)
_FOUND = Text("{n:player|players} ({source}).", "{n:игрок|игрока|игроков} ({source}).")
_COLUMNS_HEAD = (
    Text("Column", "Столбец"),
    Text("Title", "Заголовок"),
    Text("Taken as", "Взят как"),
    Text("First rows", "Первые строки"),
)
_USES: dict[Use, Text | str] = {
    Use.NAME: Text("name", "имя"),
    Use.CLUB: Text("club", "клуб"),
    Use.FACTION: Text("faction", "фракция"),
    Use.NONE: "—",
}
_TITLES_IN = Text("The titles are in row {row}.", "Заголовки — в строке {row}.")
_NO_TITLES = Text("No row was taken for titles.", "Строки заголовков нет.")
_CHOOSE = Text(
    "{header} To choose otherwise: --name COLUMN (may be repeated), --club COLUMN, "
    "--faction COLUMN, --header ROW.",
    "{header} Выбрать иначе: --name СТОЛБЕЦ (можно повторять), --club СТОЛБЕЦ, "
    "--faction СТОЛБЕЦ, --header СТРОКА.",
)
_HIDDEN = Text(
    "These rows are hidden in the workbook, and are left out: {rows}.",
    "Эти строки скрыты в книге и пропущены: {rows}.",
)


def roster_options(command: Command) -> Command:
    """Gives a command a list's `encoding`, and the `choice` of its columns."""

    @click.option(
        "--name",
        "names",
        type=ID,
        multiple=True,
        metavar="COLUMN",
        help="The name's column, by title or number. Repeat it for a name in several.",
    )
    @click.option("--club", type=ID, metavar="COLUMN", help="The club's column, or 0 for none.")
    @click.option(
        "--faction", type=ID, metavar="COLUMN", help="The faction's column, or 0 for none."
    )
    @click.option(
        "--header",
        type=click.IntRange(0, 10**6),
        metavar="ROW",
        help="The row that has the titles, or 0 for none.",
    )
    @click.option(
        "--encoding", type=ID, metavar="NAME", help="The file's encoding, if the names look wrong."
    )
    @functools.wraps(command)
    def run(
        names: Sequence[str],
        club: str | None,
        header: int | None,
        faction: str | None,
        **arguments: Any,
    ) -> None:
        command(choice=Choice(names, club, header, faction), **arguments)

    return run


def surveyed(
    out: Terminal, data: bytes, encoding: str | None, limits: Limits, choice: Choice
) -> Roster:
    """The list. Before any refusal of it, its columns are shown."""
    found, problem = survey_roster(data, encoding, limits, choice)
    if problem is None:
        return found
    if found.columns and not out.as_json:
        show_columns(out, found)
    raise problem


def show_columns(out: Terminal, found: Roster) -> None:
    """Which columns were taken, and which were not."""
    rows = ((str(c.number), c.title, _USES[c.use], " | ".join(c.samples)) for c in found.columns)
    out.table(_COLUMNS_HEAD, rows)
    header = _TITLES_IN.fill(row=found.header) if found.header else _NO_TITLES
    out.say(_CHOOSE.fill(header=header), dim=True)
    if found.hidden_rows:
        out.say(_HIDDEN.fill(rows=some(found.hidden_rows)), fg="yellow")
    out.say()


@click.command()
@click.argument("path", metavar="FILE", type=FILE)
@roster_options
@limit_option
@speaks()
def roster(out: Terminal, path: Path, encoding: str | None, choice: Choice, limits: Limits) -> None:
    """Read a player list (CSV, TSV or xlsx), and change nothing."""
    found = surveyed(out, read_bytes(path, limits), encoding, limits, choice)
    if out.as_json:
        out.json(
            {
                "players": [{"name": each.name, "club": each.club} for each in found.players],
                "factions": [each.faction for each in found.players],
                "rows": [each.row for each in found.players],
                "encoding": found.encoding,
                "sheet": found.sheet,
                "header": found.header,
                "columns": [asdict(column) for column in found.columns],
                "hidden_rows": found.hidden_rows,
            }
        )
    else:
        show_columns(out, found)
        head = (*_HEAD, FACTION) if any(each.faction for each in found.players) else _HEAD
        rows = ((str(p.row), p.name, p.club or "", p.faction or "") for p in found.players)
        out.table(head, (row[: len(head)] for row in rows))
        out.heading(_FOUND.fill(n=len(found.players), source=found.encoding or found.sheet))
