"""What a handler is given, and how handlers are bound to a service's RPCs."""

from collections.abc import Awaitable, Callable
from typing import Any

from attrs import field, frozen
from google.protobuf import message_factory
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import Message

from fleetlog.engine import Language
from fleetlog.service.auth import access
from fleetlog.service.games.creation import Issuer
from fleetlog.service.node import Node, reasons
from fleetlog.service.node.shares import Owner

__all__ = ["Call", "Route", "bind", "given", "given_time", "threaded"]


@frozen
class Call:
    """Who is calling, and in which language they want their sentences."""

    caller: access.Caller
    token: str | None = field(repr=False)
    language: Language
    owner: Owner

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


def threaded(
    node: Node, handler: Callable[[Any, Call], Message]
) -> Callable[[Any, Call], Awaitable[Message]]:
    """A handler that blocks, made to run on a thread."""
    return lambda request, call: node.in_thread(handler, request, call)


def given(request: Message, name: str) -> Any:
    """An optional field's value, or None."""
    return getattr(request, name) if request.HasField(name) else None


def given_time(request: Message, name: str) -> int | None:
    """An optional `Timestamp` in milliseconds, or None."""
    time = given(request, name)
    try:
        return None if time is None else int(time.ToMilliseconds())
    except ValueError:
        raise reasons.BAD_TIME().at(name) from None
