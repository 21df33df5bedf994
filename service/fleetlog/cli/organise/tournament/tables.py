"""A round's tables and its clock, in the terminal."""

import math
from collections.abc import Iterable, Sequence

from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.tournament_story import TABLE_HEAD, stage
from fleetlog.engine import Text
from fleetlog.v1.tournament_service_pb2 import GetTournamentResponse
from fleetlog.v1.tournament_service_pb2 import Tournament as View

__all__ = ["headline", "show_flags", "show_outstanding", "show_round", "show_tables"]

_OUTCOME_HEAD = (Text("Score", "Счёт"), "", Text("Game", "Партия"))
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
_STOPPED = Text("the clock is stopped", "часы остановлены")
_SCENARIO = Text("Scenario: {name}", "Сценарий: {name}")
_NAMED = Text("{name} ({parts})", "{name} ({parts})")
_LIST = Text("list {n}", "лист {n}")
_AMENDED = Text(
    "Table {table} was amended from {score} ({verdict}). {reason}",
    "Результат стола {table} исправлен, было {score} ({verdict}). {reason}",
)
_WAITING = Text(
    "With no place in this round: {names}. To seat them: fleetlog tournament seat",
    "Без места в этом туре: {names}. Посадить их: fleetlog tournament seat",
)
_FLAGGED = Text(
    "Round {round}, table {table}: the game disagrees with the result. Review it, then:"
    " fleetlog tournament result {table} SCORE SCORE --round {round}"
    " or fleetlog tournament keep {table} --round {round}",
    "Тур {round}, стол {table}: партия расходится с результатом. Проверьте её, затем:"
    " fleetlog tournament result {table} СЧЁТ СЧЁТ --round {round}"
    " или fleetlog tournament keep {table} --round {round}",
)


def headline(view: View) -> Text:
    """The title, the round, its scenario and its clock."""
    parts: list[Text | str] = [view.title] if view.title else []
    parts.append(stage(view.round, view.planned_rounds, ended=view.ended))
    parts += [view.scenario] if view.scenario else []
    clock = view.clock
    if clock.state == View.Clock.STATE_TIME_CALLED:
        parts.append(_TIME_CALLED)
    elif clock.state in (View.Clock.STATE_RUNNING, View.Clock.STATE_STOPPED):
        is_stopped = clock.state == View.Clock.STATE_STOPPED
        seconds = clock.ends_at.seconds - (clock.stopped_at if is_stopped else clock.now).seconds
        parts.append(_LEFT.fill(n=max(0, math.ceil(seconds / 60))))
        parts += [_STOPPED] if is_stopped else []
    return _ALL_OF.fill(parts=parts)


def show_round(out: Terminal, round: View.Round) -> None:
    """Its scenario, tables and byes."""
    if round.scenario:
        out.say(_SCENARIO.fill(name=round.scenario))
    show_tables(out, round.tables, round.byes)


def show_tables(out: Terminal, tables: Sequence[View.Table], byes: Sequence[View.Side]) -> None:
    """Who plays whom, and how it stands."""
    if tables:
        # A game's log and its disputes name seats, so a judge has to see whose each is.
        number, *places = TABLE_HEAD
        seats = (side.seat or place for side, place in zip(tables[0].sides, places, strict=True))
        out.table((number, *seats, *_OUTCOME_HEAD), map(_row, tables))
    if byes:
        out.say(_BYE.fill(names=[side.name for side in byes]))
    for table in tables:
        if table.HasField("appeal"):
            before, reason = table.appeal.before, table.appeal.reason
            said = {"score": _score(table, before), "verdict": _verdict(table, before)}
            out.say(_AMENDED.fill(table=table.number, reason=reason, **said))


def _row(table: View.Table) -> tuple[Text | str, ...]:
    score, parts = "", []
    if table.HasField("result"):
        score = _score(table, table.result)
        parts.append(_verdict(table, table.result))
    elif table.HasField("claim"):
        parts.append(_CLAIMED)
    elif table.HasField("game"):
        parts.append(_TURN.fill(turn=table.game.turn))
    if table.game.open_disputes:
        parts.append(_DISPUTES.fill(n=table.game.open_disputes))
    if table.flagged:
        parts.append(_REVIEW)
    names = map(_called, table.sides)
    return str(table.number), *names, score, _ALL_OF.fill(parts=parts), table.game.id


def _score(table: View.Table, outcome: View.Outcome) -> str:
    return " : ".join(str(outcome.scores[side.player]) for side in table.sides)


def _called(side: View.Side) -> Text | str:
    parts: list[Text | str] = [side.faction] if side.faction else []
    parts += [_LIST.fill(n=side.list)] if side.list > 1 else []
    return _NAMED.fill(name=side.name, parts=parts) if parts else side.name


def _verdict(table: View.Table, outcome: View.Outcome) -> Text:
    forfeited = outcome.forfeited
    for side in table.sides:
        if side.player == outcome.winner:
            return (_WINS_BY_FORFEIT if forfeited else _WINS).fill(name=side.name)
    return _BOTH_FORFEIT if forfeited else _DRAW


def show_flags(out: Terminal, flagged: Iterable[View.Table]) -> None:
    """Reminds the organiser of the tables to review."""
    for table in flagged:
        out.say(_FLAGGED.fill(round=table.round, table=table.number), err=True, fg="yellow")


def show_outstanding(out: Terminal, now: GetTournamentResponse) -> None:
    """What the organiser still has to see to, apart from the results."""
    if not now.tournament.ended and (waiting := [p.name for p in now.players if p.waiting]):
        out.say(_WAITING.fill(names=waiting), err=True, fg="yellow")
    for obstacle in now.obstacles:
        out.say(obstacle.text, err=True, fg="yellow")
    show_flags(out, now.flagged)
