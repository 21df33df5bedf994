"""gzip, within bounds."""

import zlib

from connectrpc.code import Code
from connectrpc.compression.gzip import GzipCompression
from connectrpc.errors import ConnectError

__all__ = ["SingleGzip"]

_GZIP_HEADER = 16 + zlib.MAX_WBITS


class SingleGzip(GzipCompression):
    """Reads one gzip member. The library takes quadratic time over a body of many empty ones."""

    def decompress(
        self, data: bytes | bytearray | memoryview, read_max_bytes: int | None = None
    ) -> bytes:
        """Stops as soon as there are more than `read_max_bytes`."""
        assert read_max_bytes is not None
        reader = zlib.decompressobj(_GZIP_HEADER)
        plain = reader.decompress(data, read_max_bytes + 1)
        if len(plain) > read_max_bytes:
            raise ConnectError(Code.RESOURCE_EXHAUSTED, "the request is too large")
        if reader.unused_data or not reader.eof:
            raise ValueError("expected exactly one gzip member")
        return plain
