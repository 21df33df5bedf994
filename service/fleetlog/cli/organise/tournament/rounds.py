"""`fleetlog tournament`: pairings, the clock, results and standings."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Literal

import click

from fleetlog.cli.inputs.options import FILE
from fleetlog.cli.inputs.remote import ID, message_json
from fleetlog.cli.organise.tournament.options import (
    NUMBER,
    in_tournament,
    players_called,
    reason_option,
    saved,
    send,
    send_after_asking,
    tie_breaks_of,
    yes_option,
)
from fleetlog.cli.organise.tournament.tables import (
    headline,
    show_flags,
    show_outstanding,
    show_round,
    show_tables,
)
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.tournament_story import show_standings
from fleetlog.client import RemoteTournament
from fleetlog.engine import Text
from fleetlog.files.disk import saving
from fleetlog.tournament import citing
from fleetlog.tournament.reasons import NO_SUCH_TABLE, NOT_STARTED, RESULTS_MISSING
from fleetlog.v1.tournament_service_pb2 import Tournament as View

__all__ = ["COMMANDS"]

_PAIR_ANYWAY = Text("Pair the round anyway?", "Всё равно составить пары?")
_FORMS: dict[str, Literal["html", "csv", "xlsx"]] = {
    ".html": "html",
    ".csv": "csv",
    ".xlsx": "xlsx",
}


def _known_form(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    if path is not None and path.suffix.lower() not in _FORMS:
        raise click.BadParameter(f"the name must end in one of: {', '.join(_FORMS)}.")
    return path


_out = click.option(
    "--out", "path", type=FILE, callback=_known_form, help="An .html, .csv or .xlsx file to write."
)
_round = click.option("--round", type=NUMBER, metavar="N", help="By default the present one.")
_table = click.argument("table", type=NUMBER)
_players = click.argument("names", metavar="PLAYER...", type=ID, nargs=-1, required=True)
_reason = reason_option()


@click.command()
@click.option(
    "--table",
    "tables",
    type=ID,
    nargs=2,
    multiple=True,
    metavar="PLAYER PLAYER",
    help="Seat these two together. May be repeated; the rest are paired as usual.",
)
@click.option(
    "--bye",
    "byes",
    type=ID,
    multiple=True,
    metavar="PLAYER",
    help="Give this player a bye. May be repeated.",
)
@yes_option
@in_tournament
def pair(
    out: Terminal,
    tournament: RemoteTournament,
    tables: Sequence[tuple[str, str]],
    byes: Sequence[str],
    yes: bool,
) -> None:
    """Close the present round, pair the next, and create its games."""
    by_hand = [players_called(tournament, *names) for names in tables]
    resting = players_called(tournament, *byes)
    fields: dict[str, Any] = {"tables": by_hand}
    if resting:
        fields |= {"bye": resting[0]} if len(resting) == 1 else {"byes": resting}
    now = tournament.read(0)
    # A large field takes seconds to pair, so it is tried first only if a warning is possible.
    if by_hand or resting or now.warnings or now.disputed or now.flagged:
        send_after_asking(out, tournament, "pair_round", yes=yes, question=_PAIR_ANYWAY, **fields)
    else:
        send(out, tournament, "pair_round", **fields)
    if not out.as_json:
        show_round(out, _round_of(tournament, None))


@click.command()
@_round
@_out
@in_tournament
def pairings(
    out: Terminal, tournament: RemoteTournament, round: int | None, path: Path | None
) -> None:
    """Show or save who sits where."""
    if path is not None:
        with saving(path) as stream:
            tournament.export("pairings", stream, form=_FORMS[path.suffix.lower()], round=round)
        saved(out, path)
    elif out.as_json:
        out.json(message_json(_round_of(tournament, round)))
    else:
        show_round(out, _round_of(tournament, round))


@click.command()
@click.argument("minutes", type=int)
@in_tournament
def clock(out: Terminal, tournament: RemoteTournament, minutes: int) -> None:
    """Give the round this many minutes from now."""
    send(out, tournament, "start_clock", minutes=minutes)


@click.command("stop-clock")
@in_tournament
def stop_clock(out: Terminal, tournament: RemoteTournament) -> None:
    """Stop the clock with the time that is left."""
    send(out, tournament, "stop_clock")


@click.command("resume-clock")
@in_tournament
def resume_clock(out: Terminal, tournament: RemoteTournament) -> None:
    """Let a stopped clock run on."""
    send(out, tournament, "resume_clock")


@click.command()
@click.option("--follow", is_flag=True, help="Go on printing the tables that change.")
@in_tournament
def hall(out: Terminal, tournament: RemoteTournament, follow: bool) -> None:
    """Show each table's turn, disputes and result, and the clock."""
    with closing(tournament.watch_hall()) as updates:
        seq = None
        for update in updates:
            if out.as_json:
                out.json(message_json(update), indent=None if follow else 2)
            elif update.tables or update.tournament.seq != seq:
                out.heading(headline(update.tournament))
                show_tables(out, update.tables, update.byes if update.whole else ())
            seq = update.tournament.seq
            if not follow:
                break
    if not out.as_json:
        show_outstanding(out, tournament.read(0))


@click.command("call-time")
@in_tournament
def call_time(out: Terminal, tournament: RemoteTournament) -> None:
    """Tell the hall that time is up. It ends no game."""
    send(out, tournament, "call_time")


@click.command(context_settings={"ignore_unknown_options": True})
@_table
@click.argument("scores", metavar="SCORE SCORE", type=int, nargs=2)
@click.option("--winner", type=ID, metavar="PLAYER", help="Who won, whatever the scores.")
@click.option("--draw", is_flag=True, help="A draw, whatever the scores.")
@_round
@_reason
@yes_option
@in_tournament
def result(
    out: Terminal,
    tournament: RemoteTournament,
    table: int,
    scores: tuple[int, int],
    winner: str | None,
    round: int | None,
    **fields: Any,
) -> None:
    """Enter or amend a table's result. The scores are in the order that `pairings` shows."""
    found = _table_of(tournament, round, table)
    sides = (side.player for side in found.sides)
    fields |= {"scores": dict(zip(sides, scores, strict=True)), "round": found.round}
    winner = winner and players_called(tournament, winner)[0]
    send_after_asking(out, tournament, "report_result", table=table, winner=winner, **fields)


@click.command()
@_table
@_round
@_reason
@in_tournament
def keep(
    out: Terminal, tournament: RemoteTournament, table: int, round: int | None, reason: str | None
) -> None:
    """Let a flagged table's result stand, whatever its game says."""
    found = _table_of(tournament, round, table)
    if not found.HasField("result"):
        with citing():
            raise RESULTS_MISSING(round=found.round, tables=[table])
    fields = {"round": found.round, "scores": dict(found.result.scores), "reason": reason}
    send(out, tournament, "amend_result", table=table, **fields)


@click.command()
@_table
@_players
@_round
@_reason
@in_tournament
def forfeit(
    out: Terminal, tournament: RemoteTournament, names: Sequence[str], **fields: object
) -> None:
    """Make one or both players at a table lose without a score."""
    send(out, tournament, "forfeit", players=players_called(tournament, *names), **fields)


@click.command("no-show")
@_table
@_players
@in_tournament
def no_show(out: Terminal, tournament: RemoteTournament, table: int, names: Sequence[str]) -> None:
    """Forfeit and drop one or both players at a table."""
    send(out, tournament, "no_show", table=table, players=players_called(tournament, *names))


@click.command()
@click.option("--working", is_flag=True, help="Also show each player's sums.")
@_out
@in_tournament
def standings(
    out: Terminal, tournament: RemoteTournament, working: bool, path: Path | None
) -> None:
    """Show or save the standings."""
    now = tournament.read(0)
    if path is not None:
        with saving(path) as stream:
            tournament.export("standings", stream, form=_FORMS[path.suffix.lower()])
        saved(out, path)
    elif out.as_json:
        out.json({"standings": [message_json(row) for row in now.standings]})
    else:
        rows = ((row, row.name, row.club, row.faction) for row in now.standings)
        show_standings(out, rows, tie_breaks_of(now.tournament))
        for row in now.standings if working else ():
            out.heading(f"{row.rank}. {row.name}")
            for line in row.working:
                out.say(f"  {line}")
    show_flags(out, now.flagged)


@citing()
def _round_of(tournament: RemoteTournament, round: int | None) -> View.Round:
    if not (rounds := tournament.read(round).rounds):
        raise NOT_STARTED()
    return rounds[-1]


@citing()
def _table_of(tournament: RemoteTournament, round: int | None, number: int) -> View.Table:
    tables = _round_of(tournament, round).tables
    if number > len(tables):
        raise NO_SUCH_TABLE(table=number, count=len(tables))
    return tables[number - 1]


COMMANDS = (
    pair,
    pairings,
    clock,
    stop_clock,
    resume_clock,
    hall,
    call_time,
    result,
    keep,
    forfeit,
    no_show,
    standings,
)
