"""A server on the open internet: its metrics, its proxies and its log of failed sign-ins."""

import socket
from types import SimpleNamespace

import grpc
import pytest

from fleetlog.engine import Refusal
from fleetlog.service.ops import sign_ins
from tests.service import helpers as h
from tests.service.transport.wire import PROTOCOLS, call, eventually, fetch, post_json
from tests.support.servers import ADMIN_TOKEN, connect, serve

WHO = "AccessService/WhoAmI"


@pytest.fixture
def proxied(tmp_path):
    with serve(tmp_path / "data", trusted_proxies=("127.0.0.1", "10.0.0.0/8")) as server:
        yield server


def fail_over_http(server, forwarded):
    page = post_json(server, WHO, b"{}", authorization="Bearer x", x_forwarded_for=forwarded)
    assert page.status == 401


def fail_over_grpc(server, forwarded):
    with connect(server, "x") as client, pytest.raises(grpc.RpcError, match="UNAUTHENTICATED"):
        h.send(client.line, "WhoAmI", b"", x_forwarded_for=forwarded)


def test_the_metrics_leave_the_public_port_for_their_own(tmp_path):
    with serve(tmp_path, metrics_port=0) as server:
        inside = SimpleNamespace(url=f"http://127.0.0.1:{server.metrics_port}")
        assert b"\nfleetlog_store_up 1" in fetch(inside, "/metrics").body
        assert (fetch(server, "/metrics").status, fetch(server, "/healthz").status) == (404, 200)
    with pytest.raises(ConnectionError):
        fetch(inside, "/metrics")


def test_a_metrics_port_that_is_taken_is_named_by_its_own_flag(tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(Refusal, match="Choose another with --metrics-port"),
        serve(tmp_path, metrics_port=taken.getsockname()[1]),
    ):
        pass


@pytest.mark.parametrize("proxy", ["nginx", "10.0.0.1/8", "127.0.0.1:80", "*", ""])
def test_a_proxy_that_is_no_address_is_refused(tmp_path, proxy):
    with h.refused("invalid", "not an IP address"), serve(tmp_path, trusted_proxies=(proxy,)):
        pass


@pytest.mark.parametrize("fail", [fail_over_http, fail_over_grpc])
def test_a_trusted_proxy_says_who_is_calling(proxied, caplog, fail):
    callers = {
        "192.0.2.7": "192.0.2.7",
        "203.0.113.9, 192.0.2.8, 10.1.2.3": "192.0.2.8",
        "2001:db8::7%any text": "2001:db8::/64",
        "::ffff:192.0.2.9": "192.0.2.9",
        "192.0.2.7, unknown": "127.0.0.1",
        "": "127.0.0.1",
    }
    for forwarded in callers:
        fail(proxied, forwarded)
    assert [record.args[0] for record in caplog.records] == [*callers.values()]


@pytest.mark.parametrize("fail", [fail_over_http, fail_over_grpc])
def test_nobody_else_is_believed(server, caplog, fail):
    fail(server, "192.0.2.7")
    assert caplog.messages == ["failed sign-in from 127.0.0.1: server.bad_token"]


def test_callers_behind_a_proxy_have_a_share_each(tmp_path):
    with (
        h.served(tmp_path, trusted_proxies=("127.0.0.1",), limits={"address_watches": 1}) as both,
        connect(both[0], None) as proxy,
    ):
        watch = h.request_for("Watch", game=h.new_race(both[1], public=True).id)
        held = []
        for caller in ("192.0.2.1", "192.0.2.2"):
            held.append(h.send(proxy.line, "Watch", watch, x_forwarded_for=caller))
            assert next(held[-1]).entry.seq == 0
        with pytest.raises(grpc.RpcError, match="address_watches"):
            next(h.send(proxy.line, "Watch", watch, x_forwarded_for="192.0.2.1"))


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_only_a_bad_token_is_logged_and_never_the_token_itself(server, caplog, protocol):
    for token in (None, ADMIN_TOKEN, f"{ADMIN_TOKEN}!"):
        call(server, WHO, protocol, token)
    assert caplog.messages == ["failed sign-in from 127.0.0.1: server.bad_token"]


def test_a_flood_is_counted_and_not_listed(tmp_path, caplog):
    with serve(tmp_path, trusted_proxies=("127.0.0.1",)) as server:
        for last in [0] * 20 + [*range(1, 101)]:
            fail_over_http(server, f"192.0.2.{last}")
    *listed, rest = caplog.records
    assert [line.args[0] for line in listed] == [f"192.0.2.{n}" for n in [0] * 5 + [*range(1, 46)]]
    assert rest.message.endswith("not listed above: 70")


def test_an_address_is_listed_again_in_the_next_minute(server, caplog, monkeypatch):
    monkeypatch.setattr(sign_ins, "_SECONDS", 0.05)
    eventually(lambda: fail_over_http(server, "") or caplog.text.count("from 127.0.0.1") > 10)
