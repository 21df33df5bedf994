"""What a store holds. Entries and snapshots are bytes to it, and times are milliseconds, UTC."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from attrs import field, frozen

from fleetlog.engine import Role
from fleetlog.engine.record import Record

__all__ = [
    "ERA_BITS",
    "Append",
    "Credential",
    "GameQuery",
    "GameRow",
    "Head",
    "KeyRow",
    "Listing",
    "Mark",
    "NewLog",
    "Player",
    "Stored",
    "Totals",
]

ERA_BITS = 10
"""An era is a change's number without this many bits. Schema 2's triggers hold the figure."""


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
    tags: Mapping[str, str] = field(factory=dict)
    """What the API calls the creator's labels. Unlike the store's labels, they never change."""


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
    awaited: int = 0
    """The seats that the game waits for, as `lists.seat_bits` gives them."""
    standing: bytes | None = None
    """The rest of what a list shows. A game from schema 1 has none until a server fills it in."""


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


class Player(NamedTuple):
    """A player, whose id is unique within a league: a tournament, or else an owner's games."""

    league: str
    id: str


@frozen
class GameQuery:
    """Which games to list. Unless `everything`, each must be one of the next four sorts."""

    everything: bool = False
    public: bool = True
    owner: str | None = None
    scope: str | None = None
    """A game, or a tournament and its games."""
    seated: Player | None = None
    ruleset: str | None = None
    tournament: str | None = None
    parent: str | None = None
    disputed: bool = False
    finished: bool | None = None
    tag: tuple[str, str] | None = None
    player: Player | None = None
    awaited: bool = False
    """Only the games that wait for `player`."""


class Mark(NamedTuple):
    """A moment in a store's life. Every change before `next` had been committed, but the `open`."""

    run: str
    """Tells the store from its copies, whose numbers mean other changes."""
    next: int
    open: tuple[int, ...] = ()

    @property
    def oldest(self) -> int:
        """The least number that a change after this moment can have."""
        return min((self.next, *self.open))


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
