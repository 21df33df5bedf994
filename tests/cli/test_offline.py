import base64
import subprocess
from pathlib import Path

import pytest

from fleetlog.catalog import RULESETS
from fleetlog.cli.main import fleetlog as command_line
from fleetlog.engine import Export
from fleetlog.files import save_receipt
from tests.cli.scripts import FAILED_TEST, LOSS, refereed, saved
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.servers import FLEETLOG, environment


@pytest.fixture
def export(tmp_path):
    script = refereed(LOSS, FAILED_TEST, {"by": "red", "concede": {}})
    fleetlog("run", saved(tmp_path, script), "--out", tmp_path / "game.fleetlog")
    return tmp_path / "game.fleetlog"


def test_replay_shows_any_entry(export):
    states = [fleetlog_json("replay", export, "--at", seq) for seq in range(4)]
    assert [s["state"]["tests_due"] for s in states] == [[], ["a"], [], []]
    assert [s["state"]["squadrons"]["a"]["broken"] for s in states] == [False, False, True, True]
    assert fleetlog_json("replay", export) == states[3]
    assert states[3]["result"] == {"winner": "blue", "scores": {"red": 0, "blue": 0}}


@pytest.mark.parametrize("seq", [4, -1])
def test_replay_refuses_an_entry_that_is_not_there(export, seq):
    assert "the last is 3" in fleetlog("replay", export, "--at", seq, status=1).stderr


def test_replay_draws_the_map(tmp_path):
    fleetlog("run", "space/invasion", "--out", tmp_path / "game")
    board = fleetlog("replay", tmp_path / "game").stdout
    assert board.count("·") > 50
    assert "@ entry zone" in board


def test_verify_says_what_is_not_proven_until_it_is_given_more(export, tmp_path):
    bare = fleetlog_json("verify", export)
    assert bare["ok"]
    assert any("Whose key" in doubt for doubt in bare["not_proven"])

    save_receipt(Export(export.read_bytes(), RULESETS).receipt, tmp_path / "receipt")
    grouped = " ".join(bare["key_id"][n : n + 4].upper() for n in range(0, 32, 4))
    for key in (grouped, bare["public_key"]):
        told = fleetlog("verify", export, "--key", key, "--receipt", tmp_path / "receipt").stdout
        assert "Whose key" not in told
        assert "agrees with the receipt for entry 3" in told


def test_a_key_may_be_in_base64_as_the_api_gives_it_or_in_a_file(export, tmp_path):
    signer = Export(export.read_bytes(), RULESETS).receipt
    (tmp_path / "key.txt").write_text(f"{signer.key_id}\n", encoding="utf-16")
    for key in (base64.b64encode(signer.public_key).decode(), tmp_path / "key.txt"):
        assert "the key that you gave" in fleetlog("verify", export, "--key", key).stdout
    fleetlog("verify", export, "--key", base64.b64encode(bytes(32)).decode(), status=1)
    fleetlog("verify", export, "--key", export, status=2)


def test_a_receipt_that_both_players_hold_is_told_once(export):
    told = fleetlog("verify", export, "--receipt", export, "--receipt", export).stdout
    assert told.count("agrees with the receipt for entry 3") == 1


def test_verify_fails_under_another_key(export):
    assert (
        "not with the one given" in fleetlog("verify", export, "--key", "0" * 32, status=1).stdout
    )
    fleetlog("verify", export, "--key", "short", status=2)


def test_a_changed_export_is_neither_verified_nor_replayed(export):
    export.write_bytes(export.read_bytes().replace(b"\x93\x01\x02\x03", b"\x93\x01\x02\x06"))
    verdict = fleetlog_json("verify", export, status=1)
    assert (verdict["ok"], verdict["entry"]) == (False, 2)
    assert fleetlog("replay", export, status=1).stderr.startswith("Entry 2:")


@pytest.mark.parametrize("command", ["replay", "verify"])
def test_a_file_that_is_no_export_is_refused(tmp_path, command):
    assert "not a Fleetlog export" in fleetlog(command, saved(tmp_path, {}), status=1).output
    assert "Cannot read" in fleetlog(command, tmp_path / "absent", status=1).stderr


@pytest.mark.parametrize("name", command_line.list_commands(None))
def test_every_command_has_help(name):
    assert fleetlog(name, "--help").stdout.startswith("Usage:")


def test_offline_commands_load_no_server(export):
    command = [FLEETLOG[0], "-X", "importtime", *FLEETLOG[1:], "verify", export]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "fleetlog.engine.record.audit" in imports
    assert [name for name in ("grpc", "google", "rich", "jinja2") if f" {name}" in imports] == []


def test_russian_reaches_a_pipe_whatever_the_code_page(export):
    env = environment(PYTHONIOENCODING="cp1252", FLEETLOG_LANG="ru")
    done = subprocess.run([*FLEETLOG, "verify", export], env=env, capture_output=True, check=True)
    assert "прошла проверку" in done.stdout.decode()


@pytest.mark.skipif(not Path("/dev/stdin").exists(), reason="needs /dev/stdin")
def test_a_pipe_may_hold_a_receipt_but_not_an_export(export, tmp_path):
    def piping(path, *words):
        command = [*FLEETLOG, "verify", *words, "/dev/stdin"]
        return subprocess.run(
            command, input=path.read_bytes(), env=environment(), capture_output=True, check=False
        )

    save_receipt(Export(export.read_bytes(), RULESETS).receipt, tmp_path / "receipt")
    assert b"agrees with the receipt" in piping(tmp_path / "receipt", export, "--receipt").stdout
    assert piping(export).stderr.startswith(b"Cannot read /dev/stdin: It is a pipe")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk_is_one_line_and_no_traceback():
    with Path("/dev/full").open("wb") as full:
        command = [*FLEETLOG, "sample", "space/duel"]
        done = subprocess.run(
            command, stdout=full, stderr=subprocess.PIPE, env=environment(), check=False
        )
    assert (done.returncode, done.stderr) == (1, b"fleetlog: No space left on device\n")
