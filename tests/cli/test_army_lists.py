"""`fleetlog force`, and army lists in games and tournaments."""

import json
import re

import pytest

from fleetlog.engine import Refusal
from tests.cli.test_organiser import day  # noqa: F401
from tests.service.tournaments.cups import Cup, audited
from tests.support.army_lists import FOR_A_TABLE, FOR_THE_SCREEN, FORMATS, as_ros, as_rosz
from tests.support.commands import fleetlog, fleetlog_json, invoke

TABLE = 'ruleset = "squadrons"\nseats = ["red", "blue"]\n'
REFEREED = {"ruleset": "squadrons", "seats": ["red", "blue"], "options": {"mode": "referee"}}


@pytest.fixture(autouse=True)
def lists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for suffix, written in FORMATS.items():
        (tmp_path / f"table.{suffix}").write_bytes(written(FOR_A_TABLE))
    (tmp_path / "screen.rosz").write_bytes(as_rosz(FOR_THE_SCREEN))
    (tmp_path / "play.toml").write_text(TABLE)
    (tmp_path / "referee.json").write_text(json.dumps(REFEREED))


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_list_is_shown_as_json(suffix):
    shown = fleetlog_json("force", f"table.{suffix}")
    assert shown["points"] == 270
    assert shown["squadrons"][0] == {
        "id": "ironclad",
        "models": [
            {"id": "ironclad", "points": 165, "attached": False},
            {"id": "tender-1", "points": 15, "attached": True},
            {"id": "tender-2", "points": 15, "attached": True},
        ],
    }


def test_a_list_saved_with_its_commodore_reads_back_the_same():
    fleetlog("force", "screen.rosz", "--commodore", "cutter-2", "--out", "saved.toml")
    assert re.search(
        r"cutter-2 +30 +Командор", fleetlog("force", "saved.toml", "--lang", "ru").output
    )
    saved, listed = (fleetlog_json("force", name) for name in ("saved.toml", "screen.rosz"))
    assert saved["squadrons"] == listed["squadrons"]
    assert (
        "nearest are: monitor"
        in fleetlog("force", "screen.rosz", "--commodore", "Monitr", status=1).output
    )


def test_a_person_is_asked_for_the_commodore_until_they_name_a_model(monkeypatch):
    answers = iter(["nobody", "sloop-3"])
    monkeypatch.setattr("fleetlog.cli.play.force.can_ask", lambda out: True)
    monkeypatch.setattr("click.prompt", lambda *words, **options: next(answers))
    assert "no model “nobody”" in invoke(["force", "table.ros", "--out", "saved.toml"], {}).output
    assert fleetlog_json("force", "saved.toml")["commodore"] == "sloop-3"


def test_a_space_force_is_shown_and_every_fault_of_a_bad_one_is_named(tmp_path):
    scout = {"id": "scout", "kind": "corvette", "armour": 5, "points": 40}
    (tmp_path / "a.json").write_text(json.dumps({"units": [scout]}))
    assert fleetlog_json("force", "a.json")["units"] == [{"id": "scout", "points": 40}]
    (tmp_path / "a.json").write_text(json.dumps({"units": [scout | {"armour": 0}, scout]}))
    output = fleetlog("force", "a.json", status=1).output
    assert "units[0].armour" in output
    assert "used twice" in output


def test_only_a_list_with_statistics_plays_on_the_screen():
    red = ("--force", "red", "screen.rosz")
    assert "blue-monitor" in fleetlog("run", "play.toml", *red, "--force", "blue", red[2]).output
    refused = fleetlog("run", "play.toml", *red, "--force", "blue", "table.ros", status=1)
    assert "referee mode" in refused.output


def test_a_tournament_takes_every_format_and_its_archive_passes(day):  # noqa: F811
    day("new Cup --template referee.json")
    day("import players.csv")
    for player, name in zip(("Ada", "Ben", "Cleo"), FORMATS, strict=True):
        assert "In all: 270 points." in day(f"force {player} table.{name} --commodore ironclad")
    assert "--commodore MODEL" in day("force Dan screen.rosz")
    day("drop Анна")
    assert "Sample navy" not in day("force Ada")
    day("pair --table Ada Ben")
    day("archive --out cup.zip")
    assert "2 games audited" in day("verify cup.zip", group="")


def test_a_script_names_its_players_lists(tmp_path):
    players = [{"id": "p1", "force": "table.rosz"}, {"id": "p2"}]
    steps = [
        {"by": "p2", "set_force": {"player": "p2", "force": "table.json"}},
        {"by": "organiser", "pair_round": {}},
    ]
    script = {"ruleset": "tournament", "template": REFEREED, "players": players, "steps": steps}
    (tmp_path / "cup.json").write_text(json.dumps(script))
    assert "Round 1 is paired" in fleetlog("run", "cup.json").output


def test_a_player_hands_in_a_lists_text_and_the_server_opens_no_path(admin):
    cup = Cup(admin, ["Ada Sample", "Ben Sample"], template=REFEREED)
    with pytest.raises(Refusal, match="not valid TOML"):
        cup.of("p1").submit({"set_force": {"player": "p1", "force": "table.ros"}})
    for player, force in (("p1", as_ros(FOR_A_TABLE).decode()), ("p2", FOR_A_TABLE)):
        cup.of(player).submit({"set_force": {"player": player, "force": force}})
    assert cup.tournament.force("p1") == cup.tournament.force("p2")
    assert audited(cup.paired().file("archive")).findings.flaw is None
