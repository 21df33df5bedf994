"""A thousand watchers on one game, in a process of their own."""

import asyncio
import sys

import grpc
import psutil

from fleetlog.client import Client
from fleetlog.v1 import game_service_pb2 as pb
from tests.bench.figures import Row, in_turns
from tests.bench.load import SERVICE, by_unary, drive, new_games
from tests.bench.over_grpc import UNTHROTTLED
from tests.bench.processes import listening
from tests.support.servers import ADMIN_TOKEN, DIRECT, ServerProcess

WATCHERS = 1_000
MOVES_A_SECOND = 2


def crowd(scratch):
    with ServerProcess(scratch / "data", *UNTHROTTLED) as server:
        address, memory = server.address, psutil.Process(server.process.pid).memory_info

        def latency_beside(watchers):
            watched, other = new_games(address, 2)
            with Client(address, ADMIN_TOKEN) as admin:
                admin.game(watched.game.id).set_public(True)
            before = memory().rss
            command = [sys.executable, "-m", __name__, address, watched.game.id, str(watchers)]
            with listening(command):
                grown.append(memory().rss - before)
                return asyncio.run(_beside(address, watched, other))

        grown = []
        quiet, crowded = in_turns(
            lambda: latency_beside(0), lambda: latency_beside(WATCHERS), rounds=3
        )
    # Later crowds reuse the memory of the first, so the most is the true cost.
    each = max(grown) / WATCHERS / 1024
    yield Row("Memory for each of 1,000 idle watchers", "KiB", each)
    yield Row(
        "Another game's median latency beside those watchers", "ms", crowded, "with none", quiet
    )


async def _beside(address, watched, other):
    async with grpc.aio.insecure_channel(address, [DIRECT]) as channel:
        play = by_unary(channel, watched, 1_000, echoed=False)
        moving = asyncio.create_task(play(pause=1 / MOVES_A_SECOND))
        # Paced, so that the calls sample all of the time and not only the quiet part of it.
        _, latency = await drive([address], [other], 200, by_unary, pause=0.02)
        moving.cancel()
    return latency


async def _watch(address, game, count):
    """Each watcher has a connection of its own, as each phone would."""
    request = pb.WatchRequest(game=game, from_seq=1, detail={"sentences": True})
    channels, streams = [], []
    for _ in range(count):
        channels.append(
            grpc.aio.insecure_channel(address, [("grpc.use_local_subchannel_pool", 1), DIRECT])
        )
        streams.append(channels[-1].unary_stream(SERVICE + "Watch")(request.SerializeToString()))
        await streams[-1].read()
    print(len(streams), flush=True)

    async def read(stream):
        while await stream.read() is not grpc.aio.EOF:
            pass

    await asyncio.gather(*map(read, streams), asyncio.sleep(600))


if __name__ == "__main__":
    asyncio.run(_watch(sys.argv[1], sys.argv[2], int(sys.argv[3])))
