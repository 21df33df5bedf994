"""Results from paper, from games and from the organiser (T8 to T13)."""

import re
from collections.abc import Iterable, Iterator, Mapping

from fleetlog.engine import Game, Result, check_unique, inside
from fleetlog.engine.base import WINNER_OR_DRAW
from fleetlog.tournament import commands as c
from fleetlog.tournament import events as e
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.rounds import present_round
from fleetlog.tournament.state import Citation, Claim, Outcome, Pair, Pairing, Source, Tournament


def claim_result(state: Tournament, command: c.ReportResult, player: str) -> Iterator[e.Event]:
    """T9. A report that differs from the opponent's takes its place, and waits in turn."""
    round, table = _find(state, command.round, command.table)
    if player not in table.players:
        raise reasons.NOT_YOUR_TABLE(table=command.table).at("table")
    if table.result is not None and (state.is_closed(round) or not _is_from_unused_game(table)):
        raise reasons.ALREADY_DECIDED()
    outcome = _reported(table.players, command)
    if table.claim == Claim(table.players.opponent(player), outcome):
        yield e.ResultRecorded(round, command.table, outcome, Source.PLAYERS, "T9", table.result)
    else:
        yield e.ResultClaimed(round, command.table, player, outcome)


def enter_result(state: Tournament, command: c.ReportResult) -> Iterator[e.Event]:
    """T11."""
    round, table = _find(state, command.round, command.table)
    outcome = _reported(table.players, command)
    yield e.ResultRecorded(
        round, command.table, outcome, Source.ORGANISER, "T11", table.result, command.reason
    )


def amend_result(state: Tournament, command: c.AmendResult) -> Iterator[e.Event]:
    """T11. The same scores keep the result as it is, unless another winner is chosen."""
    round, table = _find(state, command.round, command.table)
    outcome, before = _reported(table.players, command), table.result
    is_chosen = command.draw or command.winner is not None
    if before is not None and before.scores == outcome.scores:
        is_same = before.winner == outcome.winner and not (command.draw and before.forfeited)
        if is_same or not is_chosen:
            outcome = before
    if outcome == before and not table.flagged:
        raise reasons.UNCHANGED()
    yield e.ResultRecorded(
        round, command.table, outcome, Source.ORGANISER, "T11", before, command.reason
    )


def forfeit(state: Tournament, command: c.Forfeit) -> Iterator[e.Event]:
    """T13."""
    round, table = _find(state, command.round, command.table)
    with inside("players"):
        check_unique(command.players)
        _check_seated(table.players, command.players)
    winner = next((player for player in table.players if player not in command.players), None)
    outcome = Outcome(dict.fromkeys(table.players, 0), winner, command.players)
    yield e.ResultRecorded(
        round, command.table, outcome, Source.ORGANISER, "T13", table.result, command.reason
    )


def no_show(state: Tournament, command: c.NoShow) -> Iterator[e.Event]:
    """T13."""
    yield from forfeit(state, c.Forfeit(command.table, command.players))
    for player in command.players:
        if not state.players[player].dropped:
            yield e.PlayerDropped(player, "T13")


def record_game(state: Tournament, command: c.RecordGame) -> Iterator[e.Event]:
    """T9 to T12. A command that does not say whether the game was `played` outranks the players."""
    if state.template is None:
        raise reasons.NO_TEMPLATE()
    round, table = _find(state, command.round, command.table)
    if not re.fullmatch("[0-9a-f]{64}", command.hash):
        raise reasons.NOT_A_HASH().at("hash")
    if table.cited and (command.game != table.cited.game or command.seq <= table.cited.seq):
        raise reasons.STALE_CITATION(game=table.cited.game, seq=table.cited.seq)
    outcome = None
    if command.scores is not None:
        outcome = _outcome(table.players, command.scores, command.winner)

    number = command.table
    citation = Citation(command.game, command.seq, command.hash, outcome, command.played)
    yield e.GameCited(round, number, citation)
    is_reported = table.source is not Source.GAME and (table.result or table.claim)
    if command.played is False and is_reported:
        yield e.GameUnused(round, number)
    elif state.is_closed(round):
        if outcome not in (_last_heard(table), table.result):
            yield e.TableFlagged(round, number)
    elif table.source is Source.ORGANISER:
        yield e.GameOutranked(round, number)
    elif command.played and table.source is Source.PLAYERS and outcome not in (None, table.result):
        yield e.GameDisagrees(round, number)
    elif outcome is not None:
        yield e.ResultRecorded(round, number, outcome, Source.GAME, "T10", table.result)
    elif table.source is Source.GAME:
        yield e.ResultWithdrawn(round, number)


def game_key(tournament: str, round: int, table: int, attempt: int = 0) -> str:
    """The command id under which the reconciler creates a table's game. It ties the two logs."""
    return f"{tournament}/{round}/{table}" + (f"/{attempt}" if attempt else "")


def game_outcome(players: Pair, game: Game) -> Outcome | None:
    """A game's result by player id, if it has one."""
    if game.result is None:
        return None
    player_in = dict(zip(game.terms.seats, players, strict=True))
    scores = {player: game.result.scores[seat] for seat, player in player_in.items()}
    return Outcome(scores, game.result.winner and player_in[game.result.winner])


def game_news(
    state: Tournament, round: int, table: int, game: Game, head: bytes, opening: Game | None = None
) -> c.RecordGame | None:
    """What the reconciler owes the log about a table's game, whose latest hash is `head`.

    It is None once the log has the game's present outcome, so asking again after a crash loses
    and doubles nothing. `opening` is the game at its first entry.
    """
    known = state.table(round, table)
    outcome = game_outcome(known.players, game)
    if outcome == _last_heard(known) or (known.cited and game.seq <= known.cited.seq):
        return None
    scores, winner = (outcome.scores, outcome.winner) if outcome else (None, None)
    played = None if opening is None else was_played(game, opening)
    return c.RecordGame(round, table, game.terms.id, game.seq, head.hex(), scores, winner, played)


def was_played(game: Game, opening: Game) -> bool:
    """Whether anything has happened on the table. A concession or a note changes nothing there."""
    return bool(game.state != opening.state)


def _is_from_unused_game(table: Pairing) -> bool:
    return table.source is Source.GAME and table.cited is not None and table.cited.played is False


def _last_heard(table: Pairing) -> Outcome | None:
    return table.cited.outcome if table.cited else None


def _find(state: Tournament, round: int | None, table: int) -> tuple[int, Pairing]:
    last = present_round(state)
    round = round or last
    if round > last:
        raise reasons.NO_SUCH_ROUND(round=round, last=last).at("round")
    if table > (count := len(state.rounds[round - 1].tables)):
        raise reasons.NO_SUCH_TABLE(table=table, count=count).at("table")
    return round, state.table(round, table)


def _reported(players: Pair, command: c.ReportResult) -> Outcome:
    """T8."""
    if command.draw and command.winner is not None:
        raise WINNER_OR_DRAW().at("winner")
    on_points = None if command.draw else Result.on_points(command.scores).winner
    return _outcome(players, command.scores, command.winner or on_points)


def _outcome(players: Pair, scores: Mapping[str, int], winner: str | None) -> Outcome:
    with inside("scores"):
        _check_seated(players, scores)
        for player in players:
            if player not in scores:
                raise reasons.SCORE_MISSING(player=player)
    if winner is not None:
        with inside("winner"):
            _check_seated(players, [winner])
    return Outcome({player: scores[player] for player in players}, winner)


def _check_seated(players: Pair, named: Iterable[str]) -> None:
    for player in named:
        if player not in players:
            raise reasons.NOT_AT_TABLE(player=player, players=players)
