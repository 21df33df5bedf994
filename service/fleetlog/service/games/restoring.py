"""The entry that a restore adds to an unfinished game. Everything here blocks.

Players may have seen dice that a backup has yet to roll, so the entry commits to a new secret.
It needs the game's rule set. Without that, a label notes that it is due, and the first node that
can open the game adds it.
"""

import os

from fleetlog.engine import Actor, Game, commands
from fleetlog.engine.model import Request
from fleetlog.engine.play import Vault, decide, no_past
from fleetlog.service.auth.tokens import ADMIN
from fleetlog.service.games.history import History, to_stored
from fleetlog.service.node import now
from fleetlog.store import Append, GameRow, Head, Store, StoreError
from fleetlog.store.copying import Label

__all__ = ["by_admin", "finish_restore", "postponed", "restoration"]

_DUE_AFTER = "restore-due-after"
"""Holds the head's hash, so the entry itself cancels it, and no crash can part the two."""


def by_admin(command: commands.Restore | commands.Fork, game: Game, head: Head) -> Append:
    """The operator's entry after `head`, with the new dice secret that it commits to."""
    request = Request(Actor(ADMIN.id, ADMIN.role), command, os.urandom(8).hex(), now())
    vault = Vault(os.urandom)
    step = decide(game, request, no_past, vault)
    return Append(step.game.terms.id, head.hash, *to_stored(step, head, vault))


def restoration(history: History, head: Head) -> Append:
    """The entry that says that a game has been restored."""
    return by_admin(commands.Restore(), history.at(head.seq), head)


def postponed(row: GameRow) -> Label:
    """Stands in for that entry until the rule set is back."""
    return Label(row.listing.id, row.head.hash, _DUE_AFTER, row.head.hash.hex())


def finish_restore(store: Store, row: GameRow, history: History) -> GameRow:
    """Adds the entry if it is still due, and gives the game as it then is."""
    listing, head = row
    if head.finished or store.labels(listing.id).get(_DUE_AFTER) != head.hash.hex():
        return row
    # If the log has moved, another node has added it.
    [outcome] = store.append([restoration(history, head)])
    if isinstance(outcome, StoreError):
        raise outcome
    return store.game(listing.id) or row
