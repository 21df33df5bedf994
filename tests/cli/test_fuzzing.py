"""Whatever is done to a script, an export, a receipt or an archive, the command has an answer."""

import json
import random
import zipfile
from pathlib import Path

import msgpack
import pytest

from fleetlog.catalog import RULESETS, sample, samples
from fleetlog.engine import Export
from tests.engine.helpers import signed_again
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.fuzzing import altered, spliced
from tests.support.games import playout, start

TRIES = 60
GOLDEN = Path(__file__).parents[1] / "golden" / "0.1.0"
SAMPLES = [name for rules in ("space", "squadrons") for name in samples(RULESETS[rules])]
CUP = {
    "ruleset": "tournament",
    "rounds": 2,
    "seed": 1,
    "players": [{"id": f"p{n}", "name": f"Sample {n}", "club": "Север"} for n in (1, 2, 3)],
    "steps": [
        {"by": "organiser", **command}
        for command in (
            {"add_players": {"players": [{"id": "p4", "name": "Sample 4"}]}},
            {"pair_round": {"tables": [["p1", "p2"], ["p3", "p4"]]}},
            {"report_result": {"table": 1, "scores": {"p1": 3, "p2": 1}}},
            {"forfeit": {"table": 2, "players": ["p3"]}},
            {"drop": {"player": "p4"}},
            {"pair_round": {}},
        )
    ],
}


def script_of(name):
    """A sample, and the first moves of a game of it."""
    if name == "tournament":
        return CUP
    scenario = sample(name).scenario | {"dice": "table"}
    match = start(RULESETS[scenario["ruleset"]], scenario)
    steps = [
        {"by": entry.actor.seat or "judge", "dice": list(entry.request.faces)}
        | match.codec.tagged_json(entry.command)
        for entry in playout(match, seed=1, most=12, rewinds=0.1)
    ]
    return json.loads(json.dumps(scenario | {"steps": steps}))


def passes(*words):
    """Whether the command succeeds. A traceback or an internal fault fails the test."""
    answer = fleetlog_json(*words, status=(0, 1))
    if refused := answer.get("refused"):
        assert refused["message"] and refused["code"] != "internal", refused
    return not refused and answer.get("ok", True)


@pytest.mark.parametrize("name", [*SAMPLES, "tournament"])
def test_a_script_is_refused_or_else_told_and_exported(name, tmp_path):
    script, luck, played = script_of(name), random.Random(name), []
    path, export = tmp_path / "script.json", tmp_path / "game.fleetlog"
    for _ in range(TRIES):
        odd = script | {"steps": altered(script["steps"], luck)}
        path.write_text(json.dumps(luck.choice([odd, altered(script, luck)])), encoding="utf-8")
        played.append(passes("run", path, "--out", export))
        if played[-1]:
            assert passes("verify", export)
            fleetlog("run", path, "--lang", luck.choice(["en", "ru"]))
    assert set(played) == {True, False}


@pytest.mark.parametrize("name", ["space/duel", "squadrons/skirmish"])
def test_a_damaged_toml_script(name, tmp_path):
    text, luck = samples(RULESETS[name.partition("/")[0]])[name], random.Random(name)
    for _ in range(TRIES):
        (tmp_path / "script.toml").write_bytes(spliced(text.encode(), luck))
        passes("run", tmp_path / "script.toml")


@pytest.mark.parametrize("rules", ["space", "squadrons"])
def test_an_export_that_a_lying_server_signed(rules, tmp_path):
    export, luck = Export((GOLDEN / f"{rules}.fleetlog").read_bytes(), RULESETS), random.Random(1)
    entries = [msgpack.unpackb(record.data) for record in export.records(0, 16)]
    path = tmp_path / "forged.fleetlog"
    for _ in range(TRIES):
        path.write_bytes(signed_again(altered(entries, luck), export.receipt.game))
        is_sound = passes("verify", path)
        assert passes("replay", path) or not is_sound
        fleetlog("report", path, "--out", tmp_path / "report.html", status=0 if is_sound else 1)


def test_a_receipt_holds_only_if_it_is_unchanged(tmp_path):
    receipt, luck = json.loads((GOLDEN / "receipt.json").read_bytes()), random.Random(1)
    for _ in range(TRIES):
        odd = altered(receipt, luck)
        (path := tmp_path / "receipt.json").write_text(json.dumps(odd), encoding="utf-8")
        assert passes("verify", GOLDEN / "space.fleetlog", "--receipt", path) == (odd == receipt)


def test_a_damaged_archive(tmp_path):
    data, luck = (GOLDEN / "tournament.zip").read_bytes(), random.Random(1)
    for _ in range(TRIES):
        # The end holds the zip's directory, where damage has the most ways to go wrong.
        cut = luck.choice([0, len(data) - 500])
        (tmp_path / "cup.zip").write_bytes(data[:cut] + spliced(data[cut:], luck))
        passes("verify", tmp_path / "cup.zip")


@pytest.mark.parametrize("member", ["standings.json", "names.json"])
def test_an_archive_with_an_altered_document(member, tmp_path):
    with zipfile.ZipFile(GOLDEN / "tournament.zip") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    document, luck = json.loads(members[member]), random.Random(1)
    for _ in range(TRIES // 2):
        odd = altered(document, luck)
        with zipfile.ZipFile(tmp_path / "cup.zip", "w") as archive:
            for name, data in (members | {member: json.dumps(odd)}).items():
                archive.writestr(name, data)
        is_sound = passes("verify", tmp_path / "cup.zip")
        assert member == "names.json" or is_sound == (odd == document)
