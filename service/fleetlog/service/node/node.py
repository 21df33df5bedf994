"""What every part of the application shares."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from functools import partial
from typing import ParamSpec, TypeVar

from attrs import field, frozen

from fleetlog.engine import Id, Limits, Refusal
from fleetlog.engine.base import digest, shortened
from fleetlog.engine.codec import public_converter
from fleetlog.engine.ruleset import RuleSets
from fleetlog.service.node.limits import WORK_BYTES
from fleetlog.service.node.reasons import NO_SUCH_GAME
from fleetlog.service.node.shares import Owners, Workers, current_owner, without_rests
from fleetlog.store import GameRow, Store

__all__ = ["Node", "derived_id", "find_game", "now"]

P = ParamSpec("P")
T = TypeVar("T")

_ID_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"


def now() -> int:
    """Milliseconds since 1970, UTC."""
    return time.time_ns() // 1_000_000


def derived_id(kind: str, *parts: str) -> str:
    """An id that a retry arrives at again: 60 bits, with no letters that look alike."""
    return "".join(_ID_LETTERS[byte % 32] for byte in digest(kind, *parts)[:12])


def find_game(store: Store, game_id: str) -> GameRow:
    """A stored game, or a refusal. Blocks."""
    row = store.game(game_id)
    if row is None:
        store.check_not_deleted(game_id)
        raise NO_SUCH_GAME(game=shortened(game_id))
    return row


@frozen
class Node:
    """The store, the rule sets and the limits, and threads for work that blocks."""

    store: Store
    rulesets: RuleSets
    limits: Limits
    owners: Owners = field(init=False)
    _workers: Workers = field(init=False)
    _readers: ThreadPoolExecutor = field(init=False, factory=partial(ThreadPoolExecutor, 8))
    _read_id: Callable[[object, object], str] = field(init=False)

    @owners.default
    def _new_owners(self) -> Owners:
        return Owners(self.limits)

    @_workers.default
    def _new_workers(self) -> Workers:
        return Workers(self.limits[WORK_BYTES])

    @_read_id.default
    def _id_reader(self) -> Callable[[object, object], str]:
        return public_converter(self.limits).get_structure_hook(Id)

    async def in_thread(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs something that blocks or takes long off the event loop, in its owner's turn.

        If the caller hangs up, this still waits until it has ended or reached a `checkpoint`.
        """
        return await self._workers.run(partial(work, *args, **kwargs))

    async def look_up(self, read: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A short read of the store. It takes no turn, since other owners may be waiting on it."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, partial(read, *args, **kwargs))

    def turn(self) -> AbstractAsyncContextManager[None]:
        """One turn for several jobs, so that what they pass on does not wait in a queue."""
        owner = current_owner()
        return owner.processor.turn() if owner else nullcontext()

    @asynccontextmanager
    async def locked(self, lock: asyncio.Lock) -> AsyncIterator[None]:
        """Holds a lock that `in_thread` is called under.

        The turn comes first, so nobody waits at the lock for another owner's queue or rest.
        """
        async with self.turn(), lock:
            with without_rests():
                yield

    def checked_id(self, value: str, name: str) -> str:
        """An id from a request's field `name`, if it is one."""
        try:
            return self._read_id(value, Id)
        except Refusal as refusal:
            raise refusal.at(name) from None

    def close(self) -> None:
        """Waits for the threads, and closes the store."""
        self._workers.close()
        self._readers.shutdown(cancel_futures=True)
        self.store.close()
