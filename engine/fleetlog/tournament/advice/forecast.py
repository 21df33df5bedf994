"""Tells the organiser of a rematch or a second bye before it is paired."""

from collections.abc import Callable

from fleetlog.engine import Text
from fleetlog.tournament.advice.lookahead import Lookahead, meetings, past_meetings
from fleetlog.tournament.chapters.rounds import planned_rounds
from fleetlog.tournament.commands import PairRound
from fleetlog.tournament.scenario import System
from fleetlog.tournament.state import Tournament

_REMATCH = Text(
    "{first} and {second} would meet again in round {round}.",
    "{first} и {second} встретятся повторно в туре {round}.",
)
_SECOND_BYE = Text(
    "{player} would have another bye in round {round}.",
    "{player} получит повторный бай в туре {round}.",
)
_UNAVOIDABLE = Text(
    "With {players:player|players}, there will be {repeat} in round {round} of {planned}. "
    "To avoid it, plan {clean:round|rounds}.",
    "Игроков: {players}, поэтому в туре {round} из {planned} не избежать {repeat}. "
    "Без повторов можно провести {clean:тур|тура|туров}.",
)
_FORCED_LATER = Text(
    "After these pairs, there will be {repeat} in round {round}. Other pairs would put it off.",
    "После этих пар в туре {round} не избежать {repeat}. Другие пары это отсрочат.",
)
_A_REMATCH = Text("a rematch", "повторной встречи")
_EITHER = Text("a rematch or a second bye", "повторной встречи или второго бая")


def forecast(state: Tournament) -> list[Text]:
    """A warning, if the planned rounds cannot all be paired without a repeat."""
    count, done, planned = len(state.active), len(state.rounds), planned_rounds(state)
    if state.ended or count < 2 or done >= planned:
        return []
    clean = done + _clean_rounds_left(state)
    if clean >= planned:
        return []
    facts = {"players": count, "round": clean + 1, "planned": planned, "clean": clean}
    return [_UNAVOIDABLE.fill(repeat=_repeat(state), **facts)]


def pairing_warnings(
    state: Tournament, pairing: PairRound, name: Callable[[str], str]
) -> list[Text]:
    """The repeats in a whole round that is not recorded yet, and one that it would force later."""
    round, past = len(state.rounds) + 1, past_meetings(state)
    warnings = [
        _REMATCH.fill(first=name(pair.first), second=name(pair.second), round=round)
        for pair in pairing.tables
        if frozenset(pair) in past
    ]
    warnings += [
        _SECOND_BYE.fill(player=name(player), round=round)
        for player in pairing.all_byes
        if frozenset((player, None)) in past
    ]
    if warnings:
        return warnings
    if state.system is System.SWISS:
        wanted = _clean_rounds_left(state) - 1
        clean = Lookahead(state).clean_rounds(wanted, meetings(pairing.tables, *pairing.all_byes))
        if clean < wanted:
            return [_FORCED_LATER.fill(repeat=_repeat(state), round=round + clean + 1)]
    return forecast(state)


def _clean_rounds_left(state: Tournament) -> int:
    left = planned_rounds(state) - len(state.rounds)
    if state.system is System.SWISS:
        return Lookahead(state).clean_rounds(left)
    count = len(state.rounds[0].players if state.rounds else state.active)
    return max(0, min(left, count - 1 + count % 2 - len(state.rounds)))


def _repeat(state: Tournament) -> Text:
    return _EITHER if len(state.active) % 2 else _A_REMATCH
