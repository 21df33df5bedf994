"""Writes a SQLite file afresh, so that nothing deleted is left in it.

`secure_delete` overwrites a deleted row, but not the copy that SQLite leaves in a page's spare room
when it moves a row to another page. Only a VACUUM clears those, and no game is played meanwhile.
"""

import time

from fleetlog.store.session import Session

__all__ = ["Compactor", "compact", "compact_if_small"]

SMALL_BYTES = 8 * 2**20
"""The largest file that is compacted unasked."""
_BYTES_A_SECOND = SMALL_BYTES // 10


def compact(db: Session) -> None:
    """Takes time, and room on the disk, in proportion to the file."""
    db.change("VACUUM")


def compact_if_small(db: Session) -> None:
    """Leaves a large file as it is."""
    if _size(db) <= SMALL_BYTES:
        compact(db)


class Compactor:
    """Compacts a live store while it is small, and seldom enough that play hardly notices."""

    def __init__(self) -> None:
        self._rested_at = 0.0

    def compact(self, db: Session) -> bool:
        """False if it is too soon after the last times."""
        size, now = _size(db), time.monotonic()
        if size > SMALL_BYTES:
            return True
        if (self._rested_at - now) * _BYTES_A_SECOND > SMALL_BYTES - size:
            return False
        self._rested_at = max(self._rested_at, now) + size / _BYTES_A_SECOND
        compact(db)
        return True


def _size(db: Session) -> int:
    """Free pages do not count, since they are not copied."""
    sql = """SELECT (page_count - freelist_count) * page_size
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    return int(db.rows(sql)[0][0])
