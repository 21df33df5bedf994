"""`fleetlog store` keeps tournaments and forks whole."""

import sqlite3
from contextlib import closing
from io import BytesIO

import pytest

from fleetlog.archive.audit import audit_archive
from fleetlog.catalog import RULESETS
from fleetlog.engine import commands
from fleetlog.store import open_store
from tests.store.contents import everything, exported, steps
from tests.store.play import CONCEDE, FIRE, node, start
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.cups import hold_cup, play_out


@pytest.fixture
def held(tmp_path):
    """A stopped SQLite store with a tournament in its second round."""
    with node(tmp_path, url := str(tmp_path / "held.sqlite")) as admin:
        cup, slips = hold_cup(admin)
    return url, cup.id, slips


def assert_plays_out(tmp_path, url, cup_id, slips):
    with node(tmp_path, url) as admin:
        cup = play_out(admin, cup_id, slips)
        assert all(entry.events[0].sentence for entry in cup.log.entries())
        cup.export("archive", archive := BytesIO())
    assert audit_archive(archive, RULESETS).findings.flaw is None
    assert fleetlog_json("store", "audit", "--store", url) == {"ok": True, "games": 5, "failed": {}}


def test_a_live_tournament_is_backed_up_restored_and_played_out(url, tmp_path):
    backup, new = tmp_path / "backup", str(tmp_path / "new.sqlite")
    with node(tmp_path, url) as admin:
        cup, slips = hold_cup(admin)
        fleetlog("store", "backup", backup, "--store", url)
    assert b"Boris Sample" in backup.read_bytes()
    assert b"Dan Erased" not in backup.read_bytes()
    fleetlog("store", "restore", backup, "--store", new)
    assert steps(exported(tmp_path, new, cup.id))[-1].entry.command == commands.Restore()
    assert_plays_out(tmp_path, new, cup.id, slips)


@pytest.mark.parametrize("verb", ["move --from", "restore"])
def test_a_tournament_goes_on_in_postgres(held, database, verb, tmp_path):
    old, cup_id, slips = held
    fleetlog("store", *verb.split(), old, "--store", database)
    if verb != "restore":
        assert everything(tmp_path, database) == everything(tmp_path, old)
    assert_plays_out(tmp_path, database, cup_id, slips)


def test_a_result_that_the_backup_caught_on_its_way_is_carried_once(tmp_path, monkeypatch):
    with node(tmp_path, old := str(tmp_path / "old.sqlite")) as admin:
        cup, _ = hold_cup(admin)
        game, before = cup.read().rounds[1].tables[0].game.id, cup.read().tournament.seq
        monkeypatch.setattr("fleetlog.service.tournaments.reconciler.game_news", lambda *_: None)
        admin.game(game).play({"finish": {"reason": "Time.", "draw": True}})
    monkeypatch.undo()
    fleetlog("store", "restore", old, "--store", new := str(tmp_path / "new.sqlite"))
    with node(tmp_path, new) as admin:
        cup = admin.tournament(cup.id)
        next(news for news in cup.watch_hall() if news.tables and news.tables[0].cited.game == game)
        assert cup.read().tournament.seq == before + 2, "the restore, and the result"


def test_an_audit_finds_a_result_whose_game_is_gone(held, tmp_path):
    url, cup_id, _ = held
    with closing(sqlite3.connect(url, isolation_level=None)) as db:
        db.execute("DELETE FROM games WHERE finished")
    failed = fleetlog_json("store", "audit", "--store", url, status=1)["failed"]
    assert list(failed) == [cup_id]
    assert "which the store lacks" in failed[cup_id]


def test_neither_a_tournaments_log_nor_its_archive_is_imported(held, tmp_path):
    url, cup_id, _ = held
    with node(tmp_path, url) as admin, (archive := tmp_path / "cup.zip").open("wb") as file:
        admin.tournament(cup_id).export("archive", file)
    for path in (exported(tmp_path, url, cup_id), archive):
        refused = fleetlog("store", "import", path, "--data", tmp_path / "other", status=1)
        assert "Only games are imported" in refused.output


def test_a_fork_is_restored_or_imported_with_its_parents_secret_still_sealed(url, tmp_path):
    with node(tmp_path, old := str(tmp_path / "old.sqlite")) as admin:
        parent, tokens = start(admin)
        parent.play(FIRE)
        made = admin.game(parent.id, tokens.judge).fork()
    fork_id, red = made.game.id, made.tokens.seats["red"]
    fleetlog("store", "restore", old, "--store", url)
    with node(tmp_path, url) as admin:
        assert admin.game(fork_id, red).play(CONCEDE).seq == 4, "after a fork and a restore"
        assert admin.game(fork_id).read().game.parent == parent.id
    assert fleetlog_json("store", "audit", "--store", url)["ok"]

    export = exported(tmp_path, url, fork_id)
    with open_store(tmp_path, url) as store:
        own, parents = store.secrets(fork_id), store.secrets(parent.id)
    shown = [secret.hex().encode() in export.read_bytes() for secret in (*own, *parents)]
    assert shown == [True, True, False, False]
    elsewhere = ("--data", tmp_path / "elsewhere")
    assert fleetlog_json("store", "import", export, *elsewhere)["game"] == fork_id
    assert fleetlog_json("store", "audit", *elsewhere) == {"ok": True, "games": 1, "failed": {}}
