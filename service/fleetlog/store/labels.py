"""A label that several nodes may change at once."""

from fleetlog.store.base import Store
from fleetlog.store.tables import LABELS

__all__ = ["swap_label"]


def swap_label(store: Store, game: str, key: str, old: str | None, new: str) -> bool:
    """Sets a label only if it is still `old`, or with None, only if it is absent. Blocks."""
    with store.writing() as db:
        if old is None:
            return LABELS.insert(db, (game, key, new))
        *_, checksum = LABELS.row((game, key, new))
        sql = "UPDATE labels SET value = ?, checksum = ? WHERE game = ? AND key = ? AND value = ?"
        return db.change(sql, (new, checksum, game, key, old)) == 1
