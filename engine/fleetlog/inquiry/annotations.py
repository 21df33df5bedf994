"""What later entries say about earlier ones: which are undone, disputed, ruled on or amended."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from attrs import frozen

from fleetlog.engine import Actor, Entry, Text
from fleetlog.engine import commands as c
from fleetlog.engine import events as e
from fleetlog.engine.codec import Codec
from fleetlog.engine.play import is_action, tell_actor
from fleetlog.engine.record import Record

__all__ = ["Annotations", "Removal", "is_ending"]

# An entry holds its events' tags as plain bytes, so most entries need no decoding.
_LOOKS_BACK = re.compile(b"undone|redone|proposed|disputed|ruled|amended")
_ENDINGS = (e.Conceded, e.FinishAgreed, e.FinishRuled, e.TimeClaimed)

_ALONE = Text("Undone in entry {seq} by {who}.", "Отменено записью {seq}. Кто отменил: {who}.")
_AGREED = Text(
    "Undone in entry {seq}: {who} asked, and {agreed} agreed.",
    "Отменено записью {seq}. Просьба: {who}, согласие: {agreed}.",
)
_WHY = Text("{undone} Reason: “{reason}”", "{undone} Причина: «{reason}»")


@frozen
class Removal:
    """An undo back to entry `to`, which took effect in entry `seq`."""

    seq: int
    to: int
    asked_by: Actor
    agreed: tuple[str, ...]
    reason: str

    @property
    def text(self) -> Text:
        """Who asked, who agreed and why."""
        undone = (_AGREED if self.agreed else _ALONE).fill(
            seq=self.seq, who=tell_actor(self.asked_by), agreed=self.agreed
        )
        return _WHY.fill(undone=undone, reason=self.reason) if self.reason else undone


@frozen
class Annotations:
    """The annotations of a log, as far as it has been read. Reading can go on from there."""

    last: Record | None = None
    undos: tuple[Removal, ...] = ()
    """Those not redone, in order."""
    disputed: Mapping[int, list[int]] = {}
    ruled: Mapping[int, list[int]] = {}
    proposer: Actor | None = None
    amended: Mapping[int, list[int]] = {}
    corrective: frozenset[int] = frozenset()
    """The rulings and amendments that are actions, which an undo can remove."""

    def extended(self, codec: Codec, records: Iterable[Record]) -> "Annotations":
        """The annotations after the records that come next."""
        last, proposer = self.last, self.proposer
        undos = {undo.seq: undo for undo in self.undos}
        corrective = set(self.corrective)
        disputed, ruled, amended = (
            {entry: list(seqs) for entry, seqs in notes.items()}
            for notes in (self.disputed, self.ruled, self.amended)
        )
        for last in records:
            if not _LOOKS_BACK.search(last.data):
                continue
            entry = codec.decode(last.data)
            for event in entry.events:
                match event:
                    case e.Proposed():
                        proposer = entry.actor
                    case e.Undone(to=to, agreed=agreed, reason=reason):
                        asker = proposer if isinstance(entry.command, c.Accept) else None
                        asker = asker or entry.actor
                        undos[entry.seq] = Removal(entry.seq, to, asker, agreed, reason)
                    case e.Redone(undo=undo):
                        undos.pop(undo, None)
                    case e.Disputed(entry=about):
                        disputed.setdefault(about, []).append(entry.seq)
                    case e.Ruled(entry=about):
                        ruled.setdefault(about, []).append(entry.seq)
                        if is_action(entry.command):
                            corrective.add(entry.seq)
                    case e.Amended(entry=int(about)):
                        amended.setdefault(about, []).append(entry.seq)
                        corrective.add(entry.seq)
        return Annotations(
            last, tuple(undos.values()), disputed, ruled, proposer, amended, frozenset(corrective)
        )

    def is_undone(self, seq: int) -> bool:
        """Whether an undo has removed the ruling or the amendment in this entry."""
        return seq in self.corrective and self._removal_of_action(seq) is not None

    def removal_of(self, entry: Entry) -> Removal | None:
        """The undo that took an action, a concession or a finish out of the game, if one did."""
        if is_action(entry.command, entry.events):
            return self._removal_of_action(entry.seq)
        if is_ending(entry):
            place = bisect_right(self.undos, entry.seq, key=lambda undo: undo.seq)
            return self.undos[place] if place < len(self.undos) else None
        return None

    def _removal_of_action(self, seq: int) -> Removal | None:
        place = bisect_right(self._removed, seq, key=lambda run: run[0].start)
        if place and seq in self._removed[place - 1][0]:
            return self._removed[place - 1][1]
        return None

    @cached_property
    def _removed(self) -> list[tuple[range, Removal]]:
        return sorted(_runs_removed(self.undos), key=lambda run: run[0].start)


def is_ending(entry: Entry) -> bool:
    """Whether it is a concession or a finish, which any undo removes."""
    return any(isinstance(event, _ENDINGS) for event in entry.events)


def _runs_removed(undos: Iterable[Removal]) -> Iterator[tuple[range, Removal]]:
    """Each undo takes only what still stood, so no two of these runs overlap."""
    standing: list[range] = []
    since = 0
    for undo in undos:
        standing.append(range(since, undo.seq))
        since, first = undo.seq, undo.to + 1
        while standing and standing[-1].stop > first:
            run = standing.pop()
            yield range(max(run.start, first), run.stop), undo
            if run.start < first:
                standing.append(range(run.start, first))
