"""A log to ask questions of, whether it is in a store or in a file."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import IO, Self

from attrs import frozen

from fleetlog.engine import Audit, Entry, Export, Game, Receipt, Refusal, audit
from fleetlog.engine.base import NO_SUCH_ENTRY
from fleetlog.engine.codec import Codec, codec_for
from fleetlog.engine.events import KERNEL_EVENTS
from fleetlog.engine.play import is_action
from fleetlog.engine.record import Progress, Read, Record, Timeline
from fleetlog.engine.ruleset import RuleSets
from fleetlog.inquiry.annotations import Annotations, Removal
from fleetlog.inquiry.parts import parts_of, tables_of

__all__ = ["Log", "LogEntry", "audited_log"]


@frozen
class LogEntry:
    """An entry, the game on either side of it, and what the rest of the log says about it."""

    record: Record
    entry: Entry
    before: Game
    after: Game
    undone: Removal | None
    disputed_in: Sequence[int]
    ruled_in: Sequence[int]
    """The rulings on it that stand. Those that an undo has removed are in `undone_rulings`."""
    undone_rulings: Sequence[int] = ()
    amended_in: Sequence[int] = ()
    """The amendments of it that stand."""

    @property
    def stands(self) -> bool:
        """Whether it is an action that has not been undone."""
        return self.undone is None and is_action(self.entry.command, self.entry.events)

    @property
    def turn(self) -> int:
        """The turn in which the command was given."""
        return self.before.rules.turn(self.before.state)

    @property
    def kinds(self) -> list[str]:
        """The tags of its command and its events."""
        tag = codec_for(self.after.rules).tag
        return [tag(self.entry.command), *map(tag, self.entry.events)]

    @cached_property
    def names(self) -> Sequence[str]:
        """Every id in the rule set's events and rolls. The kernel's events hold only prose."""
        own = [event for event in self.entry.events if type(event) not in KERNEL_EVENTS]
        found = [
            part for name, part in parts_of(tuple(own)) if type(part) is str and name != "rule"
        ]
        rolled = [name for roll in self.entry.rolls for name in (roll.seat, roll.subject)]
        return list(dict.fromkeys([*found, *rolled]))

    @property
    def seats(self) -> list[str]:
        """The seats that gave the command, rolled, or are named in an event."""
        named = {self.entry.actor.seat, *self.names}
        named.update(getattr(event, "seat", None) for event in self.entry.events)
        return [seat for seat in self.after.terms.seats if seat in named]

    @property
    def subjects(self) -> list[str]:
        """The units, models and squadrons that it names: the ids that the state has a table of."""
        tables = tables_of(self.after.state)
        return [
            name
            for name in self.names
            if name not in self.after.terms.seats and any(name in table for table in tables)
        ]


@frozen
class Log:
    """The entries up to `head`. Its timeline remembers what it folds, so use it on one thread."""

    timeline: Timeline
    read: Read
    head: int
    annotations: Annotations

    @classmethod
    def of(cls, export: Export) -> Self:
        """The log in an export."""
        annotations = Annotations().extended(export.codec, export.records(0, export.head + 1))
        return cls(export.timeline, export.records, export.head, annotations)

    @property
    def codec(self) -> Codec:
        """The codec of its rule set."""
        return codec_for(self.timeline.rules)

    def at(self, seq: int) -> Game:
        """The game after an entry."""
        self._check(seq)
        return self.timeline.at(seq)

    def entry(self, seq: int) -> LogEntry:
        """One entry."""
        self._check(seq)
        return next(self.entries(seq, seq + 1))

    def entries(self, start: int = 0, stop: int | None = None) -> Iterator[LogEntry]:
        """The entries from `start` up to `stop`, or else to the end."""
        stop = self.head + 1 if stop is None else min(stop, self.head + 1)
        before = self.timeline.at(start - 1) if 0 < start < stop else None
        for record in self.read(start, stop):
            entry, after = self.timeline.advance(before, record)
            yield self._annotated(record, entry, before or after, after)
            before = after

    def _annotated(self, record: Record, entry: Entry, before: Game, after: Game) -> LogEntry:
        notes = self.annotations
        rulings, amendments = notes.ruled.get(entry.seq, ()), notes.amended.get(entry.seq, ())
        return LogEntry(
            record,
            entry,
            before,
            after,
            undone=notes.removal_of(entry),
            disputed_in=notes.disputed.get(entry.seq, ()),
            ruled_in=[seq for seq in rulings if not notes.is_undone(seq)],
            undone_rulings=[seq for seq in rulings if notes.is_undone(seq)],
            amended_in=[seq for seq in amendments if not notes.is_undone(seq)],
        )

    def _check(self, seq: int) -> None:
        if not 0 <= seq <= self.head:
            raise NO_SUCH_ENTRY(seq=seq, head=self.head)


def audited_log(
    source: bytes | IO[bytes],
    rulesets: RuleSets,
    *,
    key: str | None = None,
    receipts: Sequence[Receipt] = (),
    progress: Progress | None = None,
) -> tuple[Audit, Log | None]:
    """An export's audit, and its log only if it passes: a forged entry would explain itself too."""
    try:
        export = Export(source, rulesets)
    except Refusal as flaw:
        return Audit(flaw=flaw), None
    findings = audit(export, rulesets, key=key, receipts=receipts, progress=progress)
    return findings, Log.of(export) if findings.ok else None
