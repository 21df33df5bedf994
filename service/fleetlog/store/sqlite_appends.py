"""A batch of appends as one statement.

Python takes its lock back after each statement, so a batch of many would keep waiting for the
thread that is deciding the next. The view lives in one connection, and is no part of the schema.
"""

import sqlite3
from collections.abc import Sequence

from fleetlog.store.deflate import deflated
from fleetlog.store.errors import StoreError
from fleetlog.store.rows import Append, Head
from fleetlog.store.session import Session, insert
from fleetlog.store.tables import checksum, with_checksum

__all__ = ["SET_UP", "append_all", "append_alone"]

_MOVED = "moved"
_HEAD = (*Head._fields, "head_checksum")
_COLUMNS = ("game", "after", "key", "data", "snapshot", *_HEAD)
_ROW = f"({', '.join('?' * len(_COLUMNS))})"

SET_UP = (
    f"CREATE TEMP VIEW appends AS SELECT {', '.join(f'NULL AS {name}' for name in _COLUMNS)}",
    f"""CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
        UPDATE games SET {", ".join(f"{name} = NEW.{name}" for name in _HEAD)}
            WHERE id = NEW.game AND hash = NEW.after
            AND NOT EXISTS (SELECT 1 FROM entries WHERE game = games.number AND key = NEW.key);
        SELECT RAISE(ABORT, '{_MOVED}') WHERE changes() = 0;
        INSERT INTO entries (game, seq, key, hash, data)
            SELECT number, NEW.seq, NEW.key, NEW.hash, NEW.data FROM games WHERE id = NEW.game;
        INSERT OR IGNORE INTO snapshots (game, seq, data)
            SELECT NEW.game, NEW.seq, NEW.snapshot WHERE NEW.snapshot IS NOT NULL;
    END""",
)


def append_all(db: Session, appends: Sequence[Append]) -> None:
    """Writes all of these but their secrets, or else raises `IntegrityError` and writes none."""
    values: list[object] = []
    for game, after, stored, head in appends:
        data, snapshot = stored.record.data, with_checksum(game, head.seq, stored.snapshot)
        values += (game, after, stored.key, deflated(data), snapshot, *head, checksum(head))
    db.change(f"INSERT INTO appends VALUES {', '.join([_ROW] * len(appends))}", values)


def append_alone(db: Session, append: Append) -> bool | StoreError:
    """One append, whole, as part of a transaction."""
    try:
        append_all(db, [append])
    except sqlite3.IntegrityError as fault:
        return False if str(fault) == _MOVED else StoreError(str(fault))
    for secret in append.stored.secrets:
        insert(db, "secrets", "game, secret", (append.game, secret))
    return True
