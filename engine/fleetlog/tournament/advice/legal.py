"""The commands that a player is offered."""

from collections.abc import Iterator

from fleetlog.engine import Action
from fleetlog.tournament import commands as c
from fleetlog.tournament.state import Tournament


def actions(state: Tournament, player: str) -> Iterator[Action[c.Command]]:
    """What a player can do with one tap: confirm the opponent's report, or drop."""
    if state.ended or player not in state.players:
        return
    round = len(state.rounds)
    if round and (table := state.rounds[-1].table_of(player)):
        claim = state.table(round, table).claim
        if claim is not None and claim.player != player:
            scores, winner = claim.outcome.scores, claim.outcome.winner
            yield Action(c.ReportResult(table, scores, round, winner, draw=winner is None))
    if not state.players[player].dropped:
        yield Action(c.Drop(player))
