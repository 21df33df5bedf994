"""Opening the ports, and saying why one will not open."""

import socket
from contextlib import suppress

import grpc

from fleetlog.engine import Code, Reason, Refusal
from fleetlog.service.node.addresses import host_and_port

__all__ = ["open_grpc_port", "open_http_port"]

_BACKLOG = 2048

_TAKEN = Reason(
    "Cannot listen on {address}: the port is in use, or the address is not this machine's. "
    "Choose another with {flag}.",
    "Не удаётся слушать {address}: порт занят, либо адрес не принадлежит этой машине. "
    "Выберите другой: {flag}.",
    code=Code.CONFLICT,
    id="port.taken",
)
_HTTP_RESERVED = Reason(
    "Cannot listen on {address}: the system has reserved this port. "
    "Choose another, as in {flag} {other}.",
    "Не удаётся слушать {address}: система зарезервировала этот порт. "
    "Выберите другой, например {flag} {other}.",
    code=Code.CONFLICT,
    id="port.http_reserved",
)
_GRPC_RESERVED = Reason(
    "Cannot listen on {address}: the system has reserved this port. Choose another, as in "
    "--grpc-port {other}, and then give the other commands --server localhost:{other}.",
    "Не удаётся слушать {address}: система зарезервировала этот порт. Выберите другой, например "
    "--grpc-port {other}, а остальным командам передавайте --server localhost:{other}.",
    code=Code.CONFLICT,
    id="port.grpc_reserved",
)


def open_http_port(host: str, port: int, flag: str = "--http-port") -> socket.socket:
    """A listening socket. A refusal names `flag` as the way to choose another."""
    try:
        listener = _listen(host, port)
    except PermissionError:
        raise _HTTP_RESERVED(address=host_and_port(host, port), flag=flag, other="18080") from None
    except (OSError, TypeError):
        # A host name that cannot be encoded is a TypeError.
        raise _TAKEN(address=host_and_port(host, port), flag=flag) from None
    # asyncio sets this only on sockets that it made. Without it each reply can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def open_grpc_port(
    server: grpc.aio.Server, host: str, port: int, tls: tuple[bytes, bytes] | None
) -> int:
    """The port that `server` will listen on."""
    address = host_and_port(host, port)
    try:
        if tls is None:
            return server.add_insecure_port(address)
        return server.add_secure_port(address, grpc.ssl_server_credentials([tls]))
    except RuntimeError:
        raise _why_not(host, port) from None


def _why_not(host: str, port: int) -> Refusal:
    """gRPC gives no cause, so this asks the system for the port itself."""
    address = host_and_port(host, port)
    with suppress(OSError, TypeError):
        try:
            _listen(host, port).close()
        except PermissionError:
            # Windows sets blocks of ports aside for Hyper-V and WSL, usually above 49151.
            return _GRPC_RESERVED(address=address, other="15051")
    return _TAKEN(address=address, flag="--grpc-port")


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=both)
