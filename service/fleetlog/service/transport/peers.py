"""The address that a call comes from."""

from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from urllib.parse import unquote

from fleetlog.service.node.settings import network_of

__all__ = ["FORWARDED", "Proxies", "address_of"]

FORWARDED = "x-forwarded-for"


class Proxies:
    """The proxies that are believed when they say whom they call for."""

    def __init__(self, trusted: Iterable[str]) -> None:
        self._networks = [network_of(each) for each in trusted]

    def origin(self, peer: str, forwarded: str) -> str:
        """The "host:port" of the nearest caller that is not such a proxy.

        Each proxy adds its own caller to the end of the header. Anyone can have written the rest.

        >>> proxies = Proxies(["10.0.0.0/8"])
        >>> proxies.origin("ipv4:10.0.0.1:4711", "203.0.113.9, 192.0.2.7, 10.0.0.2")
        '192.0.2.7:0'
        >>> proxies.origin("198.51.100.1:4711", "192.0.2.7"), proxies.origin("10.0.0.1:1", "nobody")
        ('198.51.100.1:4711', '10.0.0.1:1')
        """
        for hop in reversed(forwarded.split(",")):
            if not self._trusts(peer) or (caller := _number(hop.strip())) is None:
                break
            peer = f"{caller}:0"
        return peer

    def _trusts(self, peer: str) -> bool:
        number = _number(_host(peer)) if self._networks else None
        return number is not None and any(number in network for network in self._networks)


@lru_cache(maxsize=1_024)
def address_of(peer: str) -> str:
    """A transport's "host:port" without the port. One machine can use a whole IPv6 network.

    >>> address_of("ipv4:192.0.2.7:4711"), address_of("::ffff:192.0.2.7:4711")
    ('192.0.2.7', '192.0.2.7')
    >>> address_of("ipv6:%5B2001:db8::7%5D:4711")
    '2001:db8::/64'
    """
    number = _number(host := _host(peer))
    if isinstance(number, IPv6Address):
        return str(IPv6Network((int(number), 64), strict=False))
    return str(number or host)


def _host(peer: str) -> str:
    return unquote(peer).removeprefix("ipv4:").removeprefix("ipv6:").rpartition(":")[0].strip("[]")


def _number(host: str) -> IPv4Address | IPv6Address | None:
    try:
        # After % comes an interface's name, which could be any text.
        number = ip_address(host.partition("%")[0])
    except ValueError:
        return None
    return (number.ipv4_mapped or number) if isinstance(number, IPv6Address) else number
