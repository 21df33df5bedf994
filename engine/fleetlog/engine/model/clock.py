"""A game's clock: the time that each seat has left. Times are in milliseconds, as an entry's is."""

from collections.abc import Mapping, Sequence

from attrs import evolve, frozen

from fleetlog.engine.commands import TimeControl

__all__ = ["SECOND", "Bank", "Clock"]

SECOND = 1000


@frozen
class Bank:
    """One seat's time. If it is running, `left` is what it held at the moment `since`."""

    left: int
    since: int | None = None
    handovers: int = 0
    """How often the seat has handed the turn over, in the actions that stand."""
    increments: int = 0
    """How many handovers have been paid for. An undo can leave this ahead of `handovers`."""

    @property
    def runs_out(self) -> int | None:
        """The moment at which it will be empty, if it is running."""
        return None if self.since is None else self.since + self.left

    def used_by(self, time: int) -> int:
        """How long it has run. A server's clock that is set back never makes that negative."""
        return 0 if self.since is None else max(0, time - self.since)

    def left_at(self, time: int) -> int:
        """What it holds at that moment, which is never less than nothing."""
        return max(0, self.left - self.used_by(time))


@frozen
class Clock:
    """Every seat's bank. It has `started` once any of them has run."""

    control: TimeControl
    banks: Mapping[str, Bank]
    started: bool = False

    @classmethod
    def full(cls, control: TimeControl, seats: Sequence[str]) -> "Clock":
        """The clock of a new game."""
        return cls(control, dict.fromkeys(seats, Bank(control.bank * SECOND)))

    @property
    def running(self) -> tuple[str, ...]:
        """The seats whose time is running."""
        return tuple(seat for seat, bank in self.banks.items() if bank.since is not None)

    def out_of_time(self, time: int) -> tuple[str, ...]:
        """The seats whose banks are empty at that moment."""
        return tuple(seat for seat, bank in self.banks.items() if not bank.left_at(time))

    def with_bank(self, seat: str, bank: Bank) -> "Clock":
        """The same clock, with one seat's bank replaced."""
        return evolve(self, banks={**self.banks, seat: bank})
