"""Following a game as it is played."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from fleetlog.service import access, reasons
from fleetlog.service.history import Logged
from fleetlog.service.limits import NODE_WATCHES, TOKEN_WATCHES
from fleetlog.service.node import Node
from fleetlog.service.tables import Table
from fleetlog.store import Credential

__all__ = ["CaughtUp", "Heartbeat", "Watch", "Watches"]

_PAGE = 64


class CaughtUp(NamedTuple):
    """Every entry up to this one has been sent."""

    seq: int


class Heartbeat(NamedTuple):
    """Nothing has happened since this entry."""

    seq: int


class Watch:
    """One reader's place at a table. It queues nothing: a slow reader reads the store later."""

    def __init__(self, watches: "Watches", table: Table, caller: access.Caller) -> None:
        self._watches = watches
        self.table = table
        self.caller = caller
        self.bell = asyncio.Event()
        self.suspect = True
        """Set when the caller's token may have been revoked."""

    async def check(self) -> None:
        """Refuses a reader who has lost the right to read since the watch began."""
        if self._watches.stopping:
            raise reasons.STOPPING()
        if self.suspect and self.caller is not None:
            self.suspect = False
            await self._watches.check_stands(self.caller)
        if self.table.doubted:
            await self.table.refresh()
        access.check_reads(self.caller, self.table.listing)

    async def wait_for(self, seq: int, seconds: float) -> bool:
        """Waits for the log to reach `seq`, and says whether it did in time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    self.bell.clear()
                    await self.check()
                    if self.table.head.seq >= seq:
                        return True
                    await self.bell.wait()
        # Another node's word of a change can be lost, so a quiet spell ends with a look.
        if self._watches.shared:
            self.suspect = self.table.doubted = True
        await self.check()
        return self.table.head.seq >= seq

    async def follow(self, seq: int) -> AsyncGenerator[Logged | CaughtUp | Heartbeat]:
        """Every entry from `seq` on, for as long as the caller may read them."""
        caught_up = False
        while True:
            for logged in await self.table.page(seq, _PAGE):
                await self.check()
                yield logged
                seq += 1
            if seq <= self.table.head.seq:
                continue
            if not caught_up:
                caught_up = True
                yield CaughtUp(seq - 1)
            if not await self.wait_for(seq, self._watches.heartbeat):
                yield Heartbeat(seq - 1)


class Watches:
    """The node's open watches, by credential."""

    def __init__(
        self, node: Node, check_stands: Callable[[Credential], Awaitable[None]], heartbeat: float
    ) -> None:
        self._limits = node.limits
        self._open: dict[str | None, set[Watch]] = {}
        self._count = 0
        self.shared = node.store.shared
        self.check_stands = check_stands
        self.heartbeat = heartbeat
        self.stopping = False

    def __len__(self) -> int:
        return self._count

    @contextmanager
    def open(self, table: Table, caller: access.Caller) -> Iterator[Watch]:
        """A watch, within the limits. Readers with no token share only the node's."""
        holder = caller.id if caller else None
        own = len(self._open.get(holder, ())) if caller else 0
        for limit, count in ((NODE_WATCHES, self._count), (TOKEN_WATCHES, own)):
            if count >= self._limits[limit]:
                raise reasons.TOO_MANY_WATCHES(most=self._limits[limit], name=limit.name)
        watch = Watch(self, table, caller)
        self._open.setdefault(holder, set()).add(watch)
        self._count += 1
        table.bells.add(watch.bell)
        try:
            yield watch
        finally:
            table.bells.remove(watch.bell)
            self._count -= 1
            self._open[holder].remove(watch)
            if not self._open[holder]:
                del self._open[holder]

    def suspect(self, credential_id: str) -> None:
        """Makes a credential's watches check it again before they send anything more."""
        for watch in self._open.get(credential_id, ()):
            watch.suspect = True
            watch.bell.set()

    def stop(self) -> None:
        """Ends every watch, with a status that tells its client to come back."""
        self.stopping = True
        for watches in self._open.values():
            for watch in watches:
                watch.bell.set()
