"""What to tell whoever is about to send a command, so that nothing is lost by accident."""

from collections.abc import Callable, Iterator, Sequence

from fleetlog.engine import Text
from fleetlog.tournament import events as e
from fleetlog.tournament.chapters.rounds import planned_rounds, some
from fleetlog.tournament.commands import ReportResult
from fleetlog.tournament.scenario import Points
from fleetlog.tournament.state import Pair, Tournament
from fleetlog.tournament.words.sentences import outcome_text

_Namer = Callable[[str], str]

_LOSES_RESULT = Text(
    "The result of table {table} will be set aside: {said}.",
    "Результат стола {table} будет аннулирован: {said}.",
)
_LOSES_GAME = Text(
    "The game at table {tables} will be set aside, and will stay in the archive.",
    "Партия за столом {tables} будет аннулирована и останется в архиве.",
)
_LOSES_GAMES = Text(
    "The games at tables {tables} will be set aside, and will stay in the archive.",
    "Партии за столами {tables} будут аннулированы и останутся в архиве.",
)
_LOSES_PAIRS = Text(
    "The pairs of round {round} will be set aside.", "Пары тура {round} будут отменены."
)
_STAY_DROPPED = Text(
    "These players have dropped, and are not paired again unless you readmit them: {players}.",
    "Эти игроки сняты и не получат пар, пока вы их не вернёте: {players}.",
)
_REMATCH = Text("These two have met before: {players}.", "Эти игроки уже встречались: {players}.")
_SECOND_BYE = Text("{player} has had a bye before.", "У игрока {player} уже был бай.")
_BELOW_ZERO = Text(
    "{player} has a score below zero: {score}.", "У игрока {player} счёт ниже нуля: {score}."
)
_SAME_SCORES = Text(
    "The scores are the same, but the result changes. It was: {before}. It will be: {after}.",
    "Счёт тот же, но результат изменится. Было: {before}. Станет: {after}.",
)
_CHEAP_BYE = Text(
    "A bye is worth {bye:point|points}, but on the scale a draw is worth {draw}. "
    "Set the bye's points in the scoring.",
    "Бай даёт {bye:очко|очка|очков}, а ничья по шкале — {draw}. "
    "Задайте очки за бай в правилах подсчёта.",
)
_ENDS_EARLY = Text(
    "This is round {round} of {planned}. The rest will not be played.",
    "Это тур {round} из {planned}. Остальные сыграны не будут.",
)
_DISPUTED = Text(
    "Round {round}, table {table} ({players}) has an open dispute.",
    "Тур {round}, стол {table} ({players}): есть нерешённый спор.",
)
_FLAGGED = Text(
    "Round {round}, table {table} ({players}) has a result that its game disagrees with.",
    "Тур {round}, стол {table} ({players}): результат расходится с партией.",
)


def change_warnings(state: Tournament, events: Sequence[object], name: _Namer) -> Iterator[Text]:
    """What these events would set aside or repeat, and any score that looks mistyped."""
    aside = [event.table for event in events if isinstance(event, e.TableSetAside)]
    if aside and state.template is not None:
        yield (_LOSES_GAMES if len(aside) > 1 else _LOSES_GAME).fill(tables=some(aside))
    is_new_round = any(isinstance(event, e.RoundPaired) for event in events)
    for event in events:
        match event:
            case e.TableSetAside(result=result) if result is not None:
                yield _LOSES_RESULT.fill(table=event.table, said=outcome_text(result, name))
            case e.RoundWithdrawn():
                yield _LOSES_PAIRS.fill(round=event.round)
                if gone := [name(p) for p in state.rounds[-1].players if state.players[p].dropped]:
                    yield _STAY_DROPPED.fill(players=some(gone))
            # `pairing_warnings` tells of a whole round's repeats.
            case e.RematchPaired() if not is_new_round:
                yield _REMATCH.fill(players=_named(event.players, name))
            case e.ByeRepeated() if not is_new_round:
                yield _SECOND_BYE.fill(player=name(event.player))
            case e.ResultClaimed() | e.ResultRecorded():
                for player, score in event.outcome.scores.items():
                    if score < 0:
                        yield _BELOW_ZERO.fill(player=name(player), score=score)


def reentry_warnings(command: object, events: Sequence[object], name: _Namer) -> Iterator[Text]:
    """Entering a forfeit's or a concession's scores again would turn it into another result."""
    if type(command) is not ReportResult or command.draw or command.winner is not None:
        return
    for event in events:
        if isinstance(event, e.ResultRecorded) and (before := event.before):
            after = event.outcome
            if before != after and before.scores == after.scores:
                yield _SAME_SCORES.fill(
                    before=outcome_text(before, name), after=outcome_text(after, name)
                )


def scoring_warnings(state: Tournament) -> Iterator[Text]:
    """A scale leaves the bye's points alone, which an organiser may not expect."""
    has_bye = len(state.active) % 2 or any(round.unopposed for round in state.rounds)
    if state.scale and has_bye and state.points.bye == Points().bye:
        draw = sum(state.scale[0].points) // 2
        if state.points.bye < draw:
            yield _CHEAP_BYE.fill(bye=state.points.bye, draw=draw)


def closing_warnings(
    state: Tournament, disputed: Sequence[tuple[int, int]], name: _Namer
) -> Iterator[Text]:
    """The tables that still await an official, for one who is about to close a round."""
    flagged = [at for at in state.places if state.table(*at).flagged]
    for text, places in ((_DISPUTED, disputed), (_FLAGGED, flagged)):
        for round, table in places:
            players = _named(state.table(round, table).players, name)
            yield text.fill(round=round, table=table, players=players)


def ending_warnings(state: Tournament) -> Iterator[Text]:
    """The planned rounds that would stay unplayed."""
    if len(state.rounds) < (planned := planned_rounds(state)):
        yield _ENDS_EARLY.fill(round=len(state.rounds), planned=planned)


def _named(pair: Pair, name: _Namer) -> list[str]:
    return [name(player) for player in pair]
