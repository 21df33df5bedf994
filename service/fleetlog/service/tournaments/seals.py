"""Sealed forces, as labels beside the log until it may have them. Everything here blocks.

A label's key is its seal, so writing one twice or too early does no harm.
"""

import json
from collections.abc import Iterable

import attrs

from fleetlog.engine import Actor, Signer
from fleetlog.engine.base import digest
from fleetlog.service.node.shares import check_store, count_stored
from fleetlog.store import Store
from fleetlog.tournament.commands import Unsealed
from fleetlog.tournament.drafting.sealing import Salter, Secrets

__all__ = ["as_labels", "forget", "keep", "read_secrets", "salter"]

_SEALED = "sealed/"


def salter(signer: Signer, actor: Actor, command_id: str) -> Salter:
    """Salts that a retry gets again. Each hashes a signature that never leaves the server."""

    def salt(player: str) -> str:
        subject = digest("salt", actor.credential, command_id, player)
        return digest("salt", signer.sign("", 0, subject).signature).hex()

    return salt


def as_labels(secrets: Secrets) -> dict[str, str]:
    """Secrets in the store's form."""
    return {
        _SEALED + seal: json.dumps(attrs.astuple(secret), ensure_ascii=False)
        for seal, secret in secrets.items()
    }


def keep(store: Store, tournament: str, secrets: Secrets) -> None:
    """Stores them, before the entry that has their seals."""
    labels = as_labels(secrets)
    check_store()
    store.put_labels(tournament, labels)
    count_stored(sum(map(len, labels.values())))


def read_secrets(store: Store, tournament: str) -> Secrets:
    """All that are kept."""
    return {
        key.removeprefix(_SEALED): Unsealed(*json.loads(label))
        for key, label in store.labels(tournament).items()
        if key.startswith(_SEALED)
    }


def forget(store: Store, tournament: str, seals: Iterable[str]) -> None:
    """Drops those that were unsealed, replaced or taken back."""
    store.put_labels(tournament, dict.fromkeys(_SEALED + seal for seal in seals))
