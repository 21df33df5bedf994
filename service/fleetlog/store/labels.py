"""Labels that several nodes may change at once, and that are too many to read all together.

Every function blocks. A label's `game` need not be one: any text can head a group of labels.
"""

from collections.abc import Mapping, Sequence

from fleetlog.store.base import Store
from fleetlog.store.mapping import put_labels_in
from fleetlog.store.session import Row
from fleetlog.store.tables import LABELS
from fleetlog.store.tombstones import check_not_deleted

__all__ = ["LabelChanges", "change_labels", "labels_after", "labels_named", "swap_label"]

LabelChanges = Mapping[str, Mapping[str, str | None]]
"""By game and key, the labels to set, and as None those to erase."""

_SWAP = "UPDATE labels SET value = ?, checksum = ? WHERE game = ? AND key = ? AND value = ?"


def swap_label(
    store: Store, game: str, key: str, old: str | None, new: str, also: LabelChanges | None = None
) -> bool:
    """Sets a label only if it is still `old`, or with None, only if it is absent.

    The changes in `also` are made with it, or not at all.
    """
    with store.writing() as db:
        check_not_deleted(db, game)
        if old is None:
            is_set = LABELS.insert(db, (game, key, new))
        else:
            *_, checksum = LABELS.row((game, key, new))
            is_set = db.change(_SWAP, (new, checksum, game, key, old)) == 1
        for group, labels in also.items() if also and is_set else ():
            put_labels_in(db, group, labels)
        return is_set


def change_labels(store: Store, changes: LabelChanges) -> None:
    """`Store.put_labels` for several games, in one transaction."""
    with store.writing() as db:
        for game, labels in changes.items():
            put_labels_in(db, game, labels)


def labels_named(store: Store, game: str, keys: Sequence[str]) -> dict[str, str]:
    """Those of these labels that exist, in the order of their keys."""
    if not keys:
        return {}
    where = f"game = ? AND key IN ({', '.join('?' * len(keys))}) ORDER BY key"
    return dict(_sound(_rows(store, where, game, *keys)))


def labels_after(store: Store, game: str, after: str, limit: int) -> dict[str, str]:
    """The next labels by key. Damaged ones are left out, yet only the last page is short."""
    asked = limit
    while True:
        rows = _rows(store, "game = ? AND key > ? ORDER BY key LIMIT ?", game, after, asked)
        if len(sound := _sound(rows)) >= limit or len(rows) < asked:
            return dict(sound[:limit])
        asked *= 2


def _rows(store: Store, where: str, *values: object) -> list[Row]:
    with store.reading() as db:
        return db.rows(f"{LABELS.select(checksums=store.has_checksums)} WHERE {where}", values)


def _sound(rows: list[Row]) -> list[tuple[str, str]]:
    return [(key, value) for _, key, value, _ in filter(LABELS.is_sound, rows)]
