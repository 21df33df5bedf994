"""Another game's latency while one caller does their worst, under caps on memory and time."""

import asyncio
import re
import resource
import statistics
import subprocess
import sys
from pathlib import Path

import grpc

from tests.bench import worst_callers
from tests.bench.figures import Row
from tests.bench.load import by_unary, new_games
from tests.support.servers import DIRECT, ServerProcess

MIB = 2**20
MEMORY_CAP = 1_024 * MIB
PROCESSOR_CAP_SECONDS = 120
COMMANDS = 400
PAUSE_SECONDS = 0.025


def neighbours(scratch, names=tuple(worst_callers.CALLERS), commands=COMMANDS):
    for number, name in enumerate(names):
        with ServerProcess(scratch / str(number)) as server:
            pid = server.process.pid
            resource.prlimit(pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
            resource.prlimit(pid, resource.RLIMIT_CPU, (PROCESSOR_CAP_SECONDS,) * 2)
            quiet, crowded = _before_and_during(server, name, commands)
            peak = re.search(r"VmHWM:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text())[1]
        for measure, of in (("median", statistics.median), ("worst", max)):
            yield Row(f"Beside {name}: {measure} latency", "ms", of(crowded), "before", of(quiet))
        yield Row(f"Beside {name}: peak memory", "MiB", int(peak) / 1024)


def _before_and_during(server, name, commands):
    command = [sys.executable, "-m", worst_callers.__name__, name, server.address]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, str(server.http_port)], **pipes) as caller:
        try:
            assert caller.stdout.readline(), "the caller could not set its scene"
            first, second = new_games(server.address, 2)
            quiet = asyncio.run(_latencies(server.address, first, commands))
            print(file=caller.stdin, flush=True)
            return quiet, asyncio.run(_latencies(server.address, second, commands))
        finally:
            caller.kill()


async def _latencies(address, made, commands):
    """Paced, so that the calls sample all of the time and not only the quiet part of it."""
    async with grpc.aio.insecure_channel(address, [DIRECT]) as channel:
        await channel.channel_ready()
        seconds = await by_unary(channel, made, commands, echoed=False)(PAUSE_SECONDS)
    return [1_000 * each for each in seconds]
