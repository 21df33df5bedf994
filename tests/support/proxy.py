"""A loopback TCP proxy that loses replies and cuts connections, as a bad network does."""

import socket
import threading
from contextlib import suppress


class Proxy:
    """Stands between clients and the server on `port`, which a restart may change.

    It knows no protocol, so it works under TLS and in front of a database too.
    """

    def __init__(self, port):
        self.port = port
        self._dropping = False
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._own_port = self._listener.getsockname()[1]
        self._ends = set()
        self._lock = threading.Lock()
        self._closed = False
        self._acceptor = threading.Thread(target=self._accept, daemon=True)
        self._acceptor.start()

    @property
    def address(self):
        return f"127.0.0.1:{self._own_port}"

    def drop_replies(self):
        """Requests still arrive, but nothing comes back until the next `cut`."""
        self._dropping = True

    def cut(self):
        """Breaks every connection. New ones work."""
        with self._lock:
            for end in self._ends:
                _hang_up(end)
            self._dropping = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._closed = True
        # Closing a listener does not wake `accept` on every system, but a caller does.
        socket.create_connection(("127.0.0.1", self._own_port)).close()
        self._acceptor.join()
        self._listener.close()
        self.cut()

    def _accept(self):
        while True:
            client, _ = self._listener.accept()
            if self._closed:
                client.close()
                return
            threading.Thread(target=self._connect, args=[client], daemon=True).start()

    def _connect(self, client):
        with (
            client,
            suppress(OSError),
            socket.create_connection(("127.0.0.1", self.port)) as server,
        ):
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            with self._lock:
                self._ends |= {client, server}
            replies = threading.Thread(target=self._carry, args=[server, client, True], daemon=True)
            replies.start()
            self._carry(client, server, False)
            replies.join()
            with self._lock:
                self._ends -= {client, server}

    def _carry(self, source, sink, are_replies):
        with suppress(OSError):
            while data := source.recv(2**16):
                if not (are_replies and self._dropping):
                    sink.sendall(data)
        _hang_up(source)
        _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
