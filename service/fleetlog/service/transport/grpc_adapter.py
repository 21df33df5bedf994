"""Serves the routes over gRPC, with health and reflection."""

from collections.abc import AsyncIterator, Iterable
from contextlib import aclosing
from typing import Any, NoReturn

import grpc
from google.protobuf import any_pb2
from google.rpc import status_pb2
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from fleetlog.engine import Language, Refusal
from fleetlog.service.api.calls import Route
from fleetlog.service.api.dispatcher import Body, Dispatcher, Sender
from fleetlog.service.api.refusals import STATUS, refusal_view
from fleetlog.service.transport.languages import language_of
from fleetlog.service.transport.peers import FORWARDED, Proxies, address_of

__all__ = ["GrpcAdapter"]

Context = grpc.aio.ServicerContext[Any, Any]


class GrpcAdapter:
    """A gRPC server that is not yet listening."""

    def __init__(self, dispatcher: Dispatcher, routes: Iterable[Route], proxies: Proxies) -> None:
        self._dispatcher = dispatcher
        self._proxies = proxies
        self.server = grpc.aio.server(
            options=[
                # Without this, a second server would share the port and take half the calls.
                ("grpc.so_reuseport", 0),
                ("grpc.max_receive_message_length", dispatcher.most_read),
                ("grpc.keepalive_time_ms", 60_000),
                ("grpc.keepalive_permit_without_calls", 1),
                ("grpc.http2.min_ping_interval_without_data_ms", 10_000),
            ]
        )
        services: dict[str, dict[str, grpc.RpcMethodHandler[Any, Any]]] = {}
        for route in routes:
            methods = services.setdefault(route.method.containing_service.full_name, {})
            methods[route.method.name] = self._handler(route)
        for name, methods in services.items():
            self.server.add_generic_rpc_handlers(
                [grpc.method_handlers_generic_handler(name, methods)]
            )
        self._names = [*services, health.SERVICE_NAME]
        self._healthy: bool | None = None
        self._health: Any = health.aio.HealthServicer()
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self.server)
        reflection.enable_server_reflection([*self._names, reflection.SERVICE_NAME], self.server)

    async def report(self, healthy: bool) -> None:
        """Sets what health checks answer, for the server and for each service."""
        if healthy == self._healthy:
            return
        self._healthy = healthy
        answers = health_pb2.HealthCheckResponse
        for name in ("", *self._names):
            await self._health.set(name, answers.SERVING if healthy else answers.NOT_SERVING)

    def _handler(self, route: Route) -> "grpc.RpcMethodHandler[Any, Any]":
        """Handlers take and give bytes, so that a malformed request gets a typed refusal too."""
        dispatcher = self._dispatcher

        async def unary(data: bytes, context: Context) -> bytes:
            sender = _sender(context, self._proxies)
            try:
                reply = await dispatcher.unary(route, Body(data), sender)
            except Refusal as refusal:
                await _abort(context, refusal, sender.language)
            return reply.SerializeToString()

        async def stream(data: Any, context: Context) -> None:
            sender = _sender(context, self._proxies)
            bodies = Body(data) if isinstance(data, bytes) else _bodies(data)
            try:
                async with aclosing(dispatcher.stream(route, bodies, sender)) as replies:
                    async for reply in replies:
                        await context.write(reply.SerializeToString())
            except Refusal as refusal:
                await _abort(context, refusal, sender.language)

        if route.method.client_streaming:
            return grpc.stream_stream_rpc_method_handler(stream)
        if route.method.server_streaming:
            return grpc.unary_stream_rpc_method_handler(stream)
        return grpc.unary_unary_rpc_method_handler(unary)


async def _bodies(requests: AsyncIterator[bytes]) -> AsyncIterator[Body]:
    async for data in requests:
        yield Body(data)


def _sender(context: Context, proxies: Proxies) -> Sender:
    headers: dict[str, Any] = dict(context.invocation_metadata() or ())
    language = language_of(headers.get("accept-language", ""))
    peer = proxies.origin(context.peer(), headers.get(FORWARDED, ""))
    return Sender(address_of(peer), headers.get("authorization"), language)


async def _abort(context: Context, refusal: Refusal, language: Language) -> NoReturn:
    view, code, detail = refusal_view(refusal, language), STATUS[refusal.code], any_pb2.Any()
    detail.Pack(view)
    status = status_pb2.Status(code=code.value[0], message=view.message, details=[detail])
    await context.abort(
        code, view.message, (("grpc-status-details-bin", status.SerializeToString()),)
    )
