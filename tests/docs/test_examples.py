"""The manual's examples run as they are printed."""

import subprocess
import sys

from tests.support.commands import fleetlog, fleetlog_json
from tests.support.pages import blocks
from tests.support.plugins import install_nim
from tests.support.programs import program
from tests.support.servers import ADMIN_TOKEN, ServerProcess, environment


def output_of(command, address, **variables):
    env = environment(FLEETLOG_SERVER=address, FLEETLOG_TOKEN=ADMIN_TOKEN, **variables)
    done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_grpcurl_example_plays_a_move(server):
    program("grpcurl")
    (script,) = blocks("docs/api.md", "sh")
    printed = output_of([program("bash"), "-ec", script], server.address)
    assert '"name": "activate"' in printed
    assert '"sentence": "red activates gyros."' in printed
    assert '"situation"' in printed


def test_the_client_example_plays_watches_and_audits(server):
    printed = output_of([sys.executable, "-c", blocks("docs/api.md", "python")[0]], server.address)
    assert "red must roll" in printed
    assert "The test is passed." in printed
    assert printed.endswith("audit passes: True\n")


def test_the_asyncio_example_hands_the_turn_over(server):
    (script,) = blocks("docs/clients.md", "python")
    assert output_of([sys.executable, "-c", script], server.address) == "Duel waits for blue\n"


def test_the_library_example_undoes_a_move():
    printed = output_of([sys.executable, "-c", blocks("docs/api.md", "python")[1]], "")
    assert printed == "undone: True\n"


def test_the_invitation_example_starts_a_game_of_two_equal_forces(server):
    printed = output_of([sys.executable, "-c", blocks("docs/api.md", "python")[2]], server.address)
    assert sorted(printed.split()) == ["blue-scout", "red-scout"]


def test_the_feed_example_says_whose_move_it_is(server):
    printed = output_of([sys.executable, "-c", blocks("docs/api.md", "python")[3]], server.address)
    assert printed == "Duel waits for red\n"


def test_the_first_game_on_the_command_line_is_played_and_audited(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (script,) = blocks("docs/cli.md", "sh")
    game = ""
    for line in script.replace("localhost:50051", server.address).splitlines():
        words = line.replace("GAME", game).split()[1:]
        printed = fleetlog(*words, token=ADMIN_TOKEN, FLEETLOG_SERVER=server.address).stdout
        game = game or printed.split()[1]
    assert f"The audit of game {game} passes." in printed


def test_the_example_script_ends_with_its_test_due_again(tmp_path):
    script = tmp_path / "game.toml"
    script.write_text(blocks("docs/scripts.md", "toml")[0], encoding="utf-8")
    game = fleetlog_json("run", script)
    assert (game["seq"], game["state"]["tests_due"]) == (3, ["gyros"])


def test_a_rule_set_installed_as_its_own_package_is_played_over_grpc(tmp_path):
    site = install_nim(tmp_path)
    script = blocks("docs/rule-sets.md", "python")[0]
    with ServerProcess(tmp_path / "data", PYTHONPATH=site) as server:
        printed = output_of([sys.executable, "-c", script], server.address, PYTHONPATH=site)
    first, last = printed.splitlines()
    assert first.startswith("north takes 2 and rolls ")
    assert last in ("north wins", "south wins")
