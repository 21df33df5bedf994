"""Opening a store: URLs, schemas, and files that are not to be shared."""

import hashlib
import os
import sqlite3
import sys
from contextlib import closing

import pytest

from fleetlog.engine import Refusal
from fleetlog.service.node.keys import present_signer
from fleetlog.store import open_store, sqlite
from fleetlog.store.deflate import DICTIONARIES
from tests.store.logs import log_of, new_game
from tests.store.play import FIRE, node, start
from tests.support.commands import fleetlog
from tests.support.postgres import PASSWORD
from tests.support.servers import serve

RETITLE = "UPDATE games SET title = 'New', checksum = NULL"


def with_steps(monkeypatch, url, *steps):
    """Plays the part of a later release."""
    module = sys.modules["fleetlog.store.postgres.store"] if "://" in url else sqlite
    monkeypatch.setattr(module, "MIGRATIONS", (*module.MIGRATIONS, *steps))


def test_a_migration_runs_once_and_then_the_older_release_is_refused(url, tmp_path, monkeypatch):
    with open_store(tmp_path, url) as store:
        store.create(new_game("a"))
    with_steps(monkeypatch, url, [RETITLE, "CREATE TABLE later (n int)"])
    for _ in range(2):
        with open_store(tmp_path, url) as store:
            assert (store.game("a").listing.title, log_of(store, "a")) == ("New", [b"a"])
    monkeypatch.undo()
    for read_only in (False, True):
        with pytest.raises(Refusal, match="Upgrade Fleetlog"):
            open_store(tmp_path, url, read_only=read_only)


def test_a_migration_that_fails_changes_nothing(url, tmp_path, monkeypatch):
    with open_store(tmp_path, url) as store:
        store.create(new_game("a"))
    with_steps(monkeypatch, url, ["DELETE FROM entries", "DROP TABLE missing"])
    with pytest.raises(Refusal, match="missing"):
        open_store(tmp_path, url)
    monkeypatch.undo()
    with open_store(tmp_path, url) as store:
        assert log_of(store, "a") == [b"a"]


def test_an_older_releases_backup_is_read_and_left_as_it_is(tmp_path, monkeypatch):
    with open_store(tmp_path) as store:
        store.create(new_game("a"))
        store.mark_as_backup()
    before = (tmp_path / "fleetlog.sqlite").read_bytes()
    with_steps(monkeypatch, "", [RETITLE])
    with open_store(tmp_path, read_only=True) as store:
        assert store.game("a").listing.title == "New"
    assert (tmp_path / "fleetlog.sqlite").read_bytes() == before


def test_every_sqlite_connection_writes_through_to_the_disk(tmp_path, monkeypatch):
    connect, settings = sqlite3.connect, []

    class Watched(sqlite3.Connection):
        def close(self):
            names = ("synchronous", "fullfsync", "secure_delete")
            settings.append([self.execute(f"PRAGMA {name}").fetchone()[0] for name in names])
            super().close()

    # Like Python 3.15's, this takes only the path by position.
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **how: connect(path, factory=Watched, **how)
    )
    with open_store(tmp_path) as store:
        present_signer(store)
        store.create(new_game("a"))
        store.scrub()
    with_steps(monkeypatch, "", [RETITLE])
    fleetlog("store", "backup", tmp_path / "backup", "--data", tmp_path)
    assert len(settings) >= 6
    assert all(each == [2, 1, 1] for each in settings)


def test_a_sqlite_that_is_too_old_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    with pytest.raises(Refusal, match=r"has SQLite 3\.31\.1, and Fleetlog needs 3\.32\.0"):
        open_store(tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_second_server_on_one_sqlite_file_is_refused_until_the_first_stops(tmp_path):
    with serve(tmp_path), pytest.raises(Refusal, match="Another Fleetlog"), serve(tmp_path):
        pass
    open_store(tmp_path).close()


def test_another_programs_file_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "fleetlog.sqlite")) as db:
        db.execute("CREATE TABLE recipes (name)")
    with pytest.raises(Refusal, match="other program"):
        open_store(tmp_path)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no mode bits")
def test_the_key_and_the_admin_token_are_readable_only_by_their_owner(tmp_path):
    (tmp_path / "fleetlog.sqlite").touch(0o644)
    with serve(tmp_path, admin_token=None):
        for name in ("admin-token", "fleetlog.sqlite", "fleetlog.sqlite-wal"):
            assert (tmp_path / name).stat().st_mode & 0o777 == 0o600


def test_sqlite_keeps_an_entry_in_under_half_its_bytes(tmp_path):
    with node(tmp_path, url := str(tmp_path / "store")) as admin:
        game, _ = start(admin)
        game.play(FIRE)
    with open_store(tmp_path, url) as store, store.reading() as db:
        [(kept,)] = db.rows("SELECT length(data) FROM entries WHERE seq = 1")
        assert kept < len(log_of(store, game.id)[1]) / 2


def test_the_dictionary_that_stored_entries_depend_on_never_changes():
    assert hashlib.sha256(DICTIONARIES[b"\x01"]).hexdigest()[:16] == "0be19a24b1db6316"


@pytest.mark.parametrize(
    "url", ["mysql://me:secret@127.0.0.1/db", "postgresql:/me:secret@db", "user=me password=secret"]
)
def test_an_unknown_scheme_is_refused_without_being_repeated(url, tmp_path):
    with pytest.raises(Refusal, match="takes a postgresql:// URL") as refused:
        open_store(tmp_path, url)
    assert "secret" not in str(refused.value)


def test_a_missing_driver_is_named(tmp_path, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("fleetlog.store.postgres")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(Refusal, match=r"\.\[postgres\]"):
        open_store(tmp_path, "postgresql://")


@pytest.mark.parametrize(
    ("password", "complaint"),
    [("secret", "authentication failed"), ("secret%zz", "malformed"), ("secret%ff", "malformed")],
)
def test_a_password_is_never_shown(cluster, password, complaint, tmp_path, caplog):
    with pytest.raises(Refusal, match=complaint) as refused:
        open_store(tmp_path, cluster.url().replace(PASSWORD, password))
    assert "secret" not in str(refused.value) + caplog.text
    assert refused.value.__cause__ is None


def test_a_password_with_a_bare_slash_or_at_sign_is_not_taken_for_a_place(cluster, tmp_path):
    ours = f"127.0.0.1:{cluster.port}"
    for url in (f"postgresql://{ours}/secret@{ours}/db", f"postgresql://me:a@{ours}/secret@{ours}"):
        with pytest.raises(Refusal, match="malformed"):
            open_store(tmp_path, url)
