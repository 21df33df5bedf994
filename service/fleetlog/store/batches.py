"""What a page of games needs from the store, in one query each. Every function blocks."""

from collections.abc import Collection

from fleetlog.store.base import Store
from fleetlog.store.mapping import read_credential, sound_ones
from fleetlog.store.queries import one_of
from fleetlog.store.rows import Credential
from fleetlog.store.tables import CREDENTIALS, Table

__all__ = ["credentials_with_prefix", "ids_among"]


def ids_among(store: Store, table: Table, ids: Collection[str]) -> set[str]:
    """Those of these ids that have a row in a table."""
    where, values = one_of("id", ids)
    with store.reading() as db:
        return {each for (each,) in db.rows(f"SELECT id FROM {table.name} WHERE {where}", values)}


def credentials_with_prefix(store: Store, games: Collection[str], prefix: str) -> list[Credential]:
    """These games' credentials whose ids begin with a prefix."""
    where, values = one_of("game", games)
    sql = f"{CREDENTIALS.select(checksums=True)} WHERE {where} AND substr(id, 1, ?) = ? ORDER BY id"
    with store.reading() as db:
        return sound_ones(read_credential, db.rows(sql, (*values, len(prefix), prefix)))
