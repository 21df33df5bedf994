"""What changes as games get longer, and as there are more of them."""

import asyncio
import gc
import random
import statistics
import time
import tracemalloc

from fleetlog.catalog import RULESETS
from fleetlog.engine import Export, audit
from fleetlog.service.games.cache import GameCache
from tests.bench import embedded
from tests.bench.figures import Row

ROUNDS = 9


def flatness(scratch):
    return asyncio.run(_flatness(scratch))


async def _in_turns(*contenders, rounds=ROUNDS):
    results = [[await contender() for contender in contenders] for _ in range(rounds)]
    return [statistics.median(figures) for figures in zip(*results, strict=True)]


async def _flatness(scratch):
    sizes = {"base": (16, 400), "the entries": (16, 4_000), "the games": (160, 400)}
    memory = {}
    async with (
        embedded.application(scratch / "0") as base,
        embedded.application(scratch / "1") as longer,
        embedded.application(scratch / "2") as more,
    ):
        crowds = {}
        for app, (name, (games, entries)) in zip((base, longer, more), sizes.items(), strict=True):
            crowds[name], memory[name] = await _played(app, games, entries)
        contenders = [_cost_of(players) for players in crowds.values()]
        times = dict(zip(sizes, await _in_turns(*contenders), strict=True))
    return [
        Row(
            f"{what} at 10 times {name}",
            unit,
            figures[name],
            "with 16 games of 400 entries",
            figures["base"],
        )
        for what, unit, figures in (
            ("A command", "µs", times),
            ("A live game's memory", "KiB", memory),
        )
        for name in ("the entries", "the games")
    ]


def _cost_of(players):
    async def microseconds():
        return 1e6 / await embedded.rate(players, 640 // len(players))

    return microseconds


async def _played(app, games, entries):
    """Games of that length, and the KiB that each holds, which is what dropping them frees."""
    tracemalloc.start()
    players = [embedded.Player(app) for _ in range(games)]
    await embedded.rate(players, entries)
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    app.cache = GameCache(app.node)
    gc.collect()
    freed = held - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    await embedded.rate(players, 1)
    return players, freed / games / 1024


def long_game(scratch, entries=100_000):
    return asyncio.run(_long_game(scratch, entries))


async def _long_game(scratch, entries):
    rows, luck = [], random.Random(0)
    async with embedded.application(scratch / "data") as app:
        long, short = embedded.Player(app), embedded.Player(app)
        await long.play(entries)
        await short.play(entries // 100)

        async def opening(player):
            await GameCache(app.node).get(player.game)

        async def seeking(player):
            await (await app.cache.get(player.game)).at(luck.randrange(player.played))

        async def undoing(player):
            undo = {"undo": {"to": luck.randrange(player.played), "reason": "bench"}}
            for command in (undo, {"redo": {"reason": "bench"}}):
                await embedded.submit(app, player.game, embedded.ADMIN_TOKEN, command)

        for name, work in (
            ("Opening", opening),
            ("Seeking in", seeking),
            ("Undo and redo in", undoing),
        ):
            at_length, at_start = await _in_turns(
                _timed(work, long), _timed(work, short), rounds=41
            )
            measure = f"{name} a game of {entries:,} entries"
            rows.append(Row(measure, "ms", at_length, f"at {entries // 100:,}", at_start))
    return rows


def _timed(work, player):
    async def milliseconds():
        began = time.perf_counter()
        await work(player)
        return 1000 * (time.perf_counter() - began)

    return milliseconds


def export_memory(scratch):
    peaks = []
    for entries in (2_000, 20_000):
        (scratch / "export").write_bytes(embedded.export_of(entries)[0])
        with (scratch / "export").open("rb") as stream:
            Export(stream, RULESETS).at(100)
            tracemalloc.start()
            assert audit(stream, RULESETS).ok
            peaks.append(tracemalloc.get_traced_memory()[1] / 1024)
            tracemalloc.stop()
    yield Row("Peak memory to audit 20,000 entries", "KiB", peaks[1], "for 2,000", peaks[0])
