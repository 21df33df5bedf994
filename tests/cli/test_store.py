"""`fleetlog store`, on both kinds of store."""

import os
import sqlite3
import textwrap
from contextlib import closing

import pytest

from fleetlog.catalog import RULESETS
from fleetlog.engine import Refusal, commands
from fleetlog.files import save_receipt
from fleetlog.service import upkeep
from fleetlog.store import Totals, open_store
from fleetlog.store.sqlite import SqliteStore
from tests.store.contents import everything, exported, steps
from tests.store.logs import credential, following, new_game, next_in
from tests.store.play import CONCEDE, END_TURN, FIRE, NOTE, node, start
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.servers import serve


@pytest.fixture
def played(tmp_path):
    """A stopped SQLite store with an unfinished game and a finished one, as red saw them."""
    url = str(tmp_path / "played.sqlite")
    with node(tmp_path, url) as admin:
        (going, tokens), (over, _) = start(admin), start(admin)
        for game, last in ((going, NOTE), (over, CONCEDE)):
            game.play(FIRE)
            game.play(last)
    return url, going, tokens, over


def test_a_backup_of_a_live_store_holds_all_of_it_in_one_private_file(url, tmp_path):
    backup = tmp_path / "backups" / "first"
    backup.parent.mkdir()
    with node(tmp_path, url) as admin:
        start(admin)[0].play(FIRE)
        said = fleetlog("store", "backup", backup, "--store", url, "--lang", "ru").output
    assert "1 игра, 2 записи" in said
    assert everything(tmp_path, backup) == everything(tmp_path, url)
    assert list(backup.parent.iterdir()) == [backup]
    assert os.name == "nt" or backup.stat().st_mode & 0o777 == 0o600
    with pytest.raises(Refusal, match="is a backup"), serve(tmp_path, store=str(backup)):
        pass


def test_a_backup_is_of_one_moment_however_many_pages_it_takes(store, url, tmp_path):
    labels = {f"p{number}": "Sample" for number in range(300)}
    store.create(new_game("a", 300, [credential("judge", "a")], labels, public=True))
    store.create(new_game("b"))
    store.append([next_in(store, "a", secrets=[b"secret"], snapshot=b"snapshot")])
    before = everything(tmp_path, url)

    def meanwhile(done, total):
        assert store.append([following("b", store.game("b").head)]) == [True]

    assert upkeep.back_up(store, tmp_path / "backup", meanwhile).totals == Totals(2, 302)
    assert everything(tmp_path, tmp_path / "backup") == before != everything(tmp_path, url)


def test_a_backup_that_fills_its_disk_says_so_and_leaves_no_file(store, tmp_path, monkeypatch):
    def fill(*_):
        raise sqlite3.OperationalError("database or disk is full")

    store.create(new_game("a"))
    (folder := tmp_path / "backups").mkdir()
    monkeypatch.setattr(SqliteStore, "put_entries", fill)
    with pytest.raises(
        Refusal, match=r"Cannot save the backup as .*first: database or disk is full"
    ):
        upkeep.back_up(store, folder / "first", lambda done, total: None)
    assert list(folder.iterdir()) == []


def test_no_command_overwrites_a_file(played, tmp_path):
    url, going, *_ = played
    (kept := tmp_path / "kept").write_bytes(b"mine")
    for words in (("backup", kept), ("export", going.id, "--out", kept)):
        assert "exists" in fleetlog("store", *words, "--store", url, status=1).output
    assert kept.read_bytes() == b"mine"


@pytest.mark.parametrize("words", ["backup b", "audit", "rotate-key", "export g --out e"])
def test_a_mistyped_folder_is_refused_and_not_made(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refused = fleetlog_json("store", *words.split(), "--data", "typo", status=1)["refused"]
    assert (refused["code"], list(tmp_path.iterdir())) == ("not_found", [])


def test_a_restore_is_logged_in_unfinished_games_with_a_new_secret(played, url, tmp_path):
    old, going, tokens, over = played
    fleetlog("store", "backup", tmp_path / "backup", "--store", old)
    assert fleetlog_json("store", "restore", tmp_path / "backup", "--store", url)["games"] == 2
    *_, before, restored = steps(exported(tmp_path, url, going.id))
    assert restored.entry.command == commands.Restore()
    assert restored.game.cup.commitment not in (None, before.game.cup.commitment)
    assert len(steps(exported(tmp_path, url, over.id))) == 3

    with node(tmp_path, url) as admin:
        admin.game(going.id, tokens.seats["red"]).play(CONCEDE)
    save_receipt(going.receipt, tmp_path / "receipt")
    pinned = ("--key", going.receipt.key_id, "--receipt", tmp_path / "receipt")
    assert fleetlog_json("verify", exported(tmp_path, url, going.id), *pinned)["ok"]

    kept = everything(tmp_path, url)
    again = fleetlog("store", "restore", tmp_path / "backup", "--store", url, status=1)
    assert "is not empty" in again.output
    assert everything(tmp_path, url) == kept


def test_a_restore_that_stops_before_its_last_entry_leaves_an_empty_store(played, store, tmp_path):
    def interrupt(done, total):
        if done == total:
            raise KeyboardInterrupt

    with open_store(tmp_path, played[0], read_only=True) as backup:
        with pytest.raises(KeyboardInterrupt):
            upkeep.restore(backup, store, RULESETS, interrupt)
        assert (store.totals(), store.keys()) == (Totals(0, 0), [])
        restored = upkeep.restore(backup, store, RULESETS, lambda done, total: None)
        assert restored.totals == Totals(2, 6)


def test_a_move_needs_the_server_stopped_and_changes_no_log(played, database, tmp_path):
    old, going, tokens, _ = played
    move = ("store", "move", "--from", old, "--store", database)
    with node(tmp_path, old):
        assert "needs it stopped" in fleetlog(*move, status=1).output
    assert "2 games, 6 entries" in fleetlog(*move).output
    assert everything(tmp_path, database) == everything(tmp_path, old)
    with node(tmp_path, database) as admin:
        assert admin.game(going.id, tokens.seats["red"]).play(END_TURN).seq == 3
    with pytest.raises(Refusal, match="has been moved"):
        open_store(tmp_path, old)


def test_an_interrupted_move_leaves_the_old_store_in_use(played, database, tmp_path):
    def interrupt(done, total):
        raise KeyboardInterrupt

    with open_store(tmp_path, database) as target:
        with open_store(tmp_path, played[0]) as source, pytest.raises(KeyboardInterrupt):
            upkeep.move(source, target, interrupt)
        assert (target.totals(), target.keys()) == (Totals(0, 0), [])
    open_store(tmp_path, played[0]).close()


def test_a_finished_game_is_imported_as_it_is_and_only_once(played, url, tmp_path):
    old, *_, over = played
    export = exported(tmp_path, old, over.id)
    as_on_a_slip = ("--key", " ".join(textwrap.wrap(over.receipt.key_id, 4)))
    assert (
        fleetlog_json("store", "import", export, *as_on_a_slip, "--store", url)["game"] == over.id
    )
    assert steps(exported(tmp_path, url, over.id)) == steps(export)
    assert "already has" in fleetlog("store", "import", export, "--store", url, status=1).output
    with open_store(tmp_path, url) as new, open_store(tmp_path, old) as first:
        assert new.game(over.id).head == first.game(over.id).head


def test_an_unfinished_game_with_server_dice_is_imported_as_a_fork(played, url, tmp_path):
    old, going, *_ = played
    imported = fleetlog_json("store", "import", exported(tmp_path, old, going.id), "--store", url)
    assert imported["original"] == going.id != imported["game"]
    with node(tmp_path, url) as admin:
        token = admin.issue_token("seat", game=imported["game"], seat="red").token
        assert admin.game(imported["game"], token).play(CONCEDE).seq == 4
    assert fleetlog_json("store", "audit", "--store", url) == {"ok": True, "games": 1, "failed": {}}


def test_an_unfinished_game_with_table_dice_keeps_its_id_and_logs_a_restore(url, tmp_path):
    with node(tmp_path, old := str(tmp_path / "old.sqlite")) as admin:
        game, _ = start(admin, dice="table")
    fleetlog("store", "import", exported(tmp_path, old, game.id), "--store", url)
    assert steps(exported(tmp_path, url, game.id))[1].entry.command == commands.Restore()


def test_an_export_that_fails_its_audit_is_not_imported(played, tmp_path):
    old, *_, over = played
    export, data = exported(tmp_path, old, over.id), ("--data", tmp_path / "new")
    other_key = fleetlog("store", "import", export, "--key", "0" * 32, *data, status=1)
    export.write_bytes(export.read_bytes().replace(b"concede", b"Concede"))
    altered = fleetlog("store", "import", export, *data, status=1)
    assert "fails its audit" in other_key.output and "fails its audit" in altered.output
    assert fleetlog_json("store", "audit", *data)["games"] == 0


def test_on_sqlite_the_key_rotates_with_the_server_stopped(played, tmp_path):
    url, going, *_ = played
    with node(tmp_path, url):
        assert (
            "needs it stopped" in fleetlog("store", "rotate-key", "--store", url, status=1).output
        )
    new = fleetlog_json("store", "rotate-key", "--store", url)["key_id"]
    with node(tmp_path, url) as admin:
        assert [key.id for key in admin.signing_keys()] == [new, going.receipt.key_id]
    save_receipt(going.receipt, tmp_path / "receipt")
    pinned = ("--key", new, "--receipt", tmp_path / "receipt")
    assert fleetlog_json("verify", exported(tmp_path, url, going.id), *pinned)["ok"]


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ("UPDATE entries SET data = substr(data, 1, 9) WHERE game = 1 AND seq = 1", "Entry 1"),
        ("UPDATE entries SET hash = zeroblob(32) WHERE game = 1 AND seq = 1", "Entry 1"),
        ("DELETE FROM entries WHERE game = 1 AND seq = 2", "Entry 2"),
        ("DELETE FROM secrets", "lost a dice secret"),
    ],
)
def test_an_audit_names_the_damaged_game_and_goes_on(played, damage, finding, tmp_path):
    url, going, *_ = played
    with closing(sqlite3.connect(url, isolation_level=None)) as db:
        db.execute(damage)
    with open_store(tmp_path, url):
        report = fleetlog_json("store", "audit", "--store", url, status=1)
    assert (report["games"], list(report["failed"])) == (2, [going.id])
    assert finding in report["failed"][going.id]
