"""Fleetlog in this process: the application with all that it does for a command, less the wire."""

import asyncio
import os
import time
from contextlib import asynccontextmanager
from itertools import islice

from fleetlog.catalog import RULESETS
from fleetlog.client.connection import new_id
from fleetlog.engine import Actor, Limits, Match
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.auth.tokens import ADMIN
from fleetlog.service.games.command_handler import Submission
from fleetlog.service.games.creation import Issuer, NewGame, create_game
from fleetlog.service.node import Node
from fleetlog.store import open_store
from tests.bench.workload import UNITS, moves, scenario

ADMIN_TOKEN = "bench"


@asynccontextmanager
async def application(folder):
    folder.mkdir(exist_ok=True)
    node = Node(open_store(folder), RULESETS, Limits({"command_rate": 10**9}))
    app = Application(node, ADMIN_TOKEN)
    try:
        yield app
    finally:
        await app.close()
        node.close()


class Player:
    """Plays both seats of a new game, each under its own token."""

    def __init__(self, app, units=UNITS):
        issuer = Issuer(ADMIN, ADMIN_TOKEN)
        new_game = NewGame(
            actor=Actor(ADMIN.id, ADMIN.role),
            command_id=new_id(),
            scenario=scenario(units),
            owner=ADMIN.id,
            issuer=issuer,
        )
        listing = create_game(app.node, new_game).row.listing
        self.app = app
        self.game = listing.id
        self.tokens = issuer.tokens(app.node, listing).seats
        self.moves = moves(units)
        self.played = self.events = 0

    async def play(self, count):
        for seat, command in islice(self.moves, count):
            logged = await submit(self.app, self.game, self.tokens[seat], command)
            self.played += 1
            self.events += len(logged.entry.events)


async def submit(app, game, token, command):
    caller = await app.tokens.caller(token)
    table = await app.cache.get(game)
    submission = Submission(access.actor_in(caller, table.listing), os.urandom(6).hex(), command)
    logged = await app.submit(table, submission)
    app.receipt(game, logged.record)
    return logged


async def rate(players, each):
    began = time.perf_counter()
    await asyncio.gather(*(player.play(each) for player in players))
    return len(players) * each / (time.perf_counter() - began)


async def commands_a_second(folder, games, each, units=UNITS):
    """Also says how many events were stored."""
    async with application(folder) as app:
        players = [Player(app, units) for _ in range(games)]
        await rate(players, 1)
        return await rate(players, each), sum(player.events for player in players)


def export_of(entries, *, shots=True):
    """A finished game's export, so that an audit checks its dice."""
    match = Match(scenario(), RULESETS, clock=time.time, entropy=os.urandom)
    played = islice(moves(shots=shots), entries)
    events = sum(len(match.play(seat, command).events) for seat, command in played)
    match.play("red", {"concede": {}})
    return match.export(), events
