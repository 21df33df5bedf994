"""A server on a machine that allows 256 open files, as macOS does."""

import errno
import http.client
import json
import socket
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from fleetlog.service.transport.open_files import raise_limit
from tests.service.transport.wire import eventually, fetch, post_json
from tests.support import servers
from tests.support.servers import ServerProcess, connect

resource = pytest.importorskip("resource", reason="Windows has no limit on open files")

CROWD = 300


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def limited(tmp_path, monkeypatch, stack):
    """Starts a server under these flags of `ulimit`."""
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, before)
    raise_limit()

    def start(flags):
        shell = ["sh", "-c", f'ulimit {flags} && exec "$@"', "sh"]
        monkeypatch.setattr(servers, "FLEETLOG", [*shell, *servers.FLEETLOG])
        return stack.enter_context(ServerProcess(tmp_path / "data"))

    return start


def line_to(server, stack):
    line = http.client.HTTPConnection("127.0.0.1", server.http_port, timeout=20)
    return stack.enter_context(closing(line))


def status(line, path):
    line.request("GET", path)
    with line.getresponse() as response:
        response.read()
        return response.status


def crowd(port, stack):
    """Connections that are neither idle nor done, like watches."""
    for _ in range(CROWD):
        stack.enter_context(socket.create_connection(("127.0.0.1", port)))


def test_a_low_soft_limit_is_raised(limited, stack):
    server = limited("-S -n 256")
    crowd(server.http_port, stack)
    assert [fetch(server, path).status for path in ("/", "/healthz")] == [200, 200]


def test_the_soft_limit_stops_under_a_ceiling_that_the_system_does_not_tell(monkeypatch):
    limits = [256, resource.RLIM_INFINITY]

    def set_as_macos(_, wanted):
        if wanted[0] > 24_576:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = wanted

    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", set_as_macos)
    raise_limit()
    assert limits == [16_384, resource.RLIM_INFINITY]


def test_idle_connections_make_way_under_a_low_hard_limit(limited, stack):
    server = limited("-n 256")
    assert {status(line_to(server, stack), "/") for _ in range(CROWD)} == {200}


def test_past_the_hard_limit_newcomers_get_503_until_others_leave(limited, stack):
    server = limited("-n 256")
    admin = stack.enter_context(connect(server))
    game = admin.game(admin.create_game(sample="space/duel").game.id)
    health = health_pb2_grpc.HealthStub(admin.line.channel)
    monitor = line_to(server, stack)
    monitor.connect()

    def serving():
        answer = health.Check(health_pb2.HealthCheckRequest())
        return answer.status == answer.SERVING

    with ExitStack() as visit:
        crowd(server.http_port, visit)
        page = fetch(server, "/", headers={"accept-language": "ru"})
        assert (page.status, "слишком много соединений" in page.body.decode()) == (503, True)
        refused = post_json(server, "GameService/ListGames", b"{}")
        assert (refused.status, json.loads(refused.body)["code"]) == (503, "unavailable")
        assert fetch(server, "/healthz").status == status(monitor, "/healthz") == 503
        eventually(lambda: not serving())
        assert game.play({"note": {"text": "Still here."}}).seq == 1

    eventually(lambda: fetch(server, "/healthz").status == 200 and serving())
    assert fetch(server, "/").status == 200
    (logged,) = server.log.read_text(encoding="utf-8").splitlines()
    assert "too many open files: the limit is 256" in logged


def test_the_http_port_outlives_grpc_callers_who_take_every_file(limited, stack):
    server = limited("-n 256")
    with ExitStack() as visit:
        crowd(server.grpc_port, visit)
        eventually(lambda: "too many open files" in server.log.read_text(encoding="utf-8"))
        waiting = line_to(server, stack)
        waiting.request("GET", "/")
    assert waiting.getresponse().status in (200, 503)
    eventually(lambda: fetch(server, "/").status == 200)


def test_a_file_that_cannot_be_opened_is_not_called_missing(server, monkeypatch, caplog):
    def fail(_):
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr(Path, "read_bytes", fail)
    assert fetch(server, "/").status == 503
    assert "Too many open files" in caplog.text
