"""An owner's share of the processor. A node has one, in effect: Python runs one thread at once."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar

from fleetlog.service.node import reasons
from fleetlog.service.node.shares.allowance import Allowance, Clock

__all__ = ["Demand", "ProcessorShare"]

_PART = 1 / 4
"""Of the processor's time. Below a half, most of a neighbour's calls meet no heavy work at all."""
_BURST_SECONDS = 1.0
_MOST_DEBT_SECONDS = 5.0
_WANTED_SECONDS = 2.0
"""How long a call counts as a sign that more will follow."""
_LONGEST_REST = 0.25
_TURNS = 2

_has_turn: ContextVar[bool] = ContextVar("has_turn", default=False)


class Demand:
    """The latest call by an owner who has most of their share left."""

    def __init__(self) -> None:
        self.by: ProcessorShare | None = None
        self.until = -math.inf


class ProcessorShare:
    """An owner may use all of an idle processor. Past their share, they rest for the others."""

    def __init__(self, demand: Demand, queue_seconds: int, clock: Clock) -> None:
        self._demand = demand
        self._queue_seconds = queue_seconds
        self._clock = clock
        self.seconds = Allowance(_BURST_SECONDS, _BURST_SECONDS / _PART, clock)
        self._turns = asyncio.Semaphore(_TURNS)
        self._resting = asyncio.Lock()
        self._waiting = 0
        self._usual_job = 0.0

    def want(self) -> None:
        """Notes a new request. Owners who are all past their shares do not rest for each other."""
        if self.seconds.left > _BURST_SECONDS / 2:
            self._demand.by, self._demand.until = self, self._clock() + _WANTED_SECONDS

    def spend(self, seconds: float) -> None:
        """Time that nobody else wanted leaves no debt."""
        self.seconds.spend(seconds, floor=-_MOST_DEBT_SECONDS if self._is_wanted() else 0)

    def count_job(self, seconds: float) -> None:
        """Notes how long a job took, to foretell the length of the queue."""
        self._usual_job += (seconds - self._usual_job) / 4

    def rest_due(self) -> float:
        """Seconds to rest, before asking again."""
        left = self.seconds.left
        return min(-left / _PART, _LONGEST_REST) if left < 0 and self._is_wanted() else 0

    async def rest(self) -> None:
        """Calls that wait here leave one at a time, so that each is paid for before the next."""
        if self.rest_due():
            async with self._resting:
                while seconds := self.rest_due():
                    await asyncio.sleep(seconds)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Waits behind the owner's own work only. A turn within a turn is the same one."""
        if _has_turn.get():
            yield
            return
        self._check_queue()
        self._waiting += 1
        try:
            await self._turns.acquire()
        finally:
            self._waiting -= 1
        try:
            # The jobs in front may have shown only now how long the queue is.
            self._check_queue()
            await self.rest()
            _has_turn.set(True)
            yield
        finally:
            _has_turn.set(False)
            self._turns.release()

    def _check_queue(self) -> None:
        if self._waiting * self._usual_job > self._queue_seconds:
            raise reasons.QUEUE_FULL(most=self._queue_seconds)

    def _is_wanted(self) -> bool:
        return self._demand.by is not self and self._clock() < self._demand.until
