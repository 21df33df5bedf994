"""The parts of gRPC that differ under asyncio. `sync/calls.py` has the same names."""

import asyncio
from asyncio import sleep
from collections.abc import Iterator
from contextlib import contextmanager

import grpc
from grpc.aio import Channel
from grpc.aio import StreamStreamMultiCallable as TwoWay
from grpc.aio import UnaryStreamMultiCallable as Streaming
from grpc.aio import UnaryUnaryMultiCallable as Unary

from fleetlog.client.channel import channel_options, credentials
from fleetlog.client.errors import CLOSED

__all__ = ["Channel", "Streaming", "TwoWay", "Unary", "open_channel", "sleep", "unless_closed"]


def open_channel(address: str, tls: bool | bytes) -> Channel:
    """A channel of the running event loop. It connects at its first call."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        # gRPC would make a loop of its own, and fail at the first call from any other.
        raise RuntimeError("Make an AsyncClient inside a coroutine of its event loop.") from None
    if tls:
        return grpc.aio.secure_channel(address, credentials(tls), channel_options(address))
    return grpc.aio.insecure_channel(address, channel_options(address))


@contextmanager
def unless_closed() -> Iterator[None]:
    """Closing a channel cancels its calls, which must not pass for a cancelled task."""
    try:
        yield
    except grpc.aio.UsageError as fault:
        if "closed" not in str(fault):
            raise
        raise CLOSED() from None
    except asyncio.CancelledError:
        task = asyncio.current_task()
        if task is None or task.cancelling():
            raise
        raise CLOSED() from None
