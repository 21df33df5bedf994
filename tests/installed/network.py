"""Network namespaces of the test's own, so that a server on every address reaches no real one.

A namespace belongs to a thread, and to the programs that the thread starts. These have no name,
so each goes when its last program ends.
"""

import ctypes
import os
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.installed.kit import succeed
from tests.support.programs import missing, program

LAPTOP_ADDRESS = "192.168.77.1"
PHONES_ADDRESS = "192.168.77.2"

_CLONE_NEWNET = 0x40000000
_CURRENT = Path("/proc/thread-self/ns/net")


def _libc(function, *arguments):
    """Python 3.11 has neither os.unshare nor os.setns."""
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments):
        number = ctypes.get_errno()
        raise OSError(number, os.strerror(number))


def _ip(line):
    succeed(program("ip"), *line.split())


@contextmanager
def _returning():
    """Gives a path to the present namespace, and puts this thread back there afterwards."""
    with _CURRENT.open("rb") as here:
        try:
            yield f"/proc/{os.getpid()}/fd/{here.fileno()}"
        finally:
            _libc("setns", here.fileno(), _CLONE_NEWNET)


@contextmanager
def own_network():
    """Moves this thread to a new namespace, which has only loopback."""
    if sys.platform != "linux" or os.geteuid() != 0:
        missing("A network namespace needs Linux, and root")
    with _returning():
        _libc("unshare", _CLONE_NEWNET)
        _ip("link set lo up")
        yield


def _bring_up(address):
    _ip(f"address add {address}/24 dev wlan0")
    _ip("link set wlan0 up")


@contextmanager
def hall_network(start_phones):
    """Moves this thread to the laptop's namespace, with a link to another that holds the phones.

    `start_phones` is called in that other one, and its result is given.
    """
    with own_network():
        with _returning() as laptop, own_network():
            _ip(f"link add wlan0 type veth peer name wlan0 netns {laptop}")
            _bring_up(PHONES_ADDRESS)
            phones = start_phones()
        _bring_up(LAPTOP_ADDRESS)
        yield phones
