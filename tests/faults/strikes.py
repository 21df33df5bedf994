"""The faults. Each lasts until clients have felt it, and raises `Unmet` if they never do."""

import time

from fleetlog.client import Client
from tests.faults import damages, watchers
from tests.faults.hall import DISK_FULL, GAME_LOCKED, NO_ANSWER, STORE_AWAY, Unmet, expect, looks
from tests.faults.ledger import LAST
from tests.faults.players import watched
from tests.support.servers import ADMIN_TOKEN

_LONG_NOTE = "я" * 2000
_BACKLOG = 4 * watchers.WINDOW_BYTES // len(_LONG_NOTE.encode())
"""Notes enough to fill a reader's window many times."""


def kill_node(hall, caller):
    """SIGKILL in mid-play. The other node must carry on alone."""
    node = caller.luck.choice(hall.nodes)
    felt = hall.rises(f"{NO_ANSWER} ({node.name})")
    node.kill()
    expect(felt, "no client missed the node")
    if others := [other for other in hall.nodes if other is not node]:
        expect(hall.play_goes_on(others), "the other node did not carry on")
    hall.hurry.clear()
    node.start()


def restart_postgres(hall, caller):
    _stop_postgres(hall, hall.store.cluster.stop)


def crash_postgres(hall, caller):
    _stop_postgres(hall, hall.store.cluster.crash)


def _stop_postgres(hall, stop):
    felt = hall.rises(*(f"{STORE_AWAY} ({node.name})" for node in hall.nodes))
    stop()
    expect(felt, "a node did not miss the store")
    hall.hurry.clear()
    hall.store.cluster.start()


def drop_replies(hall, caller):
    """A node's replies vanish until one command is known to be stored. Then its calls are cut."""
    node = caller.luck.choice(hall.nodes)
    with watched(caller) as sitting, Client(node.address, ADMIN_TOKEN) as past_the_proxy:
        # No connection can be made without replies, so one must be open already.
        sitting.entries(only=node)
        node.proxy.drop_replies()
        try:
            note = hall.start(sitting.note, first=node)
            expect(lambda: past_the_proxy.game(sitting.id).read().game.seq, "nothing was stored")
            expect(lambda: not note.done(), "the reply got through", seconds=0)
        finally:
            node.proxy.cut()
        expect(note.done, "the retry was never answered")


def drop_store_replies(hall, caller):
    """PostgreSQL's replies vanish, so a node cannot know whether its commit was made."""
    felt = hall.rises(f"{STORE_AWAY} ({hall.nodes[-1].name})")

    def dropped():
        hall.store.proxy.drop_replies()
        time.sleep(0.3)
        hall.store.proxy.cut()
        return any(felt() for _ in looks(1))

    expect(dropped, "the node did not miss the store")


def fill_disk(hall, caller):
    """Every write fails, and reads must go on."""
    with watched(caller) as sitting:
        for full_disk in hall.store.full_disks(caller.luck):
            with full_disk:
                felt = hall.rises(*(f"{DISK_FULL} ({node.name})" for node in hall.nodes), by=3)
                expect(felt, "no write failed")
                for node in hall.nodes:
                    sitting.entries(only=node)
            expect(hall.play_goes_on(), "play did not resume")


def stall_reader(hall, caller):
    """One watcher stops reading a busy game. Its players and other watchers must not notice."""
    with watched(caller) as sitting:
        others = list(sitting.record.views)
        with watchers.stalled(caller, sitting, caller.luck.choice(hall.nodes)) as read_on:
            hall.start(lambda: [sitting.note(_LONG_NOTE) for _ in range(_BACKLOG)])
            for seq in range(1, _BACKLOG + 1):
                expect(
                    lambda seq=seq: watchers.have_reached(others, seq),
                    "a stalled reader held up its game",
                    hall.stall,
                )
            expect(hall.play_goes_on(), "a stalled reader held up other games", hall.stall)
            sitting.note(command_id=LAST)
            expect(hall.start(read_on).done, "the stalled reader never caught up")


def hold_transaction(hall, caller):
    """A transaction stays open in one game until others have been played, listed and watched."""
    with watched(caller) as held:
        with hall.store.holding(held.id):
            locked_out = hall.rises(*(f"{GAME_LOCKED} ({node.name})" for node in hall.nodes))
            notes = [hall.start(held.note, only=node) for node in hall.nodes]
            # A node that has said "locked" has met the lock, and must go on in spite of it.
            met = not hall.store.locks_games or any(locked_out() for _ in looks(hall.stall))
            expect(hall.play_goes_on(), "the held game stalled others", hall.stall)
            if not met:
                raise Unmet("a node never said that the game is locked")
            _show_a_new_game(hall, caller)
            if hall.store.locks_games:
                expect(lambda: not any(n.done() for n in notes), "the game was not held", 0)
        expect(lambda: all(note.done() for note in notes), "the held game did not resume")


def _show_a_new_game(hall, caller):
    with watched(caller) as sitting:
        for node in hall.nodes:
            seq = sitting.note(only=node).seq
            listed, _ = caller.ask(lambda client: {g.id: g.seq for g in client.games()}, only=node)
            expect(
                lambda seq=seq, listed=listed: (
                    listed.get(sitting.id) == seq
                    and watchers.have_reached(sitting.record.views, seq)
                ),
                "the held game hid another",
                hall.stall,
            )


_ANYWHERE = (
    *(kill_node, drop_replies, fill_disk, stall_reader, hold_transaction),
    *(damages.damage_entry, damages.damage_snapshot, damages.delete_keys),
    *(damages.kill_backup, damages.pull_stick),
)
FAULTS = {
    "sqlite": (*_ANYWHERE, damages.empty_store),
    "postgres": (
        *_ANYWHERE,
        *(restart_postgres, crash_postgres, drop_store_replies, damages.move_from_full_disk),
    ),
}

MID_PLAY = {
    kill_node,
    drop_replies,
    fill_disk,
    restart_postgres,
    crash_postgres,
    drop_store_replies,
}
"""These must meet commands on their way, so the players are in a hurry when they strike."""

_QUICK = (drop_replies, fill_disk, hold_transaction, damages.damage_entry)
ROUNDS = {store: (*faults, *_QUICK * 3, kill_node) for store, faults in FAULTS.items()}
"""A round of a run to a count. The faults that start no process are cheap, so they come oftener."""
