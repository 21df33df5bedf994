"""What each path of the HTTP port answers."""

import json
import logging
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any

from attrs import frozen
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from fleetlog.engine import Refusal, Text
from fleetlog.service.node import Node
from fleetlog.service.ops.metrics import Metrics
from fleetlog.service.transport.http import seats, sharing
from fleetlog.service.transport.http.acceptor import NO_ROOM
from fleetlog.service.transport.http.asgi import (
    Receive,
    Reply,
    Scope,
    Send,
    header,
    refusal_reply,
    with_headers,
)
from fleetlog.service.transport.http.connect_adapter import ConnectAdapter
from fleetlog.service.transport.http.origins import Origins
from fleetlog.service.transport.http.static import app_file
from fleetlog.service.transport.languages import language_of
from fleetlog.service.transport.peers import FORWARDED, Proxies

__all__ = ["Site"]

log = logging.getLogger(__name__)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_SAFETY = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
}
_FRESH = {"cache-control": "no-store"}
_UNBUFFERED = {"x-accel-buffering": "no"}
"""Or nginx would hold a stream's messages back until it had a buffer full."""
_COME_BACK = _FRESH | {"retry-after": "5", "connection": "close"}
_UNARY = ("application/json", "application/proto")
_FRAMED = ("application/connect+json", "application/connect+proto")
_GRPC_WEB = ("application/grpc-web", "application/grpc-web+proto", "application/grpc-web+json")

_NO_SUCH_PATH = Text("There is nothing at this address.", "По этому адресу ничего нет.")
_WRONG_METHOD = Text("This address takes {methods}.", "Этот адрес принимает {methods}.")
_WRONG_TYPE = Text(
    "The content-type must be one of: {types}.", "Допустимые значения content-type: {types}."
)
_FULL = Text(
    "The server has too many connections open. Try again soon, and tell the organiser.",
    "На сервере открыто слишком много соединений. Повторите чуть позже и сообщите организатору.",
)
_UNREADABLE = Text(
    "The server cannot read this file just now, and its log says why. Try again soon.",
    "Сервер сейчас не может прочитать этот файл, причина — в его журнале. Повторите чуть позже.",
)
_STRANGE_HOST = Text(
    "This server does not answer to that name. Behind a proxy, start it with --public-url.",
    "Сервер не отвечает на это имя. Если он стоит за прокси, запустите его с --public-url.",
)
_STRANGE_ORIGIN = Text(
    "Pages from that origin may not call this server. Start it with --allow-origin.",
    "Страницам с этого адреса нельзя обращаться к серверу. Запустите его с --allow-origin.",
)


@frozen
class Site:
    """The ASGI application."""

    _node: Node
    _api: ConnectAdapter
    _seats: seats.SeatCookies
    _origins: Origins
    _proxies: Proxies
    _metrics: Metrics | None
    """None if they have a port of their own."""
    _healthy: Callable[[], Awaitable[bool]]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answers one request."""
        scope, send = self._past_proxies(scope), with_headers(send, _SAFETY)
        if not self._origins.answers_to(header(scope, "host")):
            await refusal_reply(scope, HTTPStatus.MISDIRECTED_REQUEST, _STRANGE_HOST).send(send)
        elif scope["path"].startswith("/fleetlog."):
            cors = self._origins.headers(header(scope, "origin"))
            await self._call(scope, receive, with_headers(send, cors | _FRESH | _UNBUFFERED))
        elif NO_ROOM in scope["state"]:
            await refusal_reply(scope, HTTPStatus.SERVICE_UNAVAILABLE, _FULL, **_COME_BACK).send(
                send
            )
        else:
            owner = sharing.owner_of(scope, self._node.owners)
            await sharing.answer_page(self._not_a_call, owner, scope, receive, send)

    def _past_proxies(self, scope: Scope) -> Scope:
        host, port = scope.get("client") or ("", 0)
        origin = self._proxies.origin(f"{host}:{port}", header(scope, FORWARDED))
        return scope | {"client": (origin.rpartition(":")[0], port)}

    async def _not_a_call(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] == seats.PATH and scope["method"] == "POST":
            await self._seats.answer(scope, receive, with_headers(send, _FRESH))
        elif scope["method"] not in ("GET", "HEAD"):
            await _only(scope, "GET, HEAD").send(send)
        else:
            reply = await self._page(scope) or refusal_reply(
                scope, HTTPStatus.NOT_FOUND, _NO_SUCH_PATH
            )
            await reply.send(send)

    async def _call(self, scope: Scope, receive: Receive, send: Send) -> None:
        if reply := self._instead_of_call(scope):
            await reply.send(send)
            return
        # The library reads headers as UTF-8, and HTTP allows any bytes.
        headers = [(name, value.decode("latin-1").encode()) for name, value in scope["headers"]]
        api: Any = self._api
        scope, owner = scope | {"headers": headers}, sharing.owner_of(scope, self._node.owners)
        try:
            await sharing.receive_within_share(api, owner, scope, receive, send)
        except Refusal as refusal:
            await _come_back(scope, HTTPStatus.TOO_MANY_REQUESTS, refusal.text).send(send)

    def _instead_of_call(self, scope: Scope) -> Reply | None:
        if scope["method"] == "OPTIONS":
            return self._preflight(scope)
        if NO_ROOM in scope["state"]:
            return _come_back(scope, HTTPStatus.SERVICE_UNAVAILABLE, _FULL)
        if (route := self._api.routes.get(scope["path"])) is None:
            return refusal_reply(scope, HTTPStatus.NOT_FOUND, _NO_SUCH_PATH)
        if scope["method"] != "POST":
            return _only(scope, "POST")
        types = (*(_FRAMED if route.method.server_streaming else _UNARY), *_GRPC_WEB)
        if header(scope, "content-type").partition(";")[0].strip().lower() not in types:
            return refusal_reply(
                scope, HTTPStatus.UNSUPPORTED_MEDIA_TYPE, _WRONG_TYPE.fill(types=types)
            )
        return None

    def _preflight(self, scope: Scope) -> Reply:
        if not self._origins.allows(header(scope, "origin")):
            return refusal_reply(scope, HTTPStatus.FORBIDDEN, _STRANGE_ORIGIN)
        allowed = {
            "access-control-allow-methods": "POST",
            "access-control-allow-headers": header(scope, "access-control-request-headers"),
            "access-control-max-age": "7200",
        }
        return Reply(HTTPStatus.NO_CONTENT, headers=allowed)

    async def _page(self, scope: Scope) -> Reply | None:
        path = "/app/index.html" if scope["path"] == "/" else scope["path"]
        if path.startswith("/app/"):
            return await self._file(scope, path.removeprefix("/app/"))
        if path == "/metrics" and self._metrics is not None:
            figures = generate_latest(self._metrics.registry)
            return Reply(HTTPStatus.OK, figures, CONTENT_TYPE_LATEST, _FRESH)
        if path == "/healthz":
            if await self._healthy():
                return Reply(HTTPStatus.OK, b"ok\n", headers=_FRESH)
            return Reply(HTTPStatus.SERVICE_UNAVAILABLE, b"unavailable\n", headers=_FRESH)
        return None

    async def _file(self, scope: Scope, name: str) -> Reply | None:
        try:
            return await self._node.look_up(app_file, name, header(scope, "if-none-match"))
        except OSError as fault:
            log.error("cannot read a file of the web app: %s", fault)
            return refusal_reply(scope, HTTPStatus.SERVICE_UNAVAILABLE, _UNREADABLE, **_COME_BACK)


def _come_back(scope: Scope, status: HTTPStatus, why: Text) -> Reply:
    """A Connect error. Clients of streams and of gRPC-Web read the status alone as the same."""
    words = why.render(language_of(header(scope, "accept-language")))
    code = "resource_exhausted" if status is HTTPStatus.TOO_MANY_REQUESTS else "unavailable"
    error = json.dumps({"code": code, "message": words}).encode()
    return Reply(status, error, "application/json", _COME_BACK)


def _only(scope: Scope, methods: str) -> Reply:
    why = _WRONG_METHOD.fill(methods=methods)
    return refusal_reply(scope, HTTPStatus.METHOD_NOT_ALLOWED, why, allow=methods)
