"""What `fleetlog serve` says once it is listening."""

import sys
from urllib.parse import quote

import click

from fleetlog.cli.output.backups import NO_BACKUPS, tell_latest, tell_schedule
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Text
from fleetlog.reports.qr import qr_rows
from fleetlog.service import Server
from fleetlog.service.node.addresses import WebAddress, host_and_port

__all__ = ["greet"]

_MARGIN = 4

_SERVING = Text("Fleetlog is serving gRPC on {address}", "Fleetlog принимает gRPC на {address}")
_WEB = Text("Web app and browser API: {url}", "Веб-приложение и API для браузеров: {url}")
_METRICS = Text("Metrics: {address}/metrics", "Метрики: {address}/metrics")
_DATA = Text("Data folder: {path}", "Папка данных: {path}")
_ADMIN = Text("Admin token: in {path}", "Токен администратора: в {path}")
_SIGN_IN = Text("Sign in as the admin: {url}", "Войти как администратор: {url}")
_KEY = Text("Key fingerprint: {key}", "Отпечаток ключа: {key}")
_SAME_DISK = Text(
    "To be safe from the loss of this disk too, give a folder on a USB stick: --backups FOLDER",
    "Чтобы не зависеть от этого диска, укажите папку на флешке: --backups ПАПКА",
)
_SAMPLES = Text("Sample games", "Примеры игр")
_OPEN_TO_ALL = Text(
    "This is a demo: whoever can open the web app may start games in it.",
    "Это демонстрация: начать партию может каждый, кто откроет веб-приложение.",
)
_SHARED = Text("On other devices, open {url}", "На других устройствах откройте {url}")
_ALSO = Text("If that does not open, try: {urls}", "Если не открывается, попробуйте: {urls}")
_NO_NETWORK = Text(
    "This machine is on no network yet. Join one, or start a hotspot.",
    "Эта машина пока не в сети. Подключитесь к сети или включите точку доступа.",
)
_UNENCRYPTED = Text(
    "Warning: there is no TLS, so tokens travel unencrypted on this network.",
    "Внимание: TLS нет, поэтому токены идут по этой сети без шифрования.",
)


def greet(out: Terminal, server: Server) -> None:
    """Programs read the ports from the first two lines."""
    settings, web = server.settings, server.web_address()
    out.say(_SERVING.fill(address=server.address), bold=True)
    if web:
        out.say(_WEB.fill(url=web.own), bold=True)
    if server.metrics_port is not None:
        out.say(_METRICS.fill(address=host_and_port(settings.metrics_host, server.metrics_port)))
    out.say(_DATA.fill(path=settings.data))
    if settings.admin_token is None:
        out.say(_ADMIN.fill(path=settings.admin_token_file))
    # Anything but a terminal may be a log.
    if web and sys.stdout.isatty():
        out.say(_SIGN_IN.fill(url=f"{web.own}/#/?token={quote(server.admin_token, safe='')}"))
    out.say(_KEY.fill(key=server.app.signer.key_id))
    if web and server.showcase:
        out.heading(_SAMPLES)
        for link in server.showcase:
            out.line("  ", out.words(link.caption))
            out.say(f"    {web.best}/#{link.route}", fg="cyan")
        out.say(_OPEN_TO_ALL)
    if web and (settings.lan or web.shared):
        _invite(out, web)
    if settings.lan and settings.tls_cert is None:
        out.say(_UNENCRYPTED, fg="yellow")
    _tell_of_backups(out, server)


def _tell_of_backups(out: Terminal, server: Server) -> None:
    if (backups := server.backups) is None:
        out.say(NO_BACKUPS)
        return
    tell_schedule(out, backups.folder, backups.seconds)
    if backups.latest:
        tell_latest(out, backups.latest.path.name, backups.age, backups.latest.damaged)
    if backups.trouble:
        out.say(backups.trouble.text, fg="red")
    elif server.settings.backups == server.settings.default_backups:
        out.say(_SAME_DISK, dim=True)


def _invite(out: Terminal, web: WebAddress) -> None:
    if not web.shared:
        out.heading(_NO_NETWORK)
        return
    out.heading(_SHARED.fill(url=web.best))
    _draw(out, qr_rows(web.best))
    if others := web.shared[1:]:
        out.say(_ALSO.fill(urls=others))


def _draw(out: Terminal, rows: list[str]) -> None:
    """Two rows of modules to a line, dark on light whatever the terminal's own colours."""
    try:
        "▄▀█".encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        # Output is going to a file in a code page with no blocks, and nobody scans a file.
        return
    margin = ["0" * len(rows)] * _MARGIN
    padded = [row.center(len(rows) + 2 * _MARGIN, "0") for row in (*margin, *rows, *margin)]
    for upper, lower in zip(padded[::2], padded[1::2], strict=False):
        blocks = "".join(" ▄▀█"[int(a + b, 2)] for a, b in zip(upper, lower, strict=True))
        out.line(click.style(blocks, fg="black", bg="bright_white"))
