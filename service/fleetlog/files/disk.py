"""Reading and writing users' files, with refusals in place of `OSError`."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from fleetlog.engine import Limit, Limits, Text
from fleetlog.engine.base import invalid

__all__ = ["FILE_BYTES", "cause_of", "check_saveable", "opened", "read_bytes", "saving"]

FILE_BYTES = Limit("file_bytes", 32 * 2**20)

_UNREADABLE = invalid(
    "Cannot read {path}: {cause}.",
    "Не удаётся прочитать {path}: {cause}.",
    id="file.unreadable",
)
_UNWRITABLE = invalid(
    "Cannot write {path}: {cause}.",
    "Не удаётся записать {path}: {cause}.",
    id="file.unwritable",
)
_TOO_LARGE = invalid(
    "{path} is over the limit of {most} bytes ({name}).",
    "Файл {path} превышает предел в {most} байт ({name}).",
    id="file.too_large",
)
_PIPE = Text("It is a pipe, so save it as a file first", "это поток, сначала сохраните его в файл")
_CAUSES: dict[int | None, Text] = {
    errno.ENOENT: Text("No such file or directory", "такого файла или папки нет"),
    errno.EISDIR: Text("Is a directory", "это папка"),
    errno.EACCES: Text("Permission denied", "нет доступа"),
    errno.ENOSPC: Text("No space left on device", "на диске нет места"),
}


def cause_of(fault: OSError) -> Text | str:
    """The system's own words are always English."""
    return _CAUSES.get(fault.errno) or fault.strerror or str(fault)


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    """The file, for reading in any order."""
    with _open(path) as stream:
        if not stream.seekable():
            raise _UNREADABLE(path=path, cause=_PIPE)
        yield stream


def _open(path: Path) -> IO[bytes]:
    try:
        return path.open("rb")
    except OSError as fault:
        raise _UNREADABLE(path=path, cause=cause_of(fault)) from None


def read_bytes(path: Path, limits: Limits) -> bytes:
    """A whole file, unless it is over the limit."""
    with _open(path) as stream:
        data = stream.read(limits[FILE_BYTES] + 1)
    if len(data) > limits[FILE_BYTES]:
        raise _TOO_LARGE(path=path, most=limits[FILE_BYTES], name=FILE_BYTES.name)
    return data


def check_saveable(path: Path) -> None:
    """Refuses a place that `saving` would, before any work that cannot be done twice."""
    try:
        if path.is_dir():
            raise OSError(errno.EISDIR, "")
        if path.is_file() or not path.exists():
            TemporaryFile(dir=path.resolve().parent).close()
    except OSError as fault:
        raise _UNWRITABLE(path=path, cause=cause_of(fault)) from None


@contextmanager
def saving(path: Path, *, private: bool = False) -> Iterator[IO[bytes]]:
    """A stream whose content replaces the file only once all of it is on disk."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device, such as /dev/stdout, must be written to and not replaced.
            with path.open("wb") as stream:
                yield stream
            return
        target = path.resolve()
        draft = target.with_name(f".{os.urandom(4).hex()}.part")
        try:
            draft.touch(mode=0o600 if private else 0o666, exist_ok=False)
            with draft.open("wb") as stream:
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as fault:
        raise _UNWRITABLE(path=path, cause=cause_of(fault)) from None
