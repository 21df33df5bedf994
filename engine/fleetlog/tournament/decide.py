"""Who may send which command (T1), and which chapter decides it."""

from collections.abc import Iterator
from typing import assert_never

from fleetlog.engine import Actor, Dice, Role
from fleetlog.tournament import commands as c
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters import entrants, results, rounds
from fleetlog.tournament.events import Event
from fleetlog.tournament.state import Tournament

_FOR_JUDGES = (c.ReportResult, c.Forfeit, c.NoShow, c.Drop, c.StartClock, c.CallTime)
_AFTER_THE_END = (c.ReportResult, c.Forfeit, c.RecordGame)


def decide(state: Tournament, actor: Actor, command: c.Command, dice: Dice) -> Iterator[Event]:
    """What a command does. A tournament rolls no dice."""
    _admit(actor, command)
    if state.ended and not isinstance(command, _AFTER_THE_END):
        raise reasons.ENDED()
    match command:
        case c.AddPlayers():
            return entrants.add_players(state, command)
        case c.SetForce():
            return entrants.set_force(state, command)
        case c.SetTemplate():
            return entrants.set_template(state, command)
        case c.Drop():
            return entrants.drop(state, command)
        case c.Readmit():
            return entrants.readmit(state, command)
        case c.SetRounds():
            return rounds.set_rounds(state, command)
        case c.PairRound():
            return rounds.pair_round(state, command)
        case c.StartClock():
            return rounds.start_clock(state, command)
        case c.CallTime():
            return rounds.call_time(state, command)
        case c.EndTournament():
            return rounds.end_tournament(state)
        case c.ReportResult():
            if actor.seat is None:
                return results.enter_result(state, command)
            return results.claim_result(state, command, actor.seat)
        case c.Forfeit():
            return results.forfeit(state, command)
        case c.NoShow():
            return results.no_show(state, command)
        case c.RecordGame():
            return results.record_game(state, command)
        case _:
            assert_never(command)


def _admit(actor: Actor, command: c.Command) -> None:
    """Whoever acts for a player has only that player's powers."""
    if isinstance(command, c.RecordGame):
        if actor != Actor(c.RECONCILER, Role.ORGANISER):
            raise reasons.RECONCILER_ONLY()
    elif actor.seat is None:
        if actor.role is Role.JUDGE and not isinstance(command, _FOR_JUDGES):
            raise reasons.ORGANISER_ONLY()
    elif isinstance(command, c.Drop | c.SetForce):
        if command.player != actor.seat:
            raise reasons.NOT_YOURSELF().at("player")
    elif not isinstance(command, c.ReportResult):
        raise reasons.STAFF_ONLY() if isinstance(command, _FOR_JUDGES) else reasons.ORGANISER_ONLY()
