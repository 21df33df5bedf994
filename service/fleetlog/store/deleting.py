"""Deletes a log in two steps. Everything here blocks.

One short transaction puts a tombstone in the place of the game's row, and from then on nobody can
reach the game. What it leaves is then cleared in small batches, so a long log holds up no other
game. The tombstone says whether that is done, so any node can finish it after a crash.
"""

from collections.abc import Callable
from functools import partial

import attrs

from fleetlog.engine.record import Tombstone
from fleetlog.store.base import Store
from fleetlog.store.mapping import change_credential, read_game
from fleetlog.store.removals import record_deletion
from fleetlog.store.rows import Credential, Head
from fleetlog.store.tables import GAMES, TOMBSTONES

__all__ = ["clear_some", "delete_game", "mark_cleared", "retire_some_tokens", "uncleared"]

_ENTRIES_AT_ONCE, _SNAPSHOTS_AT_ONCE, _TOKENS_AT_ONCE = 256, 16, 32


def delete_game(store: Store, game: str, tombstone_for: Callable[[Head], Tombstone]) -> None:
    """The first step. It does nothing if the game is not there."""
    with store.writing() as db:
        db.lock(game)
        # This waits for an append under way and keeps out the next. It also tells the other nodes.
        if not db.change("UPDATE games SET seq = seq WHERE id = ?", (game,)):
            return
        [row] = db.rows(f"{GAMES.select(checksums=True)} WHERE id = ?", (game,))
        listing, head = read_game(row)
        TOMBSTONES.insert(db, (*attrs.astuple(tombstone_for(head)), listing.owner, False))
        record_deletion(db, listing)
        store.set_entries_aside(db, game)
        db.change("DELETE FROM games WHERE id = ?", (game,))
        db.change("DELETE FROM labels WHERE game = ?", (game,))
        db.change("DELETE FROM secrets WHERE game = ?", (game,))


def retire_some_tokens(store: Store, tombstone: Tombstone) -> list[str]:
    """Revokes a few of a deleted game's tokens and erases their names. Gives their ids.

    Their rows stay, since the tokens that they made for a rematch are traced through them.
    """
    some = "SELECT id FROM credentials WHERE game = ? AND (revoked IS NULL OR name <> '') LIMIT ?"
    with store.writing() as db:
        found = [each for (each,) in db.rows(some, (tombstone.game, _TOKENS_AT_ONCE))]
        for credential in sorted(found):
            if not change_credential(db, credential, partial(_retired, tombstone)):
                db.change("DELETE FROM credentials WHERE id = ?", (credential,))
    return found


def _retired(tombstone: Tombstone, credential: Credential) -> Credential:
    if credential.revoked is not None:
        return attrs.evolve(credential, name="")
    by, time = tombstone.deleted_by, tombstone.deleted
    return attrs.evolve(credential, name="", revoked_by=by, revoked=time)


def clear_some(store: Store, game: str) -> bool:
    """Removes a few of a deleted game's snapshots and entries, and says whether there were any."""
    some = f"SELECT seq FROM snapshots WHERE game = ? LIMIT {_SNAPSHOTS_AT_ONCE}"
    with store.writing() as db:
        db.lock(game)
        gone = db.change(f"DELETE FROM snapshots WHERE game = ? AND seq IN ({some})", (game, game))
        return gone + store.drop_entries(db, game, _ENTRIES_AT_ONCE) > 0


def mark_cleared(store: Store, game: str) -> None:
    """Notes that nothing is left of a deleted game, or of those that go with it."""
    with store.writing() as db:
        db.change("UPDATE tombstones SET cleared = TRUE WHERE id = ?", (game,))


def uncleared(store: Store) -> list[str]:
    """The deleted games that may have something left."""
    with store.reading() as db:
        return [game for (game,) in db.rows("SELECT id FROM tombstones WHERE NOT cleared")]
