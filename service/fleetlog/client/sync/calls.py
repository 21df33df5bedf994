"""The parts of gRPC that differ when calls block. `aio/calls.py` has the same names."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import sleep

import grpc
from grpc import Channel
from grpc import StreamStreamMultiCallable as TwoWay
from grpc import UnaryStreamMultiCallable as Streaming
from grpc import UnaryUnaryMultiCallable as Unary

from fleetlog.client.channel import channel_options, credentials
from fleetlog.client.errors import CLOSED

__all__ = ["Channel", "Streaming", "TwoWay", "Unary", "open_channel", "sleep", "unless_closed"]


def open_channel(address: str, tls: bool | bytes) -> Channel:
    """A channel that connects at its first call."""
    if tls:
        return grpc.secure_channel(address, credentials(tls), channel_options(address))
    return grpc.insecure_channel(address, channel_options(address))


@contextmanager
def unless_closed() -> Iterator[None]:
    """gRPC has no error of its own for a closed channel."""
    try:
        yield
    except ValueError as fault:
        if "closed" not in str(fault):
            raise
        raise CLOSED() from None
