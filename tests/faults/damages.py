"""Faults that damage a store or upset a backup. Each mends its damage before it ends."""

import shutil
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from io import BytesIO
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from fleetlog.engine import Refusal
from fleetlog.engine.record.timeline import SNAPSHOT_EVERY
from fleetlog.service import upkeep
from fleetlog.service.node.keys import present_signer
from fleetlog.store import open_store
from tests.faults.hall import PATIENCE, Unmet, expect
from tests.faults.players import Sitting
from tests.store.damage import HARMS, flip, sql
from tests.store.logs import new_game
from tests.support.servers import FLEETLOG, environment

_HELD_IN_MEMORY = 8
"""A node reads any entry before the latest few from the store."""
_MOST_BITS = 2**16


def require(is_so, complaint):
    if not is_so:
        raise Unmet(complaint)


def _refusal(caller, call, node):
    """The node's words, or nothing if it did as it was asked."""
    try:
        caller.ask(call, only=node)
    except Refusal as refusal:
        return str(refusal)
    return ""


def _noted(caller, notes):
    sitting = Sitting(caller)
    for _ in range(notes):
        sitting.note()
    return sitting


def _back_up(hall, path):
    """Gives the damage that a backup names."""
    with open_store(path.parent, hall.store.url, read_only=True) as store:
        return [str(damage) for damage in upkeep.back_up(store, path, lambda *_: None).damage]


def _harm(url, game, seq, luck):
    """Gives what mends it. Some flips of a deflated entry change nothing, so it tries again."""
    with open_store(Path(), url, read_only=True) as store, store.reading() as db:
        before = store.get_entries(db, game, seq, seq + 1)
        while True:
            mend = luck.choice([*HARMS.values()])(url, game, seq, bit=luck.randrange(_MOST_BITS))
            if store.get_entries(db, game, seq, seq + 1) != before:
                return mend
            mend()


def damage_entry(hall, caller):
    """An entry or its hash has a bit flipped, or the entry is lost. No node may serve it."""
    sitting, seq = _noted(caller, _HELD_IN_MEMORY + 3), caller.luck.randrange(1, 4)
    with ExitStack() as stack:
        stack.callback(_harm(hall.store.url, sitting.id, seq, caller.luck))
        named = f"Entry {seq} of game {sitting.id} is damaged"
        for node in hall.nodes:
            for read in (
                lambda client: list(client.game(sitting.id).entries()),
                lambda client: list(islice(client.game(sitting.id).watch(), seq + 1)),
                lambda client: client.game(sitting.id).export(BytesIO()),
            ):
                require(named in _refusal(caller, read, node), "a damaged entry was served")
        expect(hall.play_goes_on(), "a damaged game stopped others")
        damage = _back_up(hall, Path(stack.enter_context(TemporaryDirectory())) / "backup")
        require([named in each for each in damage] == [True], f"a backup named {damage}")


def damage_snapshot(hall, caller):
    """A snapshot has a bit flipped. The state that it held must still be given, and be true."""
    sitting = _noted(caller, SNAPSHOT_EVERY + _HELD_IN_MEMORY)

    def states():
        return [
            caller.ask(lambda client: client.game(sitting.id).state(SNAPSHOT_EVERY), only=node)[0]
            for node in hall.nodes
        ]

    before, bit = states(), caller.luck.randrange(_MOST_BITS)
    flip(hall.store.url, "snapshots", "data", "game = ?", sitting.id, bit=bit)
    require(states() == before, "a damaged snapshot was served")


def _run(command):
    how = {"capture_output": True, "text": True, "timeout": PATIENCE}
    return subprocess.run(command, env=environment(), check=False, **how)


def _refused_start(node, advice):
    said = _run(node.command())
    require(said.returncode == 1 and advice in said.stderr, f"a node said: {said.stderr}")


def empty_store(hall, caller):
    """SQLite's file is cut to nothing. The node must not start, nor touch the write-ahead log."""
    [node], path = hall.nodes, Path(hall.store.url)
    node.kill()
    whole = path.read_bytes()
    path.write_bytes(b"")
    try:
        _refused_start(node, "fleetlog store restore")
    finally:
        path.write_bytes(whole)
    node.start()


def delete_keys(hall, caller):
    """A node must not start with no key, and so sign with a new one."""
    node, url = caller.luck.choice(hall.nodes), hall.store.url
    node.kill()
    [key] = sql(url, "SELECT * FROM keys")
    sql(url, "DELETE FROM keys")
    try:
        _refused_start(node, "fleetlog store rotate-key")
    finally:
        sql(url, "INSERT INTO keys VALUES (?, ?, ?, ?, ?)", *key)
    node.start()


def kill_backup(hall, caller):
    """SIGKILL while a backup writes. What is left is no backup, and the next one clears it."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        expect(lambda: _killed_while_writing(hall, folder), "no backup was killed in time")
        require(_back_up(hall, folder / "next") == [], "a sound store was called damaged")
        require([path.name for path in folder.iterdir()] == ["next"], "a draft was left behind")


def _killed_while_writing(hall, folder):
    command = [*FLEETLOG, "store", "backup", folder / "killed", "--store", hall.store.url]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.DEVNULL) as backup:
        while backup.poll() is None and not any(folder.glob(".*/backup-journal")):
            time.sleep(0.005)
        backup.kill()
    for draft in folder.glob(".*/backup"):
        try:
            with open_store(folder, str(draft), read_only=True) as left:
                if left.is_empty():
                    return True
                require(not upkeep.damage_outside_games(left), "half a backup could be opened")
        except Refusal:
            return True
    # It had finished.
    shutil.rmtree(folder)
    folder.mkdir()
    return False


def pull_stick(hall, caller):
    """The folder for backups vanishes. The admin is told, play goes on, and backups resume."""
    node = caller.luck.choice(hall.nodes)
    pocket = node.stick.rename(node.stick.with_suffix(".pulled"))
    try:
        refused = _refusal(caller, lambda client: client.take_backup(), node)
        shown, _ = caller.ask(lambda client: client.backups(), only=node)
        require(refused and shown.trouble, "the admin was not told")
        expect(hall.play_goes_on(), "play stopped with the stick")
    finally:
        pocket.rename(node.stick)
    latest = Sitting(caller).id
    taken, _ = caller.ask(lambda client: client.take_backup(), only=node)
    require(not (taken.trouble or taken.latest.damaged), f"backups did not resume: {taken}")
    with open_store(node.stick, taken.latest.file, read_only=True) as backup:
        require(backup.game(latest), "the backup lacks a game")


def move_from_full_disk(hall, caller):
    """A small SQLite store, which no write can reach, is moved. Only one copy may be live."""
    with TemporaryDirectory() as name, hall.store.cluster.database() as url:
        folder = Path(name)
        with open_store(folder) as old:
            present_signer(old)
            old.create(new_game("sample", 3))
        limited = ["sh", "-c", 'ulimit -f 0 && exec "$@"', "sh", *FLEETLOG]
        # A reader keeps SQLite's side files, so that the store opens and only its writes fail.
        with open_store(folder, read_only=True):
            said = _run([*limited, "store", "move", "--data", folder, "--store", url])
        live = []
        for place in (None, url):
            with suppress(Refusal), closing(open_store(folder, place)) as store:
                live += [store.place] * store.totals().games
        require(len(live) == 1, f"the game is live in {live}")
        require("Nothing was moved" in said.stderr, f"the move said: {said.stderr}")
