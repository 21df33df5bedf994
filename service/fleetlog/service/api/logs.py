"""GameService: reading a game's log."""

from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import aclosing
from functools import partial

from attrs import frozen

from fleetlog.engine.record import export_chunks
from fleetlog.service.api.calls import Call
from fleetlog.service.api.pages import CHUNK_BYTES, PAGE_BYTES, page_size
from fleetlog.service.api.rendering import Renderer
from fleetlog.service.api.views import entry_view
from fleetlog.service.app import Application
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.history import Logged
from fleetlog.service.games.watches import CaughtUp, Heartbeat
from fleetlog.service.node import reasons
from fleetlog.service.node.shares import with_checkpoints
from fleetlog.v1 import game_service_pb2 as pb

__all__ = ["LogApi"]

_LONGEST_WAIT = 60
_FRAME_BYTES = 36


@frozen
class LogApi:
    """Each method is the RPC of the same name, which game_service.proto describes."""

    _app: Application
    _renderer: Renderer

    async def watch(self, request: pb.WatchRequest, call: Call) -> AsyncIterator[pb.WatchResponse]:
        cached = await self._game_from(request.game, request.from_seq, call)
        render = partial(
            self._renderer.entry, cached, detail=request.detail, language=call.language
        )
        with self._app.watches.open(cached, call.caller) as watch:
            async with aclosing(watch.follow(request.from_seq)) as updates:
                async for update in updates:
                    match update:
                        case CaughtUp(seq):
                            yield pb.WatchResponse(caught_up=seq)
                        case Heartbeat(seq):
                            yield pb.WatchResponse(heartbeat=seq)
                        case _:
                            yield pb.WatchResponse(entry=await render(update))

    async def list_entries(
        self, request: pb.ListEntriesRequest, call: Call
    ) -> pb.ListEntriesResponse:
        cached = await self._game_from(request.game, request.from_seq, call)
        if request.wait_seconds and request.from_seq > cached.head.seq:
            with self._app.watches.open(cached, call.caller) as watch:
                await watch.wait_for(request.from_seq, min(request.wait_seconds, _LONGEST_WAIT))

        def render(page: Iterable[Logged], head: int) -> pb.ListEntriesResponse:
            reply, size = pb.ListEntriesResponse(seq=head), 0
            for logged in with_checkpoints(page):
                entry = entry_view(self._app, logged, request.detail, call.language)
                size += entry.ByteSize()
                if reply.entries and size > PAGE_BYTES:
                    break
                reply.entries.append(entry)
            return reply

        # One turn for both, so that a queue of calls holds no pages.
        async with self._app.node.turn():
            page = await cached.page(request.from_seq, page_size(request.page_size))
            return await self._app.node.in_thread(render, page, cached.head.seq)

    async def export_game(
        self, request: pb.ExportGameRequest, call: Call
    ) -> AsyncIterator[pb.ExportGameResponse]:
        app = self._app
        cached = await app.readable(call.caller, request.game)
        head = cached.head
        receipt = app.signer.sign(request.game, head.seq, head.hash)
        size = head.size + _FRAME_BYTES * (head.seq + 1) + sum(map(len, export_chunks((), receipt)))
        chunks = _rejoined(export_chunks(cached.history.records(0, head.seq + 1), receipt))
        while chunk := await app.node.in_thread(next, chunks, b""):
            yield pb.ExportGameResponse(chunk=chunk, size=size)

    async def _game_from(self, game_id: str, from_seq: int, call: Call) -> CachedGame:
        cached = await self._app.readable(call.caller, game_id)
        if from_seq > cached.head.seq + 1:
            raise reasons.past_the_end(from_seq, cached.head.seq, "from_seq")
        return cached


def _rejoined(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """The same bytes, in chunks of one size."""
    held = bytearray()
    for piece in pieces:
        held += piece
        while len(held) >= CHUNK_BYTES:
            yield bytes(held[:CHUNK_BYTES])
            del held[:CHUNK_BYTES]
    yield bytes(held)
