"""The embedded store: one SQLite file, one writing connection."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Lock

from fleetlog.engine import Code, Reason, Text
from fleetlog.engine.base import invalid
from fleetlog.engine.record import Record
from fleetlog.store.base import Store
from fleetlog.store.deflate import deflated, inflated
from fleetlog.store.errors import CANNOT_OPEN, NEWER_SCHEMA, NO_STORE, Corrupt, StoreError
from fleetlog.store.rows import Append, Mark, NewLog, Stored
from fleetlog.store.session import Session, migrate
from fleetlog.store.sqlite_appends import SET_UP, append_all, append_alone
from fleetlog.store.sqlite_compacting import Compactor, compact
from fleetlog.store.sqlite_connection import Connection, check_version, claim, is_corruption
from fleetlog.store.sqlite_logs import create_log, discard_unfinished, drop_unfinished
from fleetlog.store.sqlite_schema import LAST_CHANGE, MIGRATIONS, READ_AS_IS

__all__ = ["SqliteStore"]

APPLICATION_ID = int.from_bytes(b"FLOG")
BACKUP_ID = int.from_bytes(b"FLBK")
DRAFT_ID = int.from_bytes(b"FLDR")

_NUMBER = "(SELECT number FROM games WHERE id = ?)"
_PUT = f"INSERT INTO entries (game, seq, key, hash, data) VALUES ({_NUMBER}, ?, ?, ?, ?)"
_GET = (
    "SELECT seq, key, hash, data FROM entries"
    f" WHERE game = {_NUMBER} AND seq >= ? AND seq < ? ORDER BY seq"
)
_FIND = f"SELECT seq FROM entries WHERE game = {_NUMBER} AND key = ?"
_BEGIN_RUN = (
    f"INSERT INTO runs (id, changes) VALUES (hex(randomblob(8)), coalesce({LAST_CHANGE}, 0))",
    "DELETE FROM runs WHERE number < (SELECT max(number) FROM runs) - 64",
)

_NOT_OURS = invalid(
    "{path} is some other program's database.",
    "{path} — база данных другой программы.",
    id="store.not_ours",
)
_IN_USE = Reason(
    "Another Fleetlog is using {path}. Stop it, or choose another --data folder.",
    "{path} уже использует другой Fleetlog. Остановите его или укажите другую папку --data.",
    code=Code.CONFLICT,
    id="store.in_use",
)
_A_BACKUP = invalid(
    "{path} is a backup, or a store that has been moved. To use it: fleetlog store restore.",
    "{path} — резервная копия или уже перенесённое хранилище."
    " Чтобы работать с этими данными: fleetlog store restore.",
    id="store.a_backup",
)
_A_DRAFT = invalid(
    "{path} is part of a backup that was never finished. Delete it, and use another.",
    "{path} — часть резервной копии, которая не была закончена. Удалите её и возьмите другую.",
    id="store.a_draft",
)
_BEYOND_USE = Text(
    "it is damaged ({cause}). Restore a backup: fleetlog store restore FILE --data NEW_FOLDER."
    " Or, to start afresh, give a new --data folder",
    "оно повреждено ({cause}). Восстановите резервную копию: fleetlog store restore ФАЙЛ"
    " --data НОВАЯ_ПАПКА. А чтобы начать заново, укажите новую папку --data",
)


class SqliteStore(Store):
    """Makes or upgrades the file on opening it.

    A server trusts its cache, so only one may have the file open to write. With `read_only` the
    file may be live, a backup or of an older schema, and stays as it is.
    """

    shared = False
    sorted_run = "{0}"
    next_change = f"{LAST_CHANGE} + 1"

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        check_version()
        self.path = path
        self.place = str(path)
        self._read_only = read_only
        self._opened = ExitStack()
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        self._write_lock = Lock()
        self._compactor = Compactor()
        try:
            if read_only:
                self._open_to_read()
            else:
                self._open_to_write()
        except Corrupt as fault:
            self.close()
            raise CANNOT_OPEN(place=path, cause=_BEYOND_USE.fill(cause=fault.cause)) from None
        except (OSError, sqlite3.Error) as fault:
            self.close()
            raise CANNOT_OPEN(place=path, cause=getattr(fault, "strerror", fault)) from None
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
        with self._write_lock, _translated(), self._writer.raw:
            self._writer.change("BEGIN IMMEDIATE")
            yield self._writer

    @contextmanager
    def standing_still(self) -> Iterator[Session]:
        """A reader in a transaction."""
        with self.reading() as db:
            db.change("BEGIN")
            try:
                yield db
            finally:
                db.change("ROLLBACK")

    def create(self, game: NewLog) -> bool:
        """Other games' appends go in between its batches."""
        return create_log(self, game)

    def append(self, appends: Sequence[Append]) -> list[bool | StoreError]:
        """Only a batch that fails whole, or that brings a secret, is written one by one."""
        if appends and not any(append.stored.secrets for append in appends):
            with self._write_lock, _translated(), suppress(sqlite3.IntegrityError):
                append_all(self._writer, appends)
                return [True] * len(appends)
        with self.writing() as db:
            return self.append_in(db, appends)

    def append_in(self, db: Session, appends: Sequence[Append]) -> list[bool | StoreError]:
        """One that fails leaves nothing behind."""
        return [append_alone(db, append) for append in appends]

    def put_entries(self, db: Session, game: str, entries: Sequence[Stored]) -> None:
        """Deflates each entry."""
        for (seq, data, entry_hash), key, *_ in entries:
            db.change(_PUT, (game, seq, key, entry_hash, deflated(data)))

    def get_entries(self, db: Session, game: str, start: int, stop: int) -> list[Stored]:
        """Gives back the very bytes that were put."""
        try:
            rows = db.rows(_GET, (game, start, stop))
        except Corrupt:
            rows = []
            for seq in range(start, stop):
                with suppress(Corrupt):
                    rows += db.rows(_GET, (game, seq, seq + 1))
        entries = {
            seq: Stored(Record(seq, data, entry_hash), key)
            for seq, key, entry_hash, kept in rows
            if isinstance(seq, int) and start <= seq < stop
            if all(isinstance(blob, bytes) for blob in (key, entry_hash, kept))
            if (data := inflated(kept)) is not None
        }
        return list(entries.values())

    def set_entries_aside(self, db: Session, game: str) -> None:
        """They are kept under the game's number, which would go with its row."""
        db.change("INSERT INTO unfinished SELECT number, id FROM games WHERE id = ?", (game,))

    def drop_entries(self, db: Session, game: str, most: int) -> int:
        """With the last of them, their number is free again."""
        return drop_unfinished(db, game, most)

    def find(self, game: str, key: bytes) -> int | None:
        """The seq of the entry that was kept under `key`."""
        rows = self._rows(_FIND, game, key)
        return rows[0][0] if rows else None

    def mark(self) -> Mark:
        """There is one writer, so no earlier change is still open."""
        rows = self._rows("SELECT id, changes + 1 FROM runs ORDER BY number DESC LIMIT 1")
        return Mark(*rows[0]) if rows else Mark("", 0)

    def remembers(self, mark: Mark) -> bool:
        """An older copy of the file that is put back lacks the run, or the end of it."""
        sql = "SELECT 1 FROM runs WHERE id = ? AND changes + 1 >= ?"
        return bool(self._rows(sql, mark.run, mark.next))

    def logs_without_games(self, db: Session) -> int:
        """One that is still being written or cleared does not count."""
        known = "SELECT number FROM games"
        if self.has_checksums:
            known += " UNION SELECT number FROM unfinished"
        return int(
            db.rows(f"SELECT count(*) FROM entries WHERE seq = 0 AND game NOT IN ({known})")[0][0]
        )

    def check_files(self, db: Session) -> str | None:
        """SQLite compares each index with its table, and gives the first thing that is wrong."""
        try:
            [(finding,), *_] = db.rows("PRAGMA integrity_check(1)")
        except Corrupt as fault:
            return fault.cause
        return None if finding == "ok" else str(finding).rpartition("\n")[2]

    def scrub(self) -> None:
        """Compacts a small file, and empties the write-ahead log, which keeps old pages."""
        # Every game waits while this does, so it gives readers such as a backup only a moment.
        with self._write_lock, _translated(), closing(Connection(self.path, timeout=0.2)) as db:
            self.is_scrubbed = is_compacted = False
            # Erasing must work on a disk that is too full for a second copy, or in a damaged file.
            with suppress(sqlite3.Error):
                is_compacted = self._compactor.compact(db)
            [(is_busy, *_)] = db.rows("PRAGMA wal_checkpoint(TRUNCATE)")
            self.is_scrubbed = is_compacted and not is_busy

    def compact(self) -> None:
        """Writes the file afresh, however large it is, with nothing in it that was deleted."""
        with self._write_lock, _translated(), closing(Connection(self.path)) as db:
            compact(db)
            db.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def mark_as_backup(self) -> None:
        """Makes the file a backup, which is never served: its dice may have been seen since."""
        with self.writing() as db:
            db.change(f"PRAGMA application_id = {BACKUP_ID}")

    def mark_as_draft(self) -> None:
        """Until `mark_as_backup`, nothing else will open the file, even to read it."""
        with self.writing() as db:
            db.change(f"PRAGMA application_id = {DRAFT_ID}")

    def keep_in_one_file(self) -> None:
        """Leaves WAL mode until the next opening, so that each commit is in the file itself."""
        with self._write_lock, _translated():
            self._writer.rows("PRAGMA journal_mode = DELETE")

    def close(self) -> None:
        """Closes every connection, the claim last."""
        with self._write_lock:
            self._opened.close()

    def _connect(self, path: Path) -> Connection:
        connection = Connection(path)
        self._opened.callback(connection.close)
        connection.change(f"PRAGMA query_only = {self._read_only}")
        return connection

    def _open_to_read(self) -> None:
        if not self.path.is_file():
            raise NO_STORE(place=self.path)
        self._writer = self._connect(self.path)
        version, _ = self._identify()
        if version == 0:
            raise NO_STORE(place=self.path)
        if version in READ_AS_IS:
            self.has_checksums = version > 1
        elif version < len(MIGRATIONS):
            self.path = Path(self._opened.enter_context(TemporaryDirectory())) / "upgraded"
            with closing(Connection(self.path)) as copy:
                self._writer.raw.backup(copy.raw)
                copy.change(f"PRAGMA application_id = {APPLICATION_ID}")
            SqliteStore(self.path).close()

    def _identify(self) -> tuple[int, int]:
        db = self._writer
        [(version,)], [(owner,)] = db.rows("PRAGMA user_version"), db.rows("PRAGMA application_id")
        if owner == DRAFT_ID:
            raise _A_DRAFT(path=self.path)
        if owner not in (APPLICATION_ID, BACKUP_ID) and db.rows("SELECT 1 FROM sqlite_master"):
            raise _NOT_OURS(path=self.path)
        if version > len(MIGRATIONS):
            raise NEWER_SCHEMA(found=version, known=len(MIGRATIONS))
        return version, owner

    def _open_to_write(self) -> None:
        # It holds the signing key and the dice secrets. SQLite's side files copy this mode.
        if not self.path.exists():
            self.path.touch(mode=0o600)
        elif self.path.is_file() and self.path.stat().st_size == 0:
            self.path.chmod(0o600)
        if (lock := claim(self.path)) is None:
            raise _IN_USE(path=self.path)
        self._opened.callback(lock.close)
        db = self._writer = self._connect(self.path)
        version, owner = self._identify()
        if owner == BACKUP_ID:
            raise _A_BACKUP(path=self.path)
        db.rows("PRAGMA journal_mode = WAL")
        for number, statements in enumerate(MIGRATIONS[version:], version + 1):
            with self.writing():
                migrate(db, statements)
                db.change(f"PRAGMA application_id = {APPLICATION_ID}")
                db.change(f"PRAGMA user_version = {number}")
        db.change("PRAGMA temp_store = MEMORY")
        for statement in SET_UP:
            db.change(statement)
        # A full disk must not keep the store from being read.
        with suppress(StoreError), self.writing():
            for statement in _BEGIN_RUN:
                db.change(statement)
        with suppress(StoreError):
            discard_unfinished(self)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as fault:
        raise (Corrupt if is_corruption(fault) else StoreError)(str(fault)) from fault
