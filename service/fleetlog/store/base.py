"""The one interface to storage, in the SQL that every database here understands."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import ClassVar, Self, TypeVar

import attrs

from fleetlog.engine.record import Record
from fleetlog.store.damage import BAD_ENTRY, Damaged, is_in_chain
from fleetlog.store.errors import Corrupt, StoreError
from fleetlog.store.mapping import (
    change_credential,
    listing_values,
    put_labels_in,
    read_credential,
    read_game,
    sound_ones,
)
from fleetlog.store.queries import Place, Sql, conditions, joined, page_sql
from fleetlog.store.removals import record_closing
from fleetlog.store.rows import (
    Append,
    Credential,
    GameQuery,
    GameRow,
    Head,
    KeyRow,
    Mark,
    NewLog,
    Stored,
    Totals,
)
from fleetlog.store.session import Row, Session
from fleetlog.store.tables import (
    CREDENTIALS,
    GAMES,
    KEYS,
    LABELS,
    TOMBSTONES,
    Table,
    checked_snapshot,
    checksum,
    with_checksum,
)
from fleetlog.store.tombstones import Deleted, Deletion, check_not_deleted, read_deletion

__all__ = ["KEY_CHANGED", "Store"]

T = TypeVar("T")

KEY_CHANGED = "key"
"""What a listener is given, in place of an id, when the signing key may have been rotated."""

_CREATED = """SELECT coalesce(
    (SELECT created FROM games WHERE id = ?), (SELECT max(created) FROM removals WHERE game = ?), 0
)"""
_ROWS_AT_ONCE = 128
_CREDENTIALS_AT_ONCE = 2_048
_TRIAL_ROWS, _TRIAL_BYTES = 8, 1024
"""More than a page in all, so that a trial write needs room as real entries do."""


class Store(ABC):
    """Logs, and what is kept beside them. Every method blocks, and any thread may call it.

    A write that returns is on disk, and on any synchronous standby. So is all that it found there
    already. Any method may raise `StoreError`.

    What is read is checked. A damaged row raises `Damaged` if it is asked for, and is left out of
    lists, so that it stops nothing else.
    """

    shared: ClassVar[bool]
    """Whether other nodes may write to it, so that no cache can be trusted unchecked."""

    sorted_run: ClassVar[str]
    """How to write a query and its ORDER BY within a UNION, so that the database merges lazily."""

    next_change: ClassVar[str]
    """SQL for `Mark.next`."""

    place: str
    """Where it is, for people. It holds no password."""

    on_erasure: Sequence[Callable[[], None]] = ()
    """For whoever erases a name to call, so that a server's backups lose it too. They block."""

    is_scrubbed = True
    """False while `scrub` has been put off, as by a long reader, and should be called again."""

    has_checksums = True
    """False for a store of schema 1 that is open only to read, and so is not upgraded."""

    @abstractmethod
    def reading(self) -> AbstractContextManager[Session]:
        """A session that sees only what is committed."""

    @abstractmethod
    def writing(self) -> AbstractContextManager[Session]:
        """A transaction, committed at the end of the block unless it raises."""

    @abstractmethod
    def standing_still(self) -> AbstractContextManager[Session]:
        """A session that sees the store as at its first query, and holds up no writer."""

    @abstractmethod
    def append_in(self, db: Session, appends: Sequence[Append]) -> list[bool | StoreError]:
        """`append`, as part of a transaction."""

    @abstractmethod
    def put_entries(self, db: Session, game: str, entries: Sequence[Stored]) -> None:
        """Writes records and their keys, and nothing else. Each store lays them out its own way."""

    @abstractmethod
    def get_entries(self, db: Session, game: str, start: int, stop: int) -> list[Stored]:
        """What can be read of it, from `start` up to `stop`, unchecked. See `records`."""

    def set_entries_aside(self, db: Session, game: str) -> None:  # noqa: B027
        """Comes before a game's row is deleted, so that `drop_entries` can still find them."""

    @abstractmethod
    def drop_entries(self, db: Session, game: str, most: int) -> int:
        """Removes up to `most` of a deleted game's entries, and says how many."""

    @abstractmethod
    def find(self, game: str, key: bytes) -> int | None:
        """The seq of the entry that was kept under `key`."""

    @abstractmethod
    def mark(self) -> Mark:
        """The present moment. See `changes.py`."""

    @abstractmethod
    def remembers(self, mark: Mark) -> bool:
        """Whether a mark is from this store's past, and not from a copy's."""

    @abstractmethod
    def close(self) -> None:
        """Lets go of the database."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def listen(self, wake: Callable[[str], object]) -> None:  # noqa: B027
        """Calls `wake`, on any thread, with a game or credential that another node has changed.

        It is only a hint to look: it may come late, twice or for nothing.
        """

    def confirm(self) -> None:  # noqa: B027
        """Raises unless all that has been read so far would survive a failover.

        Call it before answering a retry from a read alone.
        """

    @abstractmethod
    def logs_without_games(self, db: Session) -> int:
        """How many logs have entries, though their game's row is gone."""

    def check_files(self, db: Session) -> str | None:
        """What the database itself finds wrong with its files, if it can be asked."""
        return None

    def ping(self) -> None:
        """Raises unless the database answers."""
        self._rows("SELECT id FROM games LIMIT 1")

    def try_writing(self) -> None:
        """Raises unless entries can be committed. It leaves nothing behind, and locks no game."""
        add = "INSERT INTO entries (game, seq, key, hash, data) VALUES ('', ?, ?, ?, ?)"
        rows = [
            (int.from_bytes(key[:7]), key, key, os.urandom(_TRIAL_BYTES))
            for key in map(os.urandom, [16] * _TRIAL_ROWS)
        ]
        with self.writing() as db:
            db.change_many(add, rows)
            db.change("DELETE FROM entries WHERE game = ''")

    def is_empty(self) -> bool:
        """Whether it has no key, token or game, as before its first start."""
        return not any(
            self._rows(f"SELECT 1 FROM {table.name} LIMIT 1")
            for table in (KEYS, CREDENTIALS, GAMES)
        )

    def totals(self) -> Totals:
        """How much the store holds."""
        [(games, entries)] = self._rows("SELECT count(*), coalesce(sum(seq + 1), 0) FROM games")
        return Totals(games, int(entries))

    # Games

    @abstractmethod
    def create(self, game: NewLog) -> bool:
        """Keeps a new game, unless its id is taken.

        Raises `Deleted` if that id, its parent or its tournament has a tombstone.
        """

    @abstractmethod
    def append(self, appends: Sequence[Append]) -> list[bool | StoreError]:
        """Commits these together. One whose head has moved or whose key is used gets False.

        One that fails by itself gets its error, and the others are kept.
        """

    def game(self, game: str) -> GameRow | None:
        """A game by its id."""
        rows = self._select(GAMES, "id = ?", game)
        return read_game(rows[0]) if rows else None

    def deletion(self, game: str) -> Deletion | None:
        """What stays of a game, if it has been deleted."""
        rows = self._select(TOMBSTONES, "id = ?", game) if self.has_checksums else []
        return read_deletion(rows[0]) if rows else None

    def check_not_deleted(self, game: str) -> None:
        """Raises `Deleted` if the game has a tombstone."""
        if self.deletion(game):
            raise Deleted(game)

    def games(self, query: GameQuery, limit: int, after: str | None = None) -> list[GameRow]:
        """Games, newest first, from the one after the game `after`, which may be deleted."""
        with self.standing_still() as db:
            place = None if after is None else (db.rows(_CREATED, (after, after))[0][0], after)
            return _full_page(partial(self._page, db, query, place), read_game, limit)

    def every_game(self, query: GameQuery) -> Iterator[GameRow]:
        """All that `games` would list. It reads the games' own rows, and takes longer."""
        wanted = [conditions(query)]
        while True:
            where, values = joined("AND", wanted)
            where += " ORDER BY created DESC, id DESC"
            yield from (page := self._listed(GAMES, read_game, _ROWS_AT_ONCE, where, *values))
            if len(page) < _ROWS_AT_ONCE:
                return
            last = page[-1].listing
            wanted[1:] = [Sql("(created, id) < (?, ?)", (last.created, last.id))]

    def set_public(self, game: str, public: bool) -> None:
        """Opens a game to every reader, or closes it."""
        if row := self.game(game):
            kept = checksum(listing_values(attrs.evolve(row.listing, public=public)))
            sql = "UPDATE games SET public = ?, checksum = ? WHERE id = ? AND public != ?"
            with self.writing() as db:
                if db.change(sql, (public, kept, game, public)) and not public:
                    record_closing(db, row.listing)

    def mark_changed(self, game: str) -> None:
        """Counts as a change to a game, for what its summary shows from outside its row."""
        with self.writing() as db:
            db.change("UPDATE games SET checksum = checksum WHERE id = ?", (game,))

    def records(self, game: str, start: int, stop: int) -> Iterator[Record]:
        """The entries from `start` up to `stop`, each checked against the one before it."""
        for first in range(start, stop, _ROWS_AT_ONCE):
            last = asked = min(first + _ROWS_AT_ONCE, stop)
            found = self._records(game, first - 1, last)
            if last - 1 not in found:
                # Only the head tells a log's end from a loss. The log may have grown meanwhile.
                if (row := self.game(game)) is None:
                    self.check_not_deleted(game)
                last = min(last, row.head.seq + 1 if row else 0)
                found = self._records(game, first - 1, last)
            for seq in range(first, last):
                if not is_in_chain(found, seq):
                    raise self._broken_at(game, seq)
                yield found[seq]
            if last < asked:
                return

    def log(self, game: str, head: Head, start: int = 0) -> Iterator[Record]:
        """The entries from `start` to `head`, which the last of them must match."""
        for record in self.records(game, start, head.seq + 1):
            if record.seq == head.seq and record.hash != head.hash:
                raise Damaged(BAD_ENTRY(game=game, seq=record.seq))
            yield record

    def secrets(self, game: str) -> list[bytes]:
        """Every dice secret that the game has had. A damaged one matches no commitment."""
        rows = self._rows("SELECT secret FROM secrets WHERE game = ?", game)
        return [secret for (secret,) in rows if isinstance(secret, bytes)]

    def snapshot(self, game: str, seq: int) -> bytes | None:
        """The latest snapshot at or before `seq`, unless that one is damaged."""
        sql = "SELECT seq, data FROM snapshots WHERE game = ? AND seq <= ? ORDER BY seq DESC"
        with suppress(Corrupt):
            for row in self._rows(f"{sql} LIMIT 1", game, seq):
                return checked_snapshot(game, *row)
        return None

    def snapshot_seqs(self, game: str) -> set[int]:
        """The entries that have a snapshot, sound or not."""
        return {seq for (seq,) in self._rows("SELECT seq FROM snapshots WHERE game = ?", game)}

    def replace_snapshots(self, game: str, snapshots: Mapping[int, bytes]) -> None:
        """Puts these in the place of those at the same entries, and adds none."""
        rows = [(with_checksum(game, seq, data), game, seq) for seq, data in snapshots.items()]
        with self.writing() as db:
            db.change_many("UPDATE snapshots SET data = ? WHERE game = ? AND seq = ?", rows)

    def labels(self, game: str) -> dict[str, str]:
        """Text kept beside a log, such as players' names, which can be changed or erased."""
        rows = self._select(LABELS, "game = ? ORDER BY key", game)
        return {key: value for _, key, value, _ in filter(LABELS.is_sound, rows)}

    def put_labels(self, game: str, labels: Mapping[str, str | None]) -> None:
        """Sets labels, and erases those given as None."""
        with self.writing() as db:
            put_labels_in(db, game, labels)

    def scrub(self) -> None:  # noqa: B027
        """Clears what was erased out of the store's own files, where the database lets us."""

    # Tokens and keys

    def add_credential(self, credential: Credential) -> bool:
        """Keeps a credential, unless its id is taken."""
        with self.writing() as db:
            check_not_deleted(db, credential.game)
            return CREDENTIALS.insert(db, attrs.astuple(credential))

    def credential(self, credential: str) -> Credential | None:
        """A credential by its id."""
        return next(map(read_credential, self._select(CREDENTIALS, "id = ?", credential)), None)

    def credential_for(self, token_hash: bytes) -> Credential | None:
        """A credential by its token's hash."""
        return next(
            map(read_credential, self._select(CREDENTIALS, "token_hash = ?", token_hash)), None
        )

    def sound_credentials(self, ids: Sequence[str]) -> list[Credential]:
        """Those of these credentials that are there and undamaged, in no order."""
        rows: list[Row] = []
        for start in range(0, len(ids), _CREDENTIALS_AT_ONCE):
            some = ids[start : start + _CREDENTIALS_AT_ONCE]
            rows += self._select(CREDENTIALS, f"id IN ({', '.join('?' * len(some))})", *some)
        return sound_ones(read_credential, rows)

    def credentials(self, game: str | None, limit: int, after: str = "") -> list[Credential]:
        """A game's credentials, or those of the whole server, by id."""
        where, values = ("game IS NULL", ()) if game is None else ("game = ?", (game,))
        where += " AND id > ? ORDER BY id"
        return self._listed(CREDENTIALS, read_credential, limit, where, *values, after)

    def every_credential(self, game: str | None) -> Iterator[Credential]:
        """All that `credentials` would list, fetched a page at a time."""
        after = ""
        while True:
            yield from (page := self.credentials(game, _CREDENTIALS_AT_ONCE, after))
            if len(page) < _CREDENTIALS_AT_ONCE:
                return
            after = page[-1].id

    def revoke(self, credential: str, by: str, time: int) -> None:
        """Records the first revocation of a credential."""

        def revoked(found: Credential) -> Credential:
            is_first = found.revoked is None
            return attrs.evolve(found, revoked_by=by, revoked=time) if is_first else found

        with self.writing() as db:
            change_credential(db, credential, revoked)

    def keys(self) -> list[KeyRow]:
        """The signing keys, the present one first."""
        rows = self._select(KEYS, "TRUE ORDER BY number DESC")
        return [KeyRow(*row[1:]) for row in rows if KEYS.is_sound(row)]

    def next_key_number(self) -> int:
        """What `add_key` takes, to retire all the keys that there are."""
        return int(self._rows("SELECT coalesce(max(number) + 1, 0) FROM keys")[0][0])

    def add_key(self, key: KeyRow, number: int) -> bool:
        """Makes this the present key, unless key `number` exists. The first is number 0."""
        retire = "UPDATE keys SET seed = NULL, retired = ? WHERE number < ? AND retired IS NULL"
        with self.writing() as db:
            added = KEYS.insert(db, (number, *attrs.astuple(key)))
            if added:
                db.change(retire, (key.created, number))
        return added

    def _records(self, game: str, start: int, stop: int) -> dict[int, Record]:
        with self.reading() as db:
            entries = self.get_entries(db, game, start, stop)
        return {stored.record.seq: stored.record for stored in entries}

    def _broken_at(self, game: str, seq: int) -> Damaged:
        """The link to an entry also breaks if the hash before it is what is damaged."""
        self.check_not_deleted(game)
        if seq > 0 and not is_in_chain(self._records(game, seq - 2, seq), seq - 1):
            seq -= 1
        return Damaged(BAD_ENTRY(game=game, seq=seq))

    def _rows(self, sql: str, *values: object) -> list[Row]:
        with self.reading() as db:
            return db.rows(sql, values)

    def _select(self, table: Table, where: str, *values: object) -> list[Row]:
        return self._rows(f"{table.select(checksums=self.has_checksums)} WHERE {where}", *values)

    def _listed(
        self, table: Table, read: Callable[[Row], T], limit: int, where: str, *values: object
    ) -> list[T]:
        return _full_page(partial(self._select, table, f"{where} LIMIT ?", *values), read, limit)

    def _page(self, db: Session, query: GameQuery, after: Place | None, limit: int) -> list[Row]:
        ids, values = page_sql(db, query, limit, after, self.sorted_run)
        rows = f"{GAMES.select(checksums=True)} WHERE id IN ({ids})"
        return db.rows(f"{rows} ORDER BY created DESC, id DESC", values)


def _full_page(fetch: Callable[[int], list[Row]], read: Callable[[Row], T], limit: int) -> list[T]:
    """Damaged rows are left out, and made up for: a short page would mean the list's end."""
    asked = limit
    while True:
        sound = sound_ones(read, rows := fetch(asked))
        if len(sound) >= limit or len(rows) < asked:
            return sound[:limit]
        asked *= 2
