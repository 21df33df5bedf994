"""Following a game as it is played."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import NamedTuple, NoReturn, TypeVar

from fleetlog.service.auth import access
from fleetlog.service.auth.lineage import depends_on
from fleetlog.service.auth.tokens import check_unexpired
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.history import Logged
from fleetlog.service.node import Node, reasons
from fleetlog.service.node.limits import NODE_WATCHES
from fleetlog.service.node.shares import current_owner, hold
from fleetlog.store import Credential

__all__ = ["CaughtUp", "Heartbeat", "OpenCall", "Watch", "Watches"]

T = TypeVar("T")

_PAGE = 64


class CaughtUp(NamedTuple):
    """Every entry up to this one has been sent."""

    seq: int


class Heartbeat(NamedTuple):
    """Nothing has happened since this entry."""

    seq: int


class OpenCall:
    """A call that lasts, and so must end when its token is revoked or the node stops."""

    def __init__(self, watches: "Watches", caller: access.Caller) -> None:
        self._watches = watches
        self.caller = caller
        self.wakeup = asyncio.Event()
        self.recheck = True
        """Set when the caller's token may have been revoked."""

    async def check(self) -> None:
        """Refuses a caller who has lost the right to go on."""
        if self._watches.stopping:
            raise reasons.STOPPING()
        check_unexpired(self.caller)
        while self.recheck and self.caller is not None:
            self.recheck = False
            try:
                await self._watches.check_stands(self.caller)
            except BaseException:
                self.recheck = True
                raise

    async def end(self) -> NoReturn:
        """Waits until `check` refuses."""
        while True:
            self.wakeup.clear()
            await self.check()
            await self.wakeup.wait()


class Watch(OpenCall):
    """One reader of one game. It queues nothing: a slow reader reads the store later."""

    def __init__(self, watches: "Watches", cached: CachedGame, caller: access.Caller) -> None:
        super().__init__(watches, caller)
        self.cached = cached

    async def check(self) -> None:
        """Also refuses a reader of a game that is public no longer."""
        await super().check()
        await self.cached.refresh_if_stale()
        access.check_reads(self.caller, self.cached.listing)

    async def wait_for(self, seq: int, seconds: float) -> bool:
        """Waits for the log to reach `seq`, and says whether it did in time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    self.wakeup.clear()
                    await self.check()
                    if self.cached.head.seq >= seq:
                        return True
                    await self.wakeup.wait()
        # Another node's word of a change can be lost, so a quiet spell ends with a read.
        if self._watches.shared:
            self.recheck = True
            await self.cached.refresh()
        await self.check()
        return self.cached.head.seq >= seq

    async def follow(self, seq: int) -> AsyncGenerator[Logged | CaughtUp | Heartbeat]:
        """Every entry from `seq` on, for as long as the caller may read them."""
        caught_up = False
        while True:
            page = deque(await self.cached.page(seq, _PAGE))
            with hold(self.cached.memory_for(page)):
                while page:
                    await self.check()
                    yield page.popleft()
                    seq += 1
            if seq <= self.cached.head.seq:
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
        self._open: dict[str | None, set[OpenCall]] = {}
        self._senders: dict[str | None, set[OpenCall]] = {}
        self._count = 0
        self.shared = node.store.shared
        self.check_stands = check_stands
        self.heartbeat = heartbeat
        self.stopping = False

    def __len__(self) -> int:
        return self._count

    @contextmanager
    def open(self, cached: CachedGame, caller: access.Caller) -> Iterator[Watch]:
        """A watch of one game."""
        watch = Watch(self, cached, caller)
        with self.counted(watch):
            cached.waiters.add(watch.wakeup)
            try:
                yield watch
            finally:
                cached.waiters.remove(watch.wakeup)

    @contextmanager
    def counted(self, call: OpenCall) -> Iterator[None]:
        """Keeps a watch or a feed within the node's limit and its owner's share."""
        if self._count >= (most := self._limits[NODE_WATCHES]):
            raise reasons.TOO_MANY_WATCHES(most=most, name=NODE_WATCHES.name)
        owner = current_owner()
        self._count += 1
        try:
            with owner.watches.hold() if owner else nullcontext(), _listed(call, self._open):
                yield
        finally:
            self._count -= 1

    async def while_allowed(
        self, caller: Credential, requests: AsyncIterator[T]
    ) -> AsyncGenerator[T]:
        """A stream's requests. A revocation or a stop ends it, even while it is silent."""
        call = OpenCall(self, caller)
        with _listed(call, self._senders):
            end = asyncio.create_task(call.end())
            try:
                while (request := await _unless(end, anext(requests, None))) is not None:
                    yield request
            finally:
                end.cancel()
                await asyncio.gather(end, return_exceptions=True)

    def recheck(self, credential_id: str) -> None:
        """Makes a credential's watches check it again before they send anything more."""
        for call in (*self._open.get(credential_id, ()), *self._senders.get(credential_id, ())):
            call.recheck = True
            call.wakeup.set()

    def stop(self) -> None:
        """Ends every watch, with a status that tells its client to come back."""
        self.stopping = True
        for calls in (*self._open.values(), *self._senders.values()):
            for call in calls:
                call.wakeup.set()


async def _unless(end: "asyncio.Task[NoReturn]", coming: Awaitable[T]) -> T:
    """Waits for something, or raises what `end` does. Cheaper than a second task and a race."""
    silence = asyncio.timeout(None)

    def cut_short(_: object) -> None:
        # The callback may already be on its way when the wait ends.
        with suppress(RuntimeError):
            silence.reschedule(0)

    end.add_done_callback(cut_short)
    try:
        async with silence:
            arrived = await coming
    except TimeoutError:
        end.result()
    finally:
        end.remove_done_callback(cut_short)
    return end.result() if end.done() else arrived


@contextmanager
def _listed(call: OpenCall, by_holder: dict[str | None, set[OpenCall]]) -> Iterator[None]:
    holders = depends_on(call.caller) if call.caller else (None,)
    for holder in holders:
        by_holder.setdefault(holder, set()).add(call)
    try:
        yield
    finally:
        for holder in holders:
            by_holder[holder].remove(call)
            if not by_holder[holder]:
                del by_holder[holder]
