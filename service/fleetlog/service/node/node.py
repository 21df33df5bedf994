"""What every part of the application shares."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar

from attrs import field, frozen

from fleetlog.engine import Id, Limits, Refusal
from fleetlog.engine.base import digest, shortened
from fleetlog.engine.codec import public_converter
from fleetlog.engine.ruleset import RuleSets
from fleetlog.service.node.reasons import NO_SUCH_GAME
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
        raise NO_SUCH_GAME(game=shortened(game_id))
    return row


@frozen
class Node:
    """The store, the rule sets and the limits, and threads for work that blocks."""

    store: Store
    rulesets: RuleSets
    limits: Limits
    _threads: ThreadPoolExecutor = field(init=False, factory=partial(ThreadPoolExecutor, 8))
    _read_id: Callable[[object, object], str] = field(init=False)

    @_read_id.default
    def _id_reader(self) -> Callable[[object, object], str]:
        return public_converter(self.limits).get_structure_hook(Id)

    async def in_thread(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs something that reads the store or takes long, off the event loop."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, partial(work, *args, **kwargs))

    async def write(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """`in_thread`, for a write that a cache must hear of after, even if the caller hangs up."""
        loop = asyncio.get_running_loop()
        write = loop.run_in_executor(self._threads, partial(work, *args, **kwargs))
        try:
            return await asyncio.shield(write)
        finally:
            while not write.done():
                with suppress(asyncio.CancelledError):
                    await asyncio.wait([write])

    def checked_id(self, value: str, name: str) -> str:
        """An id from a request's field `name`, if it is one."""
        try:
            return self._read_id(value, Id)
        except Refusal as refusal:
            raise refusal.at(name) from None

    def close(self) -> None:
        """Waits for the threads, and closes the store."""
        self._threads.shutdown(cancel_futures=True)
        self.store.close()
