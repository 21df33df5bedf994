"""Threads for work that is too long for the event loop.

A thread cannot be stopped from outside, so a job that may run long calls `checkpoint` as it goes.
There it rests if its owner is past their share, and ends if its caller has gone.
"""

import asyncio
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar, copy_context
from typing import TypeVar

import psutil

from fleetlog.service.node import reasons
from fleetlog.service.node.shares.owner import Owner, current_owner

__all__ = ["Workers", "checkpoint", "with_checkpoints", "without_rests"]

T = TypeVar("T")

_THREADS = 32
_SLICE_SECONDS = 0.02
_SWITCH_SECONDS = 0.0001
"""A call takes Python's lock back dozens of times, and by default waits 5 ms for each."""

_job: "ContextVar[_Job | None]" = ContextVar("job", default=None)
_may_rest: ContextVar[bool] = ContextVar("may_rest", default=True)


def checkpoint() -> None:
    """Call it often in work that may take long, but never inside a store's transaction."""
    if job := _job.get():
        job.check()


def with_checkpoints(items: Iterable[T]) -> Iterator[T]:
    """The same items, with a checkpoint before each."""
    for item in items:
        checkpoint()
        yield item


@contextmanager
def without_rests() -> Iterator[None]:
    """For jobs that other owners may be waiting on. The owner rests before their next turn."""
    before = _may_rest.get()
    _may_rest.set(False)
    try:
        yield
    finally:
        _may_rest.set(before)


class _Stop(BaseException):
    """Not an `Exception`, which an audit would take for a flaw in its file."""


class _Growth:
    """Shares the growth of the process out among the jobs that run meanwhile."""

    def __init__(self, most: int) -> None:
        self.most = most
        self._process = psutil.Process()
        self._size = 0

    def since_last_asked(self) -> int:
        before, self._size = self._size, self._process.memory_info().rss
        return self._size - before


class _Job:
    def __init__(self, owner: Owner | None, growth: _Growth) -> None:
        self._share = owner.processor if owner else None
        self._growth = growth
        self._may_rest = _may_rest.get()
        self.abandoned = threading.Event()
        self._grown: int | None = None
        self._paid_to = self._slice_ends = 0.0

    def run(self, work: Callable[[], T]) -> T:
        _job.set(self)
        began = self._paid_to = time.thread_time()
        self._slice_ends = time.monotonic() + _SLICE_SECONDS
        try:
            with _quick_switches:
                return work()
        except _Stop:
            pass
        finally:
            if self._share:
                self._share.spend(time.thread_time() - self._paid_to)
                self._share.count_job(time.thread_time() - began)
        raise reasons.TOO_MUCH_MEMORY(most=self._growth.most)

    def check(self) -> None:
        if self.abandoned.is_set():
            raise _Stop
        if self._share is None or time.monotonic() < self._slice_ends:
            return
        self._share.spend(time.thread_time() - self._paid_to)
        self._paid_to = time.thread_time()
        grown = self._growth.since_last_asked()
        self._grown = 0 if self._grown is None else self._grown + grown
        if self._grown > self._growth.most:
            raise _Stop
        while self._may_rest and (seconds := self._share.rest_due()):
            if self.abandoned.wait(seconds):
                raise _Stop
        self._slice_ends = time.monotonic() + _SLICE_SECONDS


class _QuickSwitches:
    """The interval belongs to the whole process, so it is put back when no job is running."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs = 0
        self._usual = 0.0

    def __enter__(self) -> None:
        with self._lock:
            if not self._jobs:
                self._usual = sys.getswitchinterval()
                sys.setswitchinterval(_SWITCH_SECONDS)
            self._jobs += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._jobs -= 1
            if not self._jobs:
                sys.setswitchinterval(self._usual)


_quick_switches = _QuickSwitches()


class Workers:
    """An owner has two jobs here at most, so the owners take turns at the threads."""

    def __init__(self, most_growth: int) -> None:
        self._threads = ThreadPoolExecutor(_THREADS, "worker")
        self._growth = _Growth(most_growth)

    async def run(self, work: Callable[[], T]) -> T:
        """A caller who hangs up stops the job, but keeps their turn until it has stopped."""
        owner = current_owner()
        job = _Job(owner, self._growth)
        if owner is None:
            return await self._run(job, work)
        async with owner.processor.turn():
            return await self._run(job, work)

    def close(self) -> None:
        """Waits for the jobs under way."""
        self._threads.shutdown(cancel_futures=True)

    async def _run(self, job: _Job, work: Callable[[], T]) -> T:
        loop = asyncio.get_running_loop()
        running = loop.run_in_executor(self._threads, copy_context().run, job.run, work)
        try:
            await asyncio.wait([running])
        finally:
            job.abandoned.set()
            while not running.done():
                with suppress(asyncio.CancelledError):
                    await asyncio.wait([running])
            # Or asyncio would log the refusal that nobody stayed to hear.
            running.exception()
        return running.result()
