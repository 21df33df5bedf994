"""A channel with a token, which tries again when a call may have been lost."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import IO, Any, Protocol, TypeVar

import grpc
from attrs import field, frozen

from fleetlog.client.aio.calls import Channel, Streaming, TwoWay, Unary, sleep, unless_closed
from fleetlog.client.connection import Backoff, headers
from fleetlog.client.errors import ServerRefusal, refusal_from
from fleetlog.engine import Language

__all__ = ["AsyncConnection"]

Request = TypeVar("Request")
Reply = TypeVar("Reply")
Page = TypeVar("Page", bound="_Paged")

_CALL_SECONDS = 90


class _Paged(Protocol):
    next_page_token: str


@frozen
class AsyncConnection:
    """Sends the very same request each time, so a retry keeps its command id."""

    channel: Channel
    address: str
    token: str | None = field(repr=False)
    language: Language
    patience: float

    async def close(self) -> None:
        """Ends every call on the channel."""
        await self.channel.close()

    async def call(self, method: "Unary[Request, Reply]", request: Request) -> Reply:
        """The reply, or a `Refusal`."""
        backoff, metadata = Backoff(self.patience), headers(self.token, self.language)
        while True:
            try:
                with unless_closed():
                    return await method(request, metadata=metadata, timeout=_CALL_SECONDS)
            except grpc.RpcError as error:
                await sleep(backoff.pause_or_raise(refusal_from(error, self.address)))

    async def pages(self, method: "Unary[Any, Page]", request: Any) -> AsyncGenerator[Page]:
        """Every page of a list, each asked for with the token of the one before."""
        while True:
            page = await self.call(method, request)
            yield page
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    async def download(
        self,
        method: "Streaming[Request, Any]",
        request: Request,
        into: IO[bytes],
        progress: Callable[[int, int], None],
    ) -> None:
        """Writes a file that comes in chunks."""
        done = 0
        async with aclosing(self.stream(method, request)) as replies:
            async for reply in replies:
                done += into.write(reply.chunk)
                progress(done, reply.size)

    async def stream(
        self, method: "Streaming[Any, Reply] | TwoWay[Any, Reply]", request: Any
    ) -> AsyncGenerator[Reply]:
        """The replies of one attempt. The call ends when the iterator is closed."""
        with unless_closed():
            replies = method(request, metadata=headers(self.token, self.language))
            try:
                async for reply in replies:
                    yield reply
            except grpc.RpcError as error:
                raise refusal_from(error, self.address) from None
            finally:
                replies.cancel()

    async def resuming(
        self, method: "Streaming[Request, Reply]", next_request: Callable[[], Request]
    ) -> AsyncGenerator[Reply]:
        """The replies of a stream that is opened again, from `next_request`, whenever it breaks."""
        backoff = Backoff(self.patience)
        while True:
            try:
                async with aclosing(self.stream(method, next_request())) as replies:
                    async for reply in replies:
                        backoff.renew()
                        yield reply
                return
            except ServerRefusal as refusal:
                await sleep(backoff.pause_or_raise(refusal))
