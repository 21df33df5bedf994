"""A channel with a token, which tries again when a call may have been lost."""

import random
import secrets
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from typing import IO, Any, Protocol, TypeVar

import grpc
from attrs import field, frozen

from fleetlog.client.errors import ServerRefusal, refusal_from
from fleetlog.engine import Code, Language, Reason
from fleetlog.engine.codec import to_json

__all__ = ["Backoff", "Connection", "new_id", "wire_json"]

Request = TypeVar("Request")
Reply = TypeVar("Reply")
Page = TypeVar("Page", bound="_Paged")

_CALL_SECONDS = 90

_ODD_TOKEN = Reason(
    "A token has only printable ASCII characters.",
    "Токен состоит только из печатных символов ASCII.",
    code=Code.UNAUTHENTICATED,
    id="client.odd_token",
)
_CLOSED = Reason(
    "The client is closed.", "Клиент закрыт.", code=Code.UNAVAILABLE, id="client.closed"
)


class _Paged(Protocol):
    next_page_token: str


def new_id() -> str:
    """A command id that no other command has."""
    return secrets.token_urlsafe(9)


def wire_json(data: object) -> str:
    """Compact JSON. Half of a surrogate pair goes as an escape, for the server to refuse."""
    return to_json(data).encode(errors="backslashreplace").decode()


@contextmanager
def _unless_closed() -> Iterator[None]:
    """gRPC has no error of its own for a closed channel."""
    try:
        yield
    except ValueError as fault:
        if "closed" not in str(fault):
            raise
        raise _CLOSED() from None


class Backoff:
    """Waits longer after each failure, until `seconds` have passed since the first."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.renew()

    def renew(self) -> None:
        """Starts afresh, after a success."""
        self._give_up: float | None = None
        self._pause = 0.05

    def wait_or_raise(self, refusal: Exception) -> None:
        """Returns when it is time to try again."""
        if self._give_up is None:
            self._give_up = time.monotonic() + self._seconds
        retry = isinstance(refusal, ServerRefusal) and refusal.retry
        if not retry or time.monotonic() >= self._give_up:
            raise refusal from None
        time.sleep(self._pause * random.uniform(0.5, 1.5))
        self._pause = min(2 * self._pause, 1)


@frozen
class Connection:
    """Sends the very same request each time, so a retry keeps its command id."""

    channel: grpc.Channel
    address: str
    token: str | None = field(repr=False)
    language: Language
    patience: float

    def call(
        self, method: "grpc.UnaryUnaryMultiCallable[Request, Reply]", request: Request
    ) -> Reply:
        """The reply, or a `Refusal`."""
        backoff = Backoff(self.patience)
        while True:
            try:
                with _unless_closed():
                    return method(request, metadata=self._headers(), timeout=_CALL_SECONDS)
            except grpc.RpcError as error:
                backoff.wait_or_raise(refusal_from(error, self.address))

    def pages(
        self, method: "grpc.UnaryUnaryMultiCallable[Any, Page]", request: Any
    ) -> Iterator[Page]:
        """Every page of a list, each asked for with the token of the one before."""
        while True:
            page = self.call(method, request)
            yield page
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    def download(
        self,
        method: "grpc.UnaryStreamMultiCallable[Request, Any]",
        request: Request,
        into: IO[bytes],
        progress: Callable[[int, int], None],
    ) -> None:
        """Writes a file that comes in chunks."""
        done = 0
        for reply in self.stream(method, request):
            done += into.write(reply.chunk)
            progress(done, reply.size)

    def stream(
        self, method: "grpc.UnaryStreamMultiCallable[Request, Reply]", request: Request
    ) -> Generator[Reply]:
        """The replies of one attempt. The call ends when the iterator is closed."""
        with _unless_closed():
            replies = method(request, metadata=self._headers())
        try:
            yield from replies
        except grpc.RpcError as error:
            raise refusal_from(error, self.address) from None
        finally:
            replies.cancel()

    def resuming(
        self,
        method: "grpc.UnaryStreamMultiCallable[Request, Reply]",
        next_request: Callable[[], Request],
    ) -> Generator[Reply]:
        """The replies of a stream that is opened again, from `next_request`, whenever it breaks."""
        backoff = Backoff(self.patience)
        while True:
            try:
                with closing(self.stream(method, next_request())) as replies:
                    for reply in replies:
                        backoff.renew()
                        yield reply
                return
            except ServerRefusal as refusal:
                backoff.wait_or_raise(refusal)

    def _headers(self) -> Any:
        headers = [("accept-language", self.language.value)]
        if self.token is not None:
            if not (self.token.isascii() and self.token.isprintable()):
                raise _ODD_TOKEN()
            headers.append(("authorization", f"Bearer {self.token}"))
        return headers
