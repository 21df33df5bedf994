"""Clients that play over gRPC as fast as they are answered, one command at a time in each game."""

import asyncio
import json
import statistics
import time
from contextlib import AsyncExitStack
from itertools import cycle, groupby, islice
from operator import itemgetter

import grpc

from fleetlog.client import Client
from fleetlog.client.connection import new_id
from fleetlog.v1 import game_service_pb2 as pb
from tests.bench.workload import moves, scenario
from tests.support.servers import ADMIN_TOKEN, DIRECT

SERVICE = "/fleetlog.v1.GameService/"
SEVERAL = 8


def new_games(address, count):
    with Client(address, ADMIN_TOKEN) as admin:
        return [admin.create_game(scenario()) for _ in range(count)]


def bearer(token):
    return [("authorization", f"Bearer {token}")]


def requests(made, each):
    for seat, command in islice(moves(), each):
        body = {"json": json.dumps(command)}
        yield seat, pb.SubmitRequest(game=made.game.id, command_id=new_id(), command=body)


def by_unary(channel, made, each, echoed):
    """Encodes every request first, and gives a coroutine that sends them and times each."""
    headers = {seat: bearer(token) for seat, token in made.tokens.seats.items()}
    encoded = [(headers[seat], r.SerializeToString()) for seat, r in requests(made, each)]
    submit = channel.unary_unary(SERVICE + "Submit")

    async def play(pause=0):
        times = []
        for metadata, request in encoded:
            began = time.perf_counter()
            await submit(request, metadata=metadata)
            times.append(time.perf_counter() - began)
            if pause:
                await asyncio.sleep(pause)
        return times

    return play


def by_stream(channel, made, each, echoed):
    messages = [(seat, pb.PlayRequest(submit=request)) for seat, request in requests(made, each)]
    return _streaming(channel, made, messages, lambda reply: reply.HasField("entry"), echoed)


def by_several(channel, made, each, echoed):
    """Each message has up to `SEVERAL` commands, of one seat."""
    messages = [
        (seat, pb.PlayRequest(several=some))
        for seat, turn in groupby(requests(made, each), itemgetter(0))
        for some in _in_parts([request for _, request in turn])
    ]
    return _streaming(channel, made, messages, _has_every_entry, echoed)


def _in_parts(commands):
    return [commands[start : start + SEVERAL] for start in range(0, len(commands), SEVERAL)]


def _has_every_entry(reply):
    return reply.several.entries and not (reply.several.HasField("refusal") or reply.several.more)


def _streaming(channel, made, messages, is_good, echoed):
    encoded = [(seat, message.SerializeToString()) for seat, message in messages]
    open_stream = channel.stream_stream(SERVICE + "Play")

    async def play():
        streams = {seat: open_stream(metadata=bearer(t)) for seat, t in made.tokens.seats.items()}
        times = []
        for seat, request in encoded:
            began = time.perf_counter()
            await streams[seat].write(request)
            reply = await streams[seat].read()
            times.append(time.perf_counter() - began)
            assert echoed or is_good(pb.PlayResponse.FromString(reply))
        for stream in streams.values():
            stream.cancel()
        return times

    return play


async def drive(addresses, games, each, how, *, echoed=False, **pacing):
    """Spreads the games over the servers. Gives commands a second, and the median latency in ms."""
    async with AsyncExitStack() as stack:
        channels = [
            await stack.enter_async_context(grpc.aio.insecure_channel(a, [DIRECT]))
            for a in addresses
        ]
        await asyncio.gather(*(channel.channel_ready() for channel in channels))
        players = [how(c, made, each, echoed) for c, made in zip(cycle(channels), games)]
        began = time.perf_counter()
        times = [
            t for game in await asyncio.gather(*(play(**pacing) for play in players)) for t in game
        ]
        rate = len(games) * each / (time.perf_counter() - began)
        return rate, 1000 * statistics.median(times)
