"""Finding entries."""

from attrs import frozen

from fleetlog.engine import inside, malformed
from fleetlog.engine.commands import HOST_COMMANDS
from fleetlog.engine.reasons import NO_SUCH_SEAT
from fleetlog.inquiry.log import Log, LogEntry

__all__ = ["Filter"]


@frozen
class Filter:
    """An entry must fit every field that is set, and any one of the `kinds`."""

    turn: int | None = None
    seat: str | None = None
    subject: str | None = None
    kinds: frozenset[str] = frozenset()

    def check(self, log: Log) -> None:
        """Refuses a seat or a kind that cannot be in the log: a slip would look like no match."""
        if self.seat is not None and self.seat not in (seats := log.at(log.head).terms.seats):
            raise NO_SUCH_SEAT(seat=malformed.shortened(self.seat), seats=seats).at("seat")
        known = {**log.codec.events, **log.codec.commands, **HOST_COMMANDS}
        if unknown := self.kinds - known.keys():
            with inside("kinds"):
                raise malformed.unknown_key(min(unknown), known)

    def fits(self, found: LogEntry) -> bool:
        """Whether this is one of the entries wanted."""
        return (
            self.turn in (None, found.turn)
            and (not self.kinds or not self.kinds.isdisjoint(found.kinds))
            and (self.seat is None or self.seat in found.seats)
            and (self.subject is None or self.subject in found.names)
        )
