"""Copies a whole store into an empty one, of either kind."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from fleetlog.engine import Code, Reason
from fleetlog.engine.record import Progress
from fleetlog.store.base import Store
from fleetlog.store.damage import Damaged
from fleetlog.store.errors import StoreError
from fleetlog.store.mapping import enlist_all, put_labels_in
from fleetlog.store.rows import Append, Totals
from fleetlog.store.salvage import Salvage
from fleetlog.store.session import Row, Session
from fleetlog.store.tables import (
    CREDENTIALS,
    GAMES,
    KEYS,
    LABELS,
    SECRETS,
    SNAPSHOTS,
    TOMBSTONES,
    Table,
)

__all__ = ["Copied", "Label", "copy_store", "damage_beside_logs"]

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


class Copied(NamedTuple):
    """How much a copy holds, and what was damaged in its source."""

    totals: Totals
    damage: list[Damaged]


# Keys come first: a node that starts meanwhile needs one, and so cannot serve half a copy.
_TABLES = (KEYS, CREDENTIALS, GAMES, SECRETS, LABELS, SNAPSHOTS, TOMBSTONES)
_SEQ, _HASH = GAMES.names.index("seq"), GAMES.names.index("hash")


def copy_store(
    source: Store,
    target: Store,
    progress: Progress,
    additions: Iterable[Append | Label] = (),
    before_commit: Callable[[], None] = lambda: None,
) -> Copied:
    """Copies all it can of `source` as at one moment, and adds `additions`, in one transaction."""
    with source.standing_still() as old, target.writing() as new:
        if any(new.rows(f"SELECT 1 FROM {table.name} LIMIT 1") for table in _TABLES):
            raise _NOT_EMPTY(place=target.place)
        salvage, done = Salvage(source, old), 0
        heads: dict[str, tuple[int, bytes]] = {}
        for table in _TABLES:
            for page in salvage.pages(table):
                # A log that is still being written has snapshots before it has a game.
                wanted = [row for row in page if table is not SNAPSHOTS or row[0] in heads]
                _put(new, table, wanted)
                if table is GAMES:
                    heads |= {row[0]: (row[_SEQ], row[_HASH]) for row in page}
        enlist_all(new)
        total = sum(seq + 1 for seq, _ in heads.values())
        for game, head in heads.items():
            for entries in salvage.entries(game, *head):
                target.put_entries(new, game, entries)
                progress(done := done + len(entries), max(done, total))
        for addition in additions:
            kept = _add(target, new, addition)
            if kept is not True:
                raise kept or _CHANGED(game=addition.game)
        before_commit()
    return Copied(Totals(len(heads), done), salvage.damage)


def damage_beside_logs(store: Store) -> list[Damaged]:
    """What a copy would find, but for the entries."""
    with store.standing_still() as db:
        salvage = Salvage(store, db)
        for table in (KEYS, CREDENTIALS, GAMES, SECRETS, LABELS, TOMBSTONES):
            for _ in salvage.pages(table):
                pass
    return salvage.damage


def _put(db: Session, table: Table, page: list[Row]) -> None:
    names, marks = ", ".join(table.names), ", ".join("?" * len(table.names))
    sql = f"INSERT INTO {table.name} ({names}) VALUES ({marks}) ON CONFLICT DO NOTHING"
    db.change_many(sql, (list(map(_portable, table.names, row)) for row in page))


def _portable(column: str, value: object) -> object:
    """SQLite gives a truth value as a number, which PostgreSQL would refuse."""
    return bool(value) if column in ("public", "finished", "cleared") else value


def _add(store: Store, db: Session, addition: Append | Label) -> bool | StoreError:
    if isinstance(addition, Append):
        return store.append_in(db, [addition])[0]
    put_labels_in(db, addition.game, {addition.key: addition.value})
    return db.rows("SELECT hash FROM games WHERE id = ?", (addition.game,)) == [(addition.after,)]
