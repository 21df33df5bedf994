"""Deletions through crashes, across nodes, and in backups, moves and imports."""

from contextlib import closing

import pytest

from fleetlog.engine import Code
from fleetlog.service import deleting, upkeep
from fleetlog.store import KEY_CHANGED, StoreError, open_store
from tests.deleting.helpers import deleted, is_bare, remains
from tests.service.helpers import exported, refused, until
from tests.store.play import CONCEDE, END_TURN, duel, node, start, watching
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.cups import NAMES, hold_cup
from tests.support.postgres import sql
from tests.support.servers import connect, serve


def files_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    ("step", "calls"),
    [("delete_game", 1), ("delete_game", 3), ("retire_some_tokens", 0), ("clear_some", 2)],
)
def test_the_next_start_finishes_what_was_cut_short(tmp_path, url, monkeypatch, step, calls):
    real, allowed = getattr(deleting, step), iter(range(calls))

    def failing(*args):
        if next(allowed, None) is None:
            raise StoreError("the power went")
        return real(*args)

    with serve(tmp_path / "data", store=url) as server, connect(server, patience=0) as admin:
        cup, _ = hold_cup(admin)
        with monkeypatch.context() as patch, refused(Code.UNAVAILABLE):
            patch.setattr(deleting, step, failing)
            admin.delete(cup.id)
        with deleted():
            cup.read()
        assert not is_bare(server.app.node.store)
    with serve(tmp_path / "data", store=url) as server:
        until(lambda: is_bare(server.app.node.store))
        assert remains(server.app.node.store, cup.id) == []


@pytest.mark.parametrize("notices", [True, False])
def test_another_node_stops_serving_a_game_that_it_has_in_memory(tmp_path, database, notices):
    with node(tmp_path, database) as one, node(tmp_path, database) as two:
        for table in () if notices else ("games", "credentials"):
            sql(database, f"ALTER TABLE {table} DISABLE TRIGGER announce")
        red, tokens = start(one)
        watches = [watching(two.game(red.id, token)) for token in (None, tokens.spectator)]
        assert [seen() for seen in watches] == [0, 0]
        tombstone = one.delete(red.id)
        if notices:
            assert [seen() for seen in watches] == [Code.NOT_FOUND] * 2
        for game in (two.game(red.id), two.game(red.id, tokens.seats["red"])):
            with deleted():
                game.play(CONCEDE, acting_for="red")
            with deleted():
                game.read()
        assert two.delete(red.id) == two.tombstone(red.id) == tombstone


def test_a_node_that_was_not_listening_still_hears_of_a_deletion(tmp_path, database):
    with node(tmp_path, database) as admin:
        red, _ = start(admin)
        admin.delete(red.id)
    heard = []
    with closing(open_store(tmp_path, database)) as store:
        store.listen(heard.append)
        until(lambda: KEY_CHANGED in heard)
    assert red.id in heard


def test_a_restore_and_a_move_keep_the_tombstone_and_an_import_is_refused(tmp_path, database):
    first, export = tmp_path / "first.sqlite", tmp_path / "game.fleetlog"
    with node(tmp_path, str(first)) as admin:
        red, _ = start(admin)
        red.play(END_TURN)
        exports = [exported(red)]
        red.play(CONCEDE)
        exports.append(exported(red))
        tombstone = admin.delete(red.id)
    fleetlog("store", "backup", tmp_path / "saved", "--store", first)
    fleetlog("store", "restore", tmp_path / "saved", "--store", tmp_path / "second.sqlite")
    fleetlog("store", "move", "--from", tmp_path / "second.sqlite", "--store", database)
    for data in exports:
        export.write_bytes(data)
        refusal = fleetlog("store", "import", export, "--store", database, status=1)
        assert "has been deleted" in refusal.output
    with node(tmp_path, database) as admin:
        assert (admin.tombstone(red.id), list(admin.games())) == (tombstone, [])


def test_deleted_text_leaves_the_files_of_a_running_server(tmp_path):
    with serve(tmp_path) as server, connect(server) as admin:
        cup, _ = hold_cup(admin)
        cup.appoint_judge("Ольга Судейская")
        game = admin.create_game(
            duel() | {"title": "Тайный бой"}, labels={"room": "The Cellar"}
        ).game
        words = (NAMES["p1"], "Север", "Ольга Судейская", "Тайный бой", "The Cellar")
        texts = [text.encode() for text in words]
        assert all(text in files_in(tmp_path) for text in texts)
        admin.delete(cup.id)
        admin.delete(game.id)
        assert not any(text in files_in(tmp_path) for text in texts)


def test_an_erased_name_leaves_even_a_backup_that_was_out_of_reach(tmp_path):
    stick, name = tmp_path / "stick" / "backups", "Ольга Судейская".encode()
    stick.parent.mkdir()
    with serve(tmp_path / "data", backups=stick) as server, connect(server) as admin:
        judges = [admin.issue_token("judge", name=f"{name.decode()} {n}") for n in (1, 2)]
        first = admin.take_backup().latest.file
        admin.erase_token_name(judges[0].credential.id)
        assert (name + b" 1" in files_in(tmp_path), name + b" 2" in files_in(stick)) == (
            False,
            True,
        )
        away = stick.parent.rename(tmp_path / "away")
        admin.erase_token_name(judges[1].credential.id)
        away.rename(stick.parent)
        admin.take_backup()
        assert name not in files_in(tmp_path)
    fleetlog("store", "restore", first, "--data", tmp_path / "again")
    with serve(tmp_path / "again") as server, connect(server, judges[0].token) as judge:
        assert judge.who_am_i().name == ""


def test_a_demo_makes_new_samples_in_the_place_of_deleted_ones(tmp_path):
    with serve(tmp_path, demo=True) as server, connect(server) as admin:
        links = len(server.showcase)
        game = next(game for game in admin.games() if game.seats and not game.tournament)
        admin.delete(game.id)
        admin.delete(next(admin.tournaments()).id)
    with serve(tmp_path, demo=True) as server:
        assert len(server.showcase) == links


def test_an_audit_of_a_live_store_passes_over_a_game_that_is_deleted_meanwhile(
    tmp_path, monkeypatch
):
    audit = upkeep.audit_stored

    def audit_and_delete(*args):
        for game in games:
            admin.delete(game)
        return audit(*args)

    with serve(tmp_path) as server, connect(server) as admin:
        _, *games = (start(admin)[0].id for _ in range(3))
        monkeypatch.setattr(upkeep, "audit_stored", audit_and_delete)
        found = fleetlog_json("store", "audit", "--data", tmp_path)
    assert (found["ok"], found["games"]) == (True, 1)
