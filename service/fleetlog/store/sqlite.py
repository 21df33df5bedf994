"""The embedded store: one SQLite file, one writing connection."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock

from fleetlog.engine.refusal import Code, Reason
from fleetlog.store.base import NEWER_SCHEMA, Row, Session, Store, StoreError

__all__ = ["SqliteStore"]

APPLICATION_ID = int.from_bytes(b"FLOG")

MIGRATIONS: Sequence[Sequence[str]] = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, ruleset TEXT NOT NULL, title TEXT NOT NULL, seats TEXT NOT NULL,
            owner TEXT NOT NULL, public INTEGER NOT NULL, created INTEGER NOT NULL, parent TEXT,
            tournament TEXT, seating TEXT NOT NULL,
            seq INTEGER NOT NULL, hash BLOB NOT NULL, size INTEGER NOT NULL,
            updated INTEGER NOT NULL, turn INTEGER NOT NULL, finished INTEGER NOT NULL,
            disputes INTEGER NOT NULL
        ) WITHOUT ROWID""",
        "CREATE INDEX games_by_age ON games (created, id)",
        "CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament IS NOT NULL",
        """CREATE TABLE entries (
            game TEXT NOT NULL, seq INTEGER NOT NULL, key BLOB NOT NULL, hash BLOB NOT NULL,
            data BLOB NOT NULL, PRIMARY KEY (game, seq), UNIQUE (game, key)
        )""",
        """CREATE TABLE secrets (
            game TEXT NOT NULL, secret BLOB NOT NULL, PRIMARY KEY (game, secret)
        ) WITHOUT ROWID""",
        """CREATE TABLE snapshots (
            game TEXT NOT NULL, seq INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (game, seq)
        )""",
        """CREATE TABLE labels (
            game TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (game, key)
        ) WITHOUT ROWID""",
        """CREATE TABLE credentials (
            id TEXT PRIMARY KEY, role TEXT NOT NULL, game TEXT, seat TEXT, name TEXT NOT NULL,
            issued_by TEXT NOT NULL, issued INTEGER NOT NULL, revoked_by TEXT, revoked INTEGER,
            token_hash BLOB NOT NULL UNIQUE, nonce BLOB NOT NULL
        ) WITHOUT ROWID""",
        "CREATE INDEX credentials_by_game ON credentials (game, id)",
        """CREATE TABLE keys (
            number INTEGER PRIMARY KEY, public_key BLOB NOT NULL, seed BLOB,
            created INTEGER NOT NULL, retired INTEGER
        )""",
    ),
)
"""Step n takes a store from schema n to schema n + 1. A released step is never edited."""

_CANNOT_OPEN = Reason(
    "Cannot open the store {path}: {cause}.",
    "Не удаётся открыть хранилище {path}: {cause}.",
    code=Code.INVALID,
)
_NOT_OURS = Reason(
    "{path} is some other program's database.",
    "{path} — база данных другой программы.",
    code=Code.INVALID,
)
_IN_USE = Reason(
    "Another Fleetlog is using {path}. Stop it, or choose another --data folder.",
    "{path} уже использует другой Fleetlog. Остановите его или укажите другую папку --data.",
    code=Code.CONFLICT,
)


class _Connection:
    def __init__(self, path: Path, timeout: float = 10) -> None:
        self.raw = sqlite3.connect(path, timeout, isolation_level=None, check_same_thread=False)

    def rows(self, sql: str, values: Sequence[object] = ()) -> list[Row]:
        return self.raw.execute(sql, values).fetchall()

    def change(self, sql: str, values: Sequence[object] = ()) -> int:
        return self.raw.execute(sql, values).rowcount


class SqliteStore(Store):
    """Makes or upgrades the file on opening it.

    Only one process may open it, since a server trusts its cache. Tools that only read a live
    store pass `exclusive=False`.
    """

    shared = False

    def __init__(self, path: Path, *, exclusive: bool = True) -> None:
        self.path = path
        self._opened: list[_Connection] = []
        self._idle: SimpleQueue[_Connection] = SimpleQueue()
        self._turn = Lock()
        try:
            # It holds the signing key and the dice secrets. SQLite's side files copy this mode.
            if not path.exists():
                path.touch(mode=0o600)
            if exclusive:
                self._claim()
            self._writer = self._connect(path)
            self._prepare()
        except (OSError, sqlite3.Error) as fault:
            self.close()
            raise _CANNOT_OPEN(path=path, cause=getattr(fault, "strerror", fault)) from None
        except BaseException:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """Each reader has a connection of its own, and waits for no writer."""
        with _translated():
            try:
                reader = self._idle.get_nowait()
            except Empty:
                reader = self._connect(self.path)
            try:
                yield reader
            finally:
                self._idle.put(reader)

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """Writers take turns on the one connection."""
        with self._turn, _translated(), self._writer.raw:
            self._writer.change("BEGIN IMMEDIATE")
            yield self._writer

    def close(self) -> None:
        """Closes every connection, the claim last."""
        with self._turn:
            while self._opened:
                self._opened.pop().raw.close()

    def _connect(self, path: Path, timeout: float = 10) -> _Connection:
        connection = _Connection(path, timeout)
        self._opened.append(connection)
        return connection

    def _claim(self) -> None:
        """SQLite's own lock on a side file works on every system, and dies with the process."""
        real = self.path.resolve()
        claim = self._connect(real.with_name(f"{real.name}.lock"), timeout=0)
        try:
            claim.rows("PRAGMA journal_mode = OFF")
            claim.change("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as fault:
            if fault.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise _IN_USE(path=self.path) from None
            raise

    def _prepare(self) -> None:
        db = self._writer
        [(version,)], [(owner,)] = db.rows("PRAGMA user_version"), db.rows("PRAGMA application_id")
        if owner != APPLICATION_ID and db.rows("SELECT 1 FROM sqlite_master"):
            raise _NOT_OURS(path=self.path)
        if version > len(MIGRATIONS):
            raise NEWER_SCHEMA(found=version, known=len(MIGRATIONS))
        db.rows("PRAGMA journal_mode = WAL")
        # NORMAL, the usual choice with WAL, can lose acknowledged commits in a power cut.
        db.rows("PRAGMA synchronous = FULL")
        db.rows("PRAGMA fullfsync = ON")
        # An erased name or a retired key should not linger in a free page.
        db.rows("PRAGMA secure_delete = ON")
        for number, statements in enumerate(MIGRATIONS[version:], version + 1):
            with self.writing():
                for statement in statements:
                    db.change(statement)
                db.change(f"PRAGMA application_id = {APPLICATION_ID}")
                db.change(f"PRAGMA user_version = {number}")


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as fault:
        raise StoreError(str(fault)) from fault
