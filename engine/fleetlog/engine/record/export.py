"""The export file: a game's stored entries, and a receipt for the last. See docs/format.md."""

import struct
from array import array
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from typing import IO

from fleetlog.engine.base.reasons import NO_SUCH_ENTRY, NO_SUCH_VERSION
from fleetlog.engine.codec.codec import codec_for
from fleetlog.engine.model.game import Game
from fleetlog.engine.play.decide import Step
from fleetlog.engine.record import flaws
from fleetlog.engine.record.chain import GENESIS, Receipt, Record, next_hash
from fleetlog.engine.record.flaws import BadEntry, blaming
from fleetlog.engine.record.timeline import Timeline, rules_of
from fleetlog.engine.ruleset.definition import RuleSets

__all__ = ["ENTRY_BYTES", "MAGIC", "Export", "Progress", "export_chunks"]

MAGIC = b"FLEETLOG"
EXPORT_VERSION = 1
ENTRY_BYTES = 32 * 2**20
"""No entry is larger, so a damaged length cannot ask for much memory."""

_TRAILER = struct.Struct(">Q32s32s64s")
_INDEX_EVERY = 64

Progress = Callable[[int, int], None]
"""Told how much work is done, and how much there is."""


def export_chunks(records: Iterable[Record], receipt: Receipt) -> Iterator[bytes]:
    """The file, a piece at a time."""
    yield MAGIC + EXPORT_VERSION.to_bytes(4)
    for record in records:
        yield len(record.data).to_bytes(4) + record.data + record.hash
    yield bytes(4) + _TRAILER.pack(receipt.seq, receipt.hash, receipt.public_key, receipt.signature)


class Export:
    """A reader of an export file, which can give the game as it was after any entry.

    Opening it checks the hash chain and the signature. Only `audit` checks that the game kept the
    rules. Entries are read from `source`, bytes or a seekable stream, as they are needed.
    """

    def __init__(self, source: bytes | IO[bytes], rulesets: RuleSets) -> None:
        self._stream = BytesIO(source) if isinstance(source, bytes) else source
        self._offsets = array("Q")
        self._stream.seek(0)
        self._check_header()
        first, last = self._check_chain()
        seq, signed_hash, public_key, signature = self._read_trailer(last)
        if (seq, signed_hash) != (last.seq, last.hash):
            raise BadEntry(last.seq, flaws.SIGNED_ELSEWHERE(seq=seq))
        with blaming(0):
            self.rules = rules_of(first, rulesets)
            """The rule set that the game is played by."""
        self.codec = codec_for(self.rules)
        with blaming(last.seq):
            game_id = self.codec.decode(last.data).game
        self.receipt = Receipt(game_id, seq, signed_hash, public_key, signature)
        """The server's receipt for the last entry."""
        if not self.receipt.is_signed():
            raise flaws.BAD_SIGNATURE()
        self.timeline = Timeline(self.rules, self.records)

    @property
    def head(self) -> int:
        """The last entry's seq."""
        return self.receipt.seq

    def records(self, start: int, stop: int) -> Iterator[Record]:
        """The stored entries from `start` up to `stop`. Several iterators may be open at once."""
        stop = min(stop, self.head + 1)
        if start >= stop:
            return
        offset = self._offsets[start // _INDEX_EVERY]
        for seq in range(start - start % _INDEX_EVERY, stop):
            self._stream.seek(offset)
            size = int.from_bytes(self._stream.read(4))
            offset += 4 + size + 32
            if seq >= start:
                yield Record(seq, self._stream.read(size), self._stream.read(32))

    def steps(self, stop: int | None = None) -> Iterator[Step]:
        """Each entry before `stop`, with the game after it."""
        game = None
        for record in self.records(0, self.head + 1 if stop is None else stop):
            try:
                step = self.timeline.advance(game, record)
            except Exception:
                with blaming(record.seq, self.rules):
                    raise
            game = step.game
            yield step

    def at(self, seq: int | None = None, progress: Progress | None = None) -> Game:
        """The game after entry `seq`, or else at the end."""
        seq = self.head if seq is None else seq
        if not 0 <= seq <= self.head:
            raise NO_SUCH_ENTRY(seq=seq, head=self.head)
        game = None
        for start in range(0, seq + 1, _INDEX_EVERY):
            stop = min(start + _INDEX_EVERY, seq + 1)
            game = self._after(game, start, stop)
            if progress:
                progress(stop, seq + 1)
        assert game is not None
        return game

    def _after(self, game: Game | None, start: int, stop: int) -> Game | None:
        reached = start

        def records() -> Iterator[Record]:
            nonlocal reached
            for record in self.records(start, stop):
                reached = record.seq
                yield record

        try:
            return self.timeline.after(game, records())
        except Exception:
            with blaming(reached, self.rules):
                raise

    def _check_header(self) -> None:
        if self._stream.read(len(MAGIC)) != MAGIC:
            raise flaws.NOT_AN_EXPORT()
        version = int.from_bytes(self._take(4, seq=0))
        if version != EXPORT_VERSION:
            raise NO_SUCH_VERSION(what="export format", version=version)

    def _check_chain(self) -> tuple[Record, Record]:
        """Gives the first record and the last."""
        seq, data, entry_hash = 0, b"", GENESIS
        while size := int.from_bytes(self._take(4, seq)):
            if seq % _INDEX_EVERY == 0:
                self._offsets.append(self._stream.tell() - 4)
            data = self._take(size, seq)
            entry_hash = next_hash(entry_hash, data)
            if self._take(32, seq) != entry_hash:
                raise BadEntry(seq, flaws.BROKEN_CHAIN())
            if seq == 0:
                first = Record(seq, data, entry_hash)
            seq += 1
        if seq == 0:
            raise BadEntry(0, flaws.NO_SCENARIO())
        return first, Record(seq - 1, data, entry_hash)

    def _read_trailer(self, last: Record) -> tuple[int, bytes, bytes, bytes]:
        fields = _TRAILER.unpack(self._take(_TRAILER.size, last.seq + 1))
        if self._stream.read(1):
            raise flaws.TRAILING_BYTES()
        return fields

    def _take(self, size: int, seq: int) -> bytes:
        data = self._stream.read(size) if size <= ENTRY_BYTES else b""
        if len(data) != size:
            raise BadEntry(seq, flaws.CUT_SHORT())
        return data
