"""Every release's golden files still open, audit and play. Mend the code, never the files."""

import json
import shutil
from pathlib import Path

import pytest

from fleetlog.client import Replica
from fleetlog.engine import Refusal, commands
from fleetlog.store.opening import FILE_NAME
from tests.golden.logs import as_known
from tests.golden.make import play_on
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.cups import play_out
from tests.support.servers import connect, serve

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/known.json"))
LOGS = 5 + 1 + 4
"""The games, the tournament, and its two rounds of two tables."""


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def known(release):
    return json.loads((release / "known.json").read_bytes())


@pytest.fixture
def data(release, tmp_path):
    """A data folder with a copy of the database, since opening it may upgrade it."""
    (folder := tmp_path / "data").mkdir()
    shutil.copyfile(release / FILE_NAME, folder / FILE_NAME)
    return folder


@pytest.fixture
def admin(data):
    with serve(data) as server, connect(server) as client:
        yield client


def assert_audits(*where):
    assert fleetlog_json("store", "audit", *where) == {"ok": True, "games": LOGS, "failed": {}}


def test_there_are_golden_files():
    assert RELEASES


def test_the_database_audits_and_can_be_moved_to_postgres(data, database):
    fleetlog("store", "move", "--data", data, "--store", database)
    assert_audits("--store", database)


def test_each_game_has_the_states_that_it_had(admin, known):
    for name, then in known["games"].items():
        game = admin.game(then["id"], then["tokens"]["red"])
        assert game.read().game.seq == then["seq"], name
        assert (Replica(game).game.result is not None) == name.endswith(" finished")
        for seq, state in then["states"].items():
            assert as_known(game.state(int(seq)), state) == state, (name, seq)
        assert all(entry.events[0].sentence for entry in game.entries())


def test_the_undo_and_the_ruling_stand(admin, known):
    game = admin.game(known["games"]["squadrons, unfinished"]["id"])

    def lost(seq):
        return [
            id for id, model in game.state(seq)["models"].items() if model["status"] == "destroyed"
        ]

    assert [lost(seq) for seq in (1, 2, 3, 6)] == [["a2"], [], ["a1"], ["a1"]]
    broken = [game.state(seq)["squadrons"]["a"]["broken"] for seq in (3, 4, 5, 6)]
    assert broken == [False, True, True, False]


def test_keys_revocations_and_command_ids_are_remembered(admin, known):
    assert [key.id for key in admin.signing_keys()] == known["keys"]
    then = known["games"]["squadrons, unfinished"]
    with pytest.raises(Refusal, match="revoked"):
        admin.game(then["id"], known["revoked"]).read()
    red = admin.game(then["id"], then["tokens"]["red"])
    test = {"squadron": "a", "out_of_command": False, "near_commodore": False}
    assert red.play({"break_test": test}, [1, 2, 3], command_id="the-test").seq == 4


@pytest.mark.parametrize("raised_by", [0, 1], ids=["this kernel", "a later kernel"])
def test_everything_plays_on_to_its_end_and_then_audits(admin, known, data, monkeypatch, raised_by):
    monkeypatch.setattr(commands, "KERNEL_VERSION", commands.KERNEL_VERSION + raised_by)
    assert_audits("--data", data)
    games = known["games"]
    for name in ("space, finished", "squadrons, finished"):
        admin.game(games[name]["id"]).play({"undo": {"to": 0, "reason": "Play it again."}})
    for name, then in games.items():
        seats = {by: admin.game(then["id"], token) for by, token in then["tokens"].items()}
        if name == "squadrons, unfinished":
            seats["blue"].play({"report_loss": {"model": "b1", "cause": "destroyed"}})
        else:
            assert play_on(seats, 4).seq >= then["seq"] + 4
        seats["red"].play({"concede": {}})
        assert Replica(seats["red"]).game.result.winner == "blue"
    play_out(admin, known["tournament"]["id"], known["tournament"]["slips"])
    assert_audits("--data", data)


@pytest.mark.parametrize("rules", ["space", "squadrons"])
def test_an_export_verifies_replays_and_makes_a_report(release, known, rules, tmp_path):
    export, then = release / f"{rules}.fleetlog", known["games"][f"{rules}, finished"]
    assert fleetlog_json("verify", export, "--key", known["keys"][0])["ok"]
    for seq, state in then["states"].items():
        assert as_known(fleetlog_json("replay", export, "--at", seq)["state"], state) == state
    fleetlog("report", export, "--out", tmp_path / "report.html")
    assert "A sample undo." in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_the_receipt_under_a_retired_key_holds_for_its_own_game_only(release, known):
    receipt = release / "receipt.json"
    assert json.loads(receipt.read_bytes())["key_id"] == known["keys"][1]
    fleetlog("verify", release / "space.fleetlog", "--receipt", receipt)
    fleetlog("verify", release / "squadrons.fleetlog", "--receipt", receipt, status=1)


def test_the_tournaments_archive_verifies(release, known):
    assert fleetlog_json("verify", release / "tournament.zip", "--key", known["keys"][0])["ok"]
