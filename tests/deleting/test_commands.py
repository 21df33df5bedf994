"""`fleetlog delete`, `tombstone`, `verify` and `store compact`."""

import json

import pytest

from fleetlog.cli.organise import delete
from fleetlog.engine import Signer
from fleetlog.files import save_receipt
from tests.deleting.helpers import deleted
from tests.service.helpers import WALK, exported
from tests.service.transport.wire import post_json
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.cups import hold_cup
from tests.support.servers import ADMIN_TOKEN, connect, serve


@pytest.fixture
def url(tmp_path):
    return str(tmp_path / "store.sqlite")


@pytest.fixture
def run(server):
    def run(*words, token=ADMIN_TOKEN, **options):
        return fleetlog(*words, "--server", server.address, token=token, **options).output

    return run


@pytest.fixture
def tombstone(tmp_path, run, race):
    """The file of a game that ended at entry 2, as its player gets it."""
    race.red.play(WALK)
    race.blue.play(WALK)
    run("delete", race.id, "--yes")
    run("tombstone", race.id, "--out", tmp_path / "tombstone.json", token=race.red.line.token)
    return tmp_path / "tombstone.json"


def saved(tmp_path, receipt):
    save_receipt(receipt, tmp_path / "receipt.json")
    return tmp_path / "receipt.json"


def test_a_script_deletes_nothing_without_yes_and_is_told_what_would_go(admin, run):
    cup, _ = hold_cup(admin)
    said = run("delete", cup.id, status=1)
    assert ("Its games go with it: 4." in said, "--yes" in said) == (True, True)
    assert cup.read().tournament.id == cup.id
    assert json.loads(run("delete", cup.id, "--yes", "--json"))["tombstone"]["game"] == cup.id


def test_a_person_is_asked_and_the_default_is_no(run, race, monkeypatch):
    monkeypatch.setattr(delete, "can_ask", lambda _: True)
    assert "Delete it for good? [y/N]" in run("delete", race.id, status=1)
    assert race.red.read().game.seq == 0
    monkeypatch.setattr("click.confirm", lambda *_, **__: True)
    run("delete", race.id)
    with deleted():
        race.red.read()


def test_a_tombstone_is_checked_against_receipts_and_the_key(tmp_path, tombstone, race):
    last, earlier = race.blue.receipt, race.red.receipt
    found = fleetlog_json("verify", tombstone, "--receipt", saved(tmp_path, last))
    assert (found["ok"], found["tombstone"]["seq"]) == (True, 2)
    assert "the very one" in found["proven"][-1]
    assert "the same key as the receipt" in found["proven"][1]
    assert fleetlog_json("verify", tombstone)["not_proven"][0].startswith("Whose key")
    evidence = "--receipt", saved(tmp_path, earlier), "--key", last.key_id
    found = fleetlog_json("verify", tombstone, *evidence)
    assert "went past entry 1" in found["proven"][-1]
    assert found["not_proven"][0].startswith("That its entry 1")
    assert (
        "not with the one given"
        in fleetlog("verify", tombstone, "--key", "0" * 32, status=1).output
    )
    assert "Справка об удалении прошла" in fleetlog("verify", tombstone, FLEETLOG_LANG="ru").output


@pytest.mark.parametrize(
    ("game", "seq", "words"),
    [(None, 3, "was cut"), (None, 2, "was rewritten"), ("other", 1, "for the game other")],
)
def test_a_receipt_can_contradict_a_tombstone(tmp_path, server, tombstone, race, game, seq, words):
    receipt = saved(tmp_path, server.app.signer.sign(game or race.id, seq, bytes(32)))
    assert words in fleetlog_json("verify", tombstone, "--receipt", receipt, status=1)["message"]


def test_a_receipt_under_another_key_is_not_taken_for_the_same_servers(tmp_path, tombstone, race):
    receipt = saved(tmp_path, Signer(bytes(32)).sign(race.id, 1, bytes(32)))
    found = fleetlog_json("verify", tombstone, "--receipt", receipt)
    assert any("the same server" in line for line in found["not_proven"])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"game": "other"}, "signature is false"),
        ({"seq": 1}, "signature is false"),
        ({"hash": "00" * 32}, "signature is false"),
        ({"deleted": "1960-01-01T00:00:00Z"}, "signature is false"),
        ({"deleted": "0001-01-01T00:00:00+01:00"}, "tombstone.deleted: Expected a time"),
        ({"deleted": "yesterday"}, "tombstone.deleted: Expected a time"),
        ({"deleted_by": "someone"}, "signature is false"),
        ({"signature": "short"}, "tombstone.signature: Expected 128"),
    ],
)
def test_a_changed_tombstone_fails(tombstone, change, words):
    tombstone.write_text(
        json.dumps({"tombstone": json.loads(tombstone.read_text())["tombstone"] | change})
    )
    assert words in fleetlog("verify", tombstone, status=1).output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_apis_own_json_is_a_tombstone_file(tmp_path, server, admin, encoding):
    game = admin.create_game(sample="space/duel").game.id
    (tmp_path / "kept.fleetlog").write_bytes(exported(admin.game(game)))
    admin.delete(game)
    reply = post_json(server, "DeletionService/GetTombstone", json.dumps({"game": game}))
    (path := tmp_path / "reply.json").write_text(reply.body.decode(), encoding=encoding)
    assert fleetlog_json("verify", path, "--receipt", tmp_path / "kept.fleetlog")["ok"]
    mixed_up = fleetlog("verify", tmp_path / "kept.fleetlog", "--receipt", path, status=1)
    assert "This is a tombstone, not a receipt" in mixed_up.output


def test_a_tokens_name_is_erased(admin, run):
    judge = admin.issue_token("judge", name="Ольга").credential.id
    assert "Ольга" in run("token", "list")
    assert "Ольга" not in run("token", "erase-name", judge) + run("token", "list")


def test_compacting_gives_back_the_room_and_waits_for_the_server_to_stop(tmp_path):
    with serve(tmp_path) as server, connect(server) as admin:
        server.app.node.store.put_labels("large", {"text": "x" * 2**20})
        server.app.node.store.put_labels("large", {"text": None})
        game = admin.create_game(sample="space/duel").game.id
        assert (
            "needs it stopped" in fleetlog("store", "compact", "--data", tmp_path, status=1).output
        )
    sizes = fleetlog_json("store", "compact", "--data", tmp_path)
    assert sizes["after"] <= sizes["before"] - 2**20
    with serve(tmp_path) as server, connect(server) as admin:
        assert admin.game(game).read().game.seq == 0
