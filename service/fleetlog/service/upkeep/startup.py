"""Opens a server's store, and refuses one that has lost its contents or its key.

An emptied store looks like a new one, so a small file outside it says that it has been served.
"""

from contextlib import ExitStack, suppress
from pathlib import Path

from fleetlog.engine.base import digest, invalid
from fleetlog.service.node.keys import present_signer
from fleetlog.service.node.settings import Settings
from fleetlog.store import Damaged, Store, open_store
from fleetlog.store.errors import Corrupt
from fleetlog.store.opening import sqlite_path
from fleetlog.store.sqlite_connection import lock_file

__all__ = ["open_to_serve"]

_MARKER_TEXT = "While this file exists, fleetlog serve refuses to start with an empty store.\n"

_EMPTIED = invalid(
    "The store {place} has been in use, and is now empty or missing."
    " To get its games back, restore a backup with the same --data or --store:"
    " fleetlog store restore FILE. Scheduled backups are in {backups}."
    " To start afresh, with no games and a new signing key, delete {files}.",
    "Хранилище {place} уже использовалось, а теперь оно пусто или его нет."
    " Чтобы вернуть игры, восстановите резервную копию с теми же --data или --store:"
    " fleetlog store restore ФАЙЛ. Копии по расписанию сохраняются в {backups}."
    " Чтобы начать заново, без игр и с новым ключом подписи, удалите {files}.",
    id="store.emptied",
)
_NO_KEY = invalid(
    "The signing key of the store {place} is missing or damaged."
    " To get it back, restore a backup: fleetlog store restore FILE --data NEW_FOLDER."
    " Scheduled backups are in {backups}."
    " To keep these games, and sign with a new key: fleetlog store rotate-key."
    " To start afresh, give a new --data folder or --store.",
    "Ключ подписи в хранилище {place} утерян или повреждён."
    " Чтобы вернуть его, восстановите резервную копию: fleetlog store restore ФАЙЛ"
    " --data НОВАЯ_ПАПКА. Копии по расписанию сохраняются в {backups}."
    " Чтобы сохранить эти игры и подписывать новым ключом: fleetlog store rotate-key."
    " Чтобы начать заново, укажите новую папку --data или другое --store.",
    id="store.no_key",
)


def open_to_serve(settings: Settings) -> Store:
    """The store that the settings name, with a sound signing key."""
    backups = settings.backups or settings.default_backups
    path = sqlite_path(settings.data, settings.store)
    # Before SQLite opens an empty file, since it would delete the write-ahead log beside it.
    if path and (signs := _signs_of_emptying(path)):
        raise _EMPTIED(place=path, backups=backups, files=signs)
    with ExitStack() as unless_sound:
        store = unless_sound.enter_context(open_store(settings.data, settings.store))
        marker = _marker(
            path or settings.data / f"postgresql-{digest('place', store.place).hex():.8}"
        )
        try:
            if marker.exists() and store.is_empty():
                raise _EMPTIED(place=store.place, backups=backups, files=[marker])
            present_signer(store)
        except (Damaged, Corrupt):
            raise _NO_KEY(place=store.place, backups=backups) from None
        unless_sound.pop_all()
    # A server on a full disk still serves reads.
    with suppress(OSError):
        if not marker.exists():
            marker.write_text(_MARKER_TEXT, encoding="utf-8")
    return store


def _marker(store: Path) -> Path:
    return store.with_name(f"{store.name}.served")


def _signs_of_emptying(path: Path) -> list[Path]:
    """The files which show that a SQLite store, now missing or of no bytes, was once more."""
    with suppress(OSError):
        marked = [_marker(path)] if _marker(path).exists() else []
        if not path.exists():
            return marked
        # The first release wrote no marker, but left its lock file.
        if path.stat().st_size == 0 and (marked or lock_file(path).exists()):
            return [path, *marked]
    return []
