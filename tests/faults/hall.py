"""What the clients of one run share: the nodes, the ledger, threads, and bounded waiting."""

import itertools
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from fleetlog.client import Client, ServerRefusal
from tests.faults.ledger import Ledger
from tests.support.servers import ADMIN_TOKEN

PATIENCE = 90
"""Seconds after which a wait is a failure. Nothing passes or fails by being quick."""

_GLANCE, _LONGEST_PAUSE = 0.02, 0.5
_MOST_THREADS = 512

NO_ANSWER = "retries: no answer"
DISK_FULL = "retries: disk full"
GAME_LOCKED = "retries: game locked"
STORE_AWAY = "retries: store away"
_CAUSES = {
    "No answer from": NO_ANSWER,
    "No space left": DISK_FULL,
    "disk I/O error": DISK_FULL,
    "another transaction holds": GAME_LOCKED,
    "The store failed": STORE_AWAY,
}


class Unmet(Exception):
    """Something that had to happen did not."""


def looks(seconds):
    """Yields at once, and then after each pause, for so many seconds. The pauses grow slowly."""
    began = time.monotonic()
    yield
    while (waited := time.monotonic() - began) < seconds:
        time.sleep(min(max(_GLANCE, waited / 8), _LONGEST_PAUSE))
        yield


def expect(condition, complaint, seconds=PATIENCE):
    if not any(condition() for _ in looks(seconds)):
        raise Unmet(complaint)


class Hall:
    """`stall` is how many seconds without progress show that one game holds up another.

    Players move as fast as they can while `hurry` is set, and otherwise `think` seconds apart.
    """

    def __init__(self, store, nodes, stall, think):
        self.store, self.nodes, self.stall, self.think = store, nodes, stall, think
        self.ledger = Ledger()
        self.closing = threading.Event()
        self.hurry = threading.Event()
        self.in_play = {}
        """The game that each table is playing now."""
        self._ids = itertools.count()
        self._clients = []
        self._busy = set()
        self._threads = ThreadPoolExecutor(_MOST_THREADS, "client")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.closing.set()
        for client in self._clients:
            client.close()
        self._threads.shutdown()

    def new_id(self):
        return f"c{next(self._ids)}"

    def connect(self, node):
        """A client that leaves all retries to its user."""
        self._clients.append(client := Client(node.proxy.address, ADMIN_TOKEN, patience=0))
        return client

    def start(self, work, *args, **options):
        """Runs a client's work on a thread. Whatever it raises is a complaint."""
        future = self._threads.submit(work, *args, **options)
        self._busy.add(future)
        future.add_done_callback(self._ended)
        return future

    def _ended(self, future):
        if fault := future.exception():
            self.ledger.troubles.append(f"client failed: {type(fault).__name__}: {fault}")
        self._busy.discard(future)

    def wind_up(self):
        """Ends play, and lets the watchers read to the end. A failed run waits only briefly."""
        self.closing.set()
        if not any(not self._busy for _ in looks(3 if self.ledger.troubles else PATIENCE)):
            self.ledger.troubles.append("stuck clients: some never got to the end")

    def rises(self, *names, by=1):
        """A condition: each of these counts has gone up since now. Play hurries to meet it."""
        self.hurry.set()
        counts = self.ledger.counts
        goals = {name: counts[name] + by for name in names}
        return lambda: all(counts[name] >= goal for name, goal in goals.items())

    def play_goes_on(self, nodes=None):
        """A condition: each node has acknowledged more moves since now."""
        return self.rises(*(f"moves through {node.name}" for node in nodes or self.nodes), by=10)


class Caller:
    """One client, who takes each call, and each retry, to whichever node."""

    def __init__(self, hall, seed):
        self.hall = hall
        self.luck = random.Random(seed)
        self.clients = {node: hall.connect(node) for node in hall.nodes}
        self._routes = random.Random(f"{seed} routes")

    def ask(self, call, *, first=None, only=None, seconds=PATIENCE):
        """What `call(client)` gives at last, and the node that gave it."""
        for _ in looks(seconds):
            node, first = only or first or self._routes.choice(self.hall.nodes), None
            try:
                return call(self.clients[node]), node
            except ServerRefusal as refusal:
                if not refusal.retry:
                    raise
                last = str(refusal)
                causes = (cause for words, cause in _CAUSES.items() if words in last)
                cause = next(causes, "retries: other")
                self.hall.ledger.count(cause, f"{cause} ({node.name})")
        raise Unmet(f"no node would answer: {last}")
