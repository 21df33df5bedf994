"""A tournament's archive: a zip of its log, its games' logs, the standings and the names."""

import json
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from io import SEEK_END
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import attrs

from fleetlog.engine import Limits, inside
from fleetlog.engine.base import invalid, shortened
from fleetlog.engine.codec import codec_for, parse_json
from fleetlog.files.text import decode_text
from fleetlog.tournament import RULES, Names, Place, Tournament, standings

__all__ = [
    "LOG",
    "NAMES",
    "STANDINGS",
    "Archive",
    "game_member",
    "game_members",
    "standings_json",
    "write_archive",
]

LOG, STANDINGS, NAMES = "tournament.fleetlog", "standings.json", "names.json"

_DOCUMENT_BYTES = 2**25
_DIRECTORY_BYTES = 2**23
_IN_MEMORY = 2**24
# We store members as they are, so this only bounds an archive that someone has packed again.
_MOST_GROWTH = 50
_SLACK_BYTES = 2**20
_SPARE_VALUES = 2**17
"""Far more than there are names. A value takes 25 times its shortest spelling in memory."""
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)

_DAMAGED = invalid("The archive is damaged.", "Архив повреждён.", id="archive.damaged")
_TOO_LARGE = invalid(
    "The archive unpacks to far more than any tournament needs.",
    "Распакованный архив оказался бы намного больше, чем нужно любому турниру.",
    id="archive.too_large",
)
_LACKS = invalid(
    "The archive lacks {name}.", "В архиве нет файла {name}.", id="archive.file_missing"
)
_TWICE = invalid(
    "The archive holds {name} twice.",
    "Файл {name} лежит в архиве дважды.",
    id="archive.file_repeated",
)


def game_member(round: int, table: int) -> str:
    """Where a table's game is kept."""
    return f"round-{round}/table-{table}.fleetlog"


def game_members(state: Tournament) -> dict[Place, str]:
    """Where each game is kept. Those that were set aside have a folder of their own."""
    members = {place: game_member(place.round, place.table) for place in state.games}
    for place in members.keys() & {each.place for each in state.set_aside}:
        round, table, attempt = place
        members[place] = f"set-aside/round-{round}/table-{table}-{attempt + 1}.fleetlog"
    return members


def standings_json(state: Tournament) -> Any:
    """The standings, as an archive states them. A figure that a row lacks has no key."""
    rows = codec_for(RULES).json(list(standings(state)))
    return [{key: value for key, value in row.items() if value is not None} for row in rows]


def write_archive(
    into: IO[bytes],
    log: Iterable[bytes],
    games: Mapping[Place, Iterable[bytes]],
    state: Tournament,
    names: Names,
) -> None:
    """`log` and each of `games` are an export's pieces."""
    documents = {STANDINGS: standings_json(state), NAMES: attrs.asdict(names)}
    kept_in = game_members(state)
    members = {LOG: log} | {kept_in[place]: pieces for place, pieces in games.items()}
    for name, data in documents.items():
        members[name] = [json.dumps(data, ensure_ascii=False, indent=1).encode()]
    with zipfile.ZipFile(into, "w") as archive:
        for name, pieces in members.items():
            with archive.open(name, "w") as member:
                member.writelines(pieces)


class Archive:
    """Reads members by name, within bounds, and never unpacks one under its own path."""

    def __init__(self, stream: IO[bytes]) -> None:
        with _unzipping():
            size = stream.seek(0, SEEK_END)
            self._zip = zipfile.ZipFile(_BoundedReader(stream))
        listed = [member for member in self._zip.infolist() if not member.filename.endswith("/")]
        self.members: dict[str, zipfile.ZipInfo] = {}
        for member in listed:
            if self.members.setdefault(member.filename, member) is not member:
                raise _TWICE(name=shortened(member.filename))
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise _DAMAGED()
        if sum(member.file_size for member in listed) > _SLACK_BYTES + _MOST_GROWTH * size:
            raise _TOO_LARGE()

    @contextmanager
    def opened(self, name: str) -> Iterator[IO[bytes]]:
        """A copy of a member, in which a reader can seek. Refusals in the block name it."""
        if name not in self.members:
            raise _LACKS(name=name)
        with SpooledTemporaryFile(_IN_MEMORY) as copy, inside(name):
            with _unzipping(), self._zip.open(self.members[name]) as member:
                shutil.copyfileobj(member, copy)
            copy.seek(0)
            yield copy

    def document(self, name: str, expected: object = None) -> Any:
        """A JSON member's content, unless it has far more values than `expected`."""
        with self.opened(name) as member:
            if self.members[name].file_size > _DOCUMENT_BYTES:
                raise _TOO_LARGE()
            data = member.read()
            if _values_in(data) > _values_in(json.dumps(expected).encode()) + _SPARE_VALUES:
                raise _TOO_LARGE()
            return parse_json(decode_text(data), Limits())

    def names(self) -> Names:
        """The names. Deleting their file is one way to erase them, so it may be absent."""
        if NAMES not in self.members:
            return Names()
        written = self.document(NAMES)
        with inside(NAMES):
            return codec_for(RULES, Limits(relaxed=True)).read(written, Names)


def _values_in(document: bytes) -> int:
    """At most, and without parsing it."""
    return sum(map(document.count, b",[{"))


class _BoundedReader:
    """zipfile reads a directory in one piece, and this keeps a false one from filling memory."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self.seek, self.tell, self.seekable = stream.seek, stream.tell, stream.seekable

    def read(self, size: int = -1, /) -> bytes:
        if size > _DIRECTORY_BYTES:
            raise _TOO_LARGE()
        return self._stream.read(size if size >= 0 else _DIRECTORY_BYTES)


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except _ZIP_FAULTS:
        raise _DAMAGED() from None
