"""`python planted.py "FAULT …" serve …` is a Fleetlog with those faults, for the suite to catch."""

import os
import sys
import threading
import time
from contextlib import ExitStack, aclosing, contextmanager, nullcontext

from fleetlog.cli import main
from fleetlog.engine.ruleset.dice import ServerDice
from fleetlog.service.games.history import Logged
from fleetlog.service.games.watches import Watch
from fleetlog.store import GameLocked
from fleetlog.store.sqlite import SqliteStore


def reply_before_commit():
    """From the first append on, all shares a transaction that is not committed. Reads see it."""
    writing, turn, never_left, uncommitted = SqliteStore.writing, threading.RLock(), ExitStack(), []

    @contextmanager
    def session(store):
        with turn, nullcontext(*uncommitted) if uncommitted else writing(store) as db:
            yield db

    def append(store, appends):
        with turn:
            if not uncommitted:
                uncommitted.append(never_left.enter_context(writing(store)))
            return store.append_in(*uncommitted, appends)

    SqliteStore.reading = SqliteStore.writing = SqliteStore.standing_still = session
    SqliteStore.append = append


def ignore_ids():
    """No entry is found by its command's id."""
    append = SqliteStore.append
    SqliteStore.append = lambda store, appends: append(
        store, [one._replace(stored=one.stored._replace(key=os.urandom(16))) for one in appends]
    )


def load_the_dice():
    """Each die shows the face of the next."""
    make = ServerDice.__init__
    ServerDice.__init__ = lambda dice, face, first: make(
        dice, lambda number, sides: face(number + 1, sides), first
    )


def lose_names():
    """No name is kept beside a log."""
    SqliteStore.put_labels = lambda store, game, labels: None


def trust_the_store():
    """Whatever entries the store gives are served."""
    SqliteStore.records = lambda store, *span: iter(store._records(*span).values())


def skip_an_entry():
    """No watch shows entry 3."""
    follow = Watch.follow

    async def skipping(watch, seq):
        async with aclosing(follow(watch, seq)) as updates:
            async for update in updates:
                if not (isinstance(update, Logged) and update.record.seq == 3):
                    yield update

    Watch.follow = skipping


def wait_for_readers():
    """A game takes no command while an entry is on its way to a watcher."""
    follow = Watch.follow

    async def holding(watch, seq):
        async with aclosing(follow(watch, seq)) as updates:
            async for update in updates:
                async with watch.cached.lock:
                    yield update

    Watch.follow = holding


def wait_for_locks():
    """A batch waits for a locked game, and so does every batch after it."""
    from fleetlog.store.postgres import PostgresStore

    append = PostgresStore.append

    def patiently(store, one):
        while isinstance(outcome := append(store, [one])[0], GameLocked):
            time.sleep(0.01)
        return outcome

    PostgresStore.append = lambda store, appends: [patiently(store, one) for one in appends]


if __name__ == "__main__":
    for fault in sys.argv.pop(1).split():
        globals()[fault]()
    main()
