"""Events in English and Russian."""

from collections.abc import Callable, Mapping
from typing import assert_never

import attrs

from fleetlog.engine import Text
from fleetlog.tournament import events as e
from fleetlog.tournament.state import Cause, Outcome, Source

_Namer = Callable[[str], str]

_AT_TABLE = Text("Round {round}, table {table}: {news}", "Тур {round}, стол {table}: {news}")
_THEN = Text("{parts:spaced}", "{parts:spaced}")
_SOURCES = {
    Source.PLAYERS: Text("Both players confirm it.", "Подтверждено обоими игроками."),
    Source.GAME: Text("Taken from the game's log.", "Взято из журнала партии."),
    Source.ORGANISER: Text("Entered by an official.", "Внесено организатором или судьёй."),
}
_CAUSES = {
    Cause.ROUND_WITHDRAWN: Text("The round was withdrawn.", "Тур отменён."),
    Cause.PLAYERS_SWAPPED: Text("Two players changed places.", "Игроков поменяли местами."),
    Cause.FORCE_REPLACED: Text("A force was replaced.", "Флот заменён."),
    Cause.LIST_CHOSEN: Text("A player chose another list.", "Игрок выбрал другой лист."),
}


def tell(event: e.Event, names: Mapping[str, str] | None = None) -> Text:
    """An event's sentence. Players appear by their `names` where given, and otherwise by id."""

    def name(player: str) -> str:
        return names.get(player, player) if names else player

    text = _template(event, name)
    fields = attrs.asdict(event, recurse=False)
    if "player" in fields:
        fields["player"] = name(fields["player"])
    if "players" in fields:
        fields["players"] = [name(player) for player in fields["players"]]
    text = text.fill(**fields | dict(text.values))
    return _AT_TABLE.fill(news=text, **fields) if {"round", "table"} <= fields.keys() else text


def why_set_aside(cause: Cause, reason: str) -> Text:
    """Why a table no longer counts."""
    return _because(_CAUSES[cause], reason)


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
        case e.ForceSet(force=None, list=int()):
            return Text("{player} takes back list {list}.", "{player} отзывает лист {list}.")
        case e.ForceSet(list=int()):
            return Text("{player} hands in list {list}.", "{player} сдаёт лист {list}.")
        case e.ForceSet(force=None):
            return Text("{player} takes back a force.", "{player} отзывает флот.")
        case e.ForceSet():
            return Text("{player} hands in a force.", "{player} сдаёт флот.")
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
            )
        case e.ByeRepeated():
            return Text("{player} has a bye again.", "{player} снова получает бай.")
        case e.ResultClaimed():
            return Text(
                "{player} reports: {outcome}. The opponent has yet to confirm it.",
                "{player} сообщает: {outcome}. Нужно подтверждение соперника.",
            ).fill(outcome=outcome_text(event.outcome, name))
        case e.ResultRecorded():
            return _recorded(event, name)
        case e.GameCited(citation=cited):
            reopened = Text("play has resumed", "игра возобновлена")
            return Text(
                "game {cited.game} at entry {cited.seq} (hash {cited.hash:.12}): {said}.",
                "партия {cited.game}, запись {cited.seq} (хеш {cited.hash:.12}): {said}.",
            ).fill(
                cited=cited, said=outcome_text(cited.outcome, name) if cited.outcome else reopened
            )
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
        case (
            e.ForceReplaced()
            | e.RoundWithdrawn()
            | e.PlayersSwapped()
            | e.PointsAdjusted()
            | e.TournamentReopened()
        ):
            return _because(_repair(event, name), event.reason)
        case e.TableSetAside(result=None):
            return Text("set aside ({players}).", "аннулирован ({players}).")
        case e.TableSetAside(result=result):
            return Text(
                "set aside, with its result: {said}.", "аннулирован вместе с результатом: {said}."
            ).fill(said=result and outcome_text(result, name))
        case e.TableSeated():
            return Text("now seats {players}.", "теперь играют {players}.")
        case e.ByeGiven():
            return Text(
                "{player} has a bye in round {round}.", "{player} получает бай в туре {round}."
            )
        case e.GameUnused():
            return Text(
                "nothing was played in the game, so the reported result stands.",
                "в партии не было ходов, поэтому сообщённый результат остаётся в силе.",
            )
        case e.GameDisagrees():
            return Text(
                "the game disagrees with the confirmed result, which stands. The organiser must "
                "review it.",
                "партия расходится с подтверждённым результатом, и он остаётся в силе. "
                "Организатору нужно его пересмотреть.",
            )
        case e.ClockStopped():
            return Text("The clock of round {round} is stopped.", "Часы тура {round} остановлены.")
        case e.ForceUnsealed():
            return Text(
                "A force of {players} is unsealed, and matches its seal.",
                "Флот вскрыт и совпадает с печатью: {players}.",
            )
        case e.ListChosen():
            return Text(
                "{player} plays list {list} in round {round}.",
                "{player} играет листом {list} в туре {round}.",
            )
        case e.ForceTermsSet():
            return _force_terms(event)
        case e.ScoringSet():
            return Text("The scoring is changed.", "Правила подсчёта очков изменены.")
        case e.ScenarioSet(name="", template=None):
            return Text("Round {round} has the usual scenario.", "В туре {round} обычный сценарий.")
        case e.ScenarioSet(name=""):
            return Text("Round {round} has its own scenario.", "В туре {round} свой сценарий.")
        case e.ScenarioSet():
            return Text("Round {round} plays “{name}”.", "Сценарий тура {round} — «{name}».")
        case e.FactionSet(faction=None):
            return Text("{player} has no faction.", "{player} — без фракции.")
        case e.FactionSet():
            return Text("{player} plays {faction}.", "{player} играет за фракцию «{faction}».")
        case e.ClubSet(club=None):
            return Text("Now in no club: {players}.", "Теперь без клуба: {players}.")
        case e.ClubSet():
            return Text("A new club is set for {players}.", "Указан новый клуб: {players}.")
        case _:
            assert_never(event)


def _repair(
    event: e.ForceReplaced
    | e.RoundWithdrawn
    | e.PlayersSwapped
    | e.PointsAdjusted
    | e.TournamentReopened,
    name: _Namer,
) -> Text:
    match event:
        case e.ForceReplaced():
            text = Text("List {n} of {who} is replaced.", "{who}: лист {n} заменён.")
            return text.fill(who=name(event.player), n=event.list)
        case e.RoundWithdrawn():
            return Text("Round {n} is withdrawn.", "Тур {n} отменён.").fill(n=event.round)
        case e.PlayersSwapped(players=(one, other)):
            text = Text("{one} and {other} change places.", "{one} и {other} меняются местами.")
            return text.fill(one=name(one), other=name(other))
        case e.PointsAdjusted():
            text = Text("{who} gains {n:point|points}.", "{who} получает {n:очко|очка|очков}.")
            if event.points < 0:
                text = Text("{who} loses {n:point|points}.", "{who} теряет {n:очко|очка|очков}.")
            return text.fill(who=name(event.player), n=abs(event.points))
    return Text("The tournament is open again.", "Турнир возобновлён.")


def _because(text: Text, reason: str) -> Text:
    if not reason:
        return text
    return _THEN.fill(
        parts=[text, Text("Reason: {reason}", "Причина: {reason}").fill(reason=reason)]
    )


def _force_terms(event: e.ForceTermsSet) -> Text:
    text = Text(
        "Each player may have {n:list|lists}.", "Каждый игрок может сдать {n:лист|листа|листов}."
    )
    parts = [text.fill(n=event.lists)]
    if event.points_limit is not None:
        parts.append(
            Text("The points limit is {n}.", "Лимит очков — {n}.").fill(n=event.points_limit)
        )
    if event.sealed:
        parts.append(Text("Forces are sealed until the start.", "Флоты запечатаны до старта."))
    return _THEN.fill(parts=parts)


def _paired(event: e.RoundPaired, name: _Namer) -> Text:
    parts = [
        Text(
            "Round {round} is paired, with {count:table|tables}.",
            "Жеребьёвка тура {round}: {count:стол|стола|столов}.",
        ).fill(round=event.round, count=len(event.tables))
    ]
    if event.bye is not None:
        parts.append(Text("{who} has the bye.", "Бай получает {who}.").fill(who=name(event.bye)))
    if event.byes:
        who = [name(player) for player in event.byes]
        parts.append(Text("Awarded a bye: {who}.", "Бай присуждён: {who}.").fill(who=who))
    if event.walkovers:
        who = [name(player) for player in event.walkovers]
        parts.append(Text("Walkover: {who}.", "Победа без игры: {who}.").fill(who=who))
    return _THEN.fill(parts=parts)


def _recorded(event: e.ResultRecorded, name: _Namer) -> Text:
    now = outcome_text(event.outcome, name)
    parts = [Text("{now}.", "{now}.").fill(now=now), _SOURCES[event.source]]
    if event.before is not None:
        before = outcome_text(event.before, name)
        parts.append(Text("Before: {before}.", "Прежде: {before}.").fill(before=before))
    return _because(_THEN.fill(parts=parts), event.reason)


def outcome_text(outcome: Outcome, name: _Namer) -> Text:
    """How a table ended, as part of a sentence."""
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
