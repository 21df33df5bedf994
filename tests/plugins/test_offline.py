"""Commands name a rule set that fails, and show its author where."""

import json

import pytest

from tests.plugins.site import NIM, TAKE, crashing


@pytest.fixture
def script(tmp_path):
    path = tmp_path / "nim.json"
    path.write_text(json.dumps(NIM | {"steps": [{"by": "north", **TAKE}]}), encoding="utf-8")
    return path


@pytest.fixture
def export(site, script, tmp_path):
    site.install()
    site.run("run", script, "--out", tmp_path / "nim.fleetlog")
    return tmp_path / "nim.fleetlog"


@pytest.mark.parametrize(
    ("ending", "error"),
    [
        ("import fleetlog_absent", "ModuleNotFoundError"),
        ("raise SystemExit(0)", "SystemExit"),
        ("RULES = 7", "TypeError"),
        ("RULES = evolve(RULES, commands={'undo': Take})", "ValueError"),
    ],
)
def test_a_plugin_that_does_not_load_is_named_and_hides_no_other(site, ending, error):
    site.install(ending)
    listed = site.run("sample")
    assert "squadrons/skirmish" in listed.stdout
    assert listed.stderr.count("Traceback") == 1
    assert "the rule set nim (fleetlog_nim:RULES) cannot be loaded" in listed.stderr
    refused = site.run("run", "nim/short", "--limit", "units=9", status=1)
    assert f"“nim” is installed, but cannot be loaded ({error})" in refused.stderr


@pytest.mark.parametrize("name", ["space", "squadrons"])
def test_a_plugin_cannot_take_the_name_of_a_built_in_rule_set(site, name):
    site.install(name=name, heap=f'ruleset = "{name}"')
    listed = site.run("sample")
    assert "space/duel" in listed.stdout and "squadrons/skirmish" in listed.stdout
    assert "heap" not in listed.stdout
    assert f"fleetlog_{name}:RULES is left out: the rule set {name} is" in listed.stderr


def test_a_sample_that_cannot_be_read_hides_no_other(site):
    site.install(good='ruleset = "nim"', bad="ruleset = ")
    site.install("RULES = evolve(RULES, samples='fleetlog_absent')", name="other")
    listed = site.run("sample")
    assert "nim/good" in listed.stdout and "nim/bad" not in listed.stdout
    assert "nim/bad" in listed.stderr and "fleetlog_absent" in listed.stderr


@pytest.mark.parametrize(
    ("hook", "error"),
    [
        ("start", "ZeroDivisionError"),
        ("decide", "SystemExit"),
        ("evolve", "ZeroDivisionError"),
        ("tell", "OSError"),
        ("sketch", "EOFError"),
    ],
)
def test_whatever_a_rule_set_raises_its_author_gets_the_traceback(site, script, hook, error):
    site.install(crashing(hook, f'{error}("a sample bug")'))
    printed = site.run("run", script, status=1).stderr
    assert "in crash\n" in printed and f"{error}: a sample bug" in printed
    assert "The rule set “nim” has failed" in printed


@pytest.mark.parametrize(
    ("ending", "cause", "trace"),
    [
        (None, "There is no rule set “nim”", ""),
        ("RULES = evolve(RULES, version=2)", "needs nim version 1", ""),
        ("import fleetlog_absent", "“nim” is installed, but", "No module named 'fleetlog_absent'"),
        (crashing("evolve"), "“nim” raised ZeroDivisionError at entry 1", "a sample bug"),
    ],
    ids=["missing", "other version", "not loading", "crashing"],
)
def test_a_log_without_working_rules_does_not_fail_its_audit(site, export, ending, cause, trace):
    site.uninstall() if ending is None else site.install(ending)
    verdict = site.json("verify", export, status=1)
    assert (verdict["ok"], verdict["entry"], verdict["ruleset"]) == (False, None, "nim")
    page = export.with_suffix(".html")
    for words in (
        ("verify", export),
        ("replay", export),
        ("report", export, "--out", page),
        ("store", "import", export, "--data", export.parent / "data"),
    ):
        done = site.run(*words, status=1)
        assert cause in done.stdout + done.stderr and trace in done.stderr
        assert "fails" not in done.stdout + done.stderr
    assert not page.exists()


def test_a_replay_does_not_lay_a_crash_in_the_view_on_the_log(site, export):
    site.install(crashing("view"))
    printed = site.run("replay", export, status=1).stderr
    assert "a sample bug" in printed and "“nim” raised ZeroDivisionError" in printed


@pytest.mark.parametrize("hook", ["picture", "traces"])
def test_a_report_is_written_without_a_drawing_that_fails(site, script, hook):
    steps = [{"by": "north", **TAKE}, {"by": "south", "dispute": {"entry": 1, "text": "Why?"}}]
    script.write_text(json.dumps(NIM | {"steps": steps}), encoding="utf-8")
    export, page = script.with_suffix(".fleetlog"), script.with_suffix(".html")
    site.install(crashing(hook))
    site.run("run", script, "--out", export)
    assert "a sample bug" in site.run("report", export, "--out", page).stderr
    written = page.read_text(encoding="utf-8")
    assert "The rule set failed to draw the board." in written and "Why?" in written


def test_a_changed_export_fails_its_audit_even_without_its_rule_set(site, export):
    site.uninstall()
    export.write_bytes(export.read_bytes().replace(b"taken", b"Taken"))
    assert "The audit fails" in site.run("verify", export, status=1).stdout
