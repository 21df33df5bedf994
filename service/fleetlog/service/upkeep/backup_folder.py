"""The folder for scheduled backups, which may be a stick that is pulled out or fills up."""

import os
import re
import shutil
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from fleetlog.engine import Code, Reason
from fleetlog.service.upkeep.drafts import clear_drafts

__all__ = ["Backup", "BackupFolder"]

_TIME = "%Y-%m-%dT%H%M%SZ"
_LEFT_FOR_THE_STORE = 256 * 2**20

_GONE = Reason(
    "The folder for backups, {path}, is not there. If it is on a USB stick, put that in.",
    "Папки для резервных копий {path} нет. Если она на флешке, вставьте флешку.",
    code=Code.CONFLICT,
    id="backup.no_folder",
)
_NO_ROOM = Reason(
    "There is no room for a backup in {path}. Free {megabytes} MB there.",
    "В {path} нет места для резервной копии. Освободите там {megabytes} МБ.",
    code=Code.CONFLICT,
    id="backup.no_room",
)


class Backup(NamedTuple):
    """One file. `number` gives their order, since a laptop's clock can be set back."""

    number: int
    path: Path
    taken: datetime
    size: int
    damaged: bool


class BackupFolder:
    """Touches only files that bear the store's `tag`. Every method blocks, or raises `OSError`."""

    def __init__(self, path: Path, tag: str, kept: int) -> None:
        self.path = path
        self._tag = tag
        self._kept = kept
        self._name = re.compile(rf"fleetlog-{tag}-(\d+)-([\dT-]+Z)(-damaged)?\.backup")
        self._mount: Path | None = None

    def backups(self) -> list[Backup]:
        """Those that are there now, oldest first. It also clears what a killed one has left."""
        self._check_there()
        clear_drafts(self.path)
        return sorted(filter(None, map(self._backup_at, self.path.iterdir())))

    def next_paths(self) -> tuple[Path, Path]:
        """The next backup's name, and the one that it takes if the store proves damaged."""
        number = max((backup.number for backup in self.backups()), default=0) + 1
        stem = f"fleetlog-{self._tag}-{number:05}-{datetime.now(UTC):{_TIME}}"
        return self.path / f"{stem}.backup", self.path / f"{stem}-damaged.backup"

    def make_room(self, size: int, store_folder: Path | None) -> None:
        """Gives up older backups for a new one, but only if that is enough."""
        shares_a_disk = store_folder and store_folder.stat().st_dev == self.path.stat().st_dev
        lacking = size + size // 8 - shutil.disk_usage(self.path).free
        lacking += _LEFT_FOR_THE_STORE if shares_a_disk else 0
        spare = self._spare(kept=1)
        if lacking > sum(backup.size for backup in spare):
            raise _NO_ROOM(path=self.path, megabytes=lacking // 10**6 + 1)
        for backup in spare:
            if lacking > 0:
                backup.path.unlink(missing_ok=True)
                lacking -= backup.size

    def prune(self) -> None:
        """Deletes all but the last few."""
        for backup in self._spare(self._kept):
            backup.path.unlink(missing_ok=True)

    def _spare(self, kept: int) -> list[Backup]:
        """Damaged backups never push out the last sound one."""
        backups = self.backups()
        last_sound = [backup for backup in backups if not backup.damaged][-1:]
        return [backup for backup in backups[:-kept] if backup not in last_sound]

    def _check_there(self) -> None:
        """A stick can leave its mount point behind, and a backup there would be on no stick."""
        if self._mount is None and self.path.parent.is_dir():
            self.path.mkdir(mode=0o700, exist_ok=True)
        if not self.path.is_dir():
            raise _GONE(path=self.path)
        real = self.path.resolve()
        mount = next(filter(os.path.ismount, (real, *real.parents)), real)
        if self._mount and mount in self._mount.parents:
            raise _GONE(path=self.path)
        self._mount = mount

    def _backup_at(self, path: Path) -> Backup | None:
        if not (found := self._name.fullmatch(path.name)):
            return None
        try:
            taken = datetime.strptime(found[2], _TIME).replace(tzinfo=UTC)
            return Backup(int(found[1]), path, taken, path.stat().st_size, bool(found[3]))
        except (ValueError, FileNotFoundError):
            return None
