import json
import random

import pytest

from fleetlog.catalog import RULESETS, sample, samples
from fleetlog.engine import Export
from tests.cli.scripts import FAILED_TEST, LOSS, refereed, saved, squadron
from tests.support.commands import fleetlog, fleetlog_json

SAMPLES = [name for rules in RULESETS.values() for name in samples(rules)]


def refused(tmp_path, script, *flags):
    return fleetlog_json("run", saved(tmp_path, script), *flags, status=1)["refused"]


def test_step_k_is_entry_k_and_no_salt_is_added(tmp_path):
    script = saved(tmp_path, refereed(LOSS, dice="server"))
    game = fleetlog_json("run", script, "--out", tmp_path / "game")
    assert (game["seq"], game["state"]["tests_due"], game["result"]) == (1, ["a"], None)
    assert Export((tmp_path / "game").read_bytes(), RULESETS).at().may_salt == ["red", "blue"]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_runs_by_name_and_from_a_saved_copy(tmp_path, name):
    fleetlog("sample", name, "--out", tmp_path / "copy.toml")
    by_name, copy = fleetlog_json("run", name), fleetlog_json("run", tmp_path / "copy.toml")
    assert by_name["state"] == copy["state"]
    assert by_name["seq"] == len(sample(name).steps)
    assert name in fleetlog("sample").stdout


def test_people_get_the_story_in_their_language(tmp_path):
    script = saved(tmp_path, refereed(LOSS, FAILED_TEST))
    assert "Squadron a is Broken. [B11 SR]" in fleetlog("run", script).stdout
    assert "сломлен" in fleetlog("run", script, "--lang", "ru").stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_ids_may_be_cyrillic_with_spaces_in_any_unicode_file(tmp_path, encoding):
    loss = {"by": "Красный флот", "report_loss": {"model": "эскадра 1", "cause": "removed"}}
    squadrons = [squadron("эскадра ", "Красный флот"), squadron("b", "blue")]
    script = refereed(loss, seats=["Красный флот", "blue"], squadrons=squadrons)
    game = fleetlog_json("run", saved(tmp_path, script, encoding))
    assert game["state"]["models"]["эскадра 1"]["status"] == "removed"


@pytest.mark.parametrize(
    ("step", "code", "message"),
    [
        (
            {"by": "red", "end_trun": {}},
            "invalid",
            "end_trun: Unknown key. Did you mean “end_turn”?",
        ),
        ({"end_turn": {}}, "invalid", "by: This is required."),
        ({"by": "red"}, "invalid", "A step needs a command"),
        ({"by": "red", "end_turn": {}, "concede": {}}, "invalid", "A step takes one command"),
        ({"by": "green", "concede": {}}, "invalid", "There is no seat “green”"),
        ({"by": "red", "as": "blue", "concede": {}}, "forbidden", "as: Only a judge"),
        ({"by": "red", "undo": {"to": 3.9}}, "invalid", "undo.to: Expected a whole number"),
        (FAILED_TEST | {"dice": [1, "2", 3]}, "invalid", "dice[1]: Expected a whole number"),
        (FAILED_TEST | {"dice": [1, 2]}, "dice_needed", "red must roll 3D6"),
        ("end_turn", "invalid", "Expected a table"),
    ],
)
def test_a_bad_step_is_named_with_its_cause(tmp_path, step, code, message):
    refusal = refused(tmp_path, refereed(LOSS, step), "--out", tmp_path / "game")
    assert (refusal["step"], refusal["code"]) == (2, code)
    assert refusal["message"].startswith(message)
    assert not (tmp_path / "game").exists()


def test_an_illegal_step_cites_its_rule(tmp_path):
    script = refereed(LOSS, {"by": "red", "end_turn": {}})
    refusal = refused(tmp_path, script)
    assert (refusal["code"], refusal["rule"], refusal["marks"]) == ("illegal", "B5", "SR")
    told = fleetlog("run", saved(tmp_path, script), status=1).stderr
    assert told.startswith("Step 2 is refused.")
    assert "Rule B5 [SR]." in told


@pytest.mark.parametrize(
    ("keys", "field"),
    [
        ({"squadron": []}, "squadron"),
        ({"steps": {}}, "steps"),
        ({"seats": ["red", "red"]}, "seats[1]"),
        ({"ruleset": "chess"}, "ruleset"),
        ({"title": "x" * 2**21}, "scenario"),
    ],
)
def test_a_bad_scenario_is_step_0(tmp_path, keys, field):
    refusal = refused(tmp_path, refereed(**keys))
    assert (refusal["step"], refusal["code"], refusal["field"]) == (0, "invalid", field)


def test_a_limit_can_be_set(tmp_path):
    assert "(units)" in refused(tmp_path, refereed(), "--limit", "units=5")["message"]
    assert fleetlog_json("run", saved(tmp_path, refereed()), "--limit", "units=6")["seq"] == 0


@pytest.mark.parametrize("flags", [["--limit", "untis=5"], ["--limit", "units=0"], ["--game", "g"]])
def test_wrong_usage_is_status_2(tmp_path, flags):
    assert "Usage:" in fleetlog("run", saved(tmp_path, refereed()), *flags, status=2).stderr


def test_a_file_that_cannot_be_read_or_written_is_status_1(tmp_path):
    assert "Cannot read" in fleetlog("run", tmp_path / "absent.toml", status=1).stderr
    assert "Cannot read" in fleetlog("run", tmp_path, status=1).stderr
    script = saved(tmp_path, refereed())
    assert "Cannot write" in fleetlog("run", script, "--out", tmp_path / "a/b", status=1).stderr


def test_escapes_in_a_note_reach_the_terminal_as_text(tmp_path):
    note = {"by": "red", "note": {"text": "\x1b]0;hi\x07[bold]\u202e\nforged line"}}
    printed = fleetlog("run", saved(tmp_path, refereed(note))).stdout
    assert r"\x1b]0;hi\x07[bold]\u202e\nforged line" in printed


ODD = [None, True, -1, 0, 3.9, 2**70, 10**6, "", "red", "\ud800", [], [[]], [1, 2], {}, {"id": 1}]


def mutated(value, luck):
    if isinstance(value, dict | list) and value and luck.random() < 0.9:
        key = luck.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        if luck.random() < 0.1:
            del copy[key]
        else:
            copy[key] = mutated(value[key], luck)
        return copy
    return luck.choice(ODD)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_script_is_played_or_refused_and_never_crashes(tmp_path, name):
    luck, path, codes = random.Random(name), tmp_path / "script.json", set()
    script = sample(name).scenario | {"steps": sample(name).steps}
    for _ in range(80):
        path.write_text(json.dumps(mutated(script, luck)), encoding="utf-8")
        codes.add(fleetlog_json("run", path, status=(0, 1)).get("refused", {}).get("code"))
    assert "invalid" in codes
    assert codes <= {None, "invalid", "illegal", "dice_needed"}


def test_the_export_never_replaces_its_script(tmp_path):
    script = saved(tmp_path, refereed(LOSS))
    written = script.read_bytes()
    assert "replace the script" in fleetlog("run", script, "--out", script, status=1).stderr
    assert script.read_bytes() == written


def test_a_request_for_dice_counts_only_the_faces_of_that_roll(tmp_path):
    options = {"mode": "referee", "break_dice": "exploding"}
    script = saved(tmp_path, refereed(LOSS, FAILED_TEST | {"dice": [6, 6, 1, 2]}, options=options))
    told = fleetlog("run", script, status=1).stderr
    assert "red must roll 2D6 more: break test for a. Faces given for this roll: 1." in told
