"""A machine whose environment names a web proxy."""

import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from fleetlog.client import Client
from fleetlog.engine import Refusal
from tests.support.servers import ADMIN_TOKEN, FLEETLOG, environment


@pytest.fixture(params=["http_proxy", "https_proxy"])
def proxy(request, monkeypatch):
    """A proxy that takes connections and never answers."""
    for name in ("http_proxy", "https_proxy", "grpc_proxy", "no_proxy", "no_grpc_proxy"):
        monkeypatch.delenv(name, raising=False)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(20)
        monkeypatch.setenv(request.param, f"http://127.0.0.1:{listener.getsockname()[1]}")
        yield listener


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "dns:///localhost"])
def test_the_client_reaches_this_machine_directly(server, proxy, host):
    with Client(f"{host}:{server.grpc_port}", ADMIN_TOKEN, patience=0) as client:
        assert client.who_am_i().id == "admin"


def test_a_command_reaches_this_machine_directly(server, proxy):
    command = [*FLEETLOG, "keys", "--server", server.address]
    printed = subprocess.check_output(command, env=environment(), encoding="utf-8")
    assert server.app.signer.key_id in printed


def test_another_machine_is_still_reached_through_the_proxy(proxy):
    with ThreadPoolExecutor() as pool, Client("games.invalid:50051", patience=0) as client:
        asking = pool.submit(client.signing_keys)
        with proxy.accept()[0] as caller:
            assert caller.recv(1024).startswith(b"CONNECT games.invalid:50051 ")
    assert isinstance(asking.exception(), Refusal)
