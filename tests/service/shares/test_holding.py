"""No owner takes all of a node's calls, watches or memory."""

import queue
import socket
from contextlib import ExitStack

import grpc
import pytest

from fleetlog.service.api.judge import uploads
from fleetlog.v1 import judge_service_pb2_grpc
from tests.service import helpers as h
from tests.service.test_limits import armada
from tests.support.servers import connect

MIB = 2**20


def open_play(game, stack):
    """A stream that has had one answer, and then stays silent."""
    requests = queue.SimpleQueue()
    requests.put(h.request_for("Play"))
    stack.callback(requests.put, None)
    replies = h.send(game.line, "Play", iter(requests.get, None))
    next(replies)
    return replies


@pytest.mark.parametrize(
    ("limits", "named"),
    [({"node_calls": 20}, "node_calls"), ({"owner_calls": 4, "token_watches": 6}, "owner_calls")],
)
def test_one_tokens_streams_leave_room_for_others(tmp_path, limits, named):
    with h.served(tmp_path, limits=limits) as (_, admin), ExitStack() as stack:
        race = h.new_race(admin)
        streams = [open_play(race.red, stack) for _ in range(10)]
        with h.refused("limit", named) as caught:
            race.red.read()
        assert caught.value.retry and not any(stream.done() for stream in streams)
        assert race.blue.play(h.NOTE).seq == 1


@pytest.mark.parametrize("limits", [{"node_watches": 20}, {"address_watches": 10}])
def test_watches_with_no_token_leave_room_for_the_players(tmp_path, limits):
    with h.served(tmp_path, limits=limits) as (_, admin):
        race = h.new_race(admin, public=True)
        stranger = h.without_token(race.red)
        watches = [h.caught_up(stranger) for _ in range(10)]
        with pytest.raises(grpc.RpcError, match=next(iter(limits))):
            h.caught_up(stranger)
        watches.append(h.caught_up(race.blue))
        race.red.play(h.WALK)
        assert [next(watch).entry.seq for watch in watches] == [1] * 11


def test_a_hall_behind_one_address_meets_no_limit(admin):
    race = h.new_race(admin, public=True)
    stranger = h.without_token(race.red)
    watches = [h.call(stranger.line, "Watch", game=race.id) for _ in range(600)]
    assert all(next(watch).HasField("entry") for watch in watches)
    reads = h.at_once(*[lambda: stranger.read(at=0).game.id] * 100)
    assert reads == [race.id] * 100


def test_waiting_requests_are_counted_in_bytes(tmp_path):
    with h.served(tmp_path, limits={"owner_bytes": 4 * MIB}) as (server, admin):
        race = h.new_race(admin)
        stub = judge_service_pb2_grpc.JudgeServiceStub(admin.line.channel)
        request = h.request_for("OpenExport", export=bytes(MIB))
        owner = server.app.node.owners.of_address("127.0.0.1")
        with h.held(uploads, "_check_scenario") as first:
            calls = [stub.OpenExport.future(request)]
            first()
            with h.held(uploads, "_check_scenario"):
                calls += [stub.OpenExport.future(request) for _ in range(2)]
                h.until(lambda: owner.memory.held > 3 * MIB)
                with pytest.raises(grpc.RpcError, match="owner_bytes"):
                    stub.OpenExport(request)
                assert race.red.play(h.WALK).seq == 1
        assert not any(call.result().audit.ok for call in calls)


def test_bodies_that_never_end_are_counted_too(tmp_path):
    head = (
        b"POST /fleetlog.v1.JudgeService/OpenExport HTTP/1.1\r\nhost: 127.0.0.1\r\n"
        b"content-type: application/proto\r\ncontent-length: 3000000\r\n\r\n"
    )
    with h.served(tmp_path, limits={"owner_bytes": 4 * MIB}) as (server, _), ExitStack() as stack:
        owner = server.app.node.owners.of_pages("127.0.0.1")

        def send(size):
            phone = stack.enter_context(socket.create_connection(("127.0.0.1", server.http_port)))
            phone.settimeout(h.PATIENCE)
            phone.sendall(head + bytes(size))
            return phone

        for _ in range(2):
            send(2 * MIB)
        h.until(lambda: owner.memory.held > 4 * MIB - 2 * 65_536)
        assert send(200_000).recv(100).startswith(b"HTTP/1.1 429")
        stack.close()
        h.until(lambda: owner.memory.held == 0)


def test_the_cache_counts_bytes_and_one_owners_large_games_push_out_only_each_other(tmp_path):
    with h.served(tmp_path, limits={"cache_bytes": 4 * MIB}) as (server, admin):
        small = h.new_race(admin)
        small.red.play(h.WALK)
        large = [admin.game(admin.create_game(armada(400)).game.id) for _ in range(6)]
        for game in large:
            game.read()
        assert len(server.app.cache) == 1 + 2
        watches = [h.caught_up(game) for game in large[:2]]
        with h.refused("limit", "cache_bytes"):
            large[2].read()
        assert all(watch.is_active() for watch in watches)


def test_a_demos_visitors_from_one_address_share_one_share(tmp_path):
    with h.served(tmp_path, demo=True, limits={"fork_rate": 2}) as (server, admin):

        def fork_as_a_new_visitor():
            with connect(server, h.call(admin.line, "JoinDemo").token, patience=0) as visitor:
                return h.new_race(visitor).spectator.fork()

        assert fork_as_a_new_visitor() and fork_as_a_new_visitor()
        with h.refused("limit", "fork_rate"):
            fork_as_a_new_visitor()
