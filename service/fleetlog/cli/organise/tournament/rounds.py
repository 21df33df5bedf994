"""`fleetlog tournament`: pairings, the clock, results and standings."""

import math
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Literal

import click

from fleetlog.cli.inputs.options import FILE
from fleetlog.cli.inputs.questions import can_ask
from fleetlog.cli.inputs.remote import ID, message_json
from fleetlog.cli.organise.tournament.options import (
    NUMBER,
    in_tournament,
    players_called,
    saved,
    send,
)
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.tournament_story import TABLE_HEAD, show_standings, stage
from fleetlog.client import RemoteTournament
from fleetlog.engine import Refusal, Text
from fleetlog.files.disk import saving
from fleetlog.tournament import TieBreak
from fleetlog.tournament.reasons import NO_SUCH_TABLE, NOT_STARTED
from fleetlog.v1.tournament_service_pb2 import Tournament as View

__all__ = ["COMMANDS"]

_OUTCOME_HEAD = (Text("Score", "Счёт"), "", Text("Game", "Партия"))
_PAIR_ANYWAY = Text("Pair the round anyway?", "Всё равно составить пары?")
_BYE = Text("Bye: {names}", "Бай: {names}")
_WINS = Text("{name} wins", "побеждает {name}")
_WINS_BY_FORFEIT = Text("{name} wins by forfeit", "техническая победа: {name}")
_BOTH_FORFEIT = Text("both forfeit", "техническое поражение обоим")
_DRAW = Text("draw", "ничья")
_CLAIMED = Text("reported, not yet confirmed", "результат ждёт подтверждения")
_TURN = Text("turn {turn}", "ход {turn}")
_DISPUTES = Text("{n:dispute|disputes}", "{n:спор|спора|споров}")
_REVIEW = Text("to be reviewed", "нужен пересмотр")
_ALL_OF = Text("{parts}", "{parts}")
_LEFT = Text("{n:minute|minutes} left", "на часах {n:минута|минуты|минут}")
_TIME_CALLED = Text("time is called", "время вышло")
_FLAGGED = Text(
    "Round {round}, table {table}: the game changed after its round had closed. Review it, then:"
    " fleetlog tournament result {table} SCORE SCORE --round {round}",
    "Тур {round}, стол {table}: партия изменилась после закрытия тура. Проверьте её, затем:"
    " fleetlog tournament result {table} СЧЁТ СЧЁТ --round {round}",
)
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
_reason = click.option("--reason", type=ID, help="It stays in the log, so put no names in it.")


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
@click.option("--bye", type=ID, metavar="PLAYER", help="Give this player the bye.")
@click.option("--yes", is_flag=True, help="Do not ask before a rematch or a second bye.")
@in_tournament
def pair(
    out: Terminal,
    tournament: RemoteTournament,
    tables: Sequence[tuple[str, str]],
    bye: str | None,
    yes: bool,
) -> None:
    """Close the present round, pair the next, and create its games."""
    by_hand = [players_called(tournament, *names) for names in tables]
    bye = bye and players_called(tournament, bye)[0]
    if not out.as_json:
        _warn_first(out, tournament, by_hand, bye, ask=can_ask(out) and not yes)
    send(out, tournament, "pair_round", tables=by_hand, bye=bye)
    if not out.as_json:
        paired = _round_of(tournament, None)
        _show_tables(out, paired.tables, paired.byes)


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
        paired = _round_of(tournament, round)
        _show_tables(out, paired.tables, paired.byes)


@click.command()
@click.argument("minutes", type=int)
@in_tournament
def clock(out: Terminal, tournament: RemoteTournament, minutes: int) -> None:
    """Give the round this many minutes from now."""
    send(out, tournament, "start_clock", minutes=minutes)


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
                out.heading(_headline(update.tournament))
                _show_tables(out, update.tables, update.byes if update.whole else ())
            seq = update.tournament.seq
            if not follow:
                break
    if not out.as_json:
        _show_flags(out, tournament.read(0).flagged)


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
@in_tournament
def result(
    out: Terminal,
    tournament: RemoteTournament,
    table: int,
    scores: tuple[int, int],
    winner: str | None,
    round: int | None,
    **fields: object,
) -> None:
    """Enter or amend a table's result. The scores are in the order that `pairings` shows."""
    paired = _round_of(tournament, round)
    if table > len(paired.tables):
        raise NO_SUCH_TABLE(table=table, count=len(paired.tables))
    sides = (side.player for side in paired.tables[table - 1].sides)
    fields |= {"scores": dict(zip(sides, scores, strict=True)), "round": paired.number}
    winner = winner and players_called(tournament, winner)[0]
    send(out, tournament, "report_result", table=table, winner=winner, **fields)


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
        names = (View.TieBreak.Name(kind) for kind in now.tournament.tie_breaks)
        tie_breaks = [TieBreak[name.removeprefix("TIE_BREAK_")] for name in names]
        show_standings(out, ((row, row.name, row.club) for row in now.standings), tie_breaks)
        for row in now.standings if working else ():
            out.heading(f"{row.rank}. {row.name}")
            for line in row.working:
                out.say(f"  {line}")
    _show_flags(out, now.flagged)


def _warn_first(
    out: Terminal,
    tournament: RemoteTournament,
    tables: Sequence[Sequence[str]],
    bye: str | None,
    *,
    ask: bool,
) -> None:
    # A large field takes seconds to pair, so it is tried first only if a repeat is possible.
    if not (tables or bye or tournament.read(0).warnings):
        return
    try:
        warnings = tournament.preview_round(tables, bye)
    except Refusal:
        # Pairing gives the same refusal, unless a result was on its way from a game.
        return
    for warning in warnings:
        out.say(warning, err=True, fg="yellow")
    if warnings and ask:
        click.confirm(out.words(_PAIR_ANYWAY), abort=True, err=True)


def _round_of(tournament: RemoteTournament, round: int | None) -> View.Round:
    if not (rounds := tournament.read(round).rounds):
        raise NOT_STARTED()
    return rounds[-1]


def _headline(view: View) -> Text:
    parts: list[Text | str] = [view.title] if view.title else []
    parts.append(stage(view.round, view.planned_rounds, ended=view.ended))
    if view.clock.HasField("time_called_at"):
        parts.append(_TIME_CALLED)
    elif view.clock.HasField("ends_at") and not view.ended:
        seconds = view.clock.ends_at.seconds - view.clock.now.seconds
        parts.append(_LEFT.fill(n=max(0, math.ceil(seconds / 60))))
    return _ALL_OF.fill(parts=parts)


def _show_tables(out: Terminal, tables: Sequence[View.Table], byes: Sequence[View.Side]) -> None:
    if tables:
        # A game's log and its disputes name seats, so a judge has to see whose each is.
        number, *places = TABLE_HEAD
        seats = (side.seat or place for side, place in zip(tables[0].sides, places, strict=True))
        out.table((number, *seats, *_OUTCOME_HEAD), map(_row, tables))
    if byes:
        out.say(_BYE.fill(names=[side.name for side in byes]))


def _row(table: View.Table) -> tuple[Text | str, ...]:
    score, parts = "", []
    if table.HasField("result"):
        score = " : ".join(str(table.result.scores[side.player]) for side in table.sides)
        parts.append(_verdict(table))
    elif table.HasField("claim"):
        parts.append(_CLAIMED)
    elif table.HasField("game"):
        parts.append(_TURN.fill(turn=table.game.turn))
    if table.game.open_disputes:
        parts.append(_DISPUTES.fill(n=table.game.open_disputes))
    if table.flagged:
        parts.append(_REVIEW)
    names = (side.name for side in table.sides)
    return str(table.number), *names, score, _ALL_OF.fill(parts=parts), table.game.id


def _verdict(table: View.Table) -> Text:
    forfeited = table.result.forfeited
    for side in table.sides:
        if side.player == table.result.winner:
            return (_WINS_BY_FORFEIT if forfeited else _WINS).fill(name=side.name)
    return _BOTH_FORFEIT if forfeited else _DRAW


def _show_flags(out: Terminal, flagged: Iterable[View.Table]) -> None:
    for table in flagged:
        out.say(_FLAGGED.fill(round=table.round, table=table.number), err=True, fg="yellow")


COMMANDS = (pair, pairings, clock, hall, call_time, result, forfeit, no_show, standings)
