"""Fills in `Head.standing` for the games of a store that was made before it. Blocks."""

from fleetlog.store.base import Store
from fleetlog.store.rows import Head
from fleetlog.store.tables import checksum

__all__ = ["games_without_standing", "put_standings"]


def games_without_standing(store: Store, limit: int, after: str = "") -> list[str]:
    """Their ids, in order."""
    sql = "SELECT id FROM games WHERE standing IS NULL AND id > ? ORDER BY id LIMIT ?"
    with store.reading() as db:
        return [game for (game,) in db.rows(sql, (after, limit))]


def put_standings(store: Store, heads: dict[str, Head]) -> None:
    """A game that has moved on meanwhile is left alone: its new entry brought a standing."""
    with store.writing() as db:
        db.change_many(
            "UPDATE games SET awaited = ?, standing = ?, head_checksum = ?"
            " WHERE id = ? AND hash = ? AND standing IS NULL",
            [(h.awaited, h.standing, checksum(h), game, h.hash) for game, h in heads.items()],
        )
