"""Deletes a game or a tournament, with all that holds its entries or belongs to it."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

import attrs

from fleetlog.engine import Code, Reason, Refusal
from fleetlog.engine.record import Tombstone
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.node import find_game, now
from fleetlog.service.node.shares import Owner, current_owner, with_checkpoints, work_for
from fleetlog.store import Deleted, GameQuery, GameRow, Head, Listing, Store
from fleetlog.store.deleting import (
    clear_some,
    delete_game,
    mark_cleared,
    retire_some_tokens,
    uncleared,
)

__all__ = ["Deleter", "Preview", "find_tombstone"]

log = logging.getLogger(__name__)

SWEEP_SECONDS = 60

_IN_A_TOURNAMENT = Reason(
    "The standings of tournament {tournament} rest on this game, so it is not deleted by itself."
    " Delete the whole tournament, or erase a player's name.",
    "На этой партии основаны результаты турнира {tournament}, поэтому отдельно её удалить нельзя."
    " Удалите турнир целиком или сотрите имя игрока.",
    id="deletion.in_a_tournament",
)
_NOT_DELETED = Reason(
    "“{game}” has not been deleted, so it has no tombstone.",
    "Журнал «{game}» не удалён, поэтому справки об удалении нет.",
    code=Code.NOT_FOUND,
    id="deletion.not_deleted",
)


class Preview(NamedTuple):
    """A game, and how many others would be deleted with it."""

    row: GameRow
    games: int
    forks: int


def find_tombstone(store: Store, game: str) -> Tombstone:
    """A deleted game's tombstone. The refusal tells a living game from an unknown one. Blocks."""
    with suppress(Deleted):
        find_game(store, game)
    if deletion := store.deletion(game):
        store.confirm()
        return deletion.tombstone
    raise _NOT_DELETED(game=game)


class Deleter:
    """A deletion is decided once its first tombstone is stored. Any node can then finish it."""

    def __init__(self, app: Application) -> None:
        self._app = app
        self._node = app.node
        self._store = app.node.store
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def start(self) -> None:
        """From now on it finishes any deletion or erasure that was cut short or put off."""
        self._app.start_task(self._sweep_for_ever())

    async def preview(self, caller: access.Caller, game: str) -> Preview:
        """What `delete` would delete."""
        access.organiser(caller)
        return await self._node.in_thread(
            self._preview, caller, self._node.checked_id(game, "game")
        )

    async def delete(self, caller: access.Caller, game: str) -> Tombstone:
        """Returns when nothing is left. It goes on even if the caller hangs up."""
        manager = access.organiser(caller)
        await self._node.in_thread(self._check, caller, self._node.checked_id(game, "game"))
        outcome: asyncio.Future[Refusal | None] = asyncio.Future()
        self._app.start_task(self._delete_for(current_owner(), game, manager.id, outcome))
        if refusal := await asyncio.shield(outcome):
            raise refusal
        return await self._node.in_thread(find_tombstone, self._store, game)

    def _deletable(self, caller: access.Caller, game: str) -> GameRow:
        row = find_game(self._store, game)
        access.check_manages(caller, row.listing)
        if tournament := row.listing.tournament:
            raise _IN_A_TOURNAMENT(tournament=tournament).at("game")
        return row

    def _check(self, caller: access.Caller, game: str) -> None:
        """Whoever could delete a game may ask again."""
        with suppress(Deleted):
            self._deletable(caller, game)
        if deletion := self._store.deletion(game):
            access.check_manages(caller, Listing(game, "", "", (), deletion.owner, False, 0))

    def _preview(self, caller: access.Caller, game: str) -> Preview:
        row = self._deletable(caller, game)
        going, waiting = [], [game]
        while waiting:
            going += (found := self._dependents(waiting.pop()))
            waiting += [each.id for each in found]
        forks = sum(each.parent is not None for each in going)
        return Preview(row, len(going) - forks, forks)

    def _dependents(self, game: str) -> list[Listing]:
        """Its forks, or a tournament's games."""
        everything = GameQuery(everything=True)
        queries = attrs.evolve(everything, parent=game), attrs.evolve(everything, tournament=game)
        rows = (row for query in queries for row in self._store.every_game(query))
        return [row.listing for row in with_checkpoints(rows)]

    async def _delete_for(
        self, owner: Owner | None, game: str, by: str, outcome: asyncio.Future[Refusal | None]
    ) -> None:
        if owner:
            work_for(owner)
        try:
            await self._delete(game, by, now())
        except Refusal as refusal:
            outcome.set_result(refusal)
        except Exception as fault:
            outcome.set_exception(fault)
        else:
            outcome.set_result(None)
        finally:
            outcome.cancel()

    async def _delete(self, first: str, by: str, time: int) -> None:
        """Every game is out of reach before any is cleared. Each step can be done again."""
        run, store = self._node.in_thread, self._store
        async with self._locks.setdefault(first, asyncio.Lock()):
            tombstones, waiting = [], [first]
            while waiting:
                tombstones.append(await self._withdraw(game := waiting.pop(), by, time))
                # Only now, since the tombstone keeps new ones from being made.
                waiting += [each.id for each in await run(self._dependents, game)]
            for tombstone in tombstones:
                await self._clear(tombstone)
            await run(store.scrub)
            if store.is_scrubbed:
                for tombstone in tombstones:
                    await run(mark_cleared, store, tombstone.game)

    async def _withdraw(self, game: str, by: str, time: int) -> Tombstone:
        sign = partial(self._sign, game, by, time)
        try:
            await self._node.in_thread(delete_game, self._store, game, sign)
        finally:
            # A commit that seems to fail may have been kept.
            self._app.cache.invalidate(game)
        await self._app.cache.forget(game)
        return await self._node.in_thread(find_tombstone, self._store, game)

    def _sign(self, game: str, by: str, time: int, head: Head) -> Tombstone:
        return Tombstone(game, head.seq, head.hash, time, by).signed_by(self._app.signer)

    async def _clear(self, tombstone: Tombstone) -> None:
        """A job for each batch, so that other games' entries are committed in between."""
        run, store = self._node.in_thread, self._store
        while revoked := await run(retire_some_tokens, store, tombstone):
            self._app.tokens.forget(revoked)
        while await run(clear_some, store, tombstone.game):
            pass

    async def _sweep_for_ever(self) -> None:
        while True:
            # The health check reports a store that is down, and the next sweep tries again.
            with suppress(Refusal):
                for game in await self._node.in_thread(uncleared, self._store):
                    await self._finish(game)
                if not self._store.is_scrubbed:
                    await self._node.in_thread(self._store.scrub)
            await asyncio.sleep(SWEEP_SECONDS)

    async def _finish(self, game: str) -> None:
        try:
            tombstone = await self._node.in_thread(find_tombstone, self._store, game)
            await self._delete(game, tombstone.deleted_by, tombstone.deleted)
        except Refusal as refusal:
            log.warning("deleted game %s is not cleared yet: %s", game, refusal)
