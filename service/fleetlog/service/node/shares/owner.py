"""Whoever a call is counted against, and what they have left."""

import asyncio
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

from fleetlog.engine import Limit, Limits, Reason
from fleetlog.engine.codec import REQUEST_BYTES
from fleetlog.service.node import limits as bounds
from fleetlog.service.node import reasons
from fleetlog.service.node.shares.allowance import Allowance, Clock
from fleetlog.service.node.shares.processor import Demand, ProcessorShare

__all__ = ["Owner", "check_store", "count_stored", "current_owner", "hold", "work_for"]

_HOUR = 3_600
_FEW_CALLS = 32
_STREAMS_AT_ONCE = 4
_GAP_SECONDS = 0.001

_owner: "ContextVar[Owner | None]" = ContextVar("owner", default=None)


def current_owner() -> "Owner | None":
    """Whose call this task or job serves. The node's own work has no owner."""
    return _owner.get()


def work_for(owner: "Owner") -> None:
    """Counts the rest of this task against an owner."""
    _owner.set(owner)


def hold(size: int) -> AbstractContextManager[None]:
    """Counts bytes that are in memory for the present owner's sake, or refuses them."""
    owner = current_owner()
    return owner.memory.hold(size) if owner else nullcontext()


def check_store() -> None:
    """Refuses the present owner, if they have stored their share for now."""
    if (owner := current_owner()) and owner.stored.left <= 0:
        raise reasons.STORED_TOO_MUCH(most=owner.stored.most)


def count_stored(size: int) -> None:
    """Notes bytes that the present owner has added to the store."""
    if owner := current_owner():
        owner.stored.spend(size)


class Places:
    """Something of which only so much may be held at once, such as open calls."""

    def __init__(self, most: int, limit: Limit, reason: Reason) -> None:
        self.held = 0
        self._most = most
        self._name = limit.name
        self._reason = reason

    @contextmanager
    def hold(self, amount: int = 1) -> Iterator[None]:
        """The first is never refused, so that one large thing can always be had."""
        if self.held and self.held + amount > self._most:
            raise self._reason(most=self._most, name=self._name)
        self.held += amount
        try:
            yield
        finally:
            self.held -= amount


class Owner:
    """A token, or an address. A whole hall may be behind an address, so it may hold more open."""

    def __init__(self, limits: Limits, demand: Demand, clock: Clock, *, is_address: bool) -> None:
        def places(own: Limit, whole: Limit, reason: Reason, more: int = 0) -> Places:
            most, half = limits[own] + more, limits[whole] // 2
            return Places(most, own, reason) if most <= half else Places(half, whole, reason)

        watches = bounds.ADDRESS_WATCHES if is_address else bounds.TOKEN_WATCHES
        self.watches = places(watches, bounds.NODE_WATCHES, reasons.TOO_MANY_WATCHES)
        self.calls = places(
            bounds.OWNER_CALLS, bounds.NODE_CALLS, reasons.TOO_MANY_CALLS, limits[watches]
        )
        memory = max(limits[bounds.OWNER_BYTES], 2 * limits[REQUEST_BYTES])
        self.memory = Places(memory, bounds.OWNER_BYTES, reasons.TOO_MUCH_HELD)
        self.processor = ProcessorShare(demand, limits[bounds.QUEUE_SECONDS], clock)
        self._commands = Allowance(limits[bounds.COMMAND_RATE], 1, clock)
        self._forks = Allowance(limits[bounds.FORK_RATE], _HOUR, clock)
        self._erasures = Allowance(limits[bounds.ERASE_RATE], _HOUR, clock)
        self.stored = Allowance(limits[bounds.STORE_RATE], _HOUR, clock)
        self._resuming = asyncio.Semaphore(_STREAMS_AT_ONCE)

    @property
    def owes_nothing(self) -> bool:
        """Whether a new owner would be just the same."""
        rates = (self._commands, self._forks, self._erasures, self.stored)
        return all(allowance.is_full for allowance in (self.processor.seconds, *rates))

    async def between_replies(self) -> None:
        """Many streams go on a few at a time, since a busy event loop starves the threads."""
        await self.processor.rest()
        if self.calls.held > _FEW_CALLS:
            async with self._resuming:
                await asyncio.sleep(_GAP_SECONDS)

    def count_command(self) -> None:
        """Or refuses it."""
        _take_one(self._commands, reasons.TOO_FAST)

    def count_fork(self) -> None:
        """Or refuses it."""
        _take_one(self._forks, reasons.TOO_MANY_FORKS)

    def count_erasure(self) -> None:
        """Or refuses it. Each holds up every game's writes, and goes through all the backups."""
        _take_one(self._erasures, reasons.TOO_MANY_ERASURES)


def _take_one(allowance: Allowance, reason: Reason) -> None:
    if allowance.left < 1:
        raise reason(most=allowance.most)
    allowance.spend(1)
