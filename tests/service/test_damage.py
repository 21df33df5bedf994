"""What a server does with a damaged store."""

from io import BytesIO

import pytest

from fleetlog.catalog import sample
from fleetlog.engine import Refusal
from fleetlog.service.games import history
from fleetlog.store.opening import FILE_NAME
from tests.store.damage import HARMS, flip, sql
from tests.store.play import CONCEDE, END_TURN, FIRE, NOTE, node, start
from tests.support.commands import fleetlog
from tests.support.servers import connect, serve


def played(admin, notes=3):
    game, tokens = start(admin)
    for _ in range(notes):
        game.play(NOTE)
    return game.id, tokens.seats["red"]


def refusal_of(call):
    with pytest.raises(Refusal) as refused:
        call()
    return refused.value


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_game_is_refused_on_every_path_and_others_go_on(url, tmp_path, harm):
    with node(tmp_path, url) as admin:
        damaged, sound = played(admin, notes=70), played(admin)
    HARMS[harm](url, damaged[0], 2)
    with node(tmp_path, url) as admin:
        game = admin.game(*damaged)
        for call in (
            game.state,
            lambda: list(game.entries()),
            lambda: next(game.watch()),
            lambda: game.export(BytesIO()),
            lambda: game.play(NOTE),
            game.fork,
        ):
            refusal = refusal_of(call)
            assert (refusal.id, refusal.retry) == ("store.damaged", False)
            assert f"Entry 2 of game {damaged[0]}" in str(refusal)
        assert admin.game(*sound).play(FIRE).seq == 4
        assert len(list(admin.games())) == 2


def test_damage_that_opening_did_not_see_is_met_by_whoever_reads_it(url, tmp_path, monkeypatch):
    monkeypatch.setattr(history, "CHECKED_ON_OPENING", 4)
    with node(tmp_path, url) as admin:
        made = played(admin, notes=70)
    HARMS["data"](url, made[0], 2)
    with node(tmp_path, url) as admin:
        game = admin.game(*made)
        assert game.play(FIRE).seq == 71
        for call in (
            lambda: game.state(5),
            lambda: next(game.watch()),
            lambda: game.export(BytesIO()),
            game.fork,
        ):
            assert "Entry 2 " in str(refusal_of(call))


def test_a_game_whose_secret_is_damaged_rolls_no_die_and_can_be_forked(url, tmp_path):
    with node(tmp_path, url) as admin:
        made = played(admin)
    flip(url, "secrets", "secret", "game = ?", made[0])
    with node(tmp_path, url) as admin:
        game = admin.game(*made)
        for command in (FIRE, CONCEDE):
            assert refusal_of(lambda c=command: game.play(c)).id == "store.damaged_secret"
        fork = game.fork()
        assert admin.game(fork.game.id, fork.tokens.seats["red"]).play(FIRE).rolls


@pytest.mark.parametrize("part", ["entry", "record"])
def test_a_tournament_goes_on_round_a_damaged_table(tmp_path, part):
    url, players = str(tmp_path / "store"), [{"id": p, "name": f"Sample {p}"} for p in "abcd"]
    with node(tmp_path, url) as admin:
        terms = {"rounds": 2, "template": sample("space/duel").scenario, "players": players}
        cup = admin.create_tournament(terms)
        cup.submit({"pair_round": {"tables": [["a", "b"], ["c", "d"]]}})
        first, second = (table.game.id for table in cup.read().rounds[0].tables)
        slip = cup.slips(["a"]).slips[0].token
        admin.game(first).play(END_TURN, acting_for="red")
    if part == "entry":
        HARMS["data"](url, first, 1)
    else:
        flip(url, "games", "title", "id = ?", first)
    with node(tmp_path, url) as admin:
        cup = admin.tournament(cup.id)
        assert len(next(cup.watch_hall()).tables) == 2
        assert admin.tournament(cup.id, slip).own_table().table.number == 1
        admin.game(second).play(CONCEDE, acting_for="red")
        cup.submit({"report_result": {"table": 1, "scores": {"a": 1, "b": 0}}})
        cup.submit({"pair_round": {}})
        assert len(cup.read().rounds) == 2


def refused_start(data, **settings):
    with pytest.raises(Refusal) as refused, serve(data, **settings):
        pass
    return refused.value


@pytest.mark.parametrize("harm", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_an_emptied_file_is_refused_until_it_is_restored(tmp_path, harm):
    data, backup = tmp_path / "data", tmp_path / "backup"
    with serve(data) as server, connect(server) as admin:
        made = played(admin)
    fleetlog("store", "backup", backup, "--data", data)
    harm(data / FILE_NAME)
    for _ in range(2):
        assert "fleetlog store restore FILE" in str(refused_start(data))
    fleetlog("store", "restore", backup, "--data", data)
    with serve(data) as server, connect(server) as admin:
        assert admin.game(*made).play(FIRE).seq == 5


@pytest.mark.parametrize("first_release", [False, True])
def test_deleting_the_files_that_the_refusal_names_starts_afresh(tmp_path, first_release):
    with serve(tmp_path) as server:
        old_key = server.app.signer.key_id
    if first_release:
        (tmp_path / f"{FILE_NAME}.served").unlink()
    (tmp_path / FILE_NAME).write_bytes(b"")
    (wal := tmp_path / f"{FILE_NAME}-wal").write_bytes(b"the latest entries")
    refusal = refused_start(tmp_path)
    assert wal.read_bytes() == b"the latest entries"
    for path in refusal.text.values["files"]:
        path.unlink()
    with serve(tmp_path) as server:
        assert server.app.signer.key_id != old_key


def test_a_store_whose_tables_were_emptied_is_refused(url, tmp_path):
    with node(tmp_path, url) as admin:
        played(admin)
    for table in ("keys", "games", "entries", "credentials", "secrets"):
        sql(url, f"DELETE FROM {table}")
    assert refused_start(tmp_path / "node", store=url).id == "store.emptied"


@pytest.mark.parametrize(
    "harm",
    [
        lambda whole: whole[:5000],
        lambda whole: whole[:4096] + bytes(len(whole) - 4096),
        lambda whole: whole.replace(b"CREATE TABLE keys", b"CREATE T\xc1BLE keys"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_a_way_out(tmp_path, harm):
    with serve(tmp_path):
        pass
    (path := tmp_path / FILE_NAME).write_bytes(harm(path.read_bytes()))
    assert "fleetlog store restore FILE" in str(refused_start(tmp_path))


@pytest.mark.parametrize(
    "harm",
    [
        lambda url: sql(url, "DELETE FROM keys"),
        lambda url: sql(url, "DELETE FROM keys WHERE number = 1"),
        lambda url: flip(url, "keys", "seed", "number = 1"),
    ],
)
def test_a_lost_key_is_replaced_only_when_the_operator_says_so(url, tmp_path, harm):
    with node(tmp_path, url) as admin:
        made = played(admin)
    fleetlog("store", "rotate-key", "--store", url)
    harm(url)
    assert "fleetlog store rotate-key" in str(refused_start(tmp_path / "elsewhere", store=url))
    export = ("store", "export", made[0], "--out", tmp_path / "export", "--store", url)
    assert "signing key is missing" in fleetlog(*export, status=1).output
    fleetlog("store", "rotate-key", "--store", url)
    with node(tmp_path, url) as admin:
        assert admin.game(*made).play(FIRE).seq == 4
