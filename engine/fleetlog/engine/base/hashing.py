"""The one way that values are laid out before they are hashed or signed."""

from functools import cache
from hashlib import sha256

__all__ = ["digest", "framed"]


def framed(domain: str, *parts: bytes | str | int) -> bytes:
    """The domain tag and then each part, every one behind its length in four bytes.

    Text is UTF-8, and a number is eight bytes. Lengths and numbers are big-endian.

    >>> framed("a", 7).hex(" ", -4)
    '0000000d 666c6565 746c6f67 2f76312f 61000000 08000000 00000000 07'
    """
    pieces = [_tag(domain)]
    for part in parts:
        if not isinstance(part, bytes):
            part = part.encode() if isinstance(part, str) else part.to_bytes(8)
        pieces += (len(part).to_bytes(4), part)
    return b"".join(pieces)


@cache
def _tag(domain: str) -> bytes:
    tag = f"fleetlog/v1/{domain}".encode()
    return len(tag).to_bytes(4) + tag


def digest(domain: str, *parts: bytes | str | int) -> bytes:
    """SHA-256 of the framed parts."""
    return sha256(framed(domain, *parts)).digest()
