"""What every call passes through, from gRPC or from a browser: its owner, limits and refusals."""

import logging
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import aclosing, contextmanager, nullcontext
from typing import NamedTuple

from google.protobuf.message import DecodeError, Message

from fleetlog.catalog.installed import blamed_on_rules
from fleetlog.engine import Code, Language, Limits, Refusal, inside
from fleetlog.engine.codec import REQUEST_BYTES
from fleetlog.service.api.calls import Call, Route
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.auth.lineage import Bearer
from fleetlog.service.node import reasons
from fleetlog.service.node.limits import INLINE_BYTES, NODE_CALLS
from fleetlog.service.node.shares import Owner, metered, work_for
from fleetlog.service.ops.metrics import Metrics
from fleetlog.service.ops.sign_ins import FailedSignIns

__all__ = ["Body", "Dispatcher", "Sender", "read_protobuf"]

log = logging.getLogger(__name__)

_REQUEST_SECONDS = 0.0003
_REPLY_SECONDS = 0.0001
"""About what a transport spends on one, out of sight of the dispatcher."""
_MESSAGE_GROWTH = 8
"""A message can be many times the size of its bytes."""


class Sender(NamedTuple):
    """What a transport knows of a call, apart from its requests."""

    address: str
    authorization: str | None
    language: Language


def read_protobuf(data: bytes, kind: type[Message], limits: Limits) -> Message:
    """A field that this server lacks is refused, not ignored."""
    try:
        request = kind.FromString(data)
    except DecodeError:
        raise reasons.NOT_PROTOBUF(message=kind.DESCRIPTOR.name) from None
    size = request.ByteSize()
    request.DiscardUnknownFields()
    if request.ByteSize() != size:
        raise reasons.UNKNOWN_FIELDS(message=kind.DESCRIPTOR.name)
    return request


class Body(NamedTuple):
    """A request as it came. Reading it is work too, so that waits until its owner is known."""

    data: bytes
    read: Callable[[bytes, type[Message], Limits], Message] = read_protobuf


class Dispatcher:
    """Whatever goes wrong in a call leaves here as a `Refusal`."""

    def __init__(self, app: Application, metrics: Metrics) -> None:
        self._app = app
        self._node = app.node
        self._metrics = metrics
        self._under_way = 0
        self.failed_sign_ins = FailedSignIns()
        self.most_read = 2 * app.node.limits[REQUEST_BYTES] + 1024
        """Room above the limit, so that most oversized requests get our own refusal."""

    async def unary(self, route: Route, body: Body, sender: Sender) -> Message:
        """The reply to a call that has one."""
        with self._watched(route):
            call = await self._call(sender)
            with call.owner.calls.hold(), self._received(body, call.owner):
                await call.owner.processor.rest()
                return await metered(call.owner, self._answer(route, body, call))

    async def stream(
        self, route: Route, bodies: Body | AsyncIterator[Body], sender: Sender
    ) -> AsyncGenerator[Message]:
        """The replies to a call that streams them. Close it when the caller has gone."""
        with self._watched(route):
            call = await self._call(sender)
            owner = call.owner
            with owner.calls.hold():
                async with aclosing(self._replies(route, bodies, call)) as replies:
                    while reply := await metered(owner, anext(replies, None), _REPLY_SECONDS):
                        # A reader who stops reading leaves it in the transport.
                        with owner.memory.hold(reply.ByteSize()):
                            yield reply
                        await owner.between_replies()

    async def _answer(self, route: Route, body: Body, call: Call) -> Message:
        # A large request waits for its turn as bytes, and not as a message.
        async with self._node.turn() if len(body.data) > INLINE_BYTES else nullcontext():
            reply: Message = await route.handler(await self._read(route, body), call)
            return reply

    async def _replies(
        self, route: Route, bodies: Body | AsyncIterator[Body], call: Call
    ) -> AsyncGenerator[Message]:
        async with aclosing(self._requests(route, bodies, call.owner)) as requests:
            asked = await anext(requests) if isinstance(bodies, Body) else requests
            async with aclosing(route.handler(asked, call)) as replies:
                async for reply in replies:
                    yield reply

    async def _requests(
        self, route: Route, bodies: Body | AsyncIterator[Body], owner: Owner
    ) -> AsyncGenerator[Message]:
        """Each is counted against its owner until the next is asked for."""
        async for body in _one(bodies) if isinstance(bodies, Body) else bodies:
            with self._received(body, owner, _MESSAGE_GROWTH):
                await owner.processor.rest()
                yield await self._read(route, body)

    @contextmanager
    def _received(self, body: Body, owner: Owner, growth: int = 1) -> Iterator[None]:
        owner.processor.want()
        owner.processor.spend(_REQUEST_SECONDS)
        if len(body.data) > self._node.limits[REQUEST_BYTES]:
            with inside("request"):
                self._node.limits.check(REQUEST_BYTES, len(body.data))
        with owner.memory.hold(len(body.data) * growth):
            yield

    async def _read(self, route: Route, body: Body) -> Message:
        if len(body.data) <= INLINE_BYTES:
            return body.read(body.data, route.request, self._node.limits)
        return await self._node.in_thread(body.read, body.data, route.request, self._node.limits)

    async def _call(self, sender: Sender) -> Call:
        try:
            token = _token_in(sender.authorization)
            caller = await self._app.tokens.caller(token)
        except Refusal as refusal:
            self.failed_sign_ins.note(sender.address, refusal)
            # Not before the look-up: good tokens must not wait for their neighbours' bad ones.
            owner = self._node.owners.of_address(sender.address)
            owner.processor.spend(2 * _REQUEST_SECONDS)
            with owner.calls.hold():
                await owner.processor.rest()
            raise
        work_for(owner := self._owner_of(caller, sender.address))
        return Call(caller, token, sender.language, owner)

    def _owner_of(self, caller: access.Caller, address: str) -> Owner:
        owners = self._node.owners
        if not isinstance(caller, Bearer):
            return owners.admin if caller else owners.of_address(address)
        return owners.of_address(address) if caller.is_visitor else owners.of_token(caller.owner)

    @contextmanager
    def _watched(self, route: Route) -> Iterator[None]:
        with self._metrics.call(route.method.name):
            if self._under_way >= (most := self._node.limits[NODE_CALLS]):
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


def _token_in(authorization: str | None) -> str | None:
    if authorization is None:
        return None
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() != "bearer":
        raise reasons.NOT_BEARER()
    return token


async def _one(body: Body) -> AsyncIterator[Body]:
    yield body
