"""Where the HTTP port is, for this machine and for others."""

import re
from ipaddress import IPv4Address, IPv4Network

from attrs import frozen

from fleetlog.service.node.settings import Settings, origin_of

__all__ = ["WebAddress", "host_and_port", "lan_addresses", "own_host", "web_address"]

_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_HOME_NETWORK = IPv4Network("192.168.0.0/16")
_VIRTUAL = re.compile(
    r"^(br-|docker|lxc|tailscale|u?tun|tap|vbox|veth|virbr|vmnet|wg)|hyper-v|virtualbox|vmware|vpn",
    re.IGNORECASE,
)


@frozen
class WebAddress:
    """Each is a URL with no path."""

    own: str
    """For a browser on this machine."""
    shared: tuple[str, ...]
    """For other devices, the likeliest first. Empty if they cannot reach the server."""

    @property
    def best(self) -> str:
        """What links should start with."""
        return self.shared[0] if self.shared else self.own


def host_and_port(host: str, port: int) -> str:
    """As in a URL.

    >>> host_and_port("::1", 8080)
    '[::1]:8080'
    """
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def own_host(settings: Settings) -> str:
    """What a client on this machine connects to."""
    return _EVERY_ADDRESS.get(settings.bind_host, settings.bind_host)


def web_address(settings: Settings, port: int | None) -> WebAddress | None:
    """The addresses as they are now: a laptop may join the hall's network after it starts."""
    if port is None:
        return None

    def url(host: str) -> str:
        return f"{'https' if settings.tls_cert else 'http'}://{host_and_port(host, port)}"

    own = url(own_host(settings))
    if settings.public_url:
        return WebAddress(own, (origin_of(settings.public_url),))
    if settings.bind_host in _EVERY_ADDRESS:
        return WebAddress(own, tuple(map(url, lan_addresses())))
    return WebAddress(own, () if settings.on_loopback else (own,))


def lan_addresses() -> list[str]:
    """This machine's addresses, from its list of adapters, so that no packet is sent."""
    import ifaddr

    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(_VIRTUAL.search(adapter.nice_name))
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback:
                unlikely = address.is_link_local, virtual, address not in _HOME_NETWORK
                ranked.append((unlikely, address))
    return [str(address) for _, address in sorted(ranked)]
