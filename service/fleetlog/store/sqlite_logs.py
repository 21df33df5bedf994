"""Writes a new log in small batches, so that a long one holds up no other game.

Its entries are kept under a number that no game has yet, so no reader sees them. The game's row
comes with the last batch. Until then the table `unfinished` lists it, to be cleared after a crash.
A deleted log goes the same way in reverse: it is listed there until its entries are gone.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, pairwise

from attrs import Factory, define

from fleetlog.store.base import Store
from fleetlog.store.deflate import deflated
from fleetlog.store.errors import StoreError
from fleetlog.store.mapping import put_beside_log
from fleetlog.store.rows import NewLog, Stored
from fleetlog.store.session import Row, Session
from fleetlog.store.tables import with_checksum
from fleetlog.store.tombstones import check_not_deleted

__all__ = ["create_log", "discard_unfinished", "drop_unfinished"]

_BATCH_ROWS, _BATCH_BYTES = 512, 2**18

_NEXT_NUMBER = """SELECT 1 + max(
    coalesce((SELECT max(number) FROM games), 0), coalesce((SELECT max(number) FROM unfinished), 0),
    coalesce((SELECT max(game) FROM entries WHERE game < ''), 0)
)"""


@define
class _Batch:
    entries: list[Row] = Factory(list)
    snapshots: list[Row] = Factory(list)
    secrets: list[bytes] = Factory(list)
    size: int = 0


def create_log(store: Store, game: NewLog) -> bool:
    """`Store.create`. Two calls for one id must not overlap, unless the log is one batch."""
    name, number = game.listing.id, 0
    secrets: list[bytes] = []
    discard_unfinished(store, name)
    try:
        for batch, following in pairwise(chain(_batches(name, game.entries), [None])):
            assert batch is not None
            with store.writing() as db:
                if not number:
                    if db.rows("SELECT 1 FROM games WHERE id = ?", (name,)):
                        return False
                    check_not_deleted(db, name)
                    db.change("DELETE FROM snapshots WHERE game = ?", (name,))
                    [(number,)] = db.rows(_NEXT_NUMBER)
                    db.change("INSERT INTO unfinished (number, id) VALUES (?, ?)", (number, name))
                _insert_all(db, "entries", [(number, *entry) for entry in batch.entries])
                _insert_all(db, "snapshots", batch.snapshots)
                secrets += batch.secrets
                if following is None:
                    put_beside_log(db, game, secrets)
                    db.change("UPDATE games SET number = ? WHERE id = ?", (number, name))
                    db.change("DELETE FROM unfinished WHERE number = ?", (number,))
    except BaseException:
        with suppress(StoreError):
            discard_unfinished(store, name)
        raise
    return True


def discard_unfinished(store: Store, name: str | None = None) -> None:
    """Deletes what is left of the log with this id, or of all, that was never finished."""
    with store.writing() as db:
        left = db.rows("SELECT id FROM unfinished WHERE id = coalesce(?, id)", (name,))
    some = "SELECT rowid FROM snapshots WHERE game = ? LIMIT 8"
    for (game,) in left:
        dropped = 1
        while dropped:
            with store.writing() as db:
                dropped = db.change(f"DELETE FROM snapshots WHERE rowid IN ({some})", (game,))
                dropped = dropped or drop_unfinished(db, game, _BATCH_ROWS)


def drop_unfinished(db: Session, game: str, most: int) -> int:
    """Deletes some of a listed log's entries, and counts them. With none left, it unlists it."""
    # The number is looked up each time, since another game may take it once it is unlisted.
    some = "SELECT entries.rowid FROM unfinished JOIN entries ON game = number WHERE id = ? LIMIT ?"
    if not (dropped := db.change(f"DELETE FROM entries WHERE rowid IN ({some})", (game, most))):
        db.change("DELETE FROM unfinished WHERE id = ?", (game,))
    return dropped


def _batches(game: str, entries: Iterable[Stored]) -> Iterator[_Batch]:
    batch = _Batch()
    for (seq, data, entry_hash), key, secrets, snapshot in entries:
        if len(batch.entries) >= _BATCH_ROWS or batch.size >= _BATCH_BYTES:
            yield batch
            batch = _Batch()
        batch.entries.append((seq, key, entry_hash, kept := deflated(data)))
        if snapshot is not None:
            batch.snapshots.append((game, seq, with_checksum(game, seq, snapshot)))
        batch.secrets += secrets
        batch.size += len(kept) + len(snapshot or b"")
    yield batch


def _insert_all(db: Session, table: str, rows: list[Row]) -> None:
    """One statement, since after each Python may wait for another thread, with the lock held."""
    if rows:
        marks = ", ".join([f"({', '.join('?' * len(rows[0]))})"] * len(rows))
        db.change(f"INSERT INTO {table} VALUES {marks}", [*chain.from_iterable(rows)])
