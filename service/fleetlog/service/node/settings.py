"""How a server is set up."""

import ipaddress
import re
import secrets
from pathlib import Path

from attrs import field, frozen, validators

from fleetlog.catalog import RULESETS
from fleetlog.engine import Limits
from fleetlog.engine.base import invalid, shortened
from fleetlog.engine.ruleset import RuleSets
from fleetlog.files.disk import read_bytes, saving
from fleetlog.files.places import GRPC_PORT
from fleetlog.files.text import MARKED, decode_text

__all__ = ["BACKUPS_KEPT", "BACKUP_MINUTES", "HTTP_PORT", "Settings", "network_of", "origin_of"]

HTTP_PORT = 8080
BACKUP_MINUTES = 10
BACKUPS_KEPT = 6

_ORIGIN = re.compile(r"(https?)://([a-z0-9._-]{1,253}|\[[0-9a-f:]{2,39}\])(:[0-9]{1,5})?/?")

_EXPOSED = invalid(
    "Serving {host} would send tokens unencrypted. Give a certificate, or accept that with --lan.",
    "На адресе {host} токены пойдут без шифрования. Укажите сертификат или подтвердите: --lan.",
    id="settings.exposed",
)
_HALF_TLS = invalid(
    "TLS needs both a certificate and its key.",
    "Для TLS нужны и сертификат, и его ключ.",
    id="settings.half_tls",
)
_BAD_TLS = invalid(
    "{cert} and {key} are not a PEM certificate and its unencrypted key.",
    "{cert} и {key} не являются сертификатом PEM и его незашифрованным ключом.",
    id="settings.bad_tls",
)
_NO_DATA_FOLDER = invalid(
    "Cannot use {path} as the data folder: {cause}.",
    "Не удаётся использовать {path} как папку данных: {cause}.",
    id="settings.no_data_folder",
)
_NOT_AN_ORIGIN = invalid(
    "“{url}” is not an address such as https://example.org:8443, with no path.",
    "«{url}» не является адресом вида https://example.org:8443, без пути.",
    id="settings.not_an_origin",
)
_NOT_A_NETWORK = invalid(
    "The proxy “{proxy}” is not an IP address such as 127.0.0.1, or a network such as 10.0.0.0/8.",
    "Прокси «{proxy}» не является IP-адресом вида 127.0.0.1 или сетью вида 10.0.0.0/8.",
    id="settings.not_a_network",
)
_BAD_ADMIN_TOKEN = invalid(
    "The admin token must be printable ASCII with no spaces, since it travels in a header.",
    "Токен администратора должен состоять из символов ASCII без пробелов: он идёт в заголовке.",
    id="settings.bad_admin_token",
)


@frozen(kw_only=True)
class Settings:
    """The configuration of a server, for `serving` or `running`. A port of 0 picks a free one."""

    data: Path
    """The folder for the SQLite store and the admin token."""
    store: str | None = field(default=None, repr=False)
    """A postgresql:// URL, to use in place of SQLite."""
    host: str | None = None
    """The default is loopback, or with `lan` every address."""
    grpc_port: int = GRPC_PORT
    http_port: int | None = None
    """For browsers. None serves gRPC alone."""
    allow_origins: tuple[str, ...] = ()
    """Other sites whose pages may call the API, or "*" for all."""
    public_url: str | None = None
    """The address that people use, if a proxy or a name stands in front of this server."""
    trusted_proxies: tuple[str, ...] = ()
    """Addresses or networks whose X-Forwarded-For header says who is calling."""
    metrics_port: int | None = None
    """Serves the metrics here, and no longer on `http_port`."""
    metrics_host: str = "127.0.0.1"
    demo: bool = False
    """Adds sample games, and gives any visitor a token to start games with."""
    lan: bool = False
    """Lets other machines connect, even without TLS."""
    tls_cert: Path | None = None
    tls_key: Path | None = None
    admin_token: str | None = field(default=None, repr=False)
    """The default is the one in `admin_token_file`, which the first start makes."""
    limits: Limits = Limits()
    rulesets: RuleSets = field(default=RULESETS, repr=False)
    heartbeat: float = 15
    """Seconds between a quiet watch's heartbeats."""
    backups: Path | None = None
    """The folder for scheduled backups. None takes none."""
    backup_minutes: float = field(default=BACKUP_MINUTES, validator=validators.gt(0))
    backups_kept: int = field(default=BACKUPS_KEPT, validator=validators.ge(1))

    @property
    def bind_host(self) -> str:
        """The address to listen on."""
        return self.host or ("0.0.0.0" if self.lan else "127.0.0.1")

    @property
    def on_loopback(self) -> bool:
        """Whether only this machine can connect."""
        return _is_loopback(self.bind_host)

    @property
    def admin_token_file(self) -> Path:
        """Where a token that the server made for itself is kept."""
        return self.data / "admin-token"

    @property
    def default_backups(self) -> Path:
        """Where `fleetlog serve` backs a SQLite store up, unless it is told another folder."""
        return self.data / "backups"

    def check(self) -> None:
        """Refuses settings that are unsafe or incomplete, and makes the data folder."""
        if (self.tls_cert is None) != (self.tls_key is None):
            raise _HALF_TLS()
        if not (self.lan or self.tls_cert or self.on_loopback):
            raise _EXPOSED(host=self.bind_host)
        for url in self.allow_origins:
            if url != "*":
                origin_of(url)
        if self.public_url is not None:
            origin_of(self.public_url)
        for proxy in self.trusted_proxies:
            network_of(proxy)
        try:
            self.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as fault:
            raise _NO_DATA_FOLDER(path=self.data, cause=fault.strerror) from None

    def tls(self) -> tuple[bytes, bytes] | None:
        """The key and the certificate chain, if there are any."""
        import ssl

        if self.tls_cert is None or self.tls_key is None:
            return None
        pair = read_bytes(self.tls_key, self.limits), read_bytes(self.tls_cert, self.limits)
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(self.tls_cert, self.tls_key, "")
        except OSError:
            raise _BAD_TLS(cert=self.tls_cert, key=self.tls_key) from None
        return pair

    def resolve_admin_token(self) -> str:
        """The token that was given, or else the data folder's."""
        token, path = self.admin_token, self.admin_token_file
        if token is None:
            if not path.exists():
                _make_token(path)
            # A token looks like no language, so nothing may be guessed. One saved as UTF-16 with
            # no mark comes as ASCII with a NUL beside each character.
            token = decode_text(read_bytes(path, self.limits), MARKED).replace("\0", "").strip()
        if not (token and token.isascii() and token.isprintable()) or " " in token:
            raise _BAD_ADMIN_TOKEN()
        return token


def origin_of(url: str) -> str:
    """An address as browsers spell it.

    >>> origin_of("https://Example.org:443/")
    'https://example.org'
    """
    found = _ORIGIN.fullmatch(url.lower())
    if found is None:
        raise _NOT_AN_ORIGIN(url=shortened(url))
    usual = ":443" if found[1] == "https" else ":80"
    return found[0].removesuffix("/").removesuffix(usual)


def network_of(proxy: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network:
    """A proxy's network, which may be of one address."""
    try:
        return ipaddress.ip_network(proxy)
    except ValueError:
        raise _NOT_A_NETWORK(proxy=shortened(proxy)) from None


def _make_token(path: Path) -> None:
    """Nodes that start together in one folder must all end up with the same token."""
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}")
    with saving(draft, private=True) as stream:
        stream.write(f"fl_{secrets.token_hex(20)}\n".encode())
    try:
        path.hardlink_to(draft)
    except FileExistsError:
        pass
    except OSError:
        # A memory stick's file system has no links.
        draft.replace(path)
    draft.unlink(missing_ok=True)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
