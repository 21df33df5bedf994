"""Backing a store up, restoring it, and moving it."""

import os
from pathlib import Path
from typing import NamedTuple

from fleetlog.catalog import RULESETS
from fleetlog.catalog.installed import confined
from fleetlog.engine import Code, Reason
from fleetlog.engine.base import invalid
from fleetlog.engine.record import Progress
from fleetlog.engine.ruleset import RuleSets
from fleetlog.files.disk import cause_of
from fleetlog.service.games.history import History
from fleetlog.service.games.restoring import postponed, restoration
from fleetlog.service.upkeep.audits import lost_secrets
from fleetlog.service.upkeep.drafts import drafting, put_in_place
from fleetlog.store import Append, Damaged, GameQuery, GameRow, Store, StoreError, Totals
from fleetlog.store.copying import Copied, Label, copy_store
from fleetlog.store.sqlite import SqliteStore

__all__ = ["CANNOT_SAVE", "back_up", "check_unused", "move", "restore"]

_EXISTS = Reason(
    "{path} exists, and nothing is ever overwritten. Give another name.",
    "{path} уже существует, а перезаписывать файлы Fleetlog не станет. Укажите другое имя.",
    code=Code.CONFLICT,
    id="store.backup_exists",
)
CANNOT_SAVE = invalid(
    "Cannot save the backup as {path}: {cause}.",
    "Не удаётся сохранить резервную копию в {path}: {cause}.",
    id="store.cannot_save",
)
_NOTHING_TO_RESTORE = invalid(
    "{path} holds no key and no game. It may be part of a backup that was never finished.",
    "В {path} нет ни ключа, ни игр. Возможно, это часть незаконченной резервной копии.",
    id="store.nothing_to_restore",
)
_CANNOT_RETIRE = invalid(
    "Nothing was moved, since {path} cannot be marked as moved ({cause}) and its games could then"
    " go on in two places. Free some space on its disk, or else back it up to another and restore"
    " that.",
    "Ничего не перенесено: не удаётся пометить {path} как перенесённое ({cause}), а без этого игры"
    " могли бы продолжаться в двух местах. Освободите место на его диске или сохраните резервную"
    " копию на другой диск и восстановите её.",
    id="store.cannot_retire",
)
_UNCONFIRMED = invalid(
    "{place} did not confirm the move ({cause}), and {path} is now only a backup. Nothing is lost."
    " Run fleetlog store restore {path} with the same --store. If it says that the store is not"
    " empty, the move is complete.",
    "{place} не подтвердило перенос ({cause}), а {path} теперь лишь резервная копия. Ничего не"
    " потеряно. Выполните fleetlog store restore {path} с тем же --store. Если окажется, что"
    " хранилище не пусто, перенос завершён.",
    id="store.move_unconfirmed",
)


def check_unused(path: Path) -> None:
    """Refuses a name that is taken, even by a broken link."""
    if os.path.lexists(path):
        raise _EXISTS(path=path)


def back_up(
    store: Store, path: Path, progress: Progress, path_if_damaged: Path | None = None
) -> Copied:
    """Writes all that can be read of the store, as at one moment, to a new SQLite file."""
    check_unused(path)
    try:
        with drafting(path.parent) as draft:
            copied = _write_backup(store, draft, progress)
            if copied.damage and path_if_damaged:
                path = path_if_damaged
            check_unused(path)
            put_in_place(draft, path)
    except OSError as fault:
        raise CANNOT_SAVE(path=path, cause=cause_of(fault)) from None
    except StoreError as fault:
        raise CANNOT_SAVE(path=path, cause=fault.cause) from None
    return copied


def _write_backup(store: Store, draft: Path, progress: Progress) -> Copied:
    """Fills a new file, which is a backup only from the last write on."""
    with SqliteStore(draft) as backup:
        backup.keep_in_one_file()
        backup.mark_as_draft()
        totals, damage = copy_store(store, backup, progress)
        damage += lost_secrets(backup, RULESETS)
        backup.mark_as_backup()
    return Copied(totals, damage)


class Restored(NamedTuple):
    """What was copied, and the rule set that each game in `waiting` needs before it can go on."""

    totals: Totals
    damage: list[Damaged]
    waiting: dict[str, str]


def restore(backup: Store, target: Store, rulesets: RuleSets, progress: Progress) -> Restored:
    """Fills an empty store, and logs that in each unfinished game, in the same transaction."""
    if backup.is_empty():
        raise _NOTHING_TO_RESTORE(path=backup.place)
    waiting: dict[str, str] = {}

    def addition(row: GameRow) -> Append | Label:
        listing = row.listing
        with confined(listing.ruleset, f"game {listing.id}"):
            try:
                return restoration(History(backup, listing.id, rulesets), row.head)
            except Damaged:
                return postponed(row)
        waiting[listing.id] = listing.ruleset
        return postponed(row)

    unfinished = backup.every_game(GameQuery(everything=True, finished=False))
    totals, damage = copy_store(backup, target, progress, map(addition, unfinished))
    return Restored(totals, [*damage, *lost_secrets(backup, rulesets)], waiting)


def move(source: SqliteStore, target: Store, progress: Progress) -> Copied:
    """Fills an empty store. The old one is made a backup before that commits, and never after."""
    is_retired = False

    def retire() -> None:
        nonlocal is_retired
        try:
            source.mark_as_backup()
        except StoreError as fault:
            raise _CANNOT_RETIRE(path=source.path, cause=fault.cause) from None
        is_retired = True

    try:
        return copy_store(source, target, progress, before_commit=retire)
    except StoreError as fault:
        if is_retired:
            raise _UNCONFIRMED(place=target.place, path=source.path, cause=fault.cause) from None
        raise
