"""msgpack with one spelling for each value."""

from typing import Any

import msgpack

from fleetlog.engine.base import malformed

__all__ = ["pack", "unpack"]


def pack(data: object) -> bytes:
    """The shortest encoding, with keys in their given order."""
    return msgpack.packb(data)


def unpack(data: bytes) -> Any:
    """Refuses whatever `pack` would have written otherwise, such as a repeated key.

    Floats, binaries and extensions get through here, and no reader of a field takes them.
    """
    try:
        value = msgpack.unpackb(data)
        if msgpack.packb(value) == data:
            return value
    except (ValueError, TypeError, OverflowError):
        pass
    raise malformed.NOT_CANONICAL()
