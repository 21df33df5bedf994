"""Copies a whole store into an empty one, of either kind."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import attrs

from fleetlog.engine import Code, Reason
from fleetlog.engine.record import Progress
from fleetlog.store.base import Store, put_labels_in, totals_in
from fleetlog.store.errors import StoreError
from fleetlog.store.rows import Append, Credential, Head, KeyRow, Listing, Totals
from fleetlog.store.session import Row, Session

__all__ = ["Label", "copy_store"]

_ENTRIES_AT_ONCE = 128

_NOT_EMPTY = Reason(
    "The store {place} is not empty, and nothing is ever overwritten. Give a new one.",
    "Хранилище {place} не пусто, а перезаписывать данные Fleetlog не станет. Укажите новое.",
    code=Code.CONFLICT,
    id="store.not_empty",
)
_CHANGED = Reason(
    "Game {game} changed while it was being copied. Copy from a backup, not from a live store.",
    "Игра {game} изменилась во время копирования. Возьмите резервную копию,"
    " а не работающее хранилище.",
    code=Code.CONFLICT,
    id="store.changed",
)


class Label(NamedTuple):
    """A label to add to a copied game, whose log must end with the hash `after`."""

    game: str
    after: bytes
    key: str
    value: str


class _Table(NamedTuple):
    name: str
    columns: tuple[str, ...]
    key_length: int = 1
    """How many of the first columns tell its rows apart."""
    rows_at_once: int = 256

    def pages(self, db: Session) -> Iterator[list[Row]]:
        key, marks = ", ".join(self.columns[: self.key_length]), ", ".join("?" * self.key_length)
        select = f"SELECT {', '.join(self.columns)} FROM {self.name}"
        order = f"ORDER BY {key} LIMIT {self.rows_at_once}"
        page = db.rows(f"{select} {order}")
        while page:
            yield page
            last = page[-1][: self.key_length]
            page = db.rows(f"{select} WHERE ({key}) > ({marks}) {order}", last)

    def add(self, db: Session, page: list[Row]) -> None:
        marks = ", ".join("?" * len(self.columns))
        sql = f"INSERT INTO {self.name} ({', '.join(self.columns)}) VALUES ({marks})"
        db.change_many(sql, (list(map(_portable, self.columns, row)) for row in page))


def _portable(column: str, value: object) -> object:
    """SQLite gives a truth value as a number, which PostgreSQL would refuse."""
    return bool(value) if column in ("public", "finished") else value


# Keys come first: a node that starts meanwhile needs one, and so cannot serve half a copy.
_TABLES = (
    _Table("keys", ("number", *attrs.fields_dict(KeyRow))),
    _Table("credentials", tuple(attrs.fields_dict(Credential))),
    _Table("games", (*attrs.fields_dict(Listing), *Head._fields)),
    _Table("secrets", ("game", "secret"), key_length=2),
    _Table("labels", ("game", "key", "value"), key_length=2),
    _Table("snapshots", ("game", "seq", "data"), key_length=2, rows_at_once=16),
)
_HEADS = _Table("games", ("id", "seq"))


def copy_store(
    source: Store, target: Store, progress: Progress, additions: Iterable[Append | Label] = ()
) -> Totals:
    """Copies `source` as it is at one moment, and adds `additions`, all in one transaction."""
    with source.standing_still() as old, target.writing() as new:
        if any(new.rows(f"SELECT 1 FROM {table.name} LIMIT 1") for table in _TABLES):
            raise _NOT_EMPTY(place=target.place)
        totals, done = totals_in(old), 0
        for table in _TABLES:
            for page in table.pages(old):
                table.add(new, page)
        for game, head in (row for page in _HEADS.pages(old) for row in page):
            for first in range(0, head + 1, _ENTRIES_AT_ONCE):
                entries = source.get_entries(old, game, first, first + _ENTRIES_AT_ONCE)
                target.put_entries(new, game, entries)
                progress(done := done + len(entries), totals.entries)
        for addition in additions:
            kept = _add(target, new, addition)
            if kept is not True:
                raise kept or _CHANGED(game=addition.game)
    return totals


def _add(store: Store, db: Session, addition: Append | Label) -> bool | StoreError:
    if isinstance(addition, Append):
        return store.append_in(db, [addition])[0]
    put_labels_in(db, addition.game, {addition.key: addition.value})
    return db.rows("SELECT hash FROM games WHERE id = ?", (addition.game,)) == [(addition.after,)]
