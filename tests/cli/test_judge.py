"""The judge's commands, and the guide that walks through them."""

import json
import re
import shlex
import subprocess
import sys

import pytest

from fleetlog.cli.output.terminal import Terminal
from tests.inquiry.cases import DISPUTE, NASTY, OVERTURN, SCRIPT, TEST, disputed
from tests.service.judge.tables import seated
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.pages import blocks
from tests.support.servers import ADMIN_TOKEN


@pytest.fixture
def export(tmp_path):
    (path := tmp_path / "game.fleetlog").write_bytes(disputed().export())
    return path


def test_the_guide_prints_what_it_says(server, admin, tmp_path, monkeypatch):
    def without_ids(text):
        """The guide wraps lines as a terminal does."""
        return re.sub(r"\b[0-9a-z]{12}\b", "ID", text).split()

    monkeypatch.chdir(tmp_path)
    (tmp_path / "dispute.toml").write_text(blocks("docs/judge.md", "toml")[0], encoding="utf-8")
    fleetlog("run", "dispute.toml", "--server", server.address, token=ADMIN_TOKEN)
    (game,) = admin.games()
    shown = "".join(blocks("docs/judge.md", "console")).split("$ fleetlog ")[1:]
    assert len(shown) > 10
    for command, _, output in (example.partition("\n") for example in shown):
        words = shlex.split(command.replace("$GAME", game.id))
        done = fleetlog(*words, token=ADMIN_TOKEN, FLEETLOG_SERVER=server.address)
        assert without_ids(done.output) == without_ids(output)


def test_the_guides_program_tries_the_alternative(server, table, monkeypatch, capsys):
    monkeypatch.setenv("FLEETLOG_SERVER", server.address)
    monkeypatch.setenv("FLEETLOG_TOKEN", table.tokens["judge"])
    exec(blocks("docs/judge.md", "python")[0], {})
    assert "squadron frigates · Broken | yes | no" in capsys.readouterr().out.splitlines()


@pytest.mark.parametrize(
    ("words", "chance"),
    [
        ("break-test --dice 4 --need 2", "11/16"),
        ("break-test --dice 3 --need 4", "0/1"),
        ("break-test --dice 3 --need 0", "1/1"),
        ("break-test --dice 0 --need 1 --exploding", "0/1"),
        ("break-test --dice 1 --need 2 --exploding", "1/6"),
        ("boarding --segments 1 --squads 1", "19/40"),
        ("boarding --segments 1 --squads 1 --ties reroll", "1/2"),
        ("boarding --segments 2 --squads 1 --ties defender", "361/1600"),
    ],
)
def test_odds_are_always_a_fraction(words, chance):
    assert fleetlog_json("odds", *words.split()) == {"chance": chance}


@pytest.mark.parametrize(
    "words",
    [
        "break-test --dice -1 --need 1",
        "break-test --dice 1000000 --need 1",
        "boarding --segments 0 --squads 1",
        "boarding --segments 1000000 --squads 1",
    ],
)
def test_impossible_odds_are_refused(words):
    assert fleetlog("odds", *words.split(), status=(1, 2)).stderr


def test_a_file_and_its_server_give_the_same_answers(server, table, tmp_path):
    remote, path = ("--server", server.address), tmp_path / "game.fleetlog"
    token = table.tokens["spectator"]
    fleetlog("export", table.id, "--out", path, *remote, token=token)
    for name, *words in (["log"], ["explain", 3], ["compare", 2], ["what-if", 3, "--json"]):
        there = fleetlog(name, table.id, *words, *remote, token=token)
        assert there.output == fleetlog(name, path, *words).output != ""


def test_answers_come_as_json(export):
    lines = fleetlog("log", export, "--turn", 1, "--json").stdout.splitlines()
    assert json.loads(lines[TEST])["disputed_in"] == [DISPUTE]
    assert [m["rule"] for m in fleetlog_json("explain", export, TEST)["modifiers"]] == ["B7", "B8"]
    changes = fleetlog_json("compare", export, TEST, TEST + 1)["changes"]
    assert {"path": "turn", "before": 1, "after": 2} in changes
    tried = fleetlog_json("what-if", export, TEST, "--correct", "model=frigate-4 status=active")
    assert tried["events"][0]["fields"]["roll"]["passed"]


def test_a_fork_is_made_and_an_illegal_preview_exits_1(server, table):
    remote = {"token": table.tokens["red"], "FLEETLOG_SERVER": server.address}
    assert (
        f"fork of {table.id} at entry 2" in fleetlog("fork", table.id, "--at", 2, **remote).output
    )
    seen = fleetlog("preview", table.id, "activate", "squadron=cruisers", status=1, **remote)
    assert "Not legal" in seen.output


def test_a_missing_entry_and_a_damaged_file_are_refused(export):
    assert "99" in fleetlog("explain", export, 99, status=1).stderr
    export.write_bytes(export.read_bytes().replace(b"were in command", b"were in comfort"))
    assert f"Entry {DISPUTE}" in fleetlog("log", export, status=1).stderr


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        ("log {export} --squadron frigats", "closest ids are: frigates"),
        ("log q8ax4men9c1f", "add --server"),
        ("log {export}.lost --lang ru", "такого файла или папки нет"),
        ("export q8ax4men9c1f --out {export} --receipt {export}", "different names"),
    ],
)
def test_a_slip_is_named(export, words, hint):
    assert hint in fleetlog(*(w.format(export=export) for w in words.split()), status=1).stderr


def test_a_squadron_with_no_entries_is_not_a_slip(export):
    assert fleetlog("log", export, "--squadron", "flagship").output == "No entry fits.\n"


def test_long_lines_hang_beside_their_margin_in_a_terminal(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "16")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    Terminal().hanging("3 red ", "The test is failed.")
    assert capsys.readouterr().out == "3 red The test\n      is\n      failed.\n"


@pytest.mark.parametrize("on_a_server", [False, True])
def test_a_script_can_dispute_and_rule(server, tmp_path, on_a_server):
    script = SCRIPT | {"steps": [*SCRIPT["steps"], {"by": "judge", **OVERTURN}]}
    (path := tmp_path / "script.json").write_text(json.dumps(script), encoding="utf-8")
    flags = ["--server", server.address] * on_a_server
    game = fleetlog_json("run", path, *flags, token=ADMIN_TOKEN)
    assert (game["seq"], game["disputes"], game["state"]["turn"]) == (DISPUTE + 1, [], 3)
    assert not game["state"]["squadrons"]["frigates"]["broken"]


def test_escapes_in_names_and_notes_reach_the_terminal_as_text(server, admin):
    table = seated(admin, title=NASTY)
    seq = table.red.play({"dispute": {"entry": TEST, "text": NASTY}}).seq
    table.judge.play({"undo": {"to": 2, "reason": NASTY}})
    remote = [table.id, "--server", server.address]
    for words in (
        ["disputes", *remote[1:]],
        ["log", *remote],
        ["explain", *remote, seq],
        ["what-if", *remote, TEST],
        ["preview", *remote, "note", f"text={NASTY}"],
    ):
        output = fleetlog(*words, token=ADMIN_TOKEN).output
        assert r"</script>\x1b[2J\x9b0m\u202e" in output
        assert not re.search("[\x1b\x9b\u202e]", output)


def test_offline_commands_load_no_grpc_protobuf_or_templates(export):
    program = f"""
import sys
from fleetlog.cli.main import fleetlog
path = {str(export)!r}
for words in (["log", path], ["explain", path, "3"], ["compare", path, "3"], ["what-if", path, "3"],
              ["odds", "break-test", "--dice=3", "--need=1"]):
    fleetlog(words, standalone_mode=False)
assert not {{"grpc", "google.protobuf", "jinja2"}} & sys.modules.keys()
"""
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", program], capture_output=True, check=False
    )
    assert done.returncode == 0, done.stderr
