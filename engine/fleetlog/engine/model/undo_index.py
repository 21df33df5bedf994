"""Which actions still stand, summed up in a few numbers so that undo needs no list."""

from collections.abc import Callable
from typing import NamedTuple

__all__ = ["UndoIndex"]


class UndoIndex(NamedTuple):
    """Each number is an entry's seq. The root, entry 0 or a fork's first, counts as an action."""

    tip: int
    """The latest action that stands."""
    before_tip: int
    """The standing action before it."""
    run_start: int
    """No action from here to the tip has been undone."""
    before_run: int
    """The standing action before that run. All actions between the two were undone."""
    judged: int
    """The latest standing action by a judge."""
    sole_since: int
    """Every standing action after this one is `sole_seat`'s, and rolled no dice."""
    sole_seat: str | None = None

    @classmethod
    def rooted(cls, root: int) -> "UndoIndex":
        """An index with no actions yet."""
        return cls(root, root, root, root, root, root)

    def extended(
        self, seq: int, *, seat: str | None, rolled: bool, by_judge: bool, after_undo: bool
    ) -> "UndoIndex":
        """The index with one more action."""
        sole_seat = None if rolled else seat
        run_start, before_run = (seq, self.tip) if after_undo else (self.run_start, self.before_run)
        judged = seq if by_judge else self.judged
        sole_since = self.sole_since if sole_seat == self.sole_seat else self.tip
        return UndoIndex(seq, self.tip, run_start, before_run, judged, sole_since, sole_seat)

    def sole_seat_after(self, seq: int) -> str | None:
        """The seat, if any, that needs no consent to remove everything after `seq`."""
        return self.sole_seat if seq >= self.sole_since else None

    def holds(self, seq: int, index_at: Callable[[int], "UndoIndex"]) -> bool:
        """Whether entry `seq`, which is not before the root, is an action that stands."""
        index = self
        while seq < index.run_start:
            if seq >= index.before_run:
                return seq == index.before_run
            index = index_at(index.before_run)
        if seq in (index.tip, index.before_tip, index.run_start):
            return True
        return seq < index.tip and index_at(seq).tip == seq
