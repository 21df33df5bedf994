"""A private PostgreSQL cluster on loopback.

Import the fixtures `cluster` and `database` into a conftest. A test that stops or crashes the
cluster need not start it again.
"""

import atexit
import functools
import itertools
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.programs import missing

PASSWORD = "sample-password"

_SETTINGS = """
listen_addresses = '127.0.0.1'
port = {port}
unix_socket_directories = ''
shared_buffers = 16MB
"""


def _binaries():
    debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: float(p.parts[-3])
    )
    found = debian[-1] if debian else shutil.which("initdb")
    return found and Path(found).parent


def _free_port():
    """Below those that the system hands out, so that none takes it while the cluster is down."""
    while True:
        port = 20_000 + secrets.randbelow(12_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class Cluster:
    """Keeps its port and its data across stops, until `remove`.

    With a `primary`, it is a standby of that cluster.
    """

    def __init__(self, binaries, admin="fleetlog", primary=None):
        self.binaries = binaries
        self.admin = admin
        self._numbers = itertools.count()
        # PostgreSQL refuses to run as root, and its own user cannot enter pytest's folders.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self.folder = Path(tempfile.mkdtemp(prefix="fleetlog-postgres-"))
        self.port = _free_port()
        self.running = False
        (self.folder / "password").write_text(PASSWORD, encoding="utf-8")
        if self._user:
            shutil.chown(self.folder, self._user)
            shutil.chown(self.folder / "password", self._user)
        if primary:
            self._run(
                *("pg_basebackup", "--no-sync", "--checkpoint=fast", "--write-recovery-conf"),
                f"--dbname={primary.url()}",
            )
        else:
            self._run(
                *("initdb", "--no-sync", "--encoding=UTF8", "--locale=C"),
                *(f"--username={admin}", "--pwfile=password", "--auth=password"),
            )
        with (self.folder / "data" / "postgresql.conf").open("a", encoding="utf-8") as settings:
            settings.write(_SETTINGS.format(port=self.port))

    def url(self, database="postgres"):
        return f"postgresql://{self.admin}:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def start(self):
        """Returns once it takes connections."""
        if not self.running:
            self._run("pg_ctl", "start", "--wait", "--log=log")
            self.running = True

    def stop(self, mode="fast"):
        if self.running:
            self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")
            self.running = False

    def crash(self):
        """Ends it with no checkpoint, so that the next start recovers from its log."""
        self.stop("immediate")

    def restart(self):
        self.stop()
        self.start()

    def promote(self):
        self._run("pg_ctl", "promote", "--wait")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.remove()

    def remove(self):
        self.crash()
        shutil.rmtree(self.folder)

    @contextmanager
    def database(self, options=""):
        """The URL of a new, empty database, which is dropped afterwards."""
        name = f"test_{next(self._numbers)}"
        self.start()
        sql(self.url(), f"CREATE DATABASE {name} {options}")
        try:
            yield self.url(name)
        finally:
            self.start()
            sql(self.url(), f"DROP DATABASE {name} WITH (FORCE)")

    def _run(self, program, *flags):
        done = subprocess.run(
            [self.binaries / program, *flags, "--pgdata=data"],
            cwd=self.folder,
            user=self._user,
            capture_output=True,
            check=False,
        )
        log = self.folder / "log"
        assert done.returncode == 0, (done.stderr, log.exists() and log.read_bytes()[-2000:])


def sql(url, statement, values=None):
    """Runs one statement on a connection of its own, and gives its rows, if it has any."""
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values)
        return cursor.fetchall() if cursor.description else None


def new_cluster(**options):
    """A cluster of the caller's own. Without PostgreSQL the test is skipped, or in CI fails."""
    try:
        import psycopg_pool  # noqa: F401
    except ImportError:
        missing('psycopg is not installed: pip install ".[postgres]"')
    if not (binaries := _binaries()):
        missing("PostgreSQL is not installed: no initdb in /usr/lib/postgresql or on the PATH")
    return Cluster(binaries, **options)


@functools.cache
def shared_cluster():
    """This process's cluster."""
    made = new_cluster()
    atexit.register(made.remove)
    return made


@pytest.fixture
def cluster():
    """The cluster, running."""
    shared_cluster().start()
    return shared_cluster()


@pytest.fixture
def database(cluster):
    """The URL of an empty database."""
    with cluster.database() as url:
        yield url
