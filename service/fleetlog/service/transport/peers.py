"""The address that a call comes from."""

import ipaddress
from functools import lru_cache
from urllib.parse import unquote

__all__ = ["address_of"]


@lru_cache(maxsize=1_024)
def address_of(peer: str) -> str:
    """A transport's "host:port" without the port. One machine can use a whole IPv6 network.

    >>> address_of("ipv4:192.0.2.7:4711"), address_of("::ffff:192.0.2.7:4711")
    ('192.0.2.7', '192.0.2.7')
    >>> address_of("ipv6:%5B2001:db8::7%5D:4711")
    '2001:db8::/64'
    """
    host = unquote(peer).removeprefix("ipv4:").removeprefix("ipv6:").rpartition(":")[0].strip("[]")
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
