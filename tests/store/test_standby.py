"""With a synchronous standby, nothing is acknowledged that the standby lacks."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Event

import pytest

from fleetlog.engine import Refusal
from fleetlog.store import StoreError, open_store
from fleetlog.v1.bot_service_pb2 import SeatBotRequest
from fleetlog.v1.bot_service_pb2_grpc import BotServiceStub
from tests.store.logs import log_of, new_game, next_in
from tests.store.play import FIRE, PATIENCE, duel, start
from tests.support.postgres import new_cluster, sql
from tests.support.servers import connect, serve

WAITING = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'"


@pytest.fixture
def clusters():
    """A primary, and its synchronous standby."""
    with new_cluster() as primary, new_cluster(primary=primary) as standby:
        sql(primary.url(), "ALTER SYSTEM SET synchronous_standby_names = '*'")
        primary.restart()
        yield primary, standby


@contextmanager
def standby_away(primary, standby):
    """Meanwhile someone cancels every commit that waits for it, as an operator might."""
    standby.stop()
    back = Event()

    def cancel():
        while not back.wait(0.01):
            sql(primary.url(), f"SELECT pg_cancel_backend(pid) {WAITING}")

    with ThreadPoolExecutor(1) as thread:
        cancelling = thread.submit(cancel)
        try:
            yield
        finally:
            back.set()
            standby.start()
        cancelling.result()


def calls_that_write(admin):
    """By name, each giving what a retry must give again."""
    red, _ = start(admin)
    botted, _ = start(admin)
    cup = admin.create_tournament({"players": [{"id": "p1", "name": "Anna Sample"}]})
    revoked = admin.issue_token("organiser").credential.id
    entry = {"add_players": {"players": [{"id": "p2", "name": "Boris Sample"}]}}
    seat_bot = partial(admin.line.call, BotServiceStub(admin.line.channel).SeatBot)
    return {
        "command": lambda: red.play(FIRE, command_id="shot"),
        "game": lambda: admin.create_game(duel(), command_id="game"),
        "fork": lambda: admin.game(red.id).fork(0, command_id="fork"),
        "opening": lambda: admin.game(red.id).set_public(True),
        "token": lambda: admin.issue_token("organiser", command_id="token"),
        "revocation": lambda: admin.revoke_token(revoked),
        "bot": lambda: seat_bot(SeatBotRequest(game=botted.id, seat="blue")),
        "tournament": lambda: admin.create_tournament({}, command_id="cup").id,
        "tournament's command": lambda: cup.submit({"note": {"text": "Hi"}}, command_id="note"),
        "late entry": lambda: cup.submit(entry, command_id="late").seq,
        "slip": lambda: cup.slips(["p1"]),
        "judge": lambda: cup.appoint_judge("Clara", command_id="judge"),
        "name": lambda: cup.rename("p1", "Anna Example"),
    }


def outcome(call):
    try:
        call()
    except Refusal as refusal:
        return refusal.code
    return "acknowledged"


def test_no_call_or_retry_is_acknowledged_until_it_would_survive_a_failover(clusters, tmp_path):
    primary, standby = clusters
    both = primary.url().replace("@", f"@127.0.0.1:{standby.port},")
    with serve(tmp_path, store=both) as server, connect(server, patience=0) as admin:
        calls = calls_that_write(admin)
        with standby_away(primary, standby):
            outcomes = {name: {outcome(call) for _ in range(3)} for name, call in calls.items()}
        assert outcomes == {name: {"unavailable"} for name in calls}

        with connect(server, patience=PATIENCE) as patient:
            patient.issue_token("organiser")
            answers = {name: call() for name, call in calls.items()}
            primary.crash()
            standby.promote()
            sql(standby.url(), "ALTER SYSTEM RESET synchronous_standby_names")
            sql(standby.url(), "SELECT pg_reload_conf()")
            patient.issue_token("organiser")
        assert {name: call() for name, call in calls.items()} == answers


def test_after_a_restart_a_retry_gives_up_on_an_absent_standby(clusters, tmp_path, monkeypatch):
    monkeypatch.setattr("fleetlog.store.postgres.standby._WAIT_SECONDS", 1)
    primary, standby = clusters
    with open_store(tmp_path, primary.url()) as store, ThreadPoolExecutor(1) as thread:
        store.create(new_game("a"))
        standby.stop()
        appending = thread.submit(store.append, [next_in(store, "a", b"unconfirmed")])
        while not (appending.done() or sql(primary.url(), f"SELECT pid {WAITING}")):
            pass
        primary.crash()
        primary.start()
        assert isinstance(appending.exception(PATIENCE), StoreError)
        assert log_of(store, "a") == [b"a", b"unconfirmed"]
        for retry in (store.confirm, partial(store.create, new_game("a"))):
            with pytest.raises(StoreError, match="standby has not confirmed"):
                retry()
        monkeypatch.undo()
        standby.start()
        assert store.create(new_game("a")) is False
