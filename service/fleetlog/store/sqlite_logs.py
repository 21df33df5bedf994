"""Writes a new log in small batches, so that a long one holds up no other game.

Its entries are kept under a number that no game has yet, so no reader sees them. The game's row
comes with the last batch. Until then the table `unfinished` lists it, to be cleared after a crash.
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

__all__ = ["create_log", "discard_unfinished"]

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
        left = db.rows("SELECT number, id FROM unfinished WHERE id = coalesce(?, id)", (name,))
    for number, game in left:
        for table, owner, at_once in (("entries", number, _BATCH_ROWS), ("snapshots", game, 8)):
            some = f"SELECT rowid FROM {table} WHERE game = ? LIMIT {at_once}"
            while _change(store, f"DELETE FROM {table} WHERE rowid IN ({some})", owner):
                pass
        _change(store, "DELETE FROM unfinished WHERE number = ?", number)


def _change(store: Store, sql: str, value: object) -> int:
    with store.writing() as db:
        return db.change(sql, (value,))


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
