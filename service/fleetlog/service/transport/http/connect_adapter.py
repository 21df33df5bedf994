"""Serves the routes over Connect and gRPC-Web."""

from collections.abc import AsyncIterator, Iterable
from contextlib import aclosing
from typing import Any

from attrs import frozen
from connectrpc.code import Code as Status
from connectrpc.errors import ConnectError, ErrorDetail
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.request import RequestContext
from connectrpc.server import ConnectASGIApplication, Endpoint
from google.protobuf.message import Message
from protobuf import wkt

from fleetlog.engine import Refusal
from fleetlog.engine.base import invalid
from fleetlog.engine.codec import REQUEST_BYTES
from fleetlog.service.api.calls import Route
from fleetlog.service.api.dispatcher import Body, Dispatcher, Sender
from fleetlog.service.api.refusals import STATUS, refusal_view
from fleetlog.service.node import Node
from fleetlog.service.node.limits import INLINE_BYTES
from fleetlog.service.transport.http.compression import SingleGzip
from fleetlog.service.transport.http.json_messages import read_message, write_message
from fleetlog.service.transport.languages import language_of
from fleetlog.service.transport.peers import address_of

__all__ = ["ConnectAdapter"]

Context = RequestContext[Any, Any]

_WANTS_JSON = "fleetlog-refusal-json"
"""A request header. It asks for a second detail, since Connect does not promise "debug"."""

_TOO_LARGE = invalid(
    "The request is larger than {most} bytes (request_bytes).",
    "Размер запроса превышает {most} байт (request_bytes).",
    id="server.request_too_large",
)
_GARBLED = invalid(
    "The request's body cannot be read: {cause}.",
    "Не удаётся прочитать тело запроса: {cause}.",
    id="server.garbled_request",
)


@frozen
class _Verbatim:
    """A codec that leaves the work to the handlers, so that a malformed request is a `Refusal`."""

    _name: str

    def name(self) -> str:
        return self._name

    def encode(self, message: bytes) -> bytes:
        return message

    def decode(self, data: bytes | bytearray, message_class: Any) -> Any:
        return Body(bytes(data), read_message) if self._name == "json" else Body(bytes(data))


class _RefusalDetail(ErrorDetail):
    """Connect shows a detail's `value` as JSON under "debug", for people to read."""

    def __init__(self, view: Message) -> None:
        type_url = f"type.googleapis.com/{view.DESCRIPTOR.full_name}"
        super().__init__(wkt.Any(type_url=type_url, value=view.SerializeToString()))
        self._json = write_message(view)

    def value(self, *_: Any) -> Any:
        return wkt.Struct.from_json(self._json)


@frozen
class _TypedErrors:
    """An interceptor that gives refusals, the library's own too, the status that gRPC would."""

    _most_bytes: int

    async def on_start(self, ctx: Context) -> None:
        pass

    async def on_end(self, token: None, ctx: Context, error: Exception | None) -> None:
        if isinstance(error, ConnectError):
            if error.code is Status.RESOURCE_EXHAUSTED:
                error = _TOO_LARGE(most=self._most_bytes).at("request")
            elif error.code is Status.INVALID_ARGUMENT:
                error = _GARBLED(cause=error.message)
        if isinstance(error, Refusal):
            view = refusal_view(error, _sender(ctx).language)
            status = Status[STATUS[error.code].name]
            details: list[ErrorDetail] = [_RefusalDetail(view)]
            if _WANTS_JSON in ctx.request_headers:
                text = wkt.StringValue(value=write_message(view).decode())
                details.append(ErrorDetail(wkt.Any.pack(text)))
            raise ConnectError(status, view.message, details)


class ConnectAdapter(ConnectASGIApplication[None]):
    """An ASGI application with an endpoint for each of `routes`, which are by path."""

    def __init__(self, dispatcher: Dispatcher, routes: Iterable[Route], node: Node) -> None:
        self._dispatcher = dispatcher
        self._node = node
        self.routes = {
            f"/{route.method.containing_service.full_name}/{route.method.name}": route
            for route in routes
        }
        endpoints: dict[str, Any] = {path: self._serve(r) for path, r in self.routes.items()}
        super().__init__(
            service=None,
            endpoints=lambda _: endpoints,
            interceptors=[_TypedErrors(node.limits[REQUEST_BYTES])],
            read_max_bytes=dispatcher.most_read,
            compressions=[SingleGzip(level=1)],
            codecs=[_Verbatim("proto"), _Verbatim("json")],
        )

    @property
    def path(self) -> str:
        """Every service is under the root."""
        return "/"

    def _serve(self, route: Route) -> Endpoint[Any, Any]:
        dispatcher = self._dispatcher

        async def unary(body: Body, ctx: Context) -> bytes:
            return await self._write(await dispatcher.unary(route, body, _sender(ctx)), ctx)

        async def stream(bodies: Any, ctx: Context) -> AsyncIterator[bytes]:
            async with aclosing(dispatcher.stream(route, bodies, _sender(ctx))) as replies:
                async for reply in replies:
                    yield await self._write(reply, ctx)

        if route.method.client_streaming:
            return Endpoint.bidi_stream(_method(route, StreamType.BIDI_STREAM), stream)
        if route.method.server_streaming:
            return Endpoint.server_stream(_method(route, StreamType.SERVER_STREAM), stream)
        return Endpoint.unary(_method(route, StreamType.UNARY), unary)

    async def _write(self, reply: Message, ctx: Context) -> bytes:
        if "json" not in ctx.request_headers["content-type"].partition(";")[0].lower():
            return reply.SerializeToString()
        if reply.ByteSize() > INLINE_BYTES:
            return await self._node.in_thread(write_message, reply)
        return write_message(reply)


def _method(route: Route, stream_type: StreamType) -> MethodInfo[Any, Any]:
    return MethodInfo(
        name=route.method.name,
        service_name=route.method.containing_service.full_name,
        input=route.request,
        output=route.response,
        # This rules out GET, which would put requests in URLs.
        idempotency_level=IdempotencyLevel.UNKNOWN,
        stream_type=stream_type,
    )


def _sender(ctx: Context) -> Sender:
    headers = ctx.request_headers
    language = language_of(headers.get("accept-language", ""))
    return Sender(address_of(ctx.client_address or ""), headers.get("authorization"), language)
