"""Group commit: the entries that arrive during one commit share the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from fleetlog.service import reasons
from fleetlog.store import Append, Store

__all__ = ["Committer"]

_MOST_AT_ONCE = 256


class Committer:
    """A game has one append waiting at most, so the queue is no longer than the games are many."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "committer")
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._draining: asyncio.Task[None] | None = None
        self._closed = False

    def add(self, append: Append) -> asyncio.Future[bool]:
        """Resolves once the entry is on disk, or to False if the log had moved on."""
        if self._closed:
            raise reasons.STOPPING()
        kept: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, kept))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        return kept

    async def close(self) -> None:
        """Commits what is waiting, and takes no more."""
        self._closed = True
        if self._draining is not None:
            await self._draining
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._waiting[:_MOST_AT_ONCE]:
            del self._waiting[:_MOST_AT_ONCE]
            appends = [append for append, _ in batch]
            outcomes: list[bool | Exception]
            try:
                outcomes = [*await loop.run_in_executor(self._thread, self._store.append, appends)]
            except Exception as fault:
                outcomes = [fault] * len(batch)
            for (_, kept), outcome in zip(batch, outcomes, strict=True):
                if isinstance(outcome, Exception):
                    kept.set_exception(outcome)
                else:
                    kept.set_result(outcome)
        self._draining = None
