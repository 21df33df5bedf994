"""Connections that fail quickly while the server is away, and are back as soon as it is."""

import os
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool, PoolTimeout

from fleetlog.engine import Text
from fleetlog.engine.base import invalid
from fleetlog.store.errors import StoreError
from fleetlog.store.postgres.standby import refusing_unconfirmed
from fleetlog.store.session import Row

__all__ = ["Connection", "Connections", "PostgresSession"]

Connection = psycopg.Connection[Row]

_MOST_CONNECTIONS = 10
_WAIT_SECONDS = 5
_POLL_SECONDS = 0.1

_DEFAULTS = {
    "fallback_application_name": "fleetlog",
    "connect_timeout": 3,
    # A host that vanishes sends no word, so TCP has to notice.
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
_SETTINGS = {
    "statement_timeout": "10s",
    "lock_timeout": "2s",
    # A node that hangs in a transaction must not hold its games for ever.
    "idle_in_transaction_session_timeout": "30s",
    "default_transaction_isolation": "read committed",
    # Only a warning tells of a commit that the standby has not confirmed.
    "client_min_messages": "warning",
}
_SET = "SELECT set_config(name, value, false) FROM unnest(%s::text[], %s::text[]) AS _(name, value)"
_COMMIT_TO_DISK = """SELECT set_config('synchronous_commit', CASE
    current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END,
    false)"""

# libpq would take the rest of such a password for a host or a database, and print it.
_STRAY_AT = re.compile(r"://[^@/]*[@/].*@", re.DOTALL)
_BAD_URL = invalid(
    "The store's URL is malformed. Expected postgresql://USER:PASSWORD@HOST:PORT/DATABASE,"
    " with any @, / or % inside a part written as %40, %2F or %25.",
    "Адрес хранилища записан неверно. Нужен вид postgresql://ИМЯ:ПАРОЛЬ@УЗЕЛ:ПОРТ/БАЗА,"
    " а знаки @, / и % внутри его частей пишутся как %40, %2F и %25.",
    id="store.bad_url",
)
_NO_CONNECTION = Text("no connection to PostgreSQL", "нет соединения с PostgreSQL")


class PostgresSession:
    """A `Session` on one connection."""

    def __init__(self, raw: Connection) -> None:
        self.raw = raw

    def rows(self, sql: str, values: Sequence[object] = ()) -> list[Row]:
        """Runs a query."""
        return self.raw.execute(_marked(sql), values, binary=True).fetchall()

    def change(self, sql: str, values: Sequence[object] = ()) -> int:
        """Runs a statement, and says how many rows it changed."""
        return self.raw.execute(_marked(sql), values).rowcount

    def change_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        """Sends them all before it waits for any."""
        self.raw.cursor().executemany(_marked(sql), rows)

    def lock(self, name: str, *, shared: bool = False) -> None:
        """An advisory lock, which needs no row."""
        take = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
        self.change(f"SELECT {take}(hashtextextended(?, 0))", (name,))


def _marked(sql: str) -> str:
    return sql.replace("%", "%%").replace("?", "%s")


class Connections:
    """A pool, in which each statement outside a transaction commits by itself."""

    def __init__(self, url: str, *, read_only: bool) -> None:
        given = _parsed(url)
        port = f":{given['port']}" if "port" in given else ""
        self.place = f"postgresql://{given.get('host', '')}{port}/{given.get('dbname', '')}"
        self.node = os.urandom(8).hex()
        """Marks this node's own notices."""
        wanted = {"target_session_attrs": "any" if read_only else "read-write"}
        fixed = {"autocommit": True, "client_encoding": "utf8"}
        self._options: dict[str, Any] = _DEFAULTS | wanted | given | fixed
        self._settings = _SETTINGS | {
            "fleetlog.node": self.node,
            "default_transaction_read_only": str(read_only),
        }
        self._away = False
        # The pool's own retries back off for minutes. Here each caller is the retry.
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            kwargs=self._options,
            min_size=1,
            max_size=_MOST_CONNECTIONS,
            open=False,
            configure=self._configure,
            reconnect_timeout=0,
            reconnect_failed=self._note_away,
        )

    def open(self) -> None:
        """Starts the pool."""
        self._pool.open()

    def close(self) -> None:
        """Closes the pool."""
        self._pool.close()

    def connect(self) -> Connection:
        """A connection outside the pool, for the caller to close."""
        connection = psycopg.connect(**self._options)
        try:
            self._configure(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    @contextmanager
    def borrowed(self) -> Iterator[PostgresSession]:
        """A session from the pool. Whatever fails in it becomes a `StoreError`."""
        try:
            connection = self._take()
            try:
                with refusing_unconfirmed(connection):
                    yield PostgresSession(connection)
            finally:
                self._pool.putconn(connection)
        except psycopg.Error as fault:
            # Clients see this, and the whole error may show an address or a row with a secret.
            raise StoreError(fault.diag.message_primary or _NO_CONNECTION) from None

    def _take(self) -> Connection:
        deadline = time.monotonic() + _WAIT_SECONDS
        while time.monotonic() < deadline:
            if self._away:
                psycopg.connect(**self._options).close()
                self._away = False
            with suppress(PoolTimeout):
                connection = self._pool.getconn(_POLL_SECONDS)
                if _is_alive(connection):
                    return connection
                connection.close()
                self._pool.putconn(connection)
                self._away = True
        raise StoreError(_NO_CONNECTION)

    def _note_away(self, _: object) -> None:
        self._away = True

    def _configure(self, connection: Connection) -> None:
        connection.execute(_SET, (list(self._settings), list(self._settings.values())))
        connection.execute(_COMMIT_TO_DISK)


def _parsed(url: str) -> dict[str, Any]:
    with suppress(psycopg.Error, UnicodeError):
        given = conninfo_to_dict(url)
        # With no host, libpq reads "user:password" as a host and a port.
        if not _STRAY_AT.search(url) and re.fullmatch(r"[\d,]*", str(given.get("port", ""))):
            return given
    raise _BAD_URL()


def _is_alive(connection: Connection) -> bool:
    """Costs no round trip. A server that has gone left a last word, and then the stream's end."""
    try:
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except psycopg.OperationalError:
        return False
    return True
