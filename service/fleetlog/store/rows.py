"""What a store holds. Entries and snapshots are bytes to it, and times are milliseconds, UTC."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from attrs import field, frozen

from fleetlog.engine import Role
from fleetlog.engine.record import Record

__all__ = [
    "Append",
    "Credential",
    "GameQuery",
    "GameRow",
    "Head",
    "KeyRow",
    "Listing",
    "NewLog",
    "Stored",
    "Totals",
]


@frozen
class Listing:
    """What is fixed about a game, and who may read it."""

    id: str
    ruleset: str
    title: str
    seats: tuple[str, ...]
    owner: str
    """The credential that manages it."""
    public: bool
    created: int
    parent: str | None = None
    tournament: str | None = None
    seating: Mapping[str, str] = field(factory=dict)
    """The seat of each player: the tournament's if there is one, or else the owner's league's."""


class Head(NamedTuple):
    """A log's latest entry, and enough of the game after it for a list to show."""

    seq: int
    hash: bytes
    size: int
    """The bytes of all the entries so far."""
    updated: int
    turn: int
    finished: bool
    disputes: int


class GameRow(NamedTuple):
    """A game as the store knows it."""

    listing: Listing
    head: Head


class Stored(NamedTuple):
    """An entry with what is kept beside it. `key` stands for its credential and command id."""

    record: Record
    key: bytes
    secrets: Sequence[bytes] = ()
    snapshot: bytes | None = None


class Append(NamedTuple):
    """One more entry, to be kept only if the log still ends with the hash `after`."""

    game: str
    after: bytes
    stored: Stored
    head: Head


@frozen
class Credential:
    """A token's record. `nonce` lets its issuer, and nobody else, work the token out again."""

    id: str
    role: Role
    game: str | None = None
    seat: str | None = None
    name: str = ""
    issued_by: str = ""
    issued: int = 0
    revoked_by: str | None = None
    revoked: int | None = None
    token_hash: bytes = field(default=b"", repr=False)
    nonce: bytes = field(default=b"", repr=False)
    expires: int | None = None
    league: str | None = None
    """For a league's player, whose id is in `seat`: the credential that owns their games."""


@frozen
class NewLog:
    """A whole log and its first tokens, to be kept all or not at all."""

    listing: Listing
    head: Head
    entries: Iterable[Stored] = field(repr=False)
    credentials: Sequence[Credential] = ()
    labels: Mapping[str, str] = field(factory=dict)


@frozen
class GameQuery:
    """Which games to list. Unless `everything`, those that are public, `owner`'s or in `scope`."""

    everything: bool = False
    owner: str | None = None
    scope: str | None = None
    """A game, or a tournament and its games."""
    ruleset: str | None = None
    tournament: str | None = None
    parent: str | None = None
    disputed: bool = False
    unfinished: bool = False


@frozen
class KeyRow:
    """A signing key. A retired one keeps only its public half."""

    public_key: bytes
    seed: bytes | None = field(repr=False)
    created: int
    retired: int | None = None


class Totals(NamedTuple):
    """A count of games, and of their entries."""

    games: int
    entries: int
