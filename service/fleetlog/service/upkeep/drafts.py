"""A backup while it is being written: hidden beside its place, and cleared if it is abandoned."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from fleetlog.store import StoreError
from fleetlog.store.sqlite_connection import claim

__all__ = ["clear_drafts", "drafting", "put_in_place"]

_NAME = "backup"
_FILES = {_NAME + ending for ending in ("", ".lock", "-journal", "-wal", "-shm")}


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """Where to write a new backup for this folder. Whatever is left there is then removed."""
    clear_drafts(folder)
    with TemporaryDirectory(".part", ".", folder, ignore_cleanup_errors=True) as hidden:
        yield Path(hidden) / _NAME


def put_in_place(draft: Path, path: Path) -> None:
    """Gives a finished draft its name, so that it stays even if the disk is pulled out next."""
    draft.rename(path)
    # Windows cannot open a folder, and some file systems cannot sync one.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def clear_drafts(folder: Path) -> None:
    """Removes what killed backups have left, which holds secrets. A running one holds a claim."""
    for hidden in folder.glob(f".{'?' * 8}.part"):
        with suppress(OSError, sqlite3.Error, StoreError):
            is_draft = not hidden.is_symlink() and {f.name for f in hidden.iterdir()} <= _FILES
            if is_draft and (lock := claim(hidden / _NAME)):
                lock.close()
                shutil.rmtree(hidden)
