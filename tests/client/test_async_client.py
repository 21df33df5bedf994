"""`AsyncClient` retries, resumes and stops as `Client` does, and `Client` is made from it."""

import asyncio
import functools
import io
from contextlib import aclosing

import pytest

from fleetlog.client import AsyncClient
from fleetlog.engine import DiceNeeded, Language, audit
from tests.client import generate
from tests.service import helpers as h
from tests.support import toy
from tests.support.proxy import Proxy
from tests.support.servers import ADMIN_TOKEN


@pytest.fixture
def server(tmp_path):
    with h.served(tmp_path / "data") as (started, _):
        yield started


def in_a_loop(test):
    @functools.wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), h.PATIENCE))

    return run


def test_the_blocking_client_is_what_the_asyncio_one_gives():
    made = generate.modules()
    kept = {path for path in generate.TARGET.glob("*.py") if path.name not in generate.BY_HAND}
    assert {path: path.read_text("utf-8") for path in kept} == made, "run `make generate`"


@in_a_loop
async def test_a_game_is_joined_played_listed_and_exported(server):
    async with AsyncClient(server.address, ADMIN_TOKEN) as client:
        made = await client.create_game(h.RACE)
        red = await client.join(made.game.id, made.tokens.seats["red"])
        entry = await red.play(h.WALK)
        assert [game.id async for game in client.games()] == [red.id]
        assert [each.seq async for each in red.entries()] == [0, 1, entry.seq]
        await red.export(file := io.BytesIO())
    assert audit(file.getvalue(), toy.RULESETS, receipts=[red.receipt]).ok


@in_a_loop
async def test_a_refusal_keeps_its_kind_and_language(server, admin):
    race = h.new_race(admin, dice="table")
    async with AsyncClient(server.address, language=Language.RU) as client:
        with pytest.raises(DiceNeeded):
            await client.game(race.id, race.red.line.token).play(h.RUN)
        with h.refused("unauthenticated", "[Тт]окен"):
            await anext(client.game(race.id, "stale").watch())


@in_a_loop
async def test_a_command_whose_reply_is_lost_is_played_once(server, admin):
    race = h.new_race(admin)
    with Proxy(server.grpc_port) as proxy:
        async with AsyncClient(proxy.address, race.red.line.token) as far:
            await far.who_am_i()
            proxy.drop_replies()
            playing = asyncio.create_task(far.game(race.id).play(h.WALK))
            await asyncio.to_thread(next, race.judge.watch(1))
            proxy.cut()
            assert (await playing).seq == race.judge.read().game.seq == 1


@in_a_loop
async def test_a_watch_cut_at_every_entry_has_no_gap_or_repeat(server, admin):
    race = h.new_race(admin)
    with Proxy(server.grpc_port) as proxy:
        async with (
            AsyncClient(proxy.address, ADMIN_TOKEN) as far,
            aclosing(far.game(race.id).watch()) as watch,
        ):
            assert (await anext(watch)).seq == 0
            for _ in range(6):
                proxy.drop_replies()
                entry = race.red.play(h.RUN)
                proxy.cut()
                assert await anext(watch) == entry


async def waiting_for_entry(client, server, game):
    waiting = asyncio.ensure_future(anext(client.game(game).watch(1)))
    await asyncio.to_thread(h.until, lambda: len(server.app.watches) == 1)
    return waiting


@in_a_loop
async def test_cancelling_a_task_ends_its_watch_and_leaves_the_client_working(server, admin):
    race = h.new_race(admin)
    async with AsyncClient(server.address, ADMIN_TOKEN) as client:
        waiting = await waiting_for_entry(client, server, race.id)
        waiting.cancel()
        await asyncio.to_thread(h.until, lambda: len(server.app.watches) == 0)
        assert waiting.cancelled()
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0.05):
                await anext(client.game(race.id).watch(1))
        assert (await client.game(race.id).read()).game.seq == 0


@in_a_loop
async def test_closing_the_client_ends_its_watch_with_a_refusal(server, admin):
    async with AsyncClient(server.address, ADMIN_TOKEN) as client:
        waiting = await waiting_for_entry(client, server, h.new_race(admin).id)
    for call in (waiting, client.who_am_i()):
        with h.refused("unavailable", "closed"):
            await call


@in_a_loop
async def test_a_server_that_cannot_be_reached_is_named(server):
    async with AsyncClient(server.address, patience=0.1, tls=True) as client:
        with h.refused("unavailable", f"No answer from {server.address}"):
            await client.signing_keys()


def test_a_client_made_outside_a_loop_says_so_at_once(server):
    with pytest.raises(RuntimeError, match="inside a coroutine"):
        AsyncClient(server.address)
