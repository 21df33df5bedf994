"""Events in English and Russian."""

from collections.abc import Callable, Mapping
from typing import assert_never

import attrs

from fleetlog.engine import Text
from fleetlog.tournament import events as e
from fleetlog.tournament.state import Outcome, Source

_Namer = Callable[[str], str]

_AT_TABLE = Text("Round {round}, table {table}: {news}", "Тур {round}, стол {table}: {news}")
_THEN = Text("{parts:spaced}", "{parts:spaced}")
_SOURCES = {
    Source.PLAYERS: Text("Both players confirm it.", "Подтверждено обоими игроками."),
    Source.GAME: Text("Taken from the game's log.", "Взято из журнала партии."),
    Source.ORGANISER: Text("Entered by an official.", "Внесено организатором или судьёй."),
}


def tell(event: e.Event, names: Mapping[str, str] | None = None) -> Text:
    """An event's sentence. Players appear by their `names` where given, and otherwise by id."""

    def name(player: str) -> str:
        return names.get(player, player) if names else player

    text = _template(event, name)
    fields = attrs.asdict(event, recurse=False)
    if "player" in fields:
        fields["player"] = name(fields["player"])
    text = text.fill(**fields | dict(text.values))
    return _AT_TABLE.fill(news=text, **fields) if {"round", "table"} <= fields.keys() else text


def _template(event: e.Event, name: _Namer) -> Text:
    """The event's own fields fill whatever the template leaves open."""
    match event:
        case e.PlayersAdded():
            text = Text("Entered: {players}.", "В турнир внесены: {players}.")
            if event.missed:
                text = Text(
                    "Entered late, missing {missed:round|rounds}: {players}.",
                    "С опозданием на {missed:тур|тура|туров} внесены: {players}.",
                )
            return text.fill(players=[name(entrant.id) for entrant in event.entrants])
        case e.ForceSet(force=None):
            return Text("{player} takes back a force.", "{player} отзывает состав.")
        case e.ForceSet():
            return Text("{player} hands in a force.", "{player} сдаёт состав.")
        case e.TemplateSet(template=None):
            return Text("Only results will be logged.", "Будут вестись только результаты.")
        case e.TemplateSet():
            return Text("The tables' template is set.", "Задан шаблон сценария для столов.")
        case e.RoundsSet():
            return Text(
                "The tournament will have {rounds:round|rounds}.",
                "В турнире будет {rounds:тур|тура|туров}.",
            )
        case e.PlayerDropped():
            return Text("{player} drops out.", "{player} выбывает из турнира.")
        case e.PlayerReadmitted():
            return Text("{player} is back in the tournament.", "{player} возвращается в турнир.")
        case e.RoundPaired():
            return _paired(event, name)
        case e.RematchPaired():
            return Text(
                "Table {table} is a rematch: {players}.",
                "За столом {table} повторная встреча: {players}.",
            ).fill(players=[name(player) for player in event.players])
        case e.ByeRepeated():
            return Text("{player} has a bye again.", "{player} снова получает бай.")
        case e.ResultClaimed():
            return Text(
                "{player} reports: {outcome}. The opponent has yet to confirm it.",
                "{player} сообщает: {outcome}. Нужно подтверждение соперника.",
            ).fill(outcome=_outcome(event.outcome, name))
        case e.ResultRecorded():
            return _recorded(event, name)
        case e.GameCited(citation=cited):
            reopened = Text("play has resumed", "игра возобновлена")
            return Text(
                "game {cited.game} at entry {cited.seq} (hash {cited.hash:.12}): {said}.",
                "партия {cited.game}, запись {cited.seq} (хеш {cited.hash:.12}): {said}.",
            ).fill(cited=cited, said=_outcome(cited.outcome, name) if cited.outcome else reopened)
        case e.GameOutranked():
            return Text("the organiser's result stands.", "результат организатора остаётся в силе.")
        case e.ResultWithdrawn():
            return Text("the result no longer counts.", "результат больше не засчитан.")
        case e.TableFlagged():
            return Text(
                "the game changed after the round closed. The organiser must review the result.",
                "партия изменилась после закрытия тура. Организатору нужно пересмотреть результат.",
            )
        case e.ClockStarted():
            return Text(
                "Round {round} has {minutes:minute|minutes} on the clock.",
                "На часах тура {round} — {minutes:минута|минуты|минут}.",
            )
        case e.TimeCalled():
            return Text("Time is called in round {round}.", "Время тура {round} вышло.")
        case e.TournamentEnded():
            return Text(
                "The tournament ends after {rounds:round|rounds}.",
                "Турнир завершён после {rounds:тура|туров|туров}.",
            )
        case _:
            assert_never(event)


def _paired(event: e.RoundPaired, name: _Namer) -> Text:
    parts = [
        Text(
            "Round {round} is paired, with {count:table|tables}.",
            "Жеребьёвка тура {round}: {count:стол|стола|столов}.",
        ).fill(round=event.round, count=len(event.tables))
    ]
    if event.bye is not None:
        parts.append(Text("{who} has the bye.", "Бай получает {who}.").fill(who=name(event.bye)))
    if event.walkovers:
        who = [name(player) for player in event.walkovers]
        parts.append(Text("Walkover: {who}.", "Победа без игры: {who}.").fill(who=who))
    return _THEN.fill(parts=parts)


def _recorded(event: e.ResultRecorded, name: _Namer) -> Text:
    now = _outcome(event.outcome, name)
    parts = [Text("{now}.", "{now}.").fill(now=now), _SOURCES[event.source]]
    if event.before is not None:
        before = _outcome(event.before, name)
        parts.append(Text("Before: {before}.", "Прежде: {before}.").fill(before=before))
    if event.reason:
        parts.append(Text("Reason: {reason}", "Причина: {reason}").fill(reason=event.reason))
    return _THEN.fill(parts=parts)


def _outcome(outcome: Outcome, name: _Namer) -> Text:
    if outcome.forfeited and outcome.winner is None:
        text = Text("both players forfeit", "обоим засчитано техническое поражение")
    elif outcome.forfeited:
        text = Text("{winner} wins by forfeit", "{winner} получает техническую победу")
    elif outcome.winner is None:
        text = Text("a draw ({score})", "ничья ({score})")
    else:
        text = Text("{winner} wins ({score})", "побеждает {winner} ({score})")
    score = [f"{name(player)} {points}" for player, points in outcome.scores.items()]
    return text.fill(winner=outcome.winner and name(outcome.winner), score=score)
