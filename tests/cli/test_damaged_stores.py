"""`fleetlog store`, with damage and with faults in the middle of its work."""

import shutil
from contextlib import contextmanager

import pytest

from fleetlog.engine import Refusal
from fleetlog.service import upkeep
from fleetlog.store import StoreError, open_store
from fleetlog.store.sqlite import SqliteStore
from tests.store.contents import exported, steps
from tests.store.damage import HARMS, flip, sql
from tests.store.play import FIRE, NOTE, node, start
from tests.support.commands import fleetlog, fleetlog_json


def two_games(tmp_path, url):
    with node(tmp_path, url) as admin:
        games = [start(admin)[0] for _ in range(2)]
        for game in games:
            for command in (FIRE, NOTE, NOTE):
                game.play(command)
    return [game.id for game in games]


@pytest.mark.parametrize("harm", HARMS)
def test_a_backup_of_a_damaged_store_saves_the_rest_and_names_the_entry(url, tmp_path, harm):
    damaged, sound = two_games(tmp_path, url)
    HARMS[harm](url, damaged, 2)
    backup, restored = tmp_path / "backup", str(tmp_path / "restored")
    named = f"Entry 2 of game {damaged} is damaged"
    assert named in fleetlog("store", "backup", backup, "--store", url, status=1).stderr
    assert len(steps(exported(tmp_path, backup, sound))) == 4
    assert sql(backup, "SELECT count(*) FROM entries WHERE seq = 3") == [(2,)]

    report = fleetlog_json("store", "restore", backup, "--store", restored, status=1)
    assert named in report["damage"][0] and "waiting" not in report
    with node(tmp_path, restored) as admin:
        assert admin.game(sound).play(NOTE).seq == 5
        with pytest.raises(Refusal, match=named):
            admin.game(damaged).state()


def test_a_backup_and_an_audit_name_damage_outside_the_logs(url, tmp_path):
    first, second = two_games(tmp_path, url)
    with open_store(tmp_path, url) as store:
        store.put_labels(first, {"player/p1": "Sample"})
    flip(url, "labels", "value", "game = ?", first)
    flip(url, "credentials", "seat", "game = ? AND seat = 'red'", first)
    flip(url, "games", "owner", "id = ?", second)
    flip(url, "secrets", "secret", "game = ?", first)
    flip(url, "keys", "seed", "number = 0")
    named = ("player/p1", "record of token", f"record of game {second}", "signing key")
    saved = fleetlog_json("store", "backup", tmp_path / "backup", "--store", url, status=1)
    assert saved["entries"] == 8
    for words in (*named, f"dice secret of game {first}"):
        assert words in " ".join(saved["damage"])
    audited = fleetlog("store", "audit", "--store", url, status=1).output
    assert all(words in audited for words in named)


def test_a_move_that_cannot_mark_the_old_store_moves_nothing(database, tmp_path, monkeypatch):
    def full_disk(_):
        raise StoreError("database or disk is full")

    two_games(tmp_path, old := str(tmp_path / "old"))
    monkeypatch.setattr(SqliteStore, "mark_as_backup", full_disk)
    said = fleetlog("store", "move", "--from", old, "--store", database, status=1).output
    assert "Nothing was moved" in said
    with open_store(tmp_path, database) as new, open_store(tmp_path, old) as live:
        assert (new.is_empty(), live.totals().games) == (True, 2)


def test_a_move_whose_commit_fails_says_how_to_finish_it(database, tmp_path):
    two_games(tmp_path, old := str(tmp_path / "old"))
    with open_store(tmp_path, database) as target, open_store(tmp_path, old) as source:
        writing = target.writing

        @contextmanager
        def failing():
            with writing() as db:
                yield db
                raise StoreError("no connection to PostgreSQL")

        target.writing = failing
        with pytest.raises(Refusal, match="Run fleetlog store restore"):
            upkeep.move(source, target, lambda done, total: None)
    with pytest.raises(Refusal, match="has been moved"):
        open_store(tmp_path, old)
    assert fleetlog_json("store", "restore", old, "--store", database)["games"] == 2


def test_a_killed_backup_is_no_backup_and_the_next_clears_it(tmp_path):
    two_games(tmp_path, url := str(tmp_path / "store"))
    (folder := tmp_path / "stick").mkdir()
    (mine := folder / ".my-notes.part").mkdir()
    (mine / "notes.txt").touch()
    killed = folder / ".12345678.part"

    def meanwhile(done, total):
        """A copy of the draft is what a kill would leave. The draft itself is still claimed."""
        if done == total:
            [draft] = set(folder.iterdir()) - {mine}
            shutil.copytree(draft, killed)
            for words in (("restore", killed / "backup", "--data", tmp_path / "new"), ("audit",)):
                source = ("--store", killed / "backup") if words == ("audit",) else ()
                assert "never finished" in fleetlog("store", *words, *source, status=1).output
            fleetlog("store", "backup", folder / "second", "--store", url)
            assert (draft.exists(), killed.exists()) == (True, False)

    with open_store(tmp_path, url, read_only=True) as store:
        upkeep.back_up(store, folder / "first", meanwhile)
    assert {path.name for path in folder.iterdir()} == {mine.name, "first", "second"}


def test_what_a_killed_backup_of_the_first_release_left_restores_nothing(tmp_path):
    with SqliteStore(draft := tmp_path / "backup") as store:
        store.mark_as_backup()
    refused = fleetlog("store", "restore", draft, "--data", tmp_path / "new", status=1)
    assert "holds no key and no game" in refused.output
