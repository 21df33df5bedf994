"""The tables beside the logs: their columns, and how a damaged row is told from a sound one."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from types import UnionType

import msgpack
from attrs import frozen

from fleetlog.store.session import Row, Session, insert

__all__ = [
    "CREDENTIALS",
    "GAMES",
    "KEYS",
    "LABELS",
    "SECRETS",
    "SNAPSHOTS",
    "TOMBSTONES",
    "Table",
    "checked_snapshot",
    "checksum",
    "with_checksum",
]

_Kinds = Mapping[str, type | UnionType]
_CHECKSUM_BYTES = 4


def checksum(values: Iterable[object]) -> int:
    """CRC-32, which finds accidents. Whoever may write to the store could forge any hash."""
    # SQLite gives a truth value back as a number.
    return zlib.crc32(msgpack.packb([int(v) if isinstance(v, bool) else v for v in values]))


def with_checksum(game: str, seq: int, snapshot: bytes | None) -> bytes | None:
    """A snapshot as it is stored. The checksum also ties it to its game and entry."""
    if snapshot is None:
        return None
    return checksum((game, seq, snapshot)).to_bytes(_CHECKSUM_BYTES) + snapshot


def checked_snapshot(game: str, seq: int, stored: object) -> bytes | None:
    """What `with_checksum` was given, or None if it is damaged or older than checksums."""
    if not isinstance(stored, bytes):
        return None
    snapshot = stored[_CHECKSUM_BYTES:]
    return snapshot if with_checksum(game, seq, snapshot) == stored else None


@frozen
class Table:
    """A row is the `columns` and then the `checksums`, which are NULL in a row from schema 1."""

    name: str
    columns: _Kinds
    checksums: Mapping[str, slice] = {}
    """The columns that each covers."""
    key_length: int = 1
    """How many of the first columns tell its rows apart."""
    rows_at_once: int = 256
    added: Sequence[str] = ()
    """The columns that came with the checksums, and so read as NULL without them."""

    @property
    def names(self) -> list[str]:
        """Of all that is in a row."""
        return [*self.columns, *self.checksums]

    def select(self, *, checksums: bool) -> str:
        """The start of a query for whole rows, in a schema with or without checksums."""
        absent = () if checksums else (*self.added, *self.checksums)
        names = ("NULL" if name in absent else name for name in self.names)
        return f"SELECT {', '.join(names)} FROM {self.name}"

    def row(self, values: Sequence[object]) -> Row:
        """The columns' values, with their checksums."""
        return (*values, *(checksum(values[part]) for part in self.checksums.values()))

    def insert(self, db: Session, values: Sequence[object]) -> bool:
        """Adds a row, unless its key is taken."""
        return insert(db, self.name, ", ".join(self.names), self.row(values))

    def is_typed(self, row: Row) -> bool:
        """Whether each value is of its column's type. Damage to a SQLite file can change that."""
        kinds = (*self.columns.values(), *[int | None] * len(self.checksums))
        return all(map(isinstance, row, kinds))

    def is_sound(self, row: Row) -> bool:
        """Whether a row is as it was written."""
        values, sums = row[: len(self.columns)], row[len(self.columns) :]
        return self.is_typed(row) and all(
            kept in (None, checksum(values[part]))
            for kept, part in zip(sums, self.checksums.values(), strict=True)
        )


_LISTING: _Kinds = {
    "id": str,
    "ruleset": str,
    "title": str,
    "seats": str,
    "owner": str,
    "public": int,
    "created": int,
    "parent": str | None,
    "tournament": str | None,
    "seating": str,
    "tags": str | None,
}
_HEAD: _Kinds = {
    "seq": int,
    "hash": bytes,
    "size": int,
    "updated": int,
    "turn": int,
    "finished": int,
    "disputes": int,
    "awaited": int | None,
    "standing": bytes | None,
}

# The head has a checksum of its own, since an append does not read the listing.
GAMES = Table(
    "games",
    {**_LISTING, **_HEAD},
    {"checksum": slice(len(_LISTING)), "head_checksum": slice(len(_LISTING), None)},
    added=("tags", "awaited", "standing"),
)
CREDENTIALS = Table(
    "credentials",
    {
        "id": str,
        "role": str,
        "game": str | None,
        "seat": str | None,
        "name": str,
        "issued_by": str,
        "issued": int,
        "revoked_by": str | None,
        "revoked": int | None,
        "token_hash": bytes,
        "nonce": bytes,
        "expires": int | None,
        "league": str | None,
    },
    {"checksum": slice(None)},
    added=("expires", "league"),
)
LABELS = Table(
    "labels", {"game": str, "key": str, "value": str}, {"checksum": slice(None)}, key_length=2
)
TOMBSTONES = Table(
    "tombstones",
    {
        "id": str,
        "seq": int,
        "hash": bytes,
        "deleted": int,
        "deleted_by": str,
        "public_key": bytes,
        "signature": bytes,
        "owner": str,
        "cleared": int,
    },
    {"checksum": slice(-1)},
)

# These need no such column. A seed gives its public key, and a secret its commitment in the log.
KEYS = Table(
    "keys",
    {
        "number": int,
        "public_key": bytes,
        "seed": bytes | None,
        "created": int,
        "retired": int | None,
    },
)
SECRETS = Table("secrets", {"game": str, "secret": bytes}, key_length=2)
SNAPSHOTS = Table(
    "snapshots", {"game": str, "seq": int, "data": bytes}, key_length=2, rows_at_once=16
)
