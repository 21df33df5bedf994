"""The seats' banks, as the clock's events, undo and forks change them."""

from typing import assert_never

from attrs import evolve as changed

from fleetlog.engine import events as e
from fleetlog.engine.model.clock import Bank, Clock

__all__ = ["after_event", "after_fork", "after_rewind"]


def after_event(clock: Clock, event: e.TimeStarted | e.TimeStopped | e.TimeGiven) -> Clock:
    """Copies the event's outcome into its seat's bank."""
    bank = changed(clock.banks[event.seat], left=event.left_ms)
    match event:
        case e.TimeStarted():
            clock, bank = changed(clock, started=True), changed(bank, since=event.since_ms)
        case e.TimeStopped():
            handovers = bank.handovers + event.handover
            bank = Bank(bank.left, None, handovers, max(bank.increments, handovers))
        case e.TimeGiven():
            pass
        case _:
            assert_never(event)
    return clock.with_bank(event.seat, bank)


def after_rewind(clock: Clock, then: Clock, *, alone: bool) -> Clock:
    """Time stays as it is. A turn that a seat took back alone earns no second increment."""
    for seat, bank in clock.banks.items():
        handovers = then.banks[seat].handovers
        increments = max(bank.increments, handovers) if alone else handovers
        clock = clock.with_bank(seat, changed(bank, handovers=handovers, increments=increments))
    return clock


def after_fork(clock: Clock) -> Clock:
    """A fork may be made long after its entry, so its clock waits for its own first action."""
    return Clock(clock.control, {seat: Bank(bank.left) for seat, bank in clock.banks.items()})
