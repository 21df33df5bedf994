"""The key that signs receipts."""

import os

from fleetlog.engine import Signer
from fleetlog.service.node.node import now
from fleetlog.store import KeyRow, Store

__all__ = ["add_key", "present_signer", "rotate_key"]


def add_key(store: Store, number: int) -> bool:
    """Makes key `number`, and retires those before it. Of nodes that race to, one wins."""
    seed = os.urandom(32)
    return store.add_key(KeyRow(Signer(seed).public_key, seed, now()), number)


def present_signer(store: Store) -> Signer:
    """The store's present key, which its first start makes."""
    if not store.keys():
        add_key(store, 0)
    seed = store.keys()[0].seed
    assert seed is not None, "only a retired key loses its seed"
    return Signer(seed)


def rotate_key(store: Store) -> Signer:
    """Retires the present key for a new one. Receipts under the old one still verify."""
    while not add_key(store, len(store.keys())):
        pass
    return present_signer(store)
