"""Finding entries."""

from difflib import get_close_matches

from attrs import frozen

from fleetlog.engine import inside
from fleetlog.engine.base import NO_SUCH_SEAT, invalid, malformed
from fleetlog.engine.commands import HOST_COMMANDS
from fleetlog.inquiry.log import Log, LogEntry
from fleetlog.inquiry.parts import tables_of

__all__ = ["Filter"]

_NO_SUCH_SUBJECT = invalid(
    "This game has no “{name}”. The closest ids are: {names}.",
    "В этой игре нет «{name}». Самые похожие идентификаторы: {names}.",
    id="game.no_such_subject",
)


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

    def check_subject(self, log: Log) -> None:
        """Refuses an id that the game never had. It may read the whole log, for an undone one."""
        known = {name for table in tables_of(log.at(log.head).state) for name in table}
        if self.subject is None or self.subject in known:
            return
        if not any(self.subject in found.names for found in log.entries()):
            name = malformed.shortened(self.subject)
            raise _NO_SUCH_SUBJECT(name=name, names=get_close_matches(name, known, cutoff=0))

    def fits(self, found: LogEntry) -> bool:
        """Whether this is one of the entries wanted."""
        return (
            self.turn in (None, found.turn)
            and (not self.kinds or not self.kinds.isdisjoint(found.kinds))
            and (self.seat is None or self.seat in found.seats)
            and (self.subject is None or self.subject in found.names)
        )
