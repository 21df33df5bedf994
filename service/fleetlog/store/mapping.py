"""From games, credentials and labels to the rows of their tables, and back."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

import attrs

from fleetlog.engine import Role
from fleetlog.store.damage import BAD_CREDENTIAL, BAD_GAME, Damaged
from fleetlog.store.lists import enlist
from fleetlog.store.rows import Credential, GameRow, Head, Listing, NewLog
from fleetlog.store.session import Row, Session
from fleetlog.store.tables import CREDENTIALS, GAMES, LABELS, SECRETS
from fleetlog.store.tombstones import check_not_deleted

__all__ = [
    "change_credential",
    "enlist_all",
    "listing_values",
    "put_beside_log",
    "put_labels_in",
    "read_credential",
    "read_game",
    "sound_ones",
]

T = TypeVar("T")


def put_beside_log(db: Session, game: NewLog, secrets: Iterable[bytes] = ()) -> bool:
    """Writes all of a new game but its entries and snapshots, unless its id is taken."""
    check_not_deleted(db, game.listing.id, game.listing.parent, game.listing.tournament)
    if not GAMES.insert(db, (*listing_values(game.listing), *game.head)):
        return False
    enlist(db, [game.listing])
    for secret in secrets:
        SECRETS.insert(db, (game.listing.id, secret))
    for credential in game.credentials:
        CREDENTIALS.insert(db, attrs.astuple(credential))
    put_labels_in(db, game.listing.id, game.labels)
    return True


def put_labels_in(db: Session, game: str, labels: Mapping[str, str | None]) -> None:
    """`Store.put_labels`, as part of a transaction."""
    put = (
        "INSERT INTO labels (game, key, value, checksum) VALUES (?, ?, ?, ?) ON CONFLICT"
        " (game, key) DO UPDATE SET value = excluded.value, checksum = excluded.checksum"
    )
    if any(value is not None for value in labels.values()):
        check_not_deleted(db, game)
    for key, value in labels.items():
        if value is None:
            db.change("DELETE FROM labels WHERE game = ? AND key = ?", (game, key))
        else:
            db.change(put, LABELS.row((game, key, value)))


def change_credential(
    db: Session, credential: str, changed: Callable[[Credential], Credential]
) -> bool:
    """Changes a credential, with no other change in between. False if it is absent or damaged."""
    db.lock(credential)
    for row in db.rows(f"{CREDENTIALS.select(checksums=True)} WHERE id = ?", (credential,)):
        with suppress(Damaged):
            if (after := changed(before := read_credential(row))) != before:
                _, *values = CREDENTIALS.row(attrs.astuple(after))
                columns = ", ".join(f"{name} = ?" for name in CREDENTIALS.names[1:])
                db.change(f"UPDATE credentials SET {columns} WHERE id = ?", (*values, credential))
            return True
    return False


def listing_values(listing: Listing) -> Row:
    """The first columns of a game's row."""
    fields = attrs.asdict(listing)
    fields |= {key: json.dumps(fields[key]) for key in ("seats", "seating")}
    # As in a row from schema 1, whose checksum `set_public` may have to make.
    fields["tags"] = json.dumps(fields["tags"]) if listing.tags else None
    return tuple(fields.values())


def read_game(row: Row) -> GameRow:
    """A game from its row, unless that is damaged."""
    # In a row with no checksum, only parsing it can show damage.
    with suppress(ValueError, TypeError):
        if GAMES.is_sound(row):
            fields = dict(zip(GAMES.columns, row, strict=False))
            head = Head._make(map(fields.pop, Head._fields))
            fields |= {
                "seats": tuple(json.loads(fields["seats"])),
                "seating": json.loads(fields["seating"]),
                "public": bool(fields["public"]),
                "tags": json.loads(fields["tags"] or "{}"),
            }
            head = head._replace(finished=bool(head.finished), awaited=head.awaited or 0)
            return GameRow(Listing(**fields), head)
    raise Damaged(BAD_GAME(game=row[0]))


def enlist_all(db: Session) -> None:
    """Makes the lists from the games' rows, as after an upgrade or a copy."""
    select, after = f"{GAMES.select(checksums=True)} WHERE id > ? ORDER BY id LIMIT ?", ""
    while True:
        rows = db.rows(select, (after, GAMES.rows_at_once))
        enlist(db, [listing for listing, _ in sound_ones(read_game, rows)])
        if len(rows) < GAMES.rows_at_once:
            return
        after = rows[-1][0]


def sound_ones(read: Callable[[Row], T], rows: Iterable[Row]) -> list[T]:
    """What the rows hold, but for those that are damaged."""
    sound = []
    for row in rows:
        with suppress(Damaged):
            sound.append(read(row))
    return sound


def read_credential(row: Row) -> Credential:
    """A credential from its row, unless that is damaged."""
    with suppress(ValueError):
        if CREDENTIALS.is_sound(row):
            return Credential(row[0], Role(row[1]), *row[2:-1])
    raise Damaged(BAD_CREDENTIAL(id=row[0]))
