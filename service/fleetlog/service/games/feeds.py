"""Following many games at once.

A feed queues nothing. It holds a `Mark`, and asks the store what has changed since. So a slow
reader skips states, and one who comes back, to any node, is served like one who never left.
"""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable, Coroutine, Iterator, Sequence
from contextlib import aclosing, contextmanager, suppress
from typing import Any, NamedTuple

from fleetlog.service.auth import access
from fleetlog.service.games.watches import OpenCall, Watches
from fleetlog.service.node import Node
from fleetlog.store import GameQuery, GameRow, Mark, Store, StoreError
from fleetlog.store.changes import changed_since, readers_with_losses, removed_since
from fleetlog.store.lists import readers_of
from fleetlog.store.queries import narrowest_readers

__all__ = ["Feeds", "Update"]

LOOK_SECONDS = 0.2
"""Between looks at the store while any feed is open. No feed sends a game more often."""

_PAGE = 100
_MOST_LOOKED_AT = 500


class Update(NamedTuple):
    """What game_service.proto says of `WatchGamesResponse`."""

    reset: bool = False
    games: Sequence[GameRow] = ()
    removed: Sequence[str] = ()
    mark: Mark | None = None


class Feeds:
    """The node's open feeds. One task looks at the store for all, and wakes those with news.

    Commands pay nothing for that, and no notice can be lost.
    """

    def __init__(
        self, node: Node, watches: Watches, start_task: Callable[[Coroutine[Any, Any, None]], None]
    ) -> None:
        self._node = node
        self._watches = watches
        self._start_task = start_task
        self._open: dict[OpenCall, set[bytes]] = {}
        self._is_looking = False

    async def follow(
        self, caller: access.Caller, query: GameQuery, mark: Mark | None
    ) -> AsyncGenerator[Update]:
        """The query's games that have changed since the mark, and then each as it changes."""
        node, heartbeat, heartbeat_due = self._node, self._watches.heartbeat, 0.0
        with self._opened(caller, query) as call:
            while True:
                call.wakeup.clear()
                await call.check()
                async with aclosing(_in_turns(node, _updates(node.store, query, mark))) as updates:
                    async for update in updates:
                        mark = update.mark
                        if update != Update(mark=mark) or time.monotonic() >= heartbeat_due:
                            await call.check()
                            yield update
                            # After a page, the mark is due even if it comes by itself.
                            heartbeat_due = time.monotonic() + (heartbeat if mark else 0)
                try:
                    async with asyncio.timeout(heartbeat_due - time.monotonic()):
                        await call.wakeup.wait()
                except TimeoutError:
                    # Another node's word of a revocation can be lost.
                    call.recheck, heartbeat_due = True, 0.0

    @contextmanager
    def _opened(self, caller: access.Caller, query: GameQuery) -> Iterator[OpenCall]:
        call = OpenCall(self._watches, caller)
        with self._watches.counted(call):
            self._open[call] = narrowest_readers(query)
            if not self._is_looking:
                self._is_looking = True
                self._start_task(self._keep_looking())
            try:
                yield call
            finally:
                del self._open[call]

    async def _keep_looking(self) -> None:
        mark = None
        try:
            while self._open:
                # A feed meets the fault itself, by its next heartbeat.
                with suppress(StoreError):
                    mark, readers = await self._node.look_up(_look, self._node.store, mark)
                    for call, names in self._open.items():
                        if readers is None or not names.isdisjoint(readers):
                            call.wakeup.set()
                await asyncio.sleep(LOOK_SECONDS)
        finally:
            self._is_looking = False


def _look(store: Store, mark: Mark | None) -> tuple[Mark, set[bytes] | None]:
    """The present mark, and the readers who have news since the last: with None, any may."""
    now = store.mark()
    if now == mark:
        return now, set()
    if mark is None or mark.run != now.run:
        return now, None
    games, more = changed_since(store, GameQuery(everything=True), mark, _MOST_LOOKED_AT)
    lost = readers_with_losses(store, mark, _MOST_LOOKED_AT)
    if more or len(lost) == _MOST_LOOKED_AT:
        return now, None
    return now, {*lost, *(name for row in games for name in readers_of(row.listing))}


def _updates(store: Store, query: GameQuery, mark: Mark | None) -> Iterator[Update]:
    """Brings a reader up to date, a page at each step. Only the last has a mark. Blocks."""
    # Taken first, so that what changes during the reading is read again.
    now = store.mark()
    if mark is None or not store.remembers(mark):
        games = store.games(query, _PAGE)
        yield Update(reset=True, games=games)
        while len(games) == _PAGE:
            games = store.games(query, _PAGE, games[-1].listing.id)
            yield Update(games=games)
        yield Update(mark=now)
        return
    removed, rest = removed_since(store, query, mark, _PAGE)
    while rest:
        yield Update(removed=removed)
        removed, rest = removed_since(store, query, mark, _PAGE, rest)
    if removed:
        yield Update(removed=removed)
    games, rest = changed_since(store, query, mark, _PAGE)
    while rest:
        yield Update(games=games)
        games, rest = changed_since(store, query, mark, _PAGE, rest)
    yield Update(games=games, mark=now)


async def _in_turns(node: Node, updates: Iterator[Update]) -> AsyncGenerator[Update]:
    while True:
        yield (update := await node.in_thread(next, updates))
        if update.mark:
            return
