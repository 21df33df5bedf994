"""Reads a whole store, gets past whatever is damaged in it, and notes what that was."""

from collections.abc import Iterator
from contextlib import suppress
from os import urandom

from fleetlog.engine import Refusal
from fleetlog.engine.base import shortened
from fleetlog.engine.record import Record
from fleetlog.store import damage
from fleetlog.store.base import Store
from fleetlog.store.damage import Damaged, is_in_chain
from fleetlog.store.errors import Corrupt
from fleetlog.store.rows import Stored
from fleetlog.store.session import Row, Session
from fleetlog.store.tables import (
    CREDENTIALS,
    GAMES,
    LABELS,
    SNAPSHOTS,
    TOMBSTONES,
    Table,
    checked_snapshot,
)

__all__ = ["Salvage"]

_ENTRIES_AT_ONCE = 128


class Salvage:
    """One reading of a store, on a session that stands still."""

    def __init__(self, store: Store, db: Session) -> None:
        self._store = store
        self._db = db
        self._found: dict[str, Damaged] = {}
        if cause := store.check_files(db):
            self._note(damage.BAD_FILE(cause=cause))
        with suppress(Corrupt):
            if lost := store.logs_without_games(db):
                self._note(damage.NO_GAME(games=lost))

    @property
    def damage(self) -> list[Damaged]:
        """All that has been met so far."""
        return list(self._found.values())

    def pages(self, table: Table) -> Iterator[list[Row]]:
        """The rows that are worth keeping, a few at a time."""
        if table is TOMBSTONES and not self._store.has_checksums:
            return
        for page in self._pages(table):
            yield [row for row in page if self._is_kept(table, row)]

    def entries(self, game: str, head: int, head_hash: bytes) -> Iterator[list[Stored]]:
        """What can be read of a log, as it is: a copy of it then shows the same damage."""
        records: dict[int, Record] = {}
        sound, stop = 0, 0
        while True:
            start, stop = stop, stop + _ENTRIES_AT_ONCE
            page = self._store.get_entries(self._db, game, start, stop)
            records = {seq: record for seq, record in records.items() if seq == start - 1}
            records |= {stored.record.seq: stored.record for stored in page}
            while is_in_chain(records, sound) and (
                sound != head or records[head].hash == head_hash
            ):
                sound += 1
            # A damaged row may repeat another's key, which the copy would refuse.
            yield [
                stored if stored.record.seq < sound else stored._replace(key=urandom(16))
                for stored in page
            ]
            if not page or (stop > head and stop - 1 not in records):
                break
        if sound <= head:
            self._note(damage.BAD_ENTRY(game=game, seq=sound))
        elif sound > head + 1:
            self._note(damage.BAD_GAME(game=game))

    def _note(self, cause: Refusal) -> None:
        self._found.setdefault(str(cause), Damaged(cause))

    def _is_kept(self, table: Table, row: Row) -> bool:
        if table is SNAPSHOTS:
            # Only a cache, so the loss of one is no damage.
            return table.is_typed(row) and checked_snapshot(*row) is not None
        if table.is_sound(row):
            return True
        name = shortened(str(row[0]))
        if table is GAMES or table is TOMBSTONES:
            self._note((damage.BAD_GAME if table is GAMES else damage.BAD_TOMBSTONE)(game=name))
            # A log may be whole, and a deleted id must stay used. PostgreSQL takes no NUL in text.
            return table.is_typed(row) and not any(isinstance(v, str) and "\0" in v for v in row)
        if table is CREDENTIALS:
            self._note(damage.BAD_CREDENTIAL(id=name))
        elif table is LABELS:
            self._note(damage.BAD_LABEL(game=name, key=shortened(str(row[1]))))
        else:
            self._note(damage.BAD_ROWS(table=table.name))
        return False

    def _pages(self, table: Table) -> Iterator[list[Row]]:
        select = table.select(checksums=self._store.has_checksums)
        try:
            yield from self._walk(table, select, table.rows_at_once)
        except Corrupt:
            if table is not SNAPSHOTS:
                self._note(damage.BAD_ROWS(table=table.name))
                yield from self._one_by_one(table, select)

    def _one_by_one(self, table: Table, select: str) -> Iterator[list[Row]]:
        """Comes at a bad page from both ends. Rows that were given already come again."""
        key, marks = _key_of(table)
        for backwards in (False, True):
            with suppress(Corrupt):
                for [row] in self._walk(table, f"SELECT {key} FROM {table.name}", 1, backwards):
                    with suppress(Corrupt):
                        yield self._db.rows(f"{select} WHERE ({key}) = ({marks})", row)

    def _walk(
        self, table: Table, select: str, at_once: int, backwards: bool = False
    ) -> Iterator[list[Row]]:
        key, marks = _key_of(table)
        order = f"{key.replace(',', ' DESC,')} DESC" if backwards else key
        rest = f"ORDER BY {order} LIMIT {at_once}"
        further = f"{select} WHERE ({key}) {'<' if backwards else '>'} ({marks}) {rest}"
        passed: set[Row] = set()
        page = self._db.rows(f"{select} {rest}")
        while page:
            yield page
            last = page[-1][: table.key_length]
            if last in passed:
                raise Corrupt("its rows are out of order")
            passed.add(last)
            page = self._db.rows(further, last)


def _key_of(table: Table) -> tuple[str, str]:
    return ", ".join(table.names[: table.key_length]), ", ".join("?" * table.key_length)
