"""The client salts, resumes and keeps receipts."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest

from fleetlog.client import Client, Replica
from fleetlog.engine import Refusal, audit
from tests.service import helpers as h
from tests.support import toy
from tests.support.proxy import Proxy
from tests.support.servers import ADMIN_TOKEN, connect


@pytest.fixture
def server(tmp_path):
    with h.served(tmp_path / "data") as (started, _):
        yield started


def test_joining_salts_once_for_each_seat(admin):
    race = h.new_race(admin)
    for game in (race.red, race.blue, race.red, race.judge, race.spectator):
        admin.join(race.id, game.line.token)
    salts = [entry.events[0].common.salted for entry in race.judge.entries(1)]
    assert [salt.seat for salt in salts] == ["red", "blue"]
    assert salts[0].value != salts[1].value


def test_joining_adds_nothing_when_there_is_no_salting(admin):
    rolled, paused = h.new_race(admin), h.new_race(admin)
    rolled.blue.play(h.RUN)
    paused.judge.play({"pause": {"reason": "Lunch."}})
    for race, head in ((rolled, 1), (paused, 1), (h.new_race(admin, dice="table"), 0)):
        assert admin.join(race.id, race.blue.line.token).read().game.seq == head


def test_receipts_are_kept_from_replies_pages_and_watches(admin):
    race = h.new_race(admin)
    assert race.red.receipt is None
    race.red.play(h.WALK)
    list(race.blue.entries())
    next(race.judge.watch(1))
    assert race.red.receipt == race.blue.receipt == race.judge.receipt
    key, receipts = admin.signing_keys()[0].id, list(race.blue.receipts.values())
    assert [receipt.seq for receipt in receipts] == [0, 1]
    assert audit(h.exported(race.red), toy.RULESETS, key=key, receipts=receipts).ok


def test_a_false_receipt_is_noticed(server, admin, monkeypatch):
    race, receipt = h.new_race(admin), server.app.receipt
    for forged in (
        lambda game, record: attrs.evolve(receipt(game, record), signature=bytes(64)),
        lambda game, record: receipt(game, record._replace(seq=0)),
    ):
        monkeypatch.setattr(server.app, "receipt", forged)
        with h.refused("internal", "false signature"):
            race.red.play(h.WALK)
    assert not race.red.receipts


def test_a_watch_cut_at_every_entry_has_no_gap_or_repeat(server, admin):
    race = h.new_race(admin)
    with Proxy(server.grpc_port) as proxy, Client(proxy.address, ADMIN_TOKEN) as far:
        watch = far.game(race.id).watch()
        assert next(watch).seq == 0
        for _ in range(6):
            proxy.drop_replies()
            entry = race.red.play(h.RUN)
            proxy.cut()
            assert next(watch) == entry


def test_a_server_that_signs_two_histories_is_noticed(tmp_path):
    with h.served(tmp_path / "one") as (_, admin):
        game = h.new_race(admin).id
    shutil.copytree(tmp_path / "one", tmp_path / "two")
    with (
        h.served(tmp_path / "one") as (one, first),
        h.served(tmp_path / "two") as (two, second),
        Proxy(one.grpc_port) as proxy,
        Client(proxy.address, ADMIN_TOKEN) as client,
    ):
        first.game(game).play(h.WALK, acting_for="red")
        for _ in range(2):
            second.game(game).play(h.WALK, acting_for="blue")
        watcher, replica = client.game(game), Replica(client.game(game), toy.RULESETS)
        watch = watcher.watch(1)
        next(watch)

        proxy.port = two.grpc_port
        proxy.cut()
        for carry_on in (lambda: next(watch), replica.catch_up):
            with h.refused("conflict", "two different entries 1"):
                carry_on()
    kept, other = watcher.receipts[1], watcher.contradictions[1]
    assert kept.is_signed() and other.is_signed() and kept.hash != other.hash


def test_a_replica_follows_the_game_through_an_undo(admin):
    race = h.new_race(admin)
    replica = Replica(race.blue, toy.RULESETS)
    for command in ({"walk": {"steps": 2}}, h.WALK, {"undo": {"to": 1}}):
        race.red.play(command)
    assert replica.catch_up().state.scores == {"red": 2, "blue": 0}


def test_closing_the_client_ends_its_watch_with_a_refusal(server, admin):
    race = h.new_race(admin)
    with ThreadPoolExecutor() as pool, connect(server) as client:
        watching = pool.submit(list, client.game(race.id).watch())
        h.until(lambda: len(server.app.watches) == 1)
    assert isinstance(watching.exception(), Refusal)
    with h.refused("unavailable", "closed"):
        client.who_am_i()


def test_a_server_that_cannot_be_reached_is_named(server):
    named = f"No answer from {server.address}"
    with connect(server, patience=0.1, tls=True) as client, h.refused("unavailable", named):
        client.signing_keys()


def test_a_token_that_cannot_be_a_header_is_refused(server):
    with connect(server, "ключ\n") as client, h.refused("unauthenticated", "ASCII"):
        client.who_am_i()
