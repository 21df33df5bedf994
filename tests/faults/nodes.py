"""`fleetlog serve` processes, each behind a proxy whose address outlives them."""

import socket
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from tests.support import servers
from tests.support.proxy import Proxy

_START_SECONDS = 120


class Node(servers.ServerProcess):
    """With `plant`, names of faults in planted.py, it runs a product that has those faults."""

    def __init__(self, data, flags, plant, proxy):
        self.stick = data.with_name(f"{data.name}-stick")
        super().__init__(data, *flags, "--backups", str(self.stick), "--backups-kept", "2")
        self.name = data.name
        self.proxy = proxy
        self._nowhere = proxy.port
        planted = [sys.executable, str(Path(__file__).with_name("planted.py")), plant]
        self._program = planted if plant else servers.FLEETLOG

    def command(self):
        ports = ("--grpc-port", "0", "--http-port", "0")
        return [*self._program, "serve", "--data", self.data, *ports, *self.flags]

    def start(self):
        # Another test may have taken the old ports while this node was down.
        self.grpc_port = self.http_port = 0
        watchdog = threading.Timer(_START_SECONDS, self.kill)
        watchdog.start()
        try:
            with patch.object(servers, "FLEETLOG", self._program):
                super().start()
        finally:
            watchdog.cancel()
        self.proxy.port = self.grpc_port
        return self

    def kill(self):
        self.proxy.port = self._nowhere
        if self.process and self.process.returncode is None:
            super().kill()


@contextmanager
def running_node(data, flags, plant):
    # While the node is down its proxy points at a port that is ours, and refuses every call.
    with socket.socket() as nowhere:
        nowhere.bind(("127.0.0.1", 0))
        with Proxy(nowhere.getsockname()[1]) as proxy:
            node = Node(data, flags, plant, proxy)
            try:
                yield node.start()
            finally:
                node.kill()
