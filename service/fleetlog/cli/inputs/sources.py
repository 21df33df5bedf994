"""The log that a command asks about: an export on disk, or a game on a server."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING

from fleetlog.catalog import RULESETS
from fleetlog.cli.inputs.remote import Remote
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.words import AUDITING, DOWNLOADING
from fleetlog.engine.base import invalid
from fleetlog.files.disk import opened
from fleetlog.inquiry import Log, audited_log

if TYPE_CHECKING:
    from fleetlog.client import RemoteGame

__all__ = ["audited", "downloaded", "open_log"]

_GAME_ID = re.compile("[0-9a-z]{12}")
_NO_SERVER = invalid(
    "There is no file {name}. If that is a game's id, add --server HOST:PORT.",
    "Файла {name} нет. Если это идентификатор игры, добавьте --server HOST:PORT.",
    id="cli.no_server",
)


@contextmanager
def open_log(out: Terminal, source: str, remote: Remote | None) -> Iterator[Log]:
    """The log in a file, or with a server, that of the game with this id."""
    if remote is None:
        if _GAME_ID.fullmatch(source) and not Path(source).exists():
            raise _NO_SERVER(name=source)
        with opened(Path(source)) as stream:
            yield audited(out, stream)
    else:
        with remote.connect(out) as client, downloaded(out, client.game(source)) as stream:
            yield audited(out, stream)


@contextmanager
def downloaded(out: Terminal, game: "RemoteGame") -> Iterator[IO[bytes]]:
    """A game's export, in a file that goes when the block ends."""
    from tempfile import SpooledTemporaryFile

    with SpooledTemporaryFile(max_size=32 * 2**20) as stream:
        with out.progress(DOWNLOADING) as progress:
            game.export(stream, progress)
        yield stream


def audited(out: Terminal, stream: IO[bytes]) -> Log:
    """The log in an export, or else the flaw that its audit finds."""
    with out.progress(AUDITING) as progress:
        findings, log = audited_log(stream, RULESETS, progress=progress)
    if findings.flaw is not None:
        raise findings.flaw
    assert log is not None
    return log
