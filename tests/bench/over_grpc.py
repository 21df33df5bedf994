"""A real server in its own process, beside boardgame.io and a bare echo."""

import asyncio
import sys
from contextlib import ExitStack

import psutil

from tests.bench import peer_boardgame
from tests.bench.figures import Row, in_turns
from tests.bench.load import SEVERAL, by_several, by_stream, by_unary, drive, new_games
from tests.bench.processes import listening
from tests.support.servers import ServerProcess

GAMES, EACH = 16, 200
UNTHROTTLED = ("--limit", "command_rate=1000000000")
RATE, LATENCY = 0, 1


def playing(addresses, how, games=GAMES, each=EACH, figure=RATE, echo=None):
    """A contender that plays new games each time. The echo is sent the very same requests."""

    def contender():
        made = new_games(addresses[0], games)
        targets = [echo] if echo else addresses
        return asyncio.run(drive(targets, made, each, how, echoed=bool(echo)))[figure]

    return contender


def _cpu_for_a_command(pid, address, echo=None):
    """In µs. An echo's rate would say little, since the client is then the slower of the two."""
    made, process = new_games(address, GAMES), psutil.Process(pid)
    before = sum(process.cpu_times()[:2])
    asyncio.run(drive([echo or address], made, EACH, by_stream, echoed=bool(echo)))
    return 1e6 * (sum(process.cpu_times()[:2]) - before) / (GAMES * EACH)


def wire(scratch):
    peer_boardgame.install(scratch / "boardgame")
    with ExitStack() as stack:
        server = stack.enter_context(ServerProcess(scratch / "data", *UNTHROTTLED))
        ours = [server.address]
        echo_pid, port = stack.enter_context(listening([sys.executable, "-m", "tests.bench.echo"]))
        echo = f"127.0.0.1:{port}"
        flat_file, whole, deltas = (
            stack.enter_context(peer_boardgame.server(scratch / "boardgame", *settings))
            for settings in (["whole", "store"], ["whole"], ["deltas"])
        )
        streamed, several, on_file, *in_memory = in_turns(
            playing(ours, by_stream),
            playing(ours, by_several),
            lambda: flat_file(GAMES, EACH // 2),
            lambda: whole(GAMES, EACH),
            lambda: deltas(GAMES, EACH),
        )
        measure = "Over the stream, 16 games"
        yield Row(measure, "commands a second", streamed, "boardgame.io on FlatFile", on_file)
        yield Row(measure, "commands a second", streamed, "boardgame.io in memory", max(in_memory))
        measure = f"The same, {SEVERAL} commands in a message"
        yield Row(measure, "commands a second", several, "boardgame.io in memory", max(in_memory))

        cost, bare = in_turns(
            lambda: _cpu_for_a_command(server.process.pid, server.address),
            lambda: _cpu_for_a_command(echo_pid, server.address, echo),
        )
        measure = "The server's CPU time for a command over the stream"
        yield Row(measure, "µs", cost, "bare echo", bare)

        unary, bare = in_turns(playing(ours, by_unary), playing(ours, by_unary, echo=echo))
        yield Row("Unary, 16 games", "commands a second", unary, "bare echo", bare)

        alone = {"games": 1, "each": 500, "figure": LATENCY}
        latency, bare = in_turns(
            playing(ours, by_unary, **alone), playing(ours, by_unary, echo=echo, **alone)
        )
        yield Row("Median unary latency, one game", "ms", latency, "bare echo", bare)
