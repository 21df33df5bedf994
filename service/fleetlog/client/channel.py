"""The way to a server: through a proxy or not, and whom to trust."""

import ipaddress
import os
import re
import ssl
import sys

import grpc

__all__ = ["channel_options", "credentials"]

_TARGET = re.compile(r"(?:(?:dns|ipv4|ipv6):(?://[^/]*/)?)?\[?(?P<host>.*?)\]?(?::\d+)?", re.DOTALL)


def channel_options(address: str) -> list[tuple[str, int]]:
    """For a channel that notices a dead server, and soon finds it again."""
    return [
        ("grpc.max_receive_message_length", 64 * 2**20),
        ("grpc.keepalive_time_ms", 20_000),
        ("grpc.http2.max_pings_without_data", 0),
        ("grpc.initial_reconnect_backoff_ms", 100),
        ("grpc.max_reconnect_backoff_ms", 1_000),
        # To a proxy, "localhost" is the proxy's own machine.
        ("grpc.enable_http_proxy", int(not all(map(_is_loopback, address.split(","))))),
    ]


def credentials(tls: bool | bytes) -> grpc.ChannelCredentials:
    """`tls` is True to trust the system's authorities, or the PEM of one to trust."""
    return grpc.ssl_channel_credentials(tls if isinstance(tls, bytes) else _system_roots())


def _system_roots() -> bytes | None:
    """As PEM. None leaves it to gRPC, which has a variable and a list of its own."""
    if os.environ.get("GRPC_DEFAULT_SSL_ROOTS_FILE_PATH"):
        return None
    roots = ssl.create_default_context().get_ca_certs(binary_form=True)
    if sys.platform in ("darwin", "win32"):
        # OpenSSL cannot read the keychain, nor see the roots that Windows has yet to fetch.
        import wassima

        roots += wassima.root_der_certificates()
    return "".join(map(ssl.DER_cert_to_PEM_cert, roots)).encode() or None


def _is_loopback(address: str) -> bool:
    """Whether a gRPC target can only mean this machine.

    >>> all(map(_is_loopback, ["LocalHost.:1", "dns:///a.localhost", "[::1]:1", "127.0.0.2:1"]))
    True
    >>> all(map(_is_loopback, ["ipv4:127.0.0.1:1", "[::ffff:127.0.0.1]:1", "0.0.0.0:1"]))
    True
    >>> any(map(_is_loopback, ["localhost.example:1", "192.0.2.1:1", "dns://127.0.0.1/example"]))
    False
    """
    target = _TARGET.fullmatch(address.lower())
    assert target is not None
    host = target["host"].removesuffix(".")
    try:
        number = ipaddress.ip_address(host.removeprefix("::ffff:"))
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return number.is_loopback or number.is_unspecified
