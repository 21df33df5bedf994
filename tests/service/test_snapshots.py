"""A snapshot is used by the code that made it, and by no other."""

import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import msgpack
import pytest

import fleetlog.engine
from fleetlog.engine.record.timeline import SNAPSHOT_EVERY
from fleetlog.store import open_store
from tests.support import toy
from tests.support.servers import ServerProcess, connect, environment

FINGERPRINT_BYTES = 16
PLUGIN = """
from attrs import evolve as changed

from {helper} import STRIDE
from tests.support import toy


def evolve(race, moved):
    return toy.RULES.evolve(changed(race, goal=race.goal + STRIDE), moved)


RULES = changed(toy.RULES, evolve=evolve)
"""
FINGERPRINT = """
import sys
from pathlib import Path

from fleetlog.catalog import RULESETS
from fleetlog.service.games.fingerprint import fingerprint

rules = RULESETS["toy"]
for edited in sys.argv[1:]:
    Path(edited).write_text("STRIDE = 2")
print(fingerprint(rules).hex())
"""
LAYOUTS = {
    "a package": ("sample_race/__init__.py", "sample_race/deep/stride.py"),
    "lone modules": ("sample_race.py", "stride.py"),
}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


class Site:
    """A plugin whose every move puts the goal further off, by the stride in its `helper` file."""

    def __init__(self, folder, layout="a package"):
        self.folder = folder
        main, helper = LAYOUTS[layout]
        self.helper = folder / helper
        write(folder / main, PLUGIN.format(helper=helper.removesuffix(".py").replace("/", ".")))
        write(self.helper, "STRIDE = 1")
        # The copy of the toy is the plugin's own, whatever happens to the tests meanwhile.
        source = Path(toy.__file__).read_text(encoding="utf-8")
        write(
            folder / "tests/support/toy.py", source.replace("from tests.support import games", "")
        )
        about = folder / "sample_race-1.dist-info"
        write(about / "METADATA", "Name: sample-race\nVersion: 1\n")
        write(about / "entry_points.txt", "[fleetlog.rulesets]\ntoy = sample_race:RULES\n")
        self.variables = {
            "PYTHONPATH": str(folder),
            "PYTHONSAFEPATH": "1",
            "PYTHONDONTWRITEBYTECODE": "1",
        }

    def fingerprint(self, *edited_after_the_import):
        command = [sys.executable, "-c", FINGERPRINT, *edited_after_the_import]
        return subprocess.check_output(command, env=environment(**self.variables))


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "site")


def test_a_restart_uses_its_snapshots_until_the_plugin_changes_and_then_remakes_them(
    site, tmp_path
):
    def goal():
        with ServerProcess(data, **site.variables) as server, connect(server) as admin:
            return admin.game(made.game.id).state()["goal"]

    def move_the_goal_in_the_snapshot():
        with open_store(data) as store:
            kept = store.snapshot(made.game.id, SNAPSHOT_EVERY)
            game = msgpack.unpackb(zlib.decompress(kept[FINGERPRINT_BYTES:]))
            game["state"]["goal"] += 500
            forged = kept[:FINGERPRINT_BYTES] + zlib.compress(msgpack.packb(game))
            store.replace_snapshots(made.game.id, {SNAPSHOT_EVERY: forged})

    data = tmp_path / "data"
    with ServerProcess(data, **site.variables) as server, connect(server) as admin:
        made = admin.create_game({"ruleset": "toy", "seats": ["red"], "goal": 1000})
        red = admin.game(made.game.id, made.tokens.seats["red"], typed=False)
        for _ in range(SNAPSHOT_EVERY + 1):
            red.play({"walk": {}})
    move_the_goal_in_the_snapshot()
    assert goal() == 1000 + 65 + 500

    write(site.helper, "STRIDE = 2")
    assert goal() == 1000 + 2 * 65
    move_the_goal_in_the_snapshot()
    assert goal() == 1000 + 2 * 65 + 500


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_fingerprint_follows_a_plugins_files_and_not_their_place(tmp_path, layout):
    here, there = (Site(tmp_path / name, layout) for name in ("here", "there"))
    first = here.fingerprint()
    assert there.fingerprint() == first
    write(here.helper, "STRIDE = 2")
    assert here.fingerprint() != first


def test_the_fingerprint_follows_the_kernel_under_one_version_number(site):
    kernel = shutil.copytree(Path(fleetlog.engine.__file__).parent, site.folder / "fleetlog/engine")
    write(kernel / "deep/new.py", "# One commit.")
    first = site.fingerprint()
    assert site.fingerprint() == first
    write(kernel / "deep/new.py", "# Another commit.")
    assert site.fingerprint() != first


def test_the_fingerprint_follows_installed_libraries(site):
    record = site.folder / "sample_library-1.dist-info/RECORD"
    write(record, "sample_library.py,sha256=one,1")
    first = site.fingerprint()
    write(record, "sample_library.py,sha256=two,1")
    assert site.fingerprint() != first


def test_code_edited_under_a_running_server_gets_neither_the_old_fingerprint_nor_the_new(site):
    before, during, after = site.fingerprint(), site.fingerprint(site.helper), site.fingerprint()
    assert len({before, during, after}) == 3
