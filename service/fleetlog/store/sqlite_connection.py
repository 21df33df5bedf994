"""The one way to connect to a SQLite file, so that every connection is as durable as the rest."""

import sqlite3
from collections.abc import Iterable, Sequence
from pathlib import Path

from fleetlog.engine.base import invalid
from fleetlog.store.session import Row

__all__ = ["Connection", "check_version"]

_OLDEST = (3, 32, 0)
"""Before it a statement takes 999 parameters at most, and a batch of appends has more."""

_SETTINGS = (
    # NORMAL, the usual choice with WAL, can lose acknowledged commits in a power cut.
    "synchronous = FULL",
    # On macOS a plain fsync leaves the data in the drive's cache. This covers checkpoints too.
    "fullfsync = ON",
    # An erased name or a retired key should not linger in a free page.
    "secure_delete = ON",
)

_TOO_OLD = invalid(
    "This Python has SQLite {found}, and Fleetlog needs {needed} or later."
    " Install a newer Python, or update the system's SQLite.",
    "В этом Python — SQLite {found}, а Fleetlog нужен {needed} или новее."
    " Установите более новый Python или обновите SQLite в системе.",
    id="store.sqlite_too_old",
)


def check_version() -> None:
    """Refuses a SQLite library that is too old."""
    if sqlite3.sqlite_version_info < _OLDEST:
        raise _TOO_OLD(found=sqlite3.sqlite_version, needed=".".join(map(str, _OLDEST)))


class Connection:
    """A `Session` in which each statement outside a transaction commits by itself."""

    def __init__(self, path: Path, *, timeout: float = 10) -> None:
        self.raw = sqlite3.connect(
            path, timeout=timeout, isolation_level=None, check_same_thread=False
        )
        try:
            for setting in _SETTINGS:
                self.rows(f"PRAGMA {setting}")
        except BaseException:
            self.close()
            raise

    def rows(self, sql: str, values: Sequence[object] = ()) -> list[Row]:
        """Runs a query."""
        return self.raw.execute(sql, values).fetchall()

    def change(self, sql: str, values: Sequence[object] = ()) -> int:
        """Runs a statement, and says how many rows it changed."""
        return self.raw.execute(sql, values).rowcount

    def change_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        """Runs a statement once for each row of values."""
        self.raw.executemany(sql, rows)

    def close(self) -> None:
        """Lets go of the file."""
        self.raw.close()
