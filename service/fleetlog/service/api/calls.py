"""What the gRPC and browser adapters share: a call's caller, its checks, and its refusals."""

import logging
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import aclosing, contextmanager
from typing import Any

from attrs import field, frozen
from google.protobuf import message_factory
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import DecodeError, Message

from fleetlog.catalog.installed import blamed_on_rules
from fleetlog.engine import Code, Language, Refusal, inside
from fleetlog.engine.codec import REQUEST_BYTES
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.games.creation import Issuer
from fleetlog.service.node import reasons
from fleetlog.service.node.limits import NODE_CALLS
from fleetlog.service.ops.metrics import Metrics

__all__ = ["Call", "Dispatcher", "Route", "bind", "given"]

log = logging.getLogger(__name__)


@frozen
class Call:
    """Who is calling, and in which language they want their sentences."""

    caller: access.Caller
    token: str | None = field(repr=False)
    language: Language

    @property
    def issuer(self) -> Issuer:
        """The caller, as the maker of new tokens."""
        return Issuer(access.signed_in(self.caller), self.token or "")


@frozen
class Route:
    """One RPC. Its handler takes the request, or a stream of them, and a `Call`."""

    method: MethodDescriptor
    request: type[Message]
    response: type[Message]
    handler: Callable[[Any, Call], Any]


def bind(service: ServiceDescriptor, **handlers: Callable[[Any, Call], Any]) -> list[Route]:
    """The routes of a service, given a handler under the name of each of its methods."""
    if unmatched := handlers.keys() ^ set(service.methods_by_name):
        raise TypeError(f"{service.name} and its handlers differ in {sorted(unmatched)}")
    return [
        Route(
            method,
            message_factory.GetMessageClass(method.input_type),
            message_factory.GetMessageClass(method.output_type),
            handlers[method.name],
        )
        for method in service.methods
    ]


def given(request: Message, name: str) -> Any:
    """An optional field's value, or None."""
    return getattr(request, name) if request.HasField(name) else None


class Dispatcher:
    """Every call passes through here, and whatever goes wrong in it leaves as a `Refusal`."""

    def __init__(self, app: Application, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics
        self._under_way = 0
        self.most_read = 2 * app.node.limits[REQUEST_BYTES] + 1024
        """Room above the limit, so that most oversized requests get our own refusal."""

    def check_size(self, size: int) -> None:
        """Refuses a request of more bytes than the limit."""
        if size > self._app.node.limits[REQUEST_BYTES]:
            with inside("request"):
                self._app.node.limits.check(REQUEST_BYTES, size)

    def _parsed(self, route: Route, data: Message | bytes) -> Message:
        """A request from its bytes. A field that this server lacks is refused, not ignored."""
        if isinstance(data, Message):
            return data
        self.check_size(len(data))
        try:
            request = route.request.FromString(data)
        except DecodeError:
            raise reasons.NOT_PROTOBUF(message=route.method.input_type.name) from None
        size = request.ByteSize()
        request.DiscardUnknownFields()
        if request.ByteSize() != size:
            raise reasons.UNKNOWN_FIELDS(message=route.method.input_type.name)
        return request

    async def _each_parsed(
        self, route: Route, requests: AsyncIterator[Message | bytes]
    ) -> AsyncIterator[Message]:
        async for data in requests:
            yield self._parsed(route, data)

    async def unary(
        self, route: Route, request: Message | bytes, authorization: str | None, language: Language
    ) -> Message:
        """The reply to a call that has one."""
        with self._watched(route):
            request = self._parsed(route, request)
            reply: Message = await route.handler(request, await self._call(authorization, language))
            return reply

    async def stream(
        self,
        route: Route,
        request: Message | bytes | AsyncIterator[Message | bytes],
        authorization: str | None,
        language: Language,
    ) -> AsyncGenerator[Message]:
        """The replies to a call that streams them. Close it when the caller has gone."""
        with self._watched(route):
            if isinstance(request, Message | bytes):
                request = self._parsed(route, request)
            else:
                request = self._each_parsed(route, request)
            call = await self._call(authorization, language)
            async with aclosing(route.handler(request, call)) as replies:
                async for reply in replies:
                    yield reply

    async def _call(self, authorization: str | None, language: Language) -> Call:
        token = None
        if authorization is not None:
            scheme, _, token = authorization.partition(" ")
            if scheme.lower() != "bearer":
                raise reasons.NOT_BEARER()
        return Call(await self._app.tokens.caller(token), token, language)

    @contextmanager
    def _watched(self, route: Route) -> Iterator[None]:
        with self._metrics.call(route.method.name):
            if self._under_way >= (most := self._app.node.limits[NODE_CALLS]):
                raise reasons.TOO_BUSY(most=most)
            self._under_way += 1
            try:
                yield
            except Refusal as refusal:
                if refusal.code is Code.UNAVAILABLE and not self._app.watches.stopping:
                    log.warning("%s: %s", route.method.name, refusal)
                raise
            except (Exception, SystemExit) as fault:
                log.exception("%s failed", route.method.name)
                raise blamed_on_rules(fault) or reasons.INTERNAL() from None
            finally:
                self._under_way -= 1
