"""The reducer."""

from typing import Any, TypeVar, assert_never

from attrs import evolve as changed

from fleetlog.tournament import events as e
from fleetlog.tournament.state import Claim, Pairing, Player, Round, Tournament

T = TypeVar("T")


def evolve(state: Tournament, event: e.Event) -> Tournament:
    """The tournament after an event."""
    match event:
        case e.PlayersAdded():
            added = {new.id: Player(new.club, new.force, event.missed) for new in event.entrants}
            return changed(state, players={**state.players, **added})
        case e.ForceSet():
            return _player(state, event.player, force=event.force)
        case e.TemplateSet():
            return changed(state, template=event.template)
        case e.RoundsSet():
            return changed(state, planned_rounds=event.rounds)
        case e.PlayerDropped():
            return _player(state, event.player, dropped=True)
        case e.PlayerReadmitted():
            return _player(state, event.player, dropped=False)
        case e.RoundPaired():
            paired = Round(tuple(map(Pairing, event.tables)), event.bye, event.walkovers)
            return changed(state, rounds=(*state.rounds, paired))
        case e.ResultClaimed(round, table):
            return _table(state, round, table, claim=Claim(event.player, event.outcome))
        case e.ResultRecorded(round, table, outcome, source):
            return _table(
                state, round, table, result=outcome, source=source, claim=None, flagged=False
            )
        case e.GameCited(round, table):
            return _table(state, round, table, cited=event.citation)
        case e.ResultWithdrawn(round, table):
            return _table(state, round, table, result=None, source=None)
        case e.TableFlagged(round, table):
            return _table(state, round, table, flagged=True)
        case e.ClockStarted():
            return _round(state, event.round, ends_at=event.ends_at, time_called_at=None)
        case e.TimeCalled():
            return _round(state, event.round, time_called_at=event.at)
        case e.TournamentEnded():
            return changed(state, ended=True)
        case e.RematchPaired() | e.ByeRepeated() | e.GameOutranked():
            return state
        case _:
            assert_never(event)


def _player(state: Tournament, player: str, **changes: Any) -> Tournament:
    after = changed(state.players[player], **changes)
    return changed(state, players={**state.players, player: after})


def _round(state: Tournament, round: int, **changes: Any) -> Tournament:
    after = changed(state.rounds[round - 1], **changes)
    return changed(state, rounds=_replaced(state.rounds, round, after))


def _table(state: Tournament, round: int, table: int, **changes: Any) -> Tournament:
    after = changed(state.table(round, table), **changes)
    return _round(state, round, tables=_replaced(state.rounds[round - 1].tables, table, after))


def _replaced(items: tuple[T, ...], number: int, item: T) -> tuple[T, ...]:
    return (*items[: number - 1], item, *items[number:])
