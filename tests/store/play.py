"""Real games on real servers, for the tests of nodes and of the store's commands."""

from contextlib import contextmanager
from queue import SimpleQueue
from threading import Thread

from fleetlog.engine import Refusal
from tests.support.servers import connect, serve

PATIENCE = 30
"""Seconds until a hang fails a test. Nothing waits this long when all is well."""

FIRE = {"fire": {"unit": "red", "weapon": "gun", "target": "blue"}}
"""Rolls one die against the shield."""
NOTE = {"note": {"text": "Пример"}}
CONCEDE = {"concede": {}}
END_TURN = {"end_turn": {}}


def duel(dice="server"):
    gun = {"id": "gun", "kind": "rail", "damage": 1, "range": 20}
    ship = {"kind": "frigate", "segments": 2, "armour": 99, "shield": 99, "speed": 4}
    units = [
        {"id": seat, "seat": seat, "at": at, "weapons": [gun], **ship}
        for seat, at in (("red", [0, 0]), ("blue", [0, 5]))
    ]
    return {"ruleset": "space", "seats": ["red", "blue"], "dice": dice, "units": units}


@contextmanager
def node(tmp_path, url):
    """The admin's client of a new server. Heartbeats are too rare to hide a lost notice."""
    with serve(tmp_path / "node", store=url, heartbeat=600) as server, connect(server) as admin:
        yield admin


def start(admin, **options):
    """A new duel, as red sees it, and its tokens."""
    made = admin.create_game(duel(**options))
    return admin.game(made.game.id, made.tokens.seats["red"]), made.tokens


def watching(game):
    """Gives each seq that a watch sees, and at last the code that ends it."""
    seen = SimpleQueue()

    def watch():
        try:
            for entry in game.watch():
                seen.put(entry.seq)
        except Refusal as refusal:
            seen.put(refusal.code)

    Thread(target=watch, daemon=True).start()
    return lambda: seen.get(timeout=PATIENCE)
