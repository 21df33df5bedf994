"""Whether a node's store can be read and written."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from fleetlog.store import Store, StoreError

__all__ = ["Health"]

log = logging.getLogger(__name__)

PULSE_SECONDS = 1
WRITE_SECONDS = 5
"""Between trial writes while all is well. Each costs the disk a commit."""
SILENCE_SECONDS = 10
"""A store that takes longer to answer counts as down."""


class Health:
    """Tries the store on a thread of its own, so that a busy node is not taken for a sick one."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "health")
        self._trial: asyncio.Future[str | None] | None = None
        self._write_due = 0.0
        self._trouble: str | None = None

    async def is_good(self) -> bool:
        """Asks the store. Callers who come together share one trial."""
        if self._trial is None or self._trial.done():
            self._trial = asyncio.get_running_loop().run_in_executor(self._thread, self._try)
        done, _ = await asyncio.wait([self._trial], timeout=SILENCE_SECONDS)
        trouble = done.pop().result() if done else "does not answer"
        if trouble != self._trouble:
            log.log(
                logging.ERROR if trouble else logging.INFO, "the store %s", trouble or "is back"
            )
            self._trouble = trouble
        return trouble is None

    async def keep_checking(self, report: Callable[[bool], Awaitable[None]]) -> None:
        """Reports the store's health every second, until it is cancelled."""
        while True:
            await report(await self.is_good())
            await asyncio.sleep(PULSE_SECONDS)

    def close(self) -> None:
        """Waits for a trial under way, so that the store can be closed."""
        self._thread.shutdown()

    def _try(self) -> str | None:
        try:
            self._store.ping()
        except StoreError as fault:
            return f"cannot be read: {fault.cause}"
        # A balancer sends a sick node no commands, so only a write of our own can show a recovery.
        if time.monotonic() >= self._write_due:
            try:
                self._store.try_writing()
            except StoreError as fault:
                return f"cannot be written: {fault.cause}"
            self._write_due = time.monotonic() + WRITE_SECONDS
        return None
