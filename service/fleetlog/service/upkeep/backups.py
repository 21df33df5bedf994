"""Backing a store up, restoring it, and moving it."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fleetlog.catalog.installed import confined
from fleetlog.engine import Code, Reason
from fleetlog.engine.base import invalid
from fleetlog.engine.record import Progress
from fleetlog.engine.ruleset import RuleSets
from fleetlog.service.games.history import History
from fleetlog.service.games.restoring import postponed, restoration
from fleetlog.store import Append, GameQuery, GameRow, Store, StoreError, Totals
from fleetlog.store.copying import Label, copy_store
from fleetlog.store.sqlite import SqliteStore

__all__ = ["back_up", "check_unused", "move", "restore"]

_EXISTS = Reason(
    "{path} exists, and nothing is ever overwritten. Give another name.",
    "{path} уже существует, а перезаписывать файлы Fleetlog не станет. Укажите другое имя.",
    code=Code.CONFLICT,
    id="store.backup_exists",
)
_CANNOT_SAVE = invalid(
    "Cannot save the backup as {path}: {cause}.",
    "Не удаётся сохранить резервную копию в {path}: {cause}.",
    id="store.cannot_save",
)


def check_unused(path: Path) -> None:
    """Refuses a name that is taken, even by a broken link."""
    if os.path.lexists(path):
        raise _EXISTS(path=path)


def back_up(store: Store, path: Path, progress: Progress) -> Totals:
    """Writes the store, as it is at one moment, to a new SQLite file: whole, or not at all."""
    check_unused(path)
    try:
        with TemporaryDirectory(".part", ".", path.parent) as folder:
            draft = Path(folder) / "backup"
            with SqliteStore(draft, exclusive=False) as backup:
                backup.keep_in_one_file()
                backup.mark_as_backup()
                totals = copy_store(store, backup, progress)
            check_unused(path)
            draft.rename(path)
    except OSError as fault:
        raise _CANNOT_SAVE(path=path, cause=fault.strerror) from None
    except StoreError as fault:
        raise _CANNOT_SAVE(path=path, cause=fault.cause) from None
    return totals


class Restored(NamedTuple):
    """What was copied, and the rule set that each game in `waiting` needs before it can go on."""

    totals: Totals
    waiting: dict[str, str]


def restore(backup: Store, target: Store, rulesets: RuleSets, progress: Progress) -> Restored:
    """Fills an empty store, and logs that in each unfinished game, in the same transaction."""
    waiting: dict[str, str] = {}

    def addition(row: GameRow) -> Append | Label:
        listing = row.listing
        with confined(listing.ruleset, f"game {listing.id}"):
            return restoration(History(backup, listing.id, rulesets), row.head)
        waiting[listing.id] = listing.ruleset
        return postponed(row)

    unfinished = backup.every_game(GameQuery(everything=True, unfinished=True))
    return Restored(copy_store(backup, target, progress, map(addition, unfinished)), waiting)


def move(source: SqliteStore, target: Store, progress: Progress) -> Totals:
    """Fills an empty store, and makes the old one a backup, so that no game goes on twice."""
    totals = copy_store(source, target, progress)
    source.mark_as_backup()
    return totals
