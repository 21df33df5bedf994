"""Storage: one interface, over SQLite or PostgreSQL. It holds bytes, and knows no rules."""

from fleetlog.store.base import KEY_CHANGED, Store
from fleetlog.store.damage import Damaged
from fleetlog.store.errors import GameLocked, StoreError
from fleetlog.store.opening import open_store
from fleetlog.store.rows import (
    Append,
    Credential,
    GameQuery,
    GameRow,
    Head,
    KeyRow,
    Listing,
    Mark,
    NewLog,
    Player,
    Stored,
    Totals,
)
from fleetlog.store.tombstones import Deleted

__all__ = [
    "KEY_CHANGED",
    "Append",
    "Credential",
    "Damaged",
    "Deleted",
    "GameLocked",
    "GameQuery",
    "GameRow",
    "Head",
    "KeyRow",
    "Listing",
    "Mark",
    "NewLog",
    "Player",
    "Store",
    "StoreError",
    "Stored",
    "Totals",
    "open_store",
]
