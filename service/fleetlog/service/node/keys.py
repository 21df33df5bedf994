"""The key that signs receipts."""

import os

from fleetlog.engine import Signer
from fleetlog.service.node.node import now
from fleetlog.store import Damaged, KeyRow, Store
from fleetlog.store.damage import BAD_KEY

__all__ = ["present_signer", "rotate_key", "stored_signer"]

_SEED_BYTES = 32


def stored_signer(store: Store) -> Signer:
    """The store's present key, unless it is gone or no longer gives its own public half."""
    for key in store.keys()[:1]:
        if key.seed is not None and len(key.seed) == _SEED_BYTES:
            signer = Signer(key.seed)
            if signer.public_key == key.public_key:
                return signer
    raise Damaged(BAD_KEY())


def present_signer(store: Store) -> Signer:
    """The store's present key. An empty store gets its first, and no other gets one unasked."""
    if store.is_empty():
        _add_key(store, 0)
    return stored_signer(store)


def rotate_key(store: Store) -> Signer:
    """Retires the present key for a new one. Receipts under the old one still verify."""
    while not _add_key(store, store.next_key_number()):
        pass
    return stored_signer(store)


def _add_key(store: Store, number: int) -> bool:
    """Makes key `number`, and retires those before it. Of nodes that race to, one wins."""
    seed = os.urandom(_SEED_BYTES)
    return store.add_key(KeyRow(Signer(seed).public_key, seed, now()), number)
