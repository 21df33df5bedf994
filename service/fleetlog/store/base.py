"""The one interface to storage, in the SQL that every database here understands."""

import json
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import ClassVar, Self

import attrs

from fleetlog.engine import Role
from fleetlog.engine.record import Record
from fleetlog.store.errors import StoreError
from fleetlog.store.rows import (
    Append,
    Credential,
    GameQuery,
    GameRow,
    Head,
    KeyRow,
    Listing,
    NewLog,
    Stored,
    Totals,
)
from fleetlog.store.session import Row, Session, insert

__all__ = ["KEY_CHANGED", "Store", "put_labels_in", "totals_in"]

KEY_CHANGED = "key"
"""What a listener is given, in place of an id, when the signing key may have been rotated."""

_LISTING = ", ".join(attrs.fields_dict(Listing))
_HEAD = ", ".join(Head._fields)
_CREDENTIAL = ", ".join(attrs.fields_dict(Credential))
_ROWS_AT_ONCE = 128
_CREDENTIALS_AT_ONCE = 2_048
_TRIAL_ROWS, _TRIAL_BYTES = 8, 1024
"""More than a page in all, so that a trial write needs room as real entries do."""


class Store(ABC):
    """Logs, and what is kept beside them. Every method blocks, and any thread may call it.

    A write that returns is on disk, and on any synchronous standby. So is all that it found there
    already. Any method may raise `StoreError`.
    """

    shared: ClassVar[bool]
    """Whether other nodes may write to it, so that no cache can be trusted unchecked."""

    place: str
    """Where it is, for people. It holds no password."""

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
        """What `put_entries` wrote, from `start` up to `stop`."""

    @abstractmethod
    def find(self, game: str, key: bytes) -> int | None:
        """The seq of the entry that was kept under `key`."""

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

    def totals(self) -> Totals:
        """How much the store holds."""
        with self.reading() as db:
            return totals_in(db)

    # Games

    def create(self, game: NewLog) -> bool:
        """Keeps a new game, unless its id is taken."""
        listing = attrs.asdict(game.listing)
        listing |= {key: json.dumps(listing[key]) for key in ("seats", "seating")}
        with self.writing() as db:
            if not insert(db, "games", f"{_LISTING}, {_HEAD}", (*listing.values(), *game.head)):
                return False
            for stored in game.entries:
                self._add_stored(db, game.listing.id, stored)
            for credential in game.credentials:
                insert(db, "credentials", _CREDENTIAL, attrs.astuple(credential))
            put_labels_in(db, game.listing.id, game.labels)
        return True

    @abstractmethod
    def append(self, appends: Sequence[Append]) -> list[bool | StoreError]:
        """Commits these together. One whose head has moved or whose key is used gets False.

        One that fails by itself gets its error, and the others are kept.
        """

    def game(self, game: str) -> GameRow | None:
        """A game by its id."""
        rows = self._rows(f"SELECT {_LISTING}, {_HEAD} FROM games WHERE id = ?", game)
        return _game_row(rows[0]) if rows else None

    def games(self, query: GameQuery, limit: int, after: str | None = None) -> list[GameRow]:
        """Games, newest first, from the one after the game `after`."""
        wanted: dict[str, Sequence[object]] = {"TRUE": ()}
        if not query.everything:
            visible = "(public OR owner = ? OR id = ? OR tournament = ?)"
            wanted[visible] = (query.owner, query.scope, query.scope)
        if query.ruleset is not None:
            wanted["ruleset = ?"] = (query.ruleset,)
        if query.tournament is not None:
            wanted["tournament = ?"] = (query.tournament,)
        if query.disputed:
            wanted["disputes > 0"] = ()
        if query.unfinished:
            wanted["NOT finished"] = ()
        if after is not None:
            wanted["(created, id) < (SELECT created, id FROM games WHERE id = ?)"] = (after,)
        sql = (
            f"SELECT {_LISTING}, {_HEAD} FROM games WHERE {' AND '.join(wanted)}"
            " ORDER BY created DESC, id DESC LIMIT ?"
        )
        values = [value for group in wanted.values() for value in group]
        return [_game_row(row) for row in self._rows(sql, *values, limit)]

    def every_game(self, query: GameQuery) -> Iterator[GameRow]:
        """All that `games` would list, fetched a few at a time."""
        after = None
        while page := self.games(query, _ROWS_AT_ONCE, after):
            yield from page
            after = page[-1].listing.id

    def set_public(self, game: str, public: bool) -> None:
        """Opens a game to every reader, or closes it."""
        with self.writing() as db:
            db.change("UPDATE games SET public = ? WHERE id = ?", (public, game))

    def records(self, game: str, start: int, stop: int) -> Iterator[Record]:
        """The entries from `start` up to `stop`, fetched a few at a time."""
        for first in range(start, stop, _ROWS_AT_ONCE):
            last = min(first + _ROWS_AT_ONCE, stop)
            with self.reading() as db:
                entries = self.get_entries(db, game, first, last)
            yield from (stored.record for stored in entries)
            if len(entries) < last - first:
                return

    def secrets(self, game: str) -> list[bytes]:
        """Every dice secret that the game has had."""
        return [row[0] for row in self._rows("SELECT secret FROM secrets WHERE game = ?", game)]

    def snapshot(self, game: str, seq: int) -> bytes | None:
        """The latest snapshot at or before `seq`."""
        sql = "SELECT data FROM snapshots WHERE game = ? AND seq <= ? ORDER BY seq DESC LIMIT 1"
        rows = self._rows(sql, game, seq)
        return rows[0][0] if rows else None

    def labels(self, game: str) -> dict[str, str]:
        """Text kept beside a log, such as players' names, which can be changed or erased."""
        return dict(self._rows("SELECT key, value FROM labels WHERE game = ? ORDER BY key", game))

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
            return insert(db, "credentials", _CREDENTIAL, attrs.astuple(credential))

    def credential(self, credential: str) -> Credential | None:
        """A credential by its id."""
        return next(self._credentials("id = ?", credential), None)

    def credential_for(self, token_hash: bytes) -> Credential | None:
        """A credential by its token's hash."""
        return next(self._credentials("token_hash = ?", token_hash), None)

    def credentials(self, game: str | None, limit: int, after: str = "") -> list[Credential]:
        """A game's credentials, or those of the whole server, by id."""
        where, values = ("game IS NULL", ()) if game is None else ("game = ?", (game,))
        where += " AND id > ? ORDER BY id LIMIT ?"
        return list(self._credentials(where, *values, after, limit))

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
        sql = "UPDATE credentials SET revoked_by = ?, revoked = ? WHERE id = ? AND revoked IS NULL"
        with self.writing() as db:
            db.change(sql, (by, time, credential))

    def keys(self) -> list[KeyRow]:
        """The signing keys, the present one first."""
        sql = "SELECT public_key, seed, created, retired FROM keys ORDER BY number DESC"
        return [KeyRow(*row) for row in self._rows(sql)]

    def add_key(self, key: KeyRow, number: int) -> bool:
        """Makes this the present key, unless key `number` exists. The first is number 0."""
        columns = "number, public_key, seed, created, retired"
        retire = "UPDATE keys SET seed = NULL, retired = ? WHERE number < ? AND retired IS NULL"
        with self.writing() as db:
            added = insert(db, "keys", columns, (number, *attrs.astuple(key)))
            if added:
                db.change(retire, (key.created, number))
        return added

    def _add_stored(self, db: Session, game: str, stored: Stored) -> None:
        self.put_entries(db, game, [stored])
        for secret in stored.secrets:
            insert(db, "secrets", "game, secret", (game, secret))
        if stored.snapshot is not None:
            insert(db, "snapshots", "game, seq, data", (game, stored.record.seq, stored.snapshot))

    def _rows(self, sql: str, *values: object) -> list[Row]:
        with self.reading() as db:
            return db.rows(sql, values)

    def _credentials(self, where: str, *values: object) -> Iterator[Credential]:
        for row in self._rows(f"SELECT {_CREDENTIAL} FROM credentials WHERE {where}", *values):
            yield Credential(row[0], Role(row[1]), *row[2:])


def totals_in(db: Session) -> Totals:
    """How much a session sees."""
    [(games, entries)] = db.rows("SELECT count(*), coalesce(sum(seq + 1), 0) FROM games")
    return Totals(games, int(entries))


def put_labels_in(db: Session, game: str, labels: Mapping[str, str | None]) -> None:
    """`Store.put_labels`, as part of a transaction."""
    put = (
        "INSERT INTO labels (game, key, value) VALUES (?, ?, ?)"
        " ON CONFLICT (game, key) DO UPDATE SET value = excluded.value"
    )
    for key, value in labels.items():
        if value is None:
            db.change("DELETE FROM labels WHERE game = ? AND key = ?", (game, key))
        else:
            db.change(put, (game, key, value))


def _game_row(row: Row) -> GameRow:
    names = attrs.fields_dict(Listing)
    fields = dict(zip(names, row, strict=False))
    fields |= {
        "seats": tuple(json.loads(fields["seats"])),
        "seating": json.loads(fields["seating"]),
        "public": bool(fields["public"]),
    }
    head = Head._make(row[len(names) :])
    return GameRow(Listing(**fields), head._replace(finished=bool(head.finished)))
