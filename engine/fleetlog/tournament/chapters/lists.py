"""Handing in, replacing and choosing a player's forces, which are their *lists* (T3, T18)."""

from collections.abc import Iterator

from fleetlog.engine import inside
from fleetlog.tournament import commands as c
from fleetlog.tournament import events as e
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.entrants import check_force_text, check_takes_forces, find_player
from fleetlog.tournament.chapters.repairs import check_reason, seat_again
from fleetlog.tournament.chapters.rounds import planned_rounds, present_round
from fleetlog.tournament.state import Cause, Pairing, Tournament


def set_force(state: Tournament, command: c.SetForce) -> Iterator[e.Event]:
    """T3."""
    number = command.list or 1
    _check_list(state, command.player, number)
    if number not in open_lists(state)[command.player]:
        raise reasons.FORCE_LOCKED()
    check_takes_forces(state)
    check_force_text(command.force, sealed=state.is_sealed)
    yield e.ForceSet(command.player, command.force, list=command.list)


def open_lists(state: Tournament) -> dict[str, list[int]]:
    """T3. The lists that each player may hand in or change. One who was away may still owe some."""
    seated = {each for round in state.rounds for table in round.tables for each in table.players}
    unopposed = {each for round in state.rounds for each in round.unopposed}
    # Withdrawing the first round must not let anyone answer the forces that it unsealed (T19).
    were_unsealed = state.sealed and state.has_started and not state.rounds

    def is_open(name: str, number: int) -> bool:
        player = state.players[name]
        if name in seated or (name in unopposed and player.force is not None):
            return False
        return number not in player.lists or (
            len(state.rounds) <= player.missed and not were_unsealed
        )

    numbers = range(1, state.lists + 1)
    return {name: [n for n in numbers if is_open(name, n)] for name in state.players}


def replace_force(state: Tournament, command: c.ReplaceForce) -> Iterator[e.Event]:
    """T3."""
    if not state.has_started:
        raise reasons.NOT_STARTED()
    _check_list(state, command.player, command.list)
    check_takes_forces(state)
    check_force_text(command.force, sealed=False)
    check_reason(command.reason)
    yield e.ForceReplaced(command.player, command.list, command.force, command.reason)
    if command.restart:
        round = present_round(state)
        if (table := state.rounds[-1].table_of(command.player)) is None:
            raise reasons.NOT_SEATED(player=command.player).at("restart")
        again = {table: state.table(round, table).players}
        yield from seat_again(state, again, Cause.FORCE_REPLACED, command.reason)


def choose_list(state: Tournament, command: c.ChooseList, *, by_player: bool) -> Iterator[e.Event]:
    """T18. Whether the present game has begun is not in this log, so the server checks that."""
    present = len(state.rounds)
    round = command.round or present + 1
    with inside("player"):
        player = find_player(state, command.player)
    if command.list not in player.lists:
        raise reasons.NO_SUCH_LIST(player=command.player, list=command.list).at("list")
    if round > (planned := planned_rounds(state)):
        raise reasons.NO_MORE_ROUNDS(rounds=planned).at("round")
    if round < present:
        raise reasons.LIST_FIXED().at("round")
    number = state.rounds[-1].table_of(command.player) if round == present else None
    yield e.ListChosen(command.player, command.list, round)
    if number is not None:
        table = state.table(round, number)
        if player.list_for(round) == command.list:
            raise reasons.UNCHANGED()
        if by_player and not may_choose_list(state, table, command.player):
            raise reasons.LIST_FIXED()
        yield from seat_again(state, {number: table.players}, Cause.LIST_CHOSEN)


def may_choose_list(state: Tournament, table: Pairing, player: str) -> bool:
    """T18. Whether a player at a table of the present round can still change their list."""
    is_settled = table.result or table.claim or player in state.rounds[-1].changed_lists
    return len(state.players[player].lists) > 1 and not is_settled


def _check_list(state: Tournament, player: str, number: int) -> None:
    with inside("player"):
        find_player(state, player)
    if number > state.lists:
        raise reasons.TOO_MANY_LISTS(most=state.lists).at("list")
