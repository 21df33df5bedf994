"""A hash of the code that a rule set's games are folded by, which tells stale snapshots apart."""

import os
import sys
import time
from collections.abc import Iterator
from functools import cache, partial
from importlib.metadata import entry_points
from itertools import accumulate
from pathlib import Path

from fleetlog.engine import Game
from fleetlog.engine.base import digest
from fleetlog.engine.ruleset import AnyRuleSet

__all__ = ["fingerprint"]

_STARTED = time.time()
_LENGTH = 16
# Code, and tables that it may load. Closing any other file, such as a store, could drop its locks.
_SOURCES = {".py", ".so", ".pyd", ".csv", ".json", ".toml", ".txt", ".yaml", ".yml"}


@cache
def fingerprint(rules: AnyRuleSet) -> bytes:
    """Changes with any file of the kernel or the rule set, and with any installed library.

    Where the files cannot vouch for the code that is running, no other process gets the same one.
    """
    try:
        paths = {path for module in _modules(rules) for path in _files_around(module)}
        hashes = sorted(map(_file_hash, paths | set(_installation_records())))
    except (OSError, LookupError):
        return os.urandom(_LENGTH)
    return digest("fingerprint", rules.name, str(rules.version), *hashes)[:_LENGTH]


def _modules(rules: AnyRuleSet) -> Iterator[str]:
    """The entry point counts too, since a plugin may be put together from another's parts."""
    for part in (Game, rules.setup, rules.state, rules.start, rules.evolve, *rules.events.values()):
        while isinstance(part, partial):
            part = part.func
        yield getattr(part, "__module__", "")
    for point in entry_points(group="fleetlog.rulesets", name=rules.name):
        if point.module in sys.modules:
            yield point.module


@cache
def _files_around(module: str) -> list[Path]:
    """The sources of a module's outermost package, or else a lone module and those beside it."""
    for name in accumulate(module.split("."), "{}.{}".format):
        # A namespace package, such as `fleetlog`, has no file.
        if file := getattr(sys.modules.get(name), "__file__", None):
            folder = Path(file).parent
            if hasattr(sys.modules[name], "__path__"):
                return [Path(file), *(p for p in folder.rglob("*") if p.suffix in _SOURCES)]
            return [Path(file), *folder.glob("*.py")]
    raise LookupError(f"{module} has no file")


def _installation_records() -> Iterator[Path]:
    """An installer lists each file of a library in these, with its hash."""
    for folder in sys.path:
        yield from Path(folder).glob("*.dist-info/RECORD")


def _file_hash(path: Path) -> bytes:
    content, status = path.read_bytes(), path.stat()
    if max(status.st_mtime, status.st_ctime) > _STARTED:
        raise LookupError(f"{path} may have changed since it was imported")
    return digest("file", path.name, content)
