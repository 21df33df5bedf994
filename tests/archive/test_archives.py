"""An archive passes as it was written, and fails after any change that matters."""

import io
import json
import zipfile

import attrs
import pytest

from fleetlog.catalog import RULESETS
from fleetlog.engine import Export, Signer
from fleetlog.engine.record import export_chunks
from fleetlog.files import save_receipt
from fleetlog.service.node.keys import present_signer
from fleetlog.tournament import game_news, scenario_for
from tests.service.tournaments.cups import Cup, audited
from tests.store.play import FIRE
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.servers import connect, serve

ONE, TWO = "round-1/table-1.fleetlog", "round-1/table-2.fleetlog"


@attrs.frozen
class Saved:
    archive: bytes
    members: dict
    signer: Signer
    receipt: object
    data: object


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """An event in its second round, whose server has stopped."""
    data = tmp_path_factory.mktemp("data")
    with serve(data) as server, connect(server) as admin:
        cup = Cup(admin).paired()
        red = cup.seat(1, 0)
        red.play(FIRE)
        cup.concede(1)
        cup.concede(2)
        archive = cup.paired().file("archive")
        signer = present_signer(server.app.node.store)
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        members = {name: opened.read(name) for name in opened.namelist()}
    return Saved(archive, members, signer, red.receipt, data)


def packed(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            if content is not None:
                archive.writestr(name, content)
    return file.getvalue()


def signed_again(export, signer, entries):
    export = Export(export, RULESETS)
    records = list(export.records(0, entries))
    last = records[-1]
    return b"".join(export_chunks(records, signer.sign(export.receipt.game, last.seq, last.hash)))


def flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


def promoted(standings):
    return json.dumps(json.loads(standings)[::-1])


TAMPERINGS = {
    "a bit of a game": (lambda m, _: {ONE: flipped(m[ONE])}, ONE),
    "a bit of the log": (
        lambda m, _: {"tournament.fleetlog": flipped(m["tournament.fleetlog"])},
        "tournament.fleetlog",
    ),
    "the standings": (
        lambda m, _: {"standings.json": promoted(m["standings.json"])},
        "not the standings",
    ),
    "two games swapped": (lambda m, _: {ONE: m[TWO], TWO: m[ONE]}, "not the game of that table"),
    "a game removed": (lambda m, _: {ONE: None}, f"lacks {ONE}"),
    "a game added": (
        lambda m, _: {"round-3/table-1.fleetlog": m[ONE]},
        "no part of this tournament",
    ),
    "a game for the log": (lambda m, _: {"tournament.fleetlog": m[ONE]}, "not a tournament's log"),
    "another key": (lambda m, _: {ONE: signed_again(m[ONE], Signer(bytes(32)), 3)}, "key"),
    "a game cut short by the server": (
        lambda m, signer: {ONE: signed_again(m[ONE], signer, 2)},
        "cites an entry 2",
    ),
}


@pytest.mark.parametrize("name", TAMPERINGS)
def test_a_tampered_archive_fails(saved, name):
    change, complaint = TAMPERINGS[name]
    archive = packed(saved.members | change(saved.members, saved.signer))
    assert complaint in str(audited(archive).findings.flaw)


def test_a_game_on_other_terms_than_the_templates_fails(tmp_path, monkeypatch):
    def rigged(*table):
        return scenario_for(*table) | {"options": {"rounds": 1}}

    monkeypatch.setattr("fleetlog.service.tournaments.games.scenario_for", rigged)
    with serve(tmp_path / "data") as server, connect(server) as admin:
        archive = Cup(admin).paired().file("archive")
    assert "not what the template and the forces make" in str(audited(archive).findings.flaw)


def test_a_result_that_is_not_its_games_fails(tmp_path, monkeypatch):
    def rigged(*arguments):
        news = game_news(*arguments)
        if news and not told:
            told.append(news)
            return attrs.evolve(news, winner=None)
        return None

    told = []
    monkeypatch.setattr("fleetlog.service.tournaments.reconciler.game_news", rigged)
    with serve(tmp_path / "data") as server, connect(server) as admin:
        cup = Cup(admin).paired()
        cup.concede(1)
        archive = cup.file("archive")
    assert "another result than this game had" in str(audited(archive).findings.flaw)


def test_it_passes_when_packed_again_without_its_names(saved):
    assert audited(packed(saved.members | {"names.json": None})).games == 4


def test_verify_checks_every_game_the_key_and_receipts(saved, tmp_path):
    path, receipt = tmp_path / "cup.zip", tmp_path / "red.receipt"
    path.write_bytes(saved.archive)
    save_receipt(saved.receipt, receipt)
    verdict = fleetlog_json("verify", path, "--key", saved.signer.key_id, "--receipt", receipt)
    assert (verdict["ok"], verdict["games"]) == (True, 4)
    assert [row["points"] for row in verdict["standings"]] == [3, 3, 0, 0]
    assert "added no salt (round/table): 1/1." in " ".join(verdict["not_proven"])
    assert "Вера Образцова" in fleetlog("verify", path).stdout

    assert not fleetlog_json("verify", path, "--key", "0" * 32, status=1)["ok"]
    save_receipt(saved.signer.sign(saved.receipt.game, 1, bytes(32)), receipt)
    assert ONE in fleetlog_json("verify", path, "--receipt", receipt, status=1)["message"]


def test_a_download_that_was_cut_short_is_called_damaged(saved, tmp_path):
    (path := tmp_path / "cup.zip").write_bytes(saved.archive[:-40])
    assert "damaged" in fleetlog("verify", path, status=1).stdout


def test_the_stopped_servers_store_gives_the_same_archive(saved, tmp_path):
    fleetlog("tournament", "archive", "--data", saved.data, "--out", tmp_path / "cup.zip")
    with zipfile.ZipFile(tmp_path / "cup.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == saved.members
