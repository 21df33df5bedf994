"""Recording rounds, and the end of the tournament (T5, T16)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from fleetlog.engine import inside
from fleetlog.tournament import commands as c
from fleetlog.tournament import events as e
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.entrants import find_player
from fleetlog.tournament.scenario import PLAYERS, System
from fleetlog.tournament.state import Pair, Tournament

# Ten rounds of a full field, so that the state always fits a message.
_TABLES_PER_PLAYER = 5
_LISTED = 20


def planned_rounds(state: Tournament) -> int:
    """As set, or else enough for all to meet all, or for Swiss to leave one player unbeaten."""
    if state.planned_rounds is not None:
        return state.planned_rounds
    count = max(len(state.active), 2)
    if state.system is System.ROUND_ROBIN:
        return count - 1 + count % 2
    return (count - 1).bit_length()


def present_round(state: Tournament) -> int:
    """The number of the latest round paired, or a refusal."""
    if not state.rounds:
        raise reasons.NOT_STARTED()
    return len(state.rounds)


def check_ready(state: Tournament) -> None:
    """Refuses to pair a round whose time has not come."""
    if state.ended:
        raise reasons.ENDED()
    planned, active = planned_rounds(state), state.active
    if len(state.rounds) >= planned:
        raise reasons.NO_MORE_ROUNDS(rounds=planned)
    if state.rounds:
        _check_results(state)
    if len(active) < 2:
        raise reasons.TOO_FEW_PLAYERS()
    check_armed(state, active)
    check_room(state, (planned - len(state.rounds)) * (len(active) // 2))


def check_armed(state: Tournament, players: Iterable[str]) -> None:
    """T3. Refuses to seat players who have no force, if others have one."""
    unarmed = [player for player in players if state.players[player].force is None]
    if unarmed and state.template and any(state.players[each].force for each in state.active):
        raise reasons.FORCES_MISSING(players=some(unarmed))


def check_room(state: Tournament, tables: int) -> None:
    """Refuses more tables than the state has room for."""
    needed = tables + len(state.set_aside) + sum(len(round.tables) for round in state.rounds)
    if needed > (most := _TABLES_PER_PLAYER * max(state.most_players, PLAYERS.default)):
        raise reasons.TOO_MANY_TABLES(most=most, count=needed)


def unplaced(state: Tournament, command: c.PairRound) -> list[str]:
    """The active players whom a pairing leaves out. It may place nobody else, and nobody twice."""
    waiting = dict.fromkeys(state.active)

    def place(player: str, *field: str | int) -> None:
        with inside(*field):
            if find_player(state, player).dropped:
                raise reasons.DROPPED(player=player)
            if player not in waiting:
                raise reasons.PLACED_TWICE(player=player)
        del waiting[player]

    for index, pair in enumerate(command.tables):
        for player in pair:
            place(player, "tables", index)
    if command.bye is not None:
        place(command.bye, "bye")
    for index, player in enumerate(command.byes or ()):
        place(player, "byes", index)
    for index, player in enumerate(command.walkovers):
        place(player, "walkovers", index)
    return list(waiting)


def pair_round(state: Tournament, command: c.PairRound) -> Iterator[e.Event]:
    """T5. A rematch or a second bye is the organiser's to choose, and the log points it out."""
    number = len(state.rounds) + 1
    if command.round not in (None, number):
        raise reasons.NOT_NEXT_ROUND(next=number, round=command.round).at("round")
    check_ready(state)
    if command.walkovers and not (state.system is System.ROUND_ROBIN and state.rounds):
        raise reasons.NO_WALKOVERS().at("walkovers")
    if command.byes and state.system is System.ROUND_ROBIN and not state.rounds:
        raise reasons.BYES_IN_SCHEDULE().at("byes")
    if left_out := unplaced(state, command):
        raise reasons.NOT_PLACED(players=some(left_out)).at("tables")

    if state.planned_rounds is None:
        yield e.RoundsSet(planned_rounds(state))
    byes = command.byes or None
    yield e.RoundPaired(number, command.tables, command.bye, command.walkovers, byes=byes)
    yield from repeats(state, number, dict(enumerate(command.tables, 1)), command.all_byes)


def repeats(
    state: Tournament, round: int, tables: Mapping[int, Pair], byes: Iterable[str]
) -> Iterator[e.Event]:
    """T6. Points out the tables, by number, and the byes that an earlier round has had."""
    earlier = state.rounds[: round - 1]
    met = {frozenset(table.players) for each in earlier for table in each.tables}
    yield from (e.RematchPaired(n, pair) for n, pair in tables.items() if frozenset(pair) in met)
    had_byes = {player for each in earlier for player in each.all_byes}
    yield from (e.ByeRepeated(player) for player in byes if player in had_byes)


def set_rounds(state: Tournament, command: c.SetRounds) -> Iterator[e.Event]:
    """T5."""
    if command.rounds < len(state.rounds):
        raise reasons.ROUNDS_PAIRED(rounds=len(state.rounds)).at("rounds")
    yield e.RoundsSet(command.rounds)


def end_tournament(state: Tournament) -> Iterator[e.Event]:
    """T16. It may come before the last round planned."""
    number = present_round(state)
    _check_results(state)
    yield e.TournamentEnded(number)


def reopen_tournament(state: Tournament, command: c.ReopenTournament) -> Iterator[e.Event]:
    """T16."""
    if not state.ended:
        raise reasons.NOT_ENDED()
    yield e.TournamentReopened(command.reason)


def _check_results(state: Tournament) -> None:
    waiting = [n for n, table in enumerate(state.rounds[-1].tables, 1) if table.result is None]
    if waiting:
        raise reasons.RESULTS_MISSING(round=len(state.rounds), tables=some(waiting))


def some(items: Sequence[object], most: int = _LISTED) -> Sequence[object]:
    """As many as a message should list."""
    return items if len(items) <= most else [*items[:most], "…"]
