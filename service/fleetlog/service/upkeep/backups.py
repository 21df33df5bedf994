"""Backing a store up, restoring it, and moving it."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from fleetlog.engine import Actor, Code, Game, Reason, commands, inside
from fleetlog.engine.decide import decide, no_past
from fleetlog.engine.entry import Request
from fleetlog.engine.export import Progress
from fleetlog.engine.ruleset import RuleSets
from fleetlog.engine.vault import Vault
from fleetlog.service.history import History, sealed
from fleetlog.service.node import now
from fleetlog.service.tokens import ADMIN
from fleetlog.store import Append, GameQuery, Head, Store, StoreError, Totals
from fleetlog.store.copying import copy_store
from fleetlog.store.sqlite import SqliteStore

__all__ = ["back_up", "by_admin", "check_unused", "move", "restore"]

_EXISTS = Reason(
    "{path} exists, and nothing is ever overwritten. Give another name.",
    "{path} уже существует, а перезаписывать файлы Fleetlog не станет. Укажите другое имя.",
    code=Code.CONFLICT,
)
_CANNOT_SAVE = Reason(
    "Cannot save the backup as {path}: {cause}.",
    "Не удаётся сохранить резервную копию в {path}: {cause}.",
    code=Code.INVALID,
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
                backup.shelve()
                totals = copy_store(store, backup, progress)
            check_unused(path)
            draft.rename(path)
    except OSError as fault:
        raise _CANNOT_SAVE(path=path, cause=fault.strerror) from None
    except StoreError as fault:
        raise _CANNOT_SAVE(path=path, cause=fault.cause) from None
    return totals


def restore(backup: Store, target: Store, rulesets: RuleSets, progress: Progress) -> Totals:
    """Fills an empty store, and logs that in each unfinished game, in the same transaction.

    Players may have seen dice that the backup has yet to roll, so those games get new secrets.
    """
    return copy_store(backup, target, progress, _restorations(backup, rulesets))


def move(source: SqliteStore, target: Store, progress: Progress) -> Totals:
    """Fills an empty store, and shelves the old one so that no game goes on in two places."""
    totals = copy_store(source, target, progress)
    source.shelve()
    return totals


def by_admin(command: commands.Restore | commands.Fork, game: Game, head: Head) -> Append:
    """The operator's entry after `head`, with the new dice secret that it commits to."""
    request = Request(Actor(ADMIN.id, ADMIN.role), command, os.urandom(8).hex(), now())
    vault = Vault(os.urandom)
    step = decide(game, request, no_past, vault)
    return Append(step.game.terms.id, head.hash, *sealed(step, head, vault))


def _restorations(backup: Store, rulesets: RuleSets) -> Iterator[Append]:
    for listing, head in backup.every_game(GameQuery(everything=True, unfinished=True)):
        with inside(listing.id):
            game = History(backup, listing.id, rulesets).at(head.seq)
        yield by_admin(commands.Restore(), game, head)
