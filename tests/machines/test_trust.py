"""Whom `--tls` trusts."""

import ssl
import subprocess
import sys

import pytest
import wassima

from tests.support.servers import FLEETLOG, connect, environment, self_signed, serve


@pytest.fixture(autouse=True)
def no_roots_of_grpcs_own(monkeypatch):
    monkeypatch.delenv("GRPC_DEFAULT_SSL_ROOTS_FILE_PATH", raising=False)


@pytest.fixture
def server(tmp_path):
    """Its certificate is from an authority that gRPC's own list lacks."""
    cert, key = self_signed(tmp_path)
    with serve(tmp_path / "data", tls_cert=cert, tls_key=key) as started:
        yield started


@pytest.mark.parametrize(
    ("variable", "status"),
    [("SSL_CERT_FILE", 0), ("GRPC_DEFAULT_SSL_ROOTS_FILE_PATH", 0), ("UNRELATED", 1)],
)
def test_tls_trusts_an_authority_only_if_the_system_does(server, variable, status):
    command = [*FLEETLOG, "keys", "--server", server.address, "--tls"]
    env = environment(**{variable: str(server.settings.tls_cert)})
    done = subprocess.run(command, env=env, capture_output=True, check=False)
    assert done.returncode == status, done.stderr


def test_on_macos_the_keychain_is_trusted(server, monkeypatch):
    root = ssl.PEM_cert_to_DER_cert(server.settings.tls_cert.read_text(encoding="ascii"))
    monkeypatch.setattr(wassima, "root_der_certificates", lambda: [root])
    monkeypatch.setattr(sys, "platform", "darwin")
    with connect(server, tls=True, patience=0) as client:
        assert client.who_am_i().id == "admin"
