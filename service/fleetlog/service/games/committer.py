"""Group commit: the entries that arrive during one commit share the next."""

import asyncio
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from fleetlog.service.node import reasons
from fleetlog.store import Append, GameLocked, Store

__all__ = ["Committer"]

_ENOUGH = 16
"""So many go to the disk at once, while the loop is still deciding for other games."""
_IDLE_TURNS = 3
"""Fewer go after so many turns of the loop that bring no more. A request takes a few to come."""
_MOST_AT_ONCE = 256
_PAUSES = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.1, 0.2, 0.5, 1)
"""Seconds before each new try at a locked game. Mostly another node is just committing to it."""


class _Commit(asyncio.Future[bool]):
    def cancel(self, msg: object = None) -> bool:
        """Nothing can call a write back, so a task that is cancelled first waits for it."""
        return False


class _Waiting(NamedTuple):
    append: Append
    kept: _Commit
    tries: int = 0


class Committer:
    """A game has one append waiting at most, so the queue is no longer than the games are many."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._loop = asyncio.get_running_loop()
        self._unsettled: set[_Commit] = set()
        self._gathering: list[_Waiting] = []
        self._idle_turns = 0
        self._is_busy = False
        """Whether the last batch had company. A game that plays alone waits for none."""
        self._handed: SimpleQueue[list[_Waiting]] = SimpleQueue()
        self._closed = False
        self._thread = Thread(target=self._commit_all, name="committer", daemon=True)
        self._thread.start()

    def add(self, append: Append) -> asyncio.Future[bool]:
        """Resolves once the entry is on disk, or to False if the log had moved on."""
        if self._closed:
            raise reasons.STOPPING()
        kept = _Commit(loop=self._loop)
        self._unsettled.add(kept)
        self._gather(_Waiting(append, kept))
        return kept

    async def close(self) -> None:
        """Commits what is waiting, and takes no more."""
        self._closed = True
        if self._unsettled:
            await asyncio.wait(self._unsettled)
        self._handed.put([])
        self._thread.join()

    def _gather(self, waiting: _Waiting) -> None:
        self._gathering.append(waiting)
        if len(self._gathering) == 1:
            self._loop.call_soon(self._wait_for_more, self._gathering)
        elif len(self._gathering) == _ENOUGH:
            self._hand_over()
        self._idle_turns = 0

    def _wait_for_more(self, batch: list[_Waiting]) -> None:
        if batch is not self._gathering:
            return
        self._idle_turns += 1
        if self._is_busy and self._idle_turns <= _IDLE_TURNS:
            self._loop.call_soon(self._wait_for_more, batch)
        else:
            self._hand_over()

    def _hand_over(self) -> None:
        self._is_busy = len(self._unsettled) > 1
        self._handed.put(self._gathering)
        self._gathering = []

    def _commit_all(self) -> None:
        """Runs on the committer's own thread, until it is handed an empty batch."""
        while batch := self._handed.get():
            while len(batch) < _MOST_AT_ONCE and not self._handed.empty():
                batch += self._handed.get()
            outcomes: list[bool | Exception]
            try:
                outcomes = [*self._store.append([waiting.append for waiting in batch])]
            except Exception as fault:
                outcomes = [fault] * len(batch)
            self._loop.call_soon_threadsafe(self._settle, batch, outcomes)

    def _settle(self, batch: list[_Waiting], outcomes: list[bool | Exception]) -> None:
        for (append, kept, tries), outcome in zip(batch, outcomes, strict=True):
            if isinstance(outcome, GameLocked) and tries < len(_PAUSES) and not self._closed:
                # It waits outside the queue, so that the other games go on.
                again = _Waiting(append, kept, tries + 1)
                self._loop.call_later(_PAUSES[tries], self._gather, again)
                continue
            self._unsettled.remove(kept)
            if isinstance(outcome, bool):
                kept.set_result(outcome)
            else:
                kept.set_exception(outcome)
