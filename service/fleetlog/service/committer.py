"""Group commit: the entries that arrive during one commit share the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from fleetlog.service import reasons
from fleetlog.store import Append, GameLocked, Store

__all__ = ["Committer"]

_MOST_AT_ONCE = 256
_PAUSES = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.1, 0.2, 0.5, 1)
"""Seconds before each new try at a locked game. Mostly another node is just committing to it."""


class _Waiting(NamedTuple):
    append: Append
    kept: asyncio.Future[bool]
    tries: int = 0


class Committer:
    """A game has one append waiting at most, so the queue is no longer than the games are many."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "committer")
        self._waiting: list[_Waiting] = []
        self._pausing: set[asyncio.Task[None]] = set()
        self._draining: asyncio.Task[None] | None = None
        self._closed = False

    def add(self, append: Append) -> asyncio.Future[bool]:
        """Resolves once the entry is on disk, or to False if the log had moved on."""
        if self._closed:
            raise reasons.STOPPING()
        kept: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._queue(_Waiting(append, kept))
        return kept

    async def close(self) -> None:
        """Commits what is waiting, and takes no more."""
        self._closed = True
        await asyncio.gather(*self._pausing)
        if self._draining is not None:
            await self._draining
        self._thread.shutdown()

    def _queue(self, waiting: _Waiting) -> None:
        self._waiting.append(waiting)
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())

    async def _queue_later(self, waiting: _Waiting) -> None:
        await asyncio.sleep(_PAUSES[waiting.tries])
        self._queue(waiting._replace(tries=waiting.tries + 1))

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._waiting[:_MOST_AT_ONCE]:
            del self._waiting[:_MOST_AT_ONCE]
            appends = [waiting.append for waiting in batch]
            outcomes: list[bool | Exception]
            try:
                outcomes = [*await loop.run_in_executor(self._thread, self._store.append, appends)]
            except Exception as fault:
                outcomes = [fault] * len(batch)
            for waiting, outcome in zip(batch, outcomes, strict=True):
                self._settle(waiting, outcome)
        self._draining = None

    def _settle(self, waiting: _Waiting, outcome: bool | Exception) -> None:
        if isinstance(outcome, bool):
            waiting.kept.set_result(outcome)
        elif isinstance(outcome, GameLocked) and waiting.tries < len(_PAUSES) and not self._closed:
            # It waits outside the queue, so that the other games go on.
            pause = asyncio.create_task(self._queue_later(waiting))
            self._pausing.add(pause)
            pause.add_done_callback(self._pausing.discard)
        else:
            waiting.kept.set_exception(outcome)
