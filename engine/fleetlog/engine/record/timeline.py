"""The game at any entry of a log."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any

from fleetlog.engine import commands
from fleetlog.engine.base.reasons import NO_SUCH_VERSION
from fleetlog.engine.codec.codec import check_format, codec_for
from fleetlog.engine.codec.packing import unpack
from fleetlog.engine.commands import Create
from fleetlog.engine.events import Redone, Undone
from fleetlog.engine.model.entry import Entry
from fleetlog.engine.model.game import Game
from fleetlog.engine.play.decide import Step, no_past
from fleetlog.engine.play.evolve import begin, evolve, fold
from fleetlog.engine.record import flaws
from fleetlog.engine.record.chain import Record
from fleetlog.engine.ruleset.definition import AnyRuleSet, RuleSets, find_rules

__all__ = ["Read", "Timeline", "deserves_snapshot", "rules_of"]

SNAPSHOT_EVERY = 64
_RECENT = 8
_REWINDS = frozenset({Undone, Redone})

Read = Callable[[int, int], Iterable[Record]]
"""Gives the records from one seq up to, and not including, another."""


def rules_of(first: Record, rulesets: RuleSets) -> AnyRuleSet:
    """The rule set, at the version that entry 0 names. Any kernel up to this one will do."""
    fields: Any = unpack(first.data)
    check_format(fields)
    kernels = range(1, commands.KERNEL_VERSION + 1)
    match fields:
        case {"command": {"create": {"kernel": int(kernel)}}} if kernel not in kernels:
            raise NO_SUCH_VERSION(what="kernel", version=kernel)
        case {"command": {"create": {"ruleset": str(name), "version": int(version)}}}:
            return find_rules(rulesets, name, version)
    raise flaws.NO_SCENARIO()


def deserves_snapshot(entry: Entry) -> bool:
    """Every so often, and after each undo and redo, so that no tail sends a reader further back."""
    return entry.seq % SNAPSHOT_EVERY == 0 or _rewinds(entry)


def _rewinds(entry: Entry) -> bool:
    return not _REWINDS.isdisjoint(map(type, entry.events))


def _is_milestone(seq: int) -> bool:
    """Eight for each doubling of a log's length: about a hundred in a million entries."""
    return seq % (1 << max(0, seq.bit_length() - 4)) == 0


class Timeline:
    """Folds a log from the nearest snapshot.

    Of the snapshots that it passes it remembers the latest, milestones, and those after an undo.
    `stored` gives the latest outside snapshot at or before a seq, if there is one.
    """

    def __init__(
        self, rules: AnyRuleSet, read: Read, stored: Callable[[int], Game | None] = lambda _: None
    ) -> None:
        self.rules = rules
        self._decode = codec_for(rules).decode
        self._read = read
        self._stored = stored
        self._snapshots: dict[int, Game] = {}
        self._passing: deque[int] = deque()

    def at(self, seq: int) -> Game:
        """The game after entry `seq`, as the players saw it then."""
        game = self._nearest(seq)
        if game is None or game.seq < seq:
            game = self.after(game, self._read(game.seq + 1 if game else 0, seq + 1))
        if game is None or game.seq != seq:
            raise LookupError(f"the log has no entry {seq}")
        return game

    def steps(self, start: int, stop: int) -> Iterator[Step]:
        """Each entry from `start` up to `stop`, with the game after it."""
        game = self.at(start - 1) if 0 < start < stop else None
        for record in self._read(start, stop):
            step = self.advance(game, record)
            game = step.game
            yield step

    def advance(self, game: Game | None, record: Record) -> Step:
        """One more entry. Before entry 0 there is no game."""
        entry = self._decode(record.data)
        if game is None:
            if not isinstance(entry.command, Create):
                raise flaws.NO_SCENARIO()
            game = begin(self.rules, entry.game, entry.command)
        if entry.seq != game.seq + 1:
            raise flaws.OUT_OF_PLACE(seq=entry.seq)
        return self._step(game, entry)

    def after(self, game: Game | None, records: Iterable[Record]) -> Game | None:
        """A quicker `advance` through many records. It applies each before it takes the next."""
        records = iter(records)
        if game is None:
            if (first := next(records, None)) is None:
                return None
            game = self.advance(None, first).game
        for is_kept, run in groupby(self._in_place(records, game.seq + 1), deserves_snapshot):
            if is_kept:
                for entry in run:
                    game = self._step(game, entry).game
            else:
                game = fold(game, run, no_past)
        return game

    def keep(self, step: Step) -> Step:
        """Remembers a step that is now in the log, if it makes a good snapshot."""
        if deserves_snapshot(step.entry):
            seq = step.entry.seq
            self._snapshots[seq] = step.game
            if not (_is_milestone(seq) or _rewinds(step.entry)):
                self._passing.append(seq)
            if len(self._passing) > _RECENT:
                self._snapshots.pop(self._passing.popleft(), None)
        return step

    def _in_place(self, records: Iterable[Record], start: int) -> Iterator[Entry]:
        for seq, record in enumerate(records, start):
            entry = self._decode(record.data)
            if entry.seq != seq:
                raise flaws.OUT_OF_PLACE(seq=entry.seq)
            yield entry

    def _step(self, game: Game, entry: Entry) -> Step:
        def past(seq: int) -> Game:
            if not 0 <= seq < entry.seq:
                raise LookupError(f"entry {seq} is not before entry {entry.seq}")
            return self.at(seq)

        return self.keep(Step(entry, evolve(game, entry, past)))

    def _nearest(self, seq: int) -> Game | None:
        for earlier in range(seq, seq - seq % SNAPSHOT_EVERY - 1, -1):
            if earlier in self._snapshots:
                return self._snapshots[earlier]
        known = [self._stored(seq), *(game for game in self._snapshots.values() if game.seq < seq)]
        return max(filter(None, known), key=lambda game: game.seq, default=None)
