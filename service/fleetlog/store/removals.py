"""Notes who has lost a game, since its row can no longer tell them."""

from collections.abc import Iterable

from fleetlog.store.lists import PUBLIC, readers_of
from fleetlog.store.rows import Listing
from fleetlog.store.session import Session

__all__ = ["record_closing", "record_deletion"]


def record_closing(db: Session, game: Listing) -> None:
    """For a game that is public no longer."""
    _record(db, game, [PUBLIC])


def record_deletion(db: Session, game: Listing) -> None:
    """For a game whose row is deleted in the same transaction. It also leaves its lists."""
    db.change("DELETE FROM lists WHERE game = ?", (game.id,))
    _record(db, game, readers_of(game))


def _record(db: Session, game: Listing, readers: Iterable[bytes]) -> None:
    for reader in readers:
        db.change("DELETE FROM removals WHERE game = ? AND reader = ?", (game.id, reader))
        db.change(
            "INSERT INTO removals (game, reader, created) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            (game.id, reader, game.created),
        )
