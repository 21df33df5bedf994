"""Each store, and what can be done to it from outside the server."""

import resource
from contextlib import contextmanager

from fleetlog.store import open_store
from fleetlog.store.opening import FILE_NAME
from tests.support.postgres import shared_cluster, sql
from tests.support.proxy import Proxy

_WAL_BYTES = 2**20
"""SQLite writes further than this before it reuses the WAL from its start."""

_DISK = """
CREATE TABLE full_disk (moment text);
CREATE FUNCTION fail_if_full() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM full_disk WHERE moment = TG_ARGV[0]) THEN
        RAISE 'No space left on device' USING ERRCODE = '53100';
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER on_write AFTER INSERT ON entries
    FOR EACH ROW EXECUTE FUNCTION fail_if_full('write');
CREATE CONSTRAINT TRIGGER on_commit AFTER INSERT ON entries INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION fail_if_full('commit')"""

_HALF_AN_APPEND = """
    WITH head AS (UPDATE games SET seq = seq + 1 WHERE id = %s RETURNING id, seq)
    INSERT INTO entries (game, seq, key, hash, data) SELECT id, seq, '', '', '' FROM head"""


class Sqlite:
    """One node on its own file."""

    node_flags = ((),)
    locks_games = False

    @classmethod
    @contextmanager
    def made(cls):
        yield cls()

    def prepare(self, nodes):
        [self._node] = nodes
        self.url = str(self._node.data / FILE_NAME)

    def full_disks(self, luck):
        """Limits on the size of the node's files: one that tears a write to the WAL, then zero."""
        size = (self._node.data / f"{FILE_NAME}-wal").stat().st_size
        torn_at = int(min(size, _WAL_BYTES) * luck.random()) | 1
        return [self._limited(torn_at), self._limited(0)]

    @contextmanager
    def _limited(self, size):
        # Python ignores SIGXFSZ, so the write fails and the process lives.
        process = self._node.process.pid
        before = resource.prlimit(process, resource.RLIMIT_FSIZE)
        resource.prlimit(process, resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.prlimit(process, resource.RLIMIT_FSIZE, before)

    @contextmanager
    def holding(self, game):
        """A reading transaction, as a backup holds: the file has one writer, the node."""
        with open_store(self._node.data, read_only=True) as store, store.standing_still() as db:
            seen = store.get_entries(db, game, 0, 1000)
            yield
            assert store.get_entries(db, game, 0, 1000) == seen, "the transaction was not held"

    def crash(self):
        """The store has no process but the node's."""


class Postgres:
    """Two nodes on one database. The second reaches it through `proxy`."""

    locks_games = True

    def __init__(self, cluster, url, proxy):
        self.cluster, self.proxy, self.url = cluster, proxy, url
        proxied = url.replace(f"127.0.0.1:{cluster.port}", proxy.address)
        self.node_flags = (("--store", url), ("--store", proxied))

    @classmethod
    @contextmanager
    def made(cls):
        cluster = shared_cluster()
        with cluster.database() as url, Proxy(cluster.port) as proxy:
            yield cls(cluster, url, proxy)

    def prepare(self, nodes):
        sql(self.url, _DISK)

    def full_disks(self, luck):
        """SQLSTATE 53100, from the write of one entry and from the commit of a whole batch."""
        return [self._failing(moment) for moment in luck.sample(["write", "commit"], 2)]

    @contextmanager
    def _failing(self, moment):
        sql(self.url, "INSERT INTO full_disk VALUES (%s)", [moment])
        try:
            yield
        finally:
            sql(self.url, "DELETE FROM full_disk")

    @contextmanager
    def holding(self, game):
        """A writing transaction that has moved the game's head, and is rolled back in the end."""
        import psycopg

        with psycopg.connect(self.url) as connection, connection.transaction(force_rollback=True):
            assert connection.execute(_HALF_AN_APPEND, [game]).rowcount == 1
            yield

    def crash(self):
        self.cluster.crash()
        self.cluster.start()


STORES = {"sqlite": Sqlite, "postgres": Postgres}
