"""The PostgreSQL store."""

import logging
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager

import psycopg

from fleetlog.engine.base import invalid
from fleetlog.engine.record import Record
from fleetlog.store.base import Store
from fleetlog.store.errors import CANNOT_OPEN, NEWER_SCHEMA, NO_STORE, GameLocked, StoreError
from fleetlog.store.mapping import put_beside_log
from fleetlog.store.postgres.connections import Connections, PostgresSession
from fleetlog.store.postgres.listener import Listener
from fleetlog.store.postgres.schema import MIGRATIONS, READ_AS_IS
from fleetlog.store.postgres.standby import wait_for_standby
from fleetlog.store.rows import Append, Mark, NewLog, Stored
from fleetlog.store.session import Session, migrate
from fleetlog.store.tables import SECRETS, SNAPSHOTS, checksum, with_checksum

__all__ = ["PostgresStore"]

log = logging.getLogger(__name__)

_MIGRATION_LOCK = int.from_bytes(b"FLEETLOG")

# Each parameter is a column of the batch. Secrets come apart, each with its append's number.
_APPEND = """
    SELECT append_entry(
        game, after, key, data, snapshot,
        ARRAY(SELECT secret FROM unnest(?::bigint[], ?::bytea[]) AS _(of, secret) WHERE of = n),
        seq, hash, size, updated, turn, finished, disputes, awaited, standing, checksum
    )
    FROM unnest(
        ?::text[], ?::bytea[], ?::bytea[], ?::bytea[], ?::bytea[],
        ?::bigint[], ?::bytea[], ?::bigint[], ?::bigint[], ?::bigint[], ?::boolean[], ?::bigint[],
        ?::bigint[], ?::bytea[], ?::bigint[]
    ) WITH ORDINALITY AS _(
        game, after, key, data, snapshot, seq, hash, size, updated, turn, finished, disputes,
        awaited, standing, checksum, n
    )
    ORDER BY n"""

# The row's own transaction tells it from the same row, restored from a dump.
_MARK = "SELECT id || xmin::text, txid_current_snapshot()::text FROM runs"
_BEGIN_RUN = "INSERT INTO runs VALUES (0, ?) ON CONFLICT DO NOTHING"

_OLDER_SCHEMA = invalid(
    "The store has schema {found}, and this Fleetlog reads {known}."
    " Use the release that made it, or upgrade it with fleetlog serve.",
    "Схема хранилища — {found}, а этот Fleetlog читает {known}."
    " Возьмите выпуск, который его создал, или обновите схему командой fleetlog serve.",
    id="store.older_schema",
)
_NOT_THE_OWNER = invalid(
    "This role may not make tables in {place}. As PostgreSQL's admin, make it the owner:"
    " ALTER DATABASE {database} OWNER TO {role}",
    "Этой роли нельзя создавать таблицы в {place}. Сделайте её владельцем от имени администратора"
    " PostgreSQL: ALTER DATABASE {database} OWNER TO {role}",
    id="store.not_the_owner",
)
_NOT_UNICODE = invalid(
    "The database's encoding is {encoding}. Create it with ENCODING 'UTF8'.",
    "Кодировка базы данных — {encoding}. Создайте её с ENCODING 'UTF8'.",
    id="store.not_unicode",
)


class PostgresStore(Store):
    """Makes or upgrades its tables on opening, unless `read_only`. Any number may be open."""

    shared = True
    sorted_run = "({0} {1})"
    next_change = "(SELECT txid_snapshot_xmax(txid_current_snapshot()))"

    def __init__(self, url: str, *, read_only: bool = False) -> None:
        self._connections = Connections(url, read_only=read_only)
        self.place = self._connections.place
        try:
            with self._connections.connect() as connection:
                self._prepare(PostgresSession(connection), read_only)
        except psycopg.Error as fault:
            cause = fault.diag.message_primary or str(fault).partition("\n")[0]
            raise CANNOT_OPEN(place=self.place, cause=cause) from None
        self._opened = ExitStack()
        self._opened.callback(self._connections.close)
        self._connections.open()

    def reading(self) -> AbstractContextManager[Session]:
        """Each query is a transaction of its own, in one round trip."""
        return self._connections.borrowed()

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """Locks only the rows that it writes."""
        with self._connections.borrowed() as db:
            with db.raw.transaction():
                yield db
            # A retry finds its rows there and changes nothing, so its commit waits for nobody.
            wait_for_standby(db.raw)

    @contextmanager
    def standing_still(self) -> Iterator[Session]:
        """A transaction with one snapshot, which may take as long as it needs."""
        with self._connections.borrowed() as db, db.raw.transaction():
            db.change("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            db.change("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield db

    def create(self, game: NewLog) -> bool:
        """One transaction, which holds up no other game however long it is."""
        name = game.listing.id
        with self.writing() as db:
            if not put_beside_log(db, game):
                return False
            for stored in game.entries:
                self.put_entries(db, name, [stored])
                for secret in stored.secrets:
                    SECRETS.insert(db, (name, secret))
                if snapshot := with_checksum(name, stored.record.seq, stored.snapshot):
                    SNAPSHOTS.insert(db, (name, stored.record.seq, snapshot))
        return True

    def append(self, appends: Sequence[Append]) -> list[bool | StoreError]:
        """One statement that commits itself, so a node that hangs holds no game's lock."""
        with self._connections.borrowed() as db:
            return self.append_in(db, appends)

    def append_in(self, db: Session, appends: Sequence[Append]) -> list[bool | StoreError]:
        """A game that another transaction holds gets `GameLocked` at once."""
        if not appends:
            return []
        owners = [n for n, append in enumerate(appends, 1) for _ in append.stored.secrets]
        secrets = [secret for append in appends for secret in append.stored.secrets]
        rows = [
            (game, after, key, data, with_checksum(game, seq, snapshot), *head, checksum(head))
            for game, after, ((seq, data, _), key, _, snapshot), head in appends
        ]
        columns = map(list, zip(*rows, strict=True))
        return [_outcome(word) for (word,) in db.rows(_APPEND, (owners, secrets, *columns))]

    def put_entries(self, db: Session, game: str, entries: Sequence[Stored]) -> None:
        """Keeps the bytes as they are."""
        db.change_many(
            "INSERT INTO entries (game, seq, data, hash, key) VALUES (?, ?, ?, ?, ?)",
            [(game, *stored.record, stored.key) for stored in entries],
        )

    def get_entries(self, db: Session, game: str, start: int, stop: int) -> list[Stored]:
        """What `put_entries` wrote, from `start` up to `stop`."""
        sql = "SELECT seq, data, hash, key FROM entries WHERE game = ? AND seq >= ? AND seq < ?"
        rows = db.rows(f"{sql} ORDER BY seq", (game, start, stop))
        return [Stored(Record(*record), key) for *record, key in rows]

    def drop_entries(self, db: Session, game: str, most: int) -> int:
        """The latest go first."""
        last = "SELECT max(seq) FROM entries WHERE game = ?"
        sql = f"DELETE FROM entries WHERE game = ? AND seq > ({last}) - ?"
        return db.change(sql, (game, game, most))

    def find(self, game: str, key: bytes) -> int | None:
        """The seq of the entry that was kept under `key`."""
        rows = self._rows("SELECT seq FROM entries WHERE game = ? AND key = ?", game, key)
        return rows[0][0] if rows else None

    def mark(self) -> Mark:
        """PostgreSQL's own snapshot."""
        with self.reading() as db:
            while not (rows := db.rows(_MARK)):
                db.change(_BEGIN_RUN, (os.urandom(8).hex(),))
        [(run, snapshot)] = rows
        _, following, running = snapshot.split(":")
        return Mark(run, int(following), tuple(int(each) for each in running.split(",") if each))

    def remembers(self, mark: Mark) -> bool:
        """A clean restart keeps the run."""
        now = self.mark()
        return mark.run == now.run and mark.next <= now.next

    def logs_without_games(self, db: Session) -> int:
        """Counts first entries. A deleted log that is still being cleared does not count."""
        sql = "SELECT count(*) FROM entries WHERE seq = 0"
        for table in ("games", "tombstones") if self.has_checksums else ("games",):
            sql += f" AND NOT EXISTS (SELECT FROM {table} WHERE id = game)"
        return int(db.rows(sql)[0][0])

    def confirm(self) -> None:
        """Waits a few seconds at most for the synchronous standby, if there is one."""
        with self._connections.borrowed() as db:
            wait_for_standby(db.raw)

    def listen(self, wake: Callable[[str], object]) -> None:
        """On each connection it wakes all that changed lately, and last of all the key."""
        self._opened.callback(Listener(self._connections, wake).close)

    def close(self) -> None:
        """Stops listening, and closes every connection."""
        self._opened.close()

    def _prepare(self, db: PostgresSession, read_only: bool) -> None:
        [(encoding, fsync)] = db.rows(
            "SELECT current_setting('server_encoding'), current_setting('fsync')"
        )
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise _NOT_UNICODE(encoding=encoding)
        if fsync != "on":
            log.warning("PostgreSQL has fsync off, so a power cut can lose acknowledged commands")
        version = _version(db)
        if version == len(MIGRATIONS):
            return
        if not read_only:
            self._check_may_make_tables(db)
            _migrate(db)
        elif version in READ_AS_IS:
            self.has_checksums = version > 1
        elif version:
            raise _OLDER_SCHEMA(found=version, known=len(MIGRATIONS))
        else:
            raise NO_STORE(place=self.place)

    def _check_may_make_tables(self, db: Session) -> None:
        """From PostgreSQL 15 only a database's owner may, unless it is granted."""
        barred = db.rows(
            "SELECT quote_ident(current_database()), quote_ident(current_user)"
            " WHERE current_schema() = 'public' AND NOT has_schema_privilege('public', 'CREATE')"
        )
        for database, role in barred:
            raise _NOT_THE_OWNER(place=self.place, database=database, role=role)


def _outcome(word: str) -> bool | StoreError:
    if word in ("kept", "moved"):
        return word == "kept"
    return GameLocked() if word == "locked" else StoreError(word)


def _version(db: Session) -> int:
    made = "SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = ?"
    if not db.change(made, ("fleetlog_schema",)):
        return 0
    version: int = db.rows("SELECT max(version) FROM fleetlog_schema")[0][0]
    if version > len(MIGRATIONS):
        raise NEWER_SCHEMA(found=version, known=len(MIGRATIONS))
    return version


def _migrate(db: PostgresSession) -> None:
    """All the steps or none. Nodes that start together take turns, and the first does the work."""
    with db.raw.transaction():
        db.change("SET LOCAL statement_timeout = 0")
        db.change("SET LOCAL lock_timeout = 0")
        db.change("SELECT pg_advisory_xact_lock(?)", (_MIGRATION_LOCK,))
        version = _version(db)
        for number, statements in enumerate(MIGRATIONS[version:], version + 1):
            migrate(db, statements)
            db.change("INSERT INTO fleetlog_schema VALUES (?)", (number,))
