"""Makes sure that a synchronous standby has a commit.

PostgreSQL commits on the primary first, and then waits for the standby. If that wait is cancelled,
or the primary restarts, the commit stands and can be read, though a failover would lose it.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Timer

import psycopg
from psycopg.errors import Diagnostic

from fleetlog.engine import Text
from fleetlog.store.errors import StoreError
from fleetlog.store.session import Row

__all__ = ["refusing_unconfirmed", "wait_for_standby"]

_WAIT_SECONDS = 5

_UNCONFIRMED = Text(
    "PostgreSQL's standby has not confirmed the write", "реплика PostgreSQL не подтвердила запись"
)


@contextmanager
def refusing_unconfirmed(connection: psycopg.Connection[Row]) -> Iterator[None]:
    """Raises after a commit whose wait was cancelled, of which PostgreSQL only warns."""
    sources: list[str | None] = []

    def note(warning: Diagnostic) -> None:
        # Its code is that of any warning, and its words are in the server's language.
        sources.append(warning.source_function)

    connection.add_notice_handler(note)
    try:
        yield
    finally:
        connection.remove_notice_handler(note)
    if "SyncRepWaitForLSN" in sources:
        raise StoreError(_UNCONFIRMED)


def wait_for_standby(connection: psycopg.Connection[Row]) -> None:
    """Makes an empty commit. A standby takes commits in order, so its word covers all before it.

    The wait is cancelled after a few seconds, so call this inside `refusing_unconfirmed`.
    """
    if connection.execute("SHOW synchronous_standby_names").fetchone() == ("",):
        return
    # statement_timeout does not cover a commit, and each waiting retry holds a thread.
    timer = Timer(_WAIT_SECONDS, _cancel, [connection])
    timer.start()
    try:
        # A commit waits only if it has written to PostgreSQL's log. This does, and locks nothing.
        connection.execute("SELECT pg_logical_emit_message(true, 'fleetlog', '')")
    finally:
        timer.cancel()
        timer.join()


def _cancel(connection: psycopg.Connection[Row]) -> None:
    with suppress(psycopg.Error):
        connection.cancel_safe(timeout=_WAIT_SECONDS)
