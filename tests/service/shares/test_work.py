"""Heavy work leaves the event loop, takes turns, and stops when its caller has gone."""

import itertools
import os
import random
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from types import SimpleNamespace

import attrs
import grpc
import pytest

from fleetlog.engine import Action, Limits, Match, bot
from fleetlog.service.api import actions, rendering, views
from fleetlog.service.games import command_handler
from fleetlog.v1 import game_service_pb2_grpc
from tests.service import helpers as h
from tests.service.test_limits import armada, duel
from tests.support import toy
from tests.support.servers import connect, serve

MIB = 2**20


@contextmanager
def endless(tmp_path, each=lambda: None, **settings):
    """A race whose list of actions never ends, and a count of the lists being made."""
    making = SimpleNamespace(now=0, most=0)

    def list_actions(state, seat):
        making.now += 1
        making.most = max(making.most, making.now)
        try:
            while True:
                each()
                yield Action(toy.Walk())
        finally:
            making.now -= 1

    rules = attrs.evolve(toy.RULESETS["toy"], actions=list_actions)
    with (
        serve(tmp_path, rulesets={"toy": rules}, **settings) as server,
        connect(server, patience=0) as admin,
    ):
        yield h.new_race(admin), making, server


def listing(game):
    """A call that asks for actions of which there are none."""
    stub = game_service_pb2_grpc.GameServiceStub(game.line.channel)
    request = h.request_for("ListActions", game=game.id, name="none")
    return stub.ListActions.future(
        request, metadata=[("authorization", f"Bearer {game.line.token}")]
    )


def owner_of(server, game):
    credential = h.call(game.line, "WhoAmI").credential.id
    return server.app.node.owners.of_token(credential)


def test_one_token_takes_two_threads_and_they_stop_when_it_hangs_up(tmp_path):
    with endless(tmp_path) as (race, making, server):
        owner = owner_of(server, race.red)
        calls = [listing(race.red) for _ in range(40)]
        h.until(lambda: owner.calls.held == 40 and making.now == 2)
        assert race.blue.play(h.NOTE).seq == 1
        assert race.blue.read(at=0).situation.seq == 0
        for call in calls:
            call.cancel()
        h.until(lambda: owner.calls.held == making.now == 0)
        assert making.most == 2


def test_the_work_stops_when_a_browser_hangs_up(tmp_path):
    with endless(tmp_path) as (race, making, server):
        body = f'{{"game": "{race.id}", "name": "none"}}'
        headers = {
            "authorization": f"Bearer {race.red.line.token}",
            "content-type": "application/json",
        }
        browser = HTTPConnection("127.0.0.1", server.http_port)
        browser.request("POST", "/fleetlog.v1.GameService/ListActions", body, headers)
        h.until(lambda: making.now)
        browser.close()
        h.until(lambda: not making.now)


def test_a_queue_of_long_jobs_is_refused_past_its_limit(tmp_path):
    with endless(tmp_path, limits={"queue_seconds": 1}) as (race, making, server):
        owner = owner_of(server, race.red)
        calls = [listing(race.red) for _ in range(8)]
        h.until(lambda: owner.calls.held == 8 and making.now == 2)
        owner.processor.count_job(1)
        with h.refused("limit", "queue_seconds") as caught:
            race.red.read(at=0)
        assert caught.value.retry and race.blue.read(at=0)
        for call in calls:
            call.cancel()


def test_a_job_that_fills_memory_is_stopped(tmp_path):
    hoard = []

    def grow():
        assert len(hoard) < 400, "it was never stopped"
        hoard.append(b"x" * MIB)
        sum(range(50_000))

    with endless(tmp_path, grow, limits={"work_bytes": 32 * MIB}) as (race, _, _):
        with pytest.raises(grpc.RpcError, match="work_bytes"):
            listing(race.red).result()
        assert race.red.play(h.WALK).seq == 1


def test_a_large_game_is_decided_and_written_off_the_event_loop(admin, monkeypatch):
    threads = []

    def noting(module, name):
        real = getattr(module, name)

        def noted(*args):
            threads.append(threading.current_thread().name.partition("_")[0])
            return real(*args)

        monkeypatch.setattr(module, name, noted)

    noting(command_handler, "decide")
    noting(views, "situation_view")
    for scenario, thread in ((duel(), "fleetlog"), (armada(400), "worker")):
        made = admin.create_game(scenario)
        red = admin.game(made.game.id, made.tokens.seats["red"])
        red.read()
        red.play({"end_turn": {}}, situation=True)
        assert threads == [thread] * 3
        threads.clear()


def test_a_crowd_shares_one_drawing_of_an_entry(admin, monkeypatch):
    made, drawn, real = admin.create_game(duel()), [], rendering.entry_view
    monkeypatch.setattr(rendering, "entry_view", lambda *args: drawn.append(1) or real(*args))
    game = admin.game(made.game.id, made.tokens.spectator)
    detail = {"situation": True, "picture": True}
    watches = [h.call(game.line, "Watch", game=game.id, detail=detail) for _ in range(20)]
    assert all(next(watch).entry.situation.picture.pieces for watch in watches)
    assert len(drawn) == 1


def test_the_next_page_of_actions_goes_on_where_the_last_ended(admin, monkeypatch):
    made, starts, real = admin.create_game(duel()), [], actions.legal_actions
    red = admin.game(made.game.id, made.tokens.seats["red"])
    whole = list(red.actions())
    monkeypatch.setattr(actions, "PAGE_BYTES", 0)
    monkeypatch.setattr(actions, "legal_actions", lambda *args: starts.append(1) or real(*args))
    assert list(red.actions()) == whole and len(whole) > 5
    assert len(starts) == 1


def test_the_bot_weighs_a_bounded_number_of_moves():
    rules = attrs.evolve(
        toy.RULESETS["toy"], actions=lambda state, seat: itertools.repeat(Action(toy.Walk()))
    )
    match = Match(h.RACE, {"toy": rules}, clock=lambda: 0, entropy=os.urandom)
    assert bot.choose(match.game, "red", random.Random(1)) == toy.Walk()


def test_an_upload_is_held_to_the_servers_own_limits(server):
    scenario = duel(2_000, segments=640, armour=6_400)
    match = Match(
        scenario, h.RULESETS, clock=lambda: 0, entropy=os.urandom, limits=Limits(relaxed=True)
    )
    with connect(server, None) as stranger, h.refused("limit", r"\(radius\).*fleetlog verify"):
        stranger.open_export(match.export())
