"""Finds the store that a URL or a data folder means."""

from pathlib import Path

from fleetlog.store.base import Store
from fleetlog.store.sqlite import SqliteStore

__all__ = ["open_store"]

FILE_NAME = "fleetlog.sqlite"


def open_store(data: Path, url: str | None = None) -> Store:
    """The SQLite file in `data`, unless `url` names another store."""
    return SqliteStore(Path(url) if url else data / FILE_NAME)
