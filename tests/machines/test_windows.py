"""What Windows does differently, acted out on any system."""

import socket

from tests.browser_api.wire import fetch


def test_the_http_port_keeps_listening_after_a_failed_accept(server, monkeypatch, caplog):
    accept, faults = socket.socket.accept, [OSError(64, "The network name is no longer available")]

    def fail_once(listener):
        if faults:
            raise faults.pop()
        return accept(listener)

    monkeypatch.setattr(socket.socket, "accept", fail_once)
    assert [fetch(server, "/healthz").status for _ in range(2)] == [200, 200]
    assert "still listening: [Errno 64]" in caplog.text
