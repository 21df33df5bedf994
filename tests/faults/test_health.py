"""Health checks follow the store, with no command to prompt them."""

import random
import sys
import threading
from http.client import HTTPConnection

import pytest

if sys.platform != "linux":
    pytest.skip("a full disk is made with Linux's prlimit", allow_module_level=True)

from grpc_health.v1 import health_pb2, health_pb2_grpc

from fleetlog.service.ops import health
from tests.faults.hall import PATIENCE, expect
from tests.faults.stores import STORES
from tests.support.servers import ServerProcess, connect, serve


def get(server, path):
    line = HTTPConnection("127.0.0.1", server.http_port, timeout=PATIENCE)
    line.request("GET", path)
    with line.getresponse() as reply:
        return reply.status, reply.read().decode()


def expect_health(server, admin, *, good):
    """Over HTTP, over gRPC and in the metrics alike."""
    stub = health_pb2_grpc.HealthStub(admin.line.channel)

    def signs():
        return {
            get(server, "/healthz")[0] == 200,
            stub.Check(health_pb2.HealthCheckRequest()).status
            == health_pb2.HealthCheckResponse.SERVING,
            "fleetlog_store_up 1.0" in get(server, "/metrics")[1],
        }

    expect(lambda: signs() == {good}, f"health never became {good}")


@pytest.mark.parametrize("kind", STORES)
def test_a_full_disk_is_unhealthy_though_reads_go_on(kind, tmp_path):
    with (
        STORES[kind].made() as store,
        ServerProcess(tmp_path / "data", *store.node_flags[0]) as server,
        connect(server, patience=0) as admin,
    ):
        store.prepare([server])
        game = admin.game(admin.create_game(sample="space/duel").game.id)
        expect_health(server, admin, good=True)
        with store.full_disks(random.Random(1))[-1]:
            expect_health(server, admin, good=False)
            assert game.read().game.seq == 0
        expect_health(server, admin, good=True)
        assert game.play({"note": {"text": "There is room again."}}).seq == 1


def test_a_store_that_hangs_is_unhealthy_and_the_log_says_so(tmp_path, monkeypatch, caplog):
    answers = threading.Event()
    monkeypatch.setattr(health, "SILENCE_SECONDS", 0.2)
    with serve(tmp_path / "data") as server, connect(server) as admin:
        monkeypatch.setattr(server.app.node.store, "ping", lambda: answers.wait(PATIENCE))
        expect_health(server, admin, good=False)
        monkeypatch.undo()
        answers.set()
        expect_health(server, admin, good=True)
    assert "the store does not answer" in caplog.messages
