"""The one way to connect to a SQLite file, so that every connection is as durable as the rest."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from fleetlog.engine.base import invalid
from fleetlog.store.errors import Corrupt
from fleetlog.store.session import Row

__all__ = ["Connection", "check_version", "claim", "is_corruption", "lock_file"]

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


def is_corruption(fault: BaseException) -> bool:
    """Whether SQLite says that its file makes no sense."""
    primary_code = getattr(fault, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Connection:
    """A `Session` in which each statement outside a transaction commits by itself."""

    def __init__(self, path: Path, *, timeout: float = 10) -> None:
        self.raw = sqlite3.connect(
            path, timeout=timeout, isolation_level=None, check_same_thread=False
        )
        # One damaged text must not fail a whole list. Its row's checksum tells of it.
        self.raw.text_factory = partial(str, encoding="utf-8", errors="replace")
        try:
            for setting in _SETTINGS:
                self.rows(f"PRAGMA {setting}")
        except BaseException:
            self.close()
            raise

    def rows(self, sql: str, values: Sequence[object] = ()) -> list[Row]:
        """Runs a query."""
        try:
            return self.raw.execute(sql, values).fetchall()
        except UnicodeDecodeError as fault:
            # SQLite's complaint quotes the damaged schema, which need not be text any more.
            raise Corrupt(fault.object.decode(errors="replace")) from fault
        except sqlite3.DatabaseError as fault:
            if is_corruption(fault):
                raise Corrupt(str(fault)) from fault
            raise

    def change(self, sql: str, values: Sequence[object] = ()) -> int:
        """Runs a statement, and says how many rows it changed."""
        return self.raw.execute(sql, values).rowcount

    def change_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        """Runs a statement once for each row of values."""
        self.raw.executemany(sql, rows)

    def lock(self, name: str, *, shared: bool = False) -> None:
        """There is nothing to do, since a writer has the whole file to itself."""

    def close(self) -> None:
        """Lets go of the file."""
        self.raw.close()


def lock_file(path: Path) -> Path:
    """What `claim` locks. It stays behind."""
    real = path.resolve()
    return real.with_name(f"{real.name}.lock")


def claim(path: Path) -> Connection | None:
    """A connection that keeps others' claims out until it is closed, or None if one came first.

    SQLite's own lock on a side file works on every system, and dies with the process.
    """
    try:
        with ExitStack() as unless_claimed:
            lock = unless_claimed.enter_context(closing(Connection(lock_file(path), timeout=0)))
            lock.rows("PRAGMA journal_mode = OFF")
            lock.change("BEGIN EXCLUSIVE")
            unless_claimed.pop_all()
    except sqlite3.OperationalError as fault:
        if fault.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return None
        raise
    return lock
