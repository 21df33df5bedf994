"""Hears of other nodes' writes."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread

import psycopg

from fleetlog.store.base import KEY_CHANGED
from fleetlog.store.postgres.connections import Connection, Connections
from fleetlog.store.postgres.schema import CHANNEL

__all__ = ["Listener"]

log = logging.getLogger(__name__)

_PAUSE_SECONDS = 0.1
_RETRY_SECONDS = 0.25
_MARGIN_SECONDS = 60
"""Covers the time that it takes to notice a dead connection, and for a write to commit."""

_MISSED = """
    SELECT id FROM games WHERE announced > now() - make_interval(secs => %(seconds)s) UNION ALL
    SELECT id FROM credentials WHERE announced > now() - make_interval(secs => %(seconds)s)
    UNION ALL
    SELECT id FROM tombstones WHERE deleted > 1000 * (extract(epoch FROM now()) - %(seconds)s)"""


class Listener:
    """A thread with a connection of its own, which it makes again whenever it is lost."""

    def __init__(self, connections: Connections, wake: Callable[[str], object]) -> None:
        self._connections = connections
        self._wake = wake
        self._stop = Event()
        self._heard = time.monotonic()
        self._thread = Thread(target=self._run, name="listener", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Nothing is woken once this returns."""
        self._stop.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stop.is_set():
            with suppress(psycopg.Error), self._connections.connect() as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                self._catch_up(connection)
                try:
                    self._relay(connection)
                except psycopg.Error:
                    log.warning("lost PostgreSQL's notices; reconnecting")
                    raise
            self._stop.wait(_RETRY_SECONDS)

    def _catch_up(self, connection: Connection) -> None:
        """Notices are not kept for a listener that is away."""
        seconds = time.monotonic() - self._heard + _MARGIN_SECONDS
        for (subject,) in connection.execute(_MISSED, {"seconds": seconds}):
            self._wake(subject)
        self._wake(KEY_CHANGED)

    def _relay(self, connection: Connection) -> None:
        while not self._stop.is_set():
            self._heard = time.monotonic()
            for notice in connection.notifies(timeout=_PAUSE_SECONDS):
                node, _, subject = notice.payload.partition(" ")
                if node != self._connections.node:
                    self._wake(subject)
