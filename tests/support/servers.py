"""Real servers on loopback, in a thread or in a process of their own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

from fleetlog.client import Client
from fleetlog.engine import Limits
from fleetlog.service import Settings, running
from tests.support.programs import program

ADMIN_TOKEN = "test-admin-token"
FLEETLOG = [sys.executable, "-m", "fleetlog.cli"]
DIRECT = ("grpc.enable_http_proxy", 0)
"""An option for a bare channel, which would reach even loopback through `http_proxy`."""


@contextmanager
def serve(data, *, limits=None, **settings):
    """A server on a thread, on free ports. `limits` are by name, and lift the rate limit."""
    defaults = {"grpc_port": 0, "http_port": 0, "admin_token": ADMIN_TOKEN}
    limits = Limits({"command_rate": 10**6, **(limits or {})})
    with running(Settings(data=data, limits=limits, **defaults | settings)) as server:
        yield server


def connect(server, token=ADMIN_TOKEN, **options):
    return Client(server.address, token, **options)


def self_signed(folder):
    """The files of a new certificate for 127.0.0.1, and of its key."""
    cert, key = folder / "cert.pem", folder / "key.pem"
    request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", cert, "-keyout", key]
    subprocess.run([program("openssl"), *request.split(), *files], check=True, capture_output=True)
    return cert, key


def environment(**variables):
    """The environment of a command that knows no Fleetlog settings but these."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("FLEETLOG_")}
    return inherited | variables


class ServerProcess:
    """`fleetlog serve`, which can be killed and started again on the same ports."""

    def __init__(self, data, *flags, **variables):
        self.data = data
        self.log = data.with_name(f"{data.name}.log")
        self.flags = flags
        self.variables = {"FLEETLOG_ADMIN_TOKEN": ADMIN_TOKEN} | variables
        self.grpc_port = self.http_port = 0
        self.process = None

    @property
    def address(self):
        return f"127.0.0.1:{self.grpc_port}"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.http_port}"

    def start(self):
        ports = ["--grpc-port", str(self.grpc_port), "--http-port", str(self.http_port)]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*FLEETLOG, "serve", "--data", str(self.data), *ports, *self.flags],
                env=environment(**self.variables),
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        greeting = self.process.stdout.readline()
        assert greeting, self.log.read_text(encoding="utf-8")
        self.grpc_port = int(re.search(r"gRPC on \S+:(\d+)", greeting)[1])
        self.http_port = int(self.process.stdout.readline().rpartition(":")[2])
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
