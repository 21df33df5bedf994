"""Counts the time that a call spends on the event loop against its owner."""

import types
from collections.abc import Awaitable, Generator
from time import thread_time
from typing import Any, TypeVar

from fleetlog.service.node.shares.owner import Owner

__all__ = ["metered"]

T = TypeVar("T")


@types.coroutine
def metered(owner: Owner, work: Awaitable[T], overhead: float = 0) -> Generator[Any, Any, T]:
    """Awaits `work`, and times each step between its waits. `overhead` is seconds spent around."""
    steps = work.__await__()
    owner.processor.spend(overhead)
    thrown: BaseException | None = None
    while True:
        began = thread_time()
        try:
            awaited = steps.send(None) if thrown is None else steps.throw(thrown)
        except StopIteration as done:
            result: T = done.value
            return result
        finally:
            # An exception that stayed here would keep its own frames alive.
            thrown = None
            owner.processor.spend(thread_time() - began)
        try:
            yield awaited
        except BaseException as interruption:
            thrown = interruption
