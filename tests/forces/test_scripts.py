import json
import tomllib

import pytest

from fleetlog.files.forces import force_text
from tests.forces.fleets import REAL_TABLE, check, fleet, ship
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.pages import blocks
from tests.support.servers import ADMIN_TOKEN

TABLE = """
ruleset = "space"
seats = ["red", "blue"]
points_limit = 100

[forces]
red = "fleets/scouts.toml"
blue = { units = [{ id = "ark", kind = "frigate", armour = 9 }] }

[deployments.red]
scout = { at = [-9, 1], facing = 2 }
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "fleets").mkdir()
    (tmp_path / "fleets/scouts.toml").write_text(force_text(fleet(ship())), encoding="utf-8")
    (tmp_path / "dear.json").write_text(json.dumps(fleet(ship(points=101))), encoding="utf-8")
    (tmp_path / "table.toml").write_text(TABLE, encoding="utf-8")
    return tmp_path


def test_a_script_takes_its_forces_from_files_beside_it(folder, server):
    for there in ([], ["--server", server.address]):
        units = fleetlog_json("run", folder / "table.toml", *there, token=ADMIN_TOKEN)["state"][
            "units"
        ]
        assert (list(units), units["scout"]["at"]) == (["scout", "ark"], [-9, 1])


def test_a_flag_gives_a_seat_its_force_in_a_sample(folder):
    game = fleetlog_json("run", "space/duel", "--force", "blue", folder / "fleets/scouts.toml")
    assert list(game["state"]["units"]) == ["hammer", "spur", "scout"]


def test_a_force_over_the_limit_is_refused_by_its_seat(folder):
    done = fleetlog("run", folder / "table.toml", "--force", "red", folder / "dear.json", status=1)
    assert "forces.red: The force costs 101 points" in done.output


def test_the_manuals_forces_are_sound_and_its_table_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    raiders, flotilla, table = blocks("docs/forces.md", "toml")[:3]
    assert check(tomllib.loads(flotilla), REAL_TABLE).problems == []
    (tmp_path / "raiders.toml").write_text(raiders, encoding="utf-8")
    (tmp_path / "table.toml").write_text(table, encoding="utf-8")
    assert fleetlog_json("run", "table.toml")["state"]["units"]["red-forge"]["at"] == [-4, 1]
    assert "forge" in fleetlog(*blocks("docs/forces.md", "sh")[0].split()[1:]).stdout
