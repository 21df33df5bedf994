"""Who may send which command (T1), and which chapter decides it."""

from collections.abc import Iterator
from typing import assert_never

from fleetlog.engine import Actor, Dice, Role
from fleetlog.tournament import commands as c
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters import (
    clock,
    entrants,
    lists,
    repairs,
    results,
    rounds,
    seals,
    terms,
)
from fleetlog.tournament.events import Event
from fleetlog.tournament.state import Tournament

_FOR_JUDGES = (
    *(c.ReportResult, c.Forfeit, c.NoShow, c.AdjustPoints, c.Drop, c.ReplaceForce, c.ChooseList),
    *(c.StartClock, c.StopClock, c.ResumeClock, c.CallTime),
)
_AFTER_THE_END = (
    *(c.ReportResult, c.Forfeit, c.RecordGame, c.AdjustPoints, c.UnsealForces),
    *(c.SetClub, c.MergeClubs, c.SetFaction, c.ReopenTournament),
)


def decide(state: Tournament, actor: Actor, command: c.Command, dice: Dice) -> Iterator[Event]:
    """What a command does. A tournament rolls no dice."""
    return events_of(state, actor, command)


def events_of(state: Tournament, actor: Actor, command: c.Command) -> Iterator[Event]:
    """The same, for a caller who has none to give."""
    _admit(actor, command)
    if state.ended and not isinstance(command, _AFTER_THE_END):
        raise reasons.ENDED()
    match command:
        case c.AddPlayers():
            return entrants.add_players(state, command)
        case c.SetForce():
            return lists.set_force(state, command)
        case c.ReplaceForce():
            return lists.replace_force(state, command)
        case c.ChooseList():
            return lists.choose_list(state, command, by_player=actor.seat is not None)
        case c.UnsealForces():
            return seals.unseal_forces(state, command)
        case c.SetFaction():
            return entrants.set_faction(state, command, by_player=actor.seat is not None)
        case c.SetClub():
            return entrants.set_club(state, command)
        case c.MergeClubs():
            return entrants.merge_clubs(state, command)
        case c.SetForceTerms():
            return terms.set_force_terms(state, command)
        case c.SetScoring():
            return terms.set_scoring(command)
        case c.SetScenario():
            return terms.set_scenario(state, command)
        case c.SetTemplate():
            return terms.set_template(state, command)
        case c.Drop():
            return entrants.drop(state, command)
        case c.Readmit():
            return entrants.readmit(state, command)
        case c.SetRounds():
            return rounds.set_rounds(state, command)
        case c.PairRound():
            return rounds.pair_round(state, command)
        case c.WithdrawRound():
            return repairs.withdraw_round(state, command)
        case c.Swap():
            return repairs.swap(state, command)
        case c.AddTable():
            return repairs.add_table(state, command)
        case c.GiveBye():
            return repairs.give_bye(state, command)
        case c.AdjustPoints():
            return repairs.adjust_points(state, command)
        case c.StartClock():
            return clock.start_clock(state, command)
        case c.StopClock():
            return clock.stop_clock(state, command)
        case c.ResumeClock():
            return clock.resume_clock(state, command)
        case c.CallTime():
            return clock.call_time(state, command)
        case c.EndTournament():
            return rounds.end_tournament(state)
        case c.ReopenTournament():
            return rounds.reopen_tournament(state, command)
        case c.AmendResult():
            return results.amend_result(state, command)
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
    if isinstance(command, c.RecordGame | c.UnsealForces):
        if actor != Actor(c.RECONCILER, Role.ORGANISER):
            raise reasons.RECONCILER_ONLY()
    elif actor.seat is None:
        if actor.role is Role.JUDGE and not isinstance(command, _FOR_JUDGES):
            raise reasons.ORGANISER_ONLY()
    elif isinstance(command, c.Drop | c.SetForce | c.ChooseList | c.SetFaction):
        if command.player != actor.seat:
            raise reasons.NOT_YOURSELF().at("player")
    elif type(command) is not c.ReportResult:
        raise reasons.STAFF_ONLY() if isinstance(command, _FOR_JUDGES) else reasons.ORGANISER_ONLY()
