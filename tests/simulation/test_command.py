"""`fleetlog simulate`."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import psutil
import pytest

from tests.plugins.site import NIM, Site, crashing
from tests.service.helpers import PATIENCE, until
from tests.simulation.scenarios import HUNT, HUNTERS, PREY, TABLE
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.servers import FLEETLOG, environment

posix = pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals.")


def saved(folder, name, document):
    (folder / name).write_text(json.dumps(document), encoding="utf-8")
    return folder / name


def simulated(*words, games=12, **options):
    return fleetlog_json("simulate", *words, "--games", games, "--jobs", 1, **options)


@pytest.mark.parametrize("name", ["space/carrier-battle", "squadrons/skirmish"])
def test_a_seed_gives_the_same_result_on_any_number_of_cores(name):
    flags = ("simulate", name, "--games", 14, "--swap", "--json")
    one, three = (fleetlog(*flags, "--seed", 5, "--jobs", jobs) for jobs in (1, 3))
    assert (one.stdout, three.stderr) == (three.stdout, "")
    found = json.loads(one.stdout)
    assert sum(found["wins"].values()) + found["draws"] == found["games"] == 14
    assert fleetlog_json(*flags[:-1], "--seed", 6, "--jobs", 1)["scores"] != found["scores"]


def test_a_table_takes_two_force_files(tmp_path):
    red, blue = saved(tmp_path, "prey.json", PREY), saved(tmp_path, "hunters.json", HUNTERS)
    table = saved(tmp_path, "table.json", TABLE)
    found = simulated(table, "--force", "red", red, "--force", "blue", blue)
    assert (found["wins"], found["verdict"]["favourite"]) == ({"red": 0, "blue": 12}, "blue")
    assert [(unit["id"], unit["lost"]) for unit in found["units"]] == [("prey", 12), ("hunter", 0)]


def test_each_saved_game_passes_the_audit_and_is_the_one_that_was_counted(tmp_path):
    export, scores = tmp_path / "game.fleetlog", []
    for number in (1, 2, 3):
        game = simulated("space/duel", "--swap", "--save", number, export)
        assert "passes" in fleetlog("verify", export).stdout
        assert fleetlog_json("replay", export)["result"]["scores"] == game["result"]["scores"]
        scores.append(game["result"]["scores"]["blue" if game["swapped"] else "red"])
    spread = simulated("space/duel", "--swap", games=3)["scores"]["red"]
    assert [spread["least"], spread["median"], spread["most"]] == sorted(scores)


def test_the_game_named_as_a_typical_win_is_one(tmp_path):
    for side, number in simulated("space/duel")["typical_wins"].items():
        game = simulated("space/duel", "--save", number, tmp_path / "game")
        assert game["result"]["winner"] == side


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["It favours red.", "the quick bot"]),
        ("ru", ["Перевес у стороны «red».", "быстрый бот"]),
    ],
)
def test_the_text_and_the_page_give_the_verdict_and_name_the_bot(tmp_path, language, phrases):
    script = saved(tmp_path, "hunt.json", HUNT | {"title": "<script>alert(1)</script>"})
    flags = ("--games", 8, "--jobs", 1, "--bot", "quick", "--lang", language)
    text = fleetlog("simulate", script, *flags, "--page", tmp_path / "page.html").stdout
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    for phrase in (*phrases, "hunter", "67–100%"):
        assert phrase in text and phrase in page
    assert "&lt;script&gt;" in page
    assert not any(word in page for word in ("<script", "src=", "href="))


def test_a_scripts_steps_are_left_out_with_a_word():
    done = fleetlog("simulate", "squadrons/gyros-and-tanks", "--games", 1)
    assert "steps are left out" in done.stderr


def test_a_bad_place_to_write_is_refused_before_any_game(tmp_path):
    script = saved(tmp_path, "hunt.json", HUNT)
    for page, refusal in ((script, "cli.over_an_input"), (tmp_path / "no/page", "file.unwritable")):
        assert simulated(script, "--page", page, games=10**6, status=1)["refused"]["id"] == refusal
    assert json.loads(script.read_text()) == HUNT


def test_a_few_games_that_all_go_unfinished_are_refused():
    refused = simulated("space/duel", "--max-commands", 2, games=3, status=1)["refused"]
    assert refused["id"] == "simulation.never_ends"


def test_workers_play_a_plugin_and_its_crash_is_laid_on_it(tmp_path):
    site, script = Site(tmp_path / "site"), saved(tmp_path, "nim.json", NIM)
    words = ("simulate", script, "--games", 6, "--jobs", 2)
    site.install()
    found = site.json(*words)
    assert (sum(found["wins"].values()), found["bot"], found["units"]) == (6, "quick", [])
    site.install(crashing("decide"))
    done = site.run(*words, status=1)
    assert "a sample bug" in done.stderr and "The rule set “nim” has failed" in done.stderr


@contextmanager
def under_way(tmp_path):
    """The command and its two workers, each in a game that would go on for minutes."""
    wall = PREY | {"units": [PREY["units"][0] | {"id": "wall"}]}
    endless = TABLE | {"options": {"rounds": 10**6}, "forces": {"red": wall, "blue": PREY}}
    flags = ("--jobs", "2", "--bot", "quick", "--max-commands", "1000000")
    # Tests that run in the background ignore Ctrl-C, and the command would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(
        [*FLEETLOG, "simulate", saved(tmp_path, "endless.json", endless), *flags],
        env=environment(),
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as command:

        def workers():
            children = psutil.Process(command.pid).children()
            # A worker's second thread waits for its parent to end.
            return [child for child in children if child.num_threads() > 1]

        try:
            until(lambda: len(workers()) == 2)
            yield command, workers()
        finally:
            command.kill()


def are_gone(workers):
    try:
        return not any(each.is_running() and each.status() != "zombie" for each in workers)
    except psutil.NoSuchProcess:
        return False


@posix
def test_ctrl_c_ends_the_workers_in_the_middle_of_their_games(tmp_path):
    with under_way(tmp_path) as (command, workers):
        os.killpg(command.pid, signal.SIGINT)
        assert command.communicate(timeout=PATIENCE)[1].strip() == "Aborted!"
        assert are_gone(workers)


@posix
def test_workers_do_not_outlive_a_command_that_is_killed(tmp_path):
    with under_way(tmp_path) as (command, workers):
        command.kill()
        until(lambda: are_gone(workers))
        assert command.communicate(timeout=PATIENCE)[1] == ""


@posix
def test_a_worker_that_is_killed_ends_the_command_with_a_reason(tmp_path):
    with under_way(tmp_path) as (command, workers):
        workers[0].kill()
        assert "Try fewer at once" in command.communicate(timeout=PATIENCE)[1]
        assert command.returncode == 1 and are_gone(workers)
