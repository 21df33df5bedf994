"""A server that also has the toy race, and bare calls on it."""

import io
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import NamedTuple

import attrs
import pytest
from google.protobuf.message_factory import GetMessageClass

from fleetlog.catalog import RULESETS
from fleetlog.client import RemoteGame
from fleetlog.engine import Actor, DiceNeeded, Refusal, Role
from fleetlog.service.games.creation import NewGame, create_game
from fleetlog.v1 import (
    access_service_pb2,
    bot_service_pb2,
    deletion_service_pb2,
    description_service_pb2,
    force_service_pb2,
    game_service_pb2,
    invitation_service_pb2,
    judge_service_pb2,
    league_service_pb2,
    simulation_service_pb2,
    tournament_service_pb2,
)
from tests.support import toy
from tests.support.servers import connect, serve

RACE = {"ruleset": "toy", "seats": ["red", "blue"], "goal": 10**6}
WALK = {"walk": {}}
RUN = {"run": {}}
NOTE = {"note": {"text": "A sample remark."}}
PATIENCE = 30
"""Seconds until a hang fails a test. Nothing waits this long when all is well."""


def _methods(*modules):
    services = (each for module in modules for each in module.DESCRIPTOR.services_by_name.values())
    return {method.name: method for service in services for method in service.methods}


METHODS = _methods(game_service_pb2, access_service_pb2, description_service_pb2)
EVERY_METHOD = METHODS | _methods(
    judge_service_pb2,
    force_service_pb2,
    invitation_service_pb2,
    league_service_pb2,
    bot_service_pb2,
    deletion_service_pb2,
    simulation_service_pb2,
    tournament_service_pb2,
)


@contextmanager
def served(data, **settings):
    """A server, and its admin's client, which never tries twice."""
    with (
        serve(data, rulesets={**RULESETS, **toy.RULESETS}, **settings) as server,
        connect(server, patience=0) as admin,
    ):
        yield server, admin


class Race(NamedTuple):
    id: str
    red: RemoteGame
    blue: RemoteGame
    judge: RemoteGame
    spectator: RemoteGame


def new_race(client, *, public=False, **keys):
    made = client.create_game(RACE | keys, public=public)
    keys = made.tokens
    tokens = keys.seats["red"], keys.seats["blue"], keys.judge, keys.spectator
    return Race(made.game.id, *(client.game(made.game.id, token) for token in tokens))


def without_token(game):
    return RemoteGame(attrs.evolve(game.line, token=None), game.id)


def new_tournament(server):
    new_game = NewGame(
        actor=Actor("admin", Role.ADMIN),
        command_id="cup",
        scenario={"ruleset": "tournament"},
        owner="admin",
        seatless=True,
    )
    return create_game(server.app.node, new_game).row.listing.id


def beside(data):
    """A second way in to a server's database."""
    return closing(sqlite3.connect(data / "fleetlog.sqlite", isolation_level=None))


def request_for(name, /, **fields):
    return GetMessageClass(EVERY_METHOD[name].input_type)(**fields)


def send(line, name, request, **headers):
    """gRPC's own result: a reply, or a stream of them. A request may be any bytes."""
    method = EVERY_METHOD[name]
    kind = "_".join(
        "stream" if streams else "unary"
        for streams in (method.client_streaming, method.server_streaming)
    )
    rpc = getattr(line.channel, kind)(
        f"/{method.containing_service.full_name}/{name}",
        lambda sent: sent if isinstance(sent, bytes) else sent.SerializeToString(),
        GetMessageClass(method.output_type).FromString,
    )
    if line.token is not None:
        headers.setdefault("authorization", f"Bearer {line.token}")
    metadata = [(key.replace("_", "-"), value) for key, value in headers.items()]
    return rpc(request, metadata=metadata, timeout=PATIENCE)


def call(line, rpc, /, **fields):
    return send(line, rpc, request_for(rpc, **fields))


def first_reply(line, name, request):
    if not EVERY_METHOD[name].server_streaming:
        return send(line, name, request)
    replies = send(line, name, iter([request]) if EVERY_METHOD[name].client_streaming else request)
    try:
        return next(replies)
    finally:
        replies.cancel()


def play_request(game, command_id, command=WALK):
    submit = {"game": game.id, "command_id": command_id, "command": game.message(command)}
    return request_for("Play", submit=submit)


def caught_up(game, **fields):
    """An open watch that has read all there is."""
    updates = call(game.line, "Watch", game=game.id, **fields)
    next(update for update in updates if update.HasField("caught_up"))
    return updates


def exported(game):
    file = io.BytesIO()
    game.export(file)
    return file.getvalue()


@contextmanager
def refused(code, match=None):
    with pytest.raises(Refusal, match=match) as caught:
        yield caught
    assert caught.value.code == code, caught.value


def until(is_so):
    give_up = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < give_up, "it never came about"
        time.sleep(0.005)


def at_once(*jobs):
    """Each job's result, or its refusal."""
    start = threading.Barrier(len(jobs))

    def run(job):
        start.wait()
        try:
            return job()
        except Refusal as refusal:
            return refusal

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


@contextmanager
def held(store, method, *, after=False):
    """Stalls the next call of a store's method, before or after its work, until the block ends.

    Gives a function that waits for that call to come.
    """
    real, reached, released = getattr(store, method), threading.Event(), threading.Event()

    def stalled(*args):
        setattr(store, method, real)
        result = real(*args) if after else None
        reached.set()
        released.wait(PATIENCE)
        return result if after else real(*args)

    setattr(store, method, stalled)
    try:
        yield lambda: until(reached.is_set)
    finally:
        released.set()


def play_rolling(seat, command, luck, **options):
    """Plays a command, with as many table dice as it asks for."""
    faces = []
    while True:
        try:
            return seat.play(command, faces, **options)
        except DiceNeeded as needed:
            faces += [luck.randint(1, needed.throw.sides) for _ in range(needed.throw.count)]
