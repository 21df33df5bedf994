"""msgpack with one spelling for each value."""

from itertools import count
from typing import Any

import msgpack

from fleetlog.engine.base import malformed

__all__ = ["pack", "unpack"]

_MOST_CONTAINERS = 2**21
"""An empty list takes one byte here and 60 in memory. No state has this many lists and tables."""


def pack(data: object) -> bytes:
    """The shortest encoding, with keys in their given order."""
    return msgpack.packb(data)


def unpack(data: bytes) -> Any:
    """Refuses whatever `pack` would have written otherwise, such as a repeated key.

    Floats, binaries and extensions get through here, and no reader of a field takes them.
    """
    try:
        value = msgpack.unpackb(data) if len(data) <= _MOST_CONTAINERS else _unpack_large(data)
        if msgpack.packb(value) == data:
            return value
    except (ValueError, TypeError, OverflowError):
        pass
    raise malformed.NOT_CANONICAL()


def _unpack_large(data: bytes) -> Any:
    containers = count(1)

    def counted(container: Any) -> Any:
        if next(containers) > _MOST_CONTAINERS:
            raise ValueError
        return container

    return msgpack.unpackb(data, list_hook=counted, object_hook=counted)
