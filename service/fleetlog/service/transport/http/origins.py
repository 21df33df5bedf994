"""Which other sites may call this one, and which names it answers to."""

import ipaddress
from urllib.parse import urlsplit

from fleetlog.service.node.settings import Settings, origin_of

__all__ = ["Origins"]

_EXPOSED = "grpc-status, grpc-message, grpc-status-details-bin, connect-content-encoding"


class Origins:
    """A server's policy for browsers. No call reads a cookie, so a token is all that counts."""

    def __init__(self, settings: Settings) -> None:
        self._everyone = "*" in settings.allow_origins
        self._allowed = {origin_of(url) for url in settings.allow_origins if url != "*"}
        named = [*self._allowed, origin_of(settings.public_url or "http://localhost")]
        self._names = {"localhost", *(urlsplit(url).hostname for url in named)}
        self._guarded = settings.on_loopback and not (settings.tls_cert or self._everyone)

    def answers_to(self, host: str) -> bool:
        """Any site can point its own name at loopback, and would then count as our origin."""
        if not (self._guarded and host):
            return True
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name not in self._names and not name.endswith(".localhost"):
                ipaddress.ip_address(name)
        except ValueError:
            return False
        return True

    def allows(self, origin: str) -> bool:
        """Whether pages from this other origin may read replies."""
        return bool(origin) and (self._everyone or origin in self._allowed)

    def headers(self, origin: str) -> dict[str, str]:
        """The CORS headers of a reply to `origin`."""
        if not self.allows(origin):
            return {"vary": "origin"}
        return {
            "vary": "origin",
            "access-control-allow-origin": origin,
            "access-control-expose-headers": _EXPOSED,
        }
