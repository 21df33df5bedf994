"""The round's clock (T14). Times are milliseconds since 1970."""

import math
from collections.abc import Iterator
from enum import StrEnum

from fleetlog.tournament import commands as c
from fleetlog.tournament import events as e
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.rounds import present_round
from fleetlog.tournament.state import Tournament

_MINUTE = 60_000


class ClockState(StrEnum):
    """What a clock that has been started shows."""

    RUNNING = "running"
    STOPPED = "stopped"
    TIME_CALLED = "time_called"
    FINISHED = "finished"
    """Every table has its result."""


def clock_state(state: Tournament) -> ClockState | None:
    """That of the present round's clock, if anybody has touched it."""
    if not state.rounds:
        return None
    round = state.rounds[-1]
    if round.ends_at is None and round.time_called_at is None:
        return None
    if state.ended or all(table.result for table in round.tables):
        return ClockState.FINISHED
    if round.time_called_at is not None:
        return ClockState.TIME_CALLED
    return ClockState.RUNNING if round.stopped_at is None else ClockState.STOPPED


def start_clock(state: Tournament, command: c.StartClock) -> Iterator[e.Event]:
    """Starting it again gives more time, even after time was called."""
    ends_at = command.now + command.minutes * _MINUTE
    yield e.ClockStarted(present_round(state), command.minutes, ends_at)


def stop_clock(state: Tournament, command: c.StopClock) -> Iterator[e.Event]:
    """A clock that has run out stops at zero."""
    number, round = present_round(state), state.rounds[-1]
    if round.ends_at is None or (round.stopped_at, round.time_called_at) != (None, None):
        raise reasons.CLOCK_NOT_RUNNING()
    yield e.ClockStopped(number, min(command.now, round.ends_at))


def resume_clock(state: Tournament, command: c.ResumeClock) -> Iterator[e.Event]:
    """The round gets the time that it had left."""
    number, round = present_round(state), state.rounds[-1]
    if round.ends_at is None or round.stopped_at is None:
        raise reasons.CLOCK_NOT_STOPPED()
    left = round.ends_at - round.stopped_at
    yield e.ClockStarted(number, math.ceil(left / _MINUTE), command.now + left)


def call_time(state: Tournament, command: c.CallTime) -> Iterator[e.Event]:
    """It ends no game."""
    number = present_round(state)
    if state.rounds[-1].time_called_at is not None:
        raise reasons.TIME_CALLED()
    yield e.TimeCalled(number, command.now)
