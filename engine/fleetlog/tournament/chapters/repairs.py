"""Mending a round that has been paired, and a player's points (T17, T20)."""

from collections.abc import Iterator, Mapping

from fleetlog.engine import check_unique, inside
from fleetlog.engine.base import malformed
from fleetlog.tournament import commands as c
from fleetlog.tournament import events as e
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.entrants import find_player
from fleetlog.tournament.chapters.rounds import check_armed, check_room, present_round, repeats
from fleetlog.tournament.state import Cause, Pair, Tournament

_MOST_ADJUSTMENTS = 100


def withdraw_round(state: Tournament, command: c.WithdrawRound) -> Iterator[e.Event]:
    """T17. Whoever entered or dropped during the round stays so."""
    number = present_round(state)
    if command.round not in (None, number):
        raise reasons.NOT_PRESENT_ROUND(present=number, round=command.round).at("round")
    check_reason(command.reason)
    for table in range(1, len(state.rounds[-1].tables) + 1):
        yield _set_aside(state, table, Cause.ROUND_WITHDRAWN, command.reason)
    yield e.RoundWithdrawn(number, command.reason)


def swap(state: Tournament, command: c.Swap) -> Iterator[e.Event]:
    """T17. Two players at one table change seats."""
    number, pair = present_round(state), _two(state, command.players)
    round = state.rounds[-1]
    if not (numbers := sorted({n for player in pair if (n := round.table_of(player))})) and (
        (pair.first in round.players) == (pair.second in round.players)
    ):
        raise reasons.NOTHING_TO_SWAP()
    for player in pair:
        if player not in round.players:
            _check_active(state, player)

    def moved(player: str) -> str:
        return pair.opponent(player) if player in pair else player

    tables = {n: Pair(*map(moved, state.table(number, n).players)) for n in numbers}
    check_armed(state, [player for seated in tables.values() for player in seated])
    yield e.PlayersSwapped(number, pair, command.reason)
    yield from seat_again(state, tables, Cause.PLAYERS_SWAPPED, command.reason)
    yield from repeats(state, number, tables, [moved(one) for one in round.all_byes if one in pair])


def add_table(state: Tournament, command: c.AddTable) -> Iterator[e.Event]:
    """T17."""
    number, pair = present_round(state), _two(state, command.players)
    for player in pair:
        _check_active(state, player)
        if state.rounds[-1].table_of(player):
            raise reasons.SEATED_ALREADY(player=player)
    check_armed(state, pair)
    check_room(state, 1)
    table = len(state.rounds[-1].tables) + 1
    yield e.TableSeated(number, table, pair)
    yield from repeats(state, number, {table: pair}, ())


def give_bye(state: Tournament, command: c.GiveBye) -> Iterator[e.Event]:
    """T17."""
    number = present_round(state)
    with inside("player"):
        _check_active(state, command.player)
    if command.player in state.rounds[-1].players:
        raise reasons.SEATED_ALREADY(player=command.player)
    yield e.ByeGiven(number, command.player)
    yield from repeats(state, number, {}, [command.player])


def adjust_points(state: Tournament, command: c.AdjustPoints) -> Iterator[e.Event]:
    """T20. A mistaken adjustment is taken back by its opposite."""
    with inside("player"):
        player = find_player(state, command.player)
    check_reason(command.reason)
    if not command.points:
        raise reasons.UNCHANGED().at("points")
    if len(player.adjustments) >= _MOST_ADJUSTMENTS:
        raise reasons.TOO_MANY_ADJUSTMENTS(most=_MOST_ADJUSTMENTS)
    yield e.PointsAdjusted(command.player, command.points, command.reason)


def seat_again(
    state: Tournament, tables: Mapping[int, Pair], cause: Cause, reason: str = ""
) -> Iterator[e.Event]:
    """Sets tables of the present round aside, by number, and seats these players in their place."""
    check_room(state, len(tables))
    yield from (_set_aside(state, table, cause, reason) for table in tables)
    yield from (e.TableSeated(len(state.rounds), *each) for each in tables.items())


def check_reason(reason: str) -> None:
    """Refuses a blank one."""
    if not reason.strip():
        raise malformed.BLANK().at("reason")


def _set_aside(state: Tournament, number: int, cause: Cause, reason: str) -> e.Event:
    round = len(state.rounds)
    table = state.table(round, number)
    return e.TableSetAside(round, number, table.players, cause, reason, table.result)


def _two(state: Tournament, players: tuple[str, ...]) -> Pair:
    with inside("players"):
        check_unique(players)
        for player in players:
            find_player(state, player)
    return Pair(*players)


def _check_active(state: Tournament, player: str) -> None:
    if find_player(state, player).dropped:
        raise reasons.DROPPED(player=player)
