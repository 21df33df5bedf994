"""Starting, listening and stopping."""

import datetime
import ipaddress
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import grpc
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from fleetlog.service import Settings
from tests.service import helpers as h
from tests.support.servers import ServerProcess, connect, serve


@pytest.fixture
def tls(tmp_path):
    """Settings with a self-signed certificate for loopback."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=Sample")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    hosts = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    certificate = draft.add_extension(hosts, critical=False).sign(key, hashes.SHA256())
    pem, paths = serialization.Encoding.PEM, (tmp_path / "cert.pem", tmp_path / "key.pem")
    paths[0].write_bytes(certificate.public_bytes(pem))
    paths[1].write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    return {"tls_cert": paths[0], "tls_key": paths[1]}


def test_tls_serves_only_clients_that_trust_its_certificate(tmp_path, tls):
    with serve(tmp_path / "data", **tls) as server:
        with connect(server, tls=tls["tls_cert"].read_bytes()) as client:
            assert client.who_am_i().id == "admin"
        for trust in (False, True):
            with connect(server, tls=trust, patience=0) as client, h.refused("unavailable", "TLS"):
                client.who_am_i()


def test_half_a_certificate_or_a_wrong_one_is_refused(tmp_path, tls):
    for key, cause in ((None, "both"), (tls["tls_cert"], "not a PEM certificate")):
        with h.refused("invalid", cause), serve(tmp_path / "data", **tls | {"tls_key": key}):
            pass


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.0.2.1", "laptop.example"])
def test_an_address_beyond_loopback_needs_tls_or_lan(tmp_path, tls, host):
    with h.refused("invalid", "--lan"):
        Settings(data=tmp_path, host=host).check()
    Settings(data=tmp_path, host=host, lan=True).check()
    Settings(data=tmp_path, host=host, **tls).check()


def test_a_server_does_not_start_on_settings_that_fail_the_check(tmp_path, monkeypatch):
    monkeypatch.setattr("fleetlog.service.node.settings._is_loopback", lambda host: False)
    with h.refused("invalid", "127.0.0.1.*--lan"), serve(tmp_path):
        pass


def test_a_port_in_use_is_refused_and_the_store_let_go(server, tmp_path):
    data = tmp_path / "second"
    with h.refused("conflict", str(server.grpc_port)), serve(data, grpc_port=server.grpc_port):
        pass
    with h.served(data) as (_, admin):
        assert admin.who_am_i().id == "admin"


def test_a_second_server_on_one_store_is_refused(server):
    with h.refused("conflict", "Another Fleetlog"), serve(server.settings.data):
        pass


def test_health_follows_the_store(admin, store):
    request = health_pb2.HealthCheckRequest(service="fleetlog.v1.GameService")
    reports = health_pb2_grpc.HealthStub(admin.line.channel).Watch(request, timeout=h.PATIENCE)
    answers = health_pb2.HealthCheckResponse
    assert next(reports).status == answers.SERVING
    for change, status in (
        ("games RENAME TO gone", answers.NOT_SERVING),
        ("gone RENAME TO games", answers.SERVING),
    ):
        with store.writing() as db:
            db.change(f"ALTER TABLE {change}")
        assert next(reports).status == status


def test_reflection_describes_the_services(admin):
    reflected = ProtoReflectionDescriptorDatabase(admin.line.channel)
    ours = {method.containing_service.full_name for method in h.METHODS.values()}
    assert {*ours, "grpc.health.v1.Health"} <= set(reflected.get_services())
    (service,) = reflected.FindFileContainingSymbol("fleetlog.v1.GameService").service
    assert "Submit" in [method.name for method in service.method]


def test_stopping_lets_a_commit_under_way_finish(tmp_path):
    with ExitStack() as running, ThreadPoolExecutor() as pool:
        server, _ = running.enter_context(h.served(tmp_path))
        with connect(server, patience=0) as client:
            race = h.new_race(client)
            with h.held(server.app.node.store, "append") as reached:
                reply = pool.submit(race.red.play, h.WALK)
                reached()
                pool.submit(running.close)
                h.until(lambda: server.app.watches.stopping)
            assert reply.result().seq == 1


@pytest.mark.skipif(sys.platform == "win32", reason="terminate() is a kill there")
def test_sigterm_stops_the_server_cleanly(tmp_path):
    with ServerProcess(tmp_path / "data") as server, connect(server) as admin:
        watch = h.caught_up(admin.game(admin.create_game(sample="squadrons/referee").game.id))
        server.process.terminate()
        assert server.process.wait(h.PATIENCE) == 0
        with pytest.raises(grpc.RpcError, match="The server is stopping"):
            next(watch)
    assert "Traceback" not in server.log.read_text(encoding="utf-8")
    assert not list(server.data.glob("*-wal"))
