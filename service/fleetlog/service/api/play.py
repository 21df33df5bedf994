"""The `Play` stream: commands in, and their outcomes out in the same order."""

from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Sequence
from contextlib import aclosing

import attrs

from fleetlog.engine import Code, Refusal
from fleetlog.service.api.calls import Call
from fleetlog.service.api.refusals import refusal_view
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.node import reasons
from fleetlog.v1 import game_pb2
from fleetlog.v1 import game_service_pb2 as pb

__all__ = ["PlayApi"]

_REPLY_BYTES = 64 * 2**10
"""Outcomes are sent once they pass this, so that few wait in memory and each reply fits."""


@attrs.frozen
class PlayApi:
    """Every command is checked, counted and stored just as if it had come by `Submit`."""

    _app: Application
    _submit: Callable[[pb.SubmitRequest, Call], Awaitable[game_pb2.Entry]]

    async def play(
        self, requests: AsyncIterator[pb.PlayRequest], call: Call
    ) -> AsyncIterator[pb.PlayResponse]:
        caller = access.signed_in(call.caller)
        async with aclosing(self._app.watches.while_allowed(caller, requests)) as allowed:
            async for request in allowed:
                if not request.several:
                    yield await self._one(request.submit, call)
                elif request.HasField("submit"):
                    both = refusal_view(reasons.ONE_OR_SEVERAL().at("several"), call.language)
                    yield pb.PlayResponse(several=pb.PlayResponse.Several(refusal=both))
                else:
                    async with aclosing(self._several(request.several, call)) as replies:
                        async for reply in replies:
                            yield reply

    async def _one(self, request: pb.SubmitRequest, call: Call) -> pb.PlayResponse:
        try:
            return pb.PlayResponse(entry=await self._entry(request, call))
        except Refusal as refusal:
            if refusal.code is Code.UNAUTHENTICATED:
                raise
            return pb.PlayResponse(refusal=refusal_view(refusal, call.language))

    async def _several(
        self, requests: Sequence[pb.SubmitRequest], call: Call
    ) -> AsyncGenerator[pb.PlayResponse]:
        reply, size = pb.PlayResponse(), 0
        try:
            for request in requests:
                if size > _REPLY_BYTES:
                    reply.several.more = True
                    yield reply
                    reply, size = pb.PlayResponse(), 0
                await call.owner.processor.rest()
                if self._app.watches.stopping:
                    raise reasons.STOPPING()
                entry = await self._entry(request, call)
                reply.several.entries.append(entry)
                size += entry.ByteSize()
        except Refusal as refusal:
            reply.several.refusal.CopyFrom(refusal_view(refusal, call.language))
            if refusal.code is Code.UNAUTHENTICATED:
                # The entries that were stored before the token lapsed are still acknowledged.
                yield reply
                raise
        yield reply

    async def _entry(self, request: pb.SubmitRequest, call: Call) -> game_pb2.Entry:
        await self._app.tokens.caller(call.token)
        return await self._submit(request, call)
