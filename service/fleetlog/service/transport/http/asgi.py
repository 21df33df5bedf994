"""The little of ASGI that plain replies need."""

from collections.abc import Awaitable, Callable, Mapping
from http import HTTPStatus
from typing import Any

from attrs import frozen

from fleetlog.engine import Text
from fleetlog.service.transport.languages import language_of

__all__ = [
    "App",
    "Event",
    "Receive",
    "Reply",
    "Scope",
    "Send",
    "header",
    "read_body",
    "refusal_reply",
    "with_headers",
]

Scope = dict[str, Any]
Event = dict[str, Any]
Receive = Callable[[], Awaitable[Event]]
Send = Callable[[Event], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]


@frozen
class Reply:
    """A whole response."""

    status: HTTPStatus
    body: bytes = b""
    content_type: str = "text/plain; charset=utf-8"
    headers: Mapping[str, str] = {}

    async def send(self, send: Send) -> None:
        """Writes it out."""
        headers = dict(self.headers)
        if self.body:
            headers |= {"content-type": self.content_type, "content-length": str(len(self.body))}
        start: Event = {"type": "http.response.start", "status": self.status.value, "headers": []}
        await with_headers(send, headers)(start)
        await send({"type": "http.response.body", "body": self.body})


def header(scope: Scope, name: str) -> str:
    """A request's header, or nothing."""
    wanted = name.encode()
    return ", ".join(value.decode("latin-1") for key, value in scope["headers"] if key == wanted)


async def read_body(receive: Receive, most: int) -> bytes | None:
    """A request's body, unless it has more than `most` bytes or the caller has gone."""
    body = b""
    while (event := await receive())["type"] == "http.request":
        body += bytes(event.get("body", b""))
        if len(body) > most:
            break
        if not event.get("more_body"):
            return body
    return None


def refusal_reply(scope: Scope, status: HTTPStatus, why: Text, **headers: str) -> Reply:
    """A refusal of something that is not an RPC, in the reader's language."""
    words = why.render(language_of(header(scope, "accept-language")))
    return Reply(status, f"{words}\n".encode(), headers=headers)


def with_headers(send: Send, headers: Mapping[str, str]) -> Send:
    """`send`, adding these headers to the response."""
    added = [(name.encode(), value.encode("latin-1")) for name, value in headers.items()]

    async def sending(event: Event) -> None:
        if event["type"] == "http.response.start":
            event = event | {"headers": [*event["headers"], *added]}
        await send(event)

    return sending
