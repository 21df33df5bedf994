"""Finds the store that a URL or a data folder means."""

import re
from pathlib import Path

from fleetlog.engine.base import invalid
from fleetlog.store.base import Store
from fleetlog.store.sqlite import SqliteStore

__all__ = ["open_store", "sqlite_path"]

FILE_NAME = "fleetlog.sqlite"

# One letter before a colon is a Windows drive.
_NOT_A_PATH = re.compile(r"^\s*(\w[\w+.-]+:|\w+\s*=)|://")

# A mistyped URL may hold a password anywhere, so no part of it is repeated.
_UNKNOWN_SCHEME = invalid(
    "--store takes a postgresql:// URL or the path of a SQLite file.",
    "В --store нужен адрес postgresql:// или путь к файлу SQLite.",
    id="store.unknown_scheme",
)
_NO_DRIVER = invalid(
    'PostgreSQL needs its driver. In the source folder, run: pip install ".[postgres]".',
    'Для PostgreSQL нужен драйвер. В папке с исходным кодом: pip install ".[postgres]".',
    id="store.no_driver",
)


def sqlite_path(data: Path, url: str | None) -> Path | None:
    """The store's file, or None if it is on PostgreSQL."""
    if not url:
        return data / FILE_NAME
    if url.startswith(("postgresql://", "postgres://")):
        return None
    if _NOT_A_PATH.search(url):
        raise _UNKNOWN_SCHEME()
    return Path(url)


def open_store(data: Path, url: str | None = None, *, read_only: bool = False) -> Store:
    """The SQLite file in `data`, unless `url` names another store. It is made or upgraded.

    With `read_only` nothing is made or changed, and a server may be using the store.
    """
    if path := sqlite_path(data, url):
        return SqliteStore(path, read_only=read_only)
    try:
        from fleetlog.store.postgres import PostgresStore
    except ImportError:
        raise _NO_DRIVER() from None
    return PostgresStore(url or "", read_only=read_only)
