"""The backups that a server takes by itself."""

import asyncio
import logging
import math
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from prometheus_client import CollectorRegistry, Gauge

from fleetlog.engine import Refusal, Text
from fleetlog.engine.record import key_id_of
from fleetlog.files.disk import cause_of
from fleetlog.service.node import Node
from fleetlog.service.node.settings import Settings
from fleetlog.service.tournaments.names import erase_from, erased_labels
from fleetlog.service.upkeep.backup_folder import Backup, BackupFolder
from fleetlog.service.upkeep.backup_process import Order, back_up_apart
from fleetlog.service.upkeep.backups import CANNOT_SAVE
from fleetlog.store import GameQuery, StoreError
from fleetlog.store.erasing import repeat_erasures
from fleetlog.store.opening import sqlite_path
from fleetlog.store.sqlite_compacting import compact_if_small
from fleetlog.store.sqlite_connection import Connection

__all__ = ["BackupSchedule"]

log = logging.getLogger(__name__)

_LOOK_SECONDS = 60
"""Between looks at the folder, and so before the first backup and after one that failed."""


class BackupSchedule:
    """The folder's files are the record of what was taken, so a restart forgets nothing."""

    def __init__(self, node: Node, settings: Settings, folder: Path) -> None:
        """Blocks, since it looks at the folder."""
        self._node = node
        self._settings = settings
        # The first key outlives rotations and restores, and no other store has it.
        tag = key_id_of(node.store.keys()[-1].public_key)[:8]
        self._folder = BackupFolder(folder.absolute(), tag, settings.backups_kept)
        self._taking = asyncio.Lock()
        self.folder = self._folder.path
        self.seconds = settings.backup_minutes * 60
        self.latest: Backup | None = None
        self.trouble: Refusal | None = None
        """Why the last try failed, if it did."""
        self.damage: Sequence[Text] = ()
        """What the last backup since the start found."""
        with suppress(Refusal), self._noting_trouble():
            self._look()

    @property
    def age(self) -> float:
        """The seconds since the latest backup was begun, or infinity."""
        return (datetime.now(UTC) - self.latest.taken).total_seconds() if self.latest else math.inf

    @property
    def is_overdue(self) -> bool:
        """Whether a whole turn has been missed, as when a stick hangs or the laptop has slept."""
        return self.latest is not None and self.age > 2 * self.seconds + _LOOK_SECONDS

    def report_to(self, registry: CollectorRegistry) -> None:
        """Adds the backups' metrics."""
        for name, meaning, value in (
            ("age_seconds", "Since the latest backup was begun.", lambda: self.age),
            ("ok", "0 while backups cannot be saved.", lambda: self.trouble is None),
            ("damaged", "1 if the latest backup found damage.", lambda: self.found_damage),
        ):
            Gauge(f"fleetlog_backup_{name}", meaning, registry=registry).set_function(value)

    @property
    def found_damage(self) -> bool:
        """Whether the store was damaged when the latest backup was taken."""
        return self.latest is not None and self.latest.damaged

    async def keep_taking(self) -> None:
        """Takes a backup whenever one is due, until it is cancelled."""
        while True:
            await asyncio.sleep(min(_LOOK_SECONDS, self.seconds))
            with suppress(Refusal):
                await self.take(only_if_due=True)

    async def take(self, *, only_if_due: bool = False) -> None:
        """Takes a backup, and deletes the oldest."""
        async with self._taking:
            with self._noting_trouble():
                await asyncio.to_thread(self._look)
                if only_if_due and not await self._node.in_thread(self._is_due):
                    return
                self.damage = await back_up_apart(await asyncio.to_thread(self._prepare))
                for damage in self.damage:
                    log.error("the backup found damage: %s", damage)
                await asyncio.to_thread(self._finish)

    def erase_names(self) -> None:
        """Takes erased names out of the backups too. Each new backup does it again. Blocks."""
        with suppress(OSError, Refusal):
            erased = erased_labels(self._node.store)
            for backup in self._folder.backups():
                with suppress(sqlite3.Error, StoreError), closing(Connection(backup.path)) as db:
                    erase_from(db, erased)
                    repeat_erasures(self._node.store, db)
                    if db.raw.total_changes:
                        compact_if_small(db)

    def _look(self) -> None:
        self.latest = next(reversed(self._folder.backups()), None)

    def _is_due(self) -> bool:
        # Half a look early is nearer than half a look late. A clock that went back counts as due.
        if self.trouble is None and 0 <= self.age < self.seconds - _LOOK_SECONDS / 2:
            return False
        return self.latest is not None or bool(self._node.store.games(GameQuery(True), 1))

    def _prepare(self) -> Order:
        data, url = self._settings.data, self._settings.store
        if path := sqlite_path(data, url):
            self._folder.make_room(path.stat().st_size, path.parent)
        else:
            self._folder.make_room(self.latest.size if self.latest else 0, None)
        return Order(data, url, *self._folder.next_paths())

    def _finish(self) -> None:
        self._folder.prune()
        self._look()
        self.erase_names()

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            try:
                yield
            except OSError as fault:
                raise CANNOT_SAVE(path=self.folder, cause=cause_of(fault)) from None
        except Refusal as trouble:
            if self.trouble is None or self.trouble.id != trouble.id:
                log.error("no backup was taken: %s", trouble)
            self.trouble = trouble
            raise
        if self.trouble is not None:
            log.warning("backups are being taken again")
        self.trouble = None
