"""Tournament scripts give the same in process and on a server."""

import json

import pytest

from tests.support.commands import fleetlog, fleetlog_json
from tests.support.pages import blocks

PAIR = {"by": "organiser", "pair_round": {}}
BY_HAND = {"by": "organiser", "pair_round": {"tables": [["a", "b"]], "bye": "c"}}
SCRIPT = {
    "ruleset": "tournament",
    "rounds": 2,
    "seed": 7,
    "players": [{"id": name, "name": f"Образец {name}", "club": "North"} for name in "abc"],
}


def report(by="organiser", **fields):
    return {"by": by, "report_result": {"table": 1, "scores": {"a": 2, "b": 1}} | fields}


@pytest.fixture
def run(shared, tmp_path):
    """Gives what `run --json` prints, after checking that a server agrees."""

    def both_ways(*steps, status=0, **changes):
        path = tmp_path / "cup.json"
        path.write_text(json.dumps(SCRIPT | changes | {"steps": steps}), encoding="utf-8")
        here = fleetlog_json("run", path, "--out", tmp_path / "here", status=status)
        remote = ("--server", shared.line.address, "--out", tmp_path / "there")
        there = fleetlog_json("run", path, *remote, token=shared.line.token, status=status)
        if status:
            here, there = ([it["refused"][key] for key in ("step", "code")] for it in (here, there))
            assert here == there
        else:
            assert here | {"game": ""} == there | {"game": ""}
        return here

    return both_ways


def test_a_script_is_played_replayed_and_verified(run, tmp_path):
    drop = {"by": "organiser", "drop": {"player": "b"}}
    played = run(BY_HAND, report(), drop, PAIR, report(round=1, scores={"a": 5, "b": 5}))
    state = played["state"]
    assert played["seq"] == 5
    assert [(sorted(r["tables"][0]["players"]), r["bye"]) for r in state["rounds"]] == [
        (["a", "b"], "c"),
        (["a", "c"], None),
    ]
    points = [(row["player"], row["points"]) for row in state["standings"]]
    assert points == [("c", 3), ("a", 1), ("b", 1)]
    for export in (tmp_path / "here", tmp_path / "there"):
        assert fleetlog_json("replay", export)["state"] == state
        assert len(fleetlog_json("replay", export, "--at", 3)["state"]["rounds"]) == 1
        assert "round 2 of 2" in fleetlog("replay", export).stdout
        assert fleetlog_json("verify", export)["ok"]
        assert "Образец".encode() not in export.read_bytes()


def test_the_story_ends_with_the_tables_that_the_next_step_needs(run, tmp_path):
    run(BY_HAND)
    *_, head, row = fleetlog("run", tmp_path / "cup.json").stdout.strip().splitlines()
    assert (head.split(), row.split()) == (["Table", "First", "Second"], ["1", "a", "b"])
    run(BY_HAND, report())
    assert "no result yet" not in fleetlog("run", tmp_path / "cup.json").stdout


def test_players_and_judges_take_steps_too(run):
    state = run(BY_HAND, report("a"), report("judge") | {"as": "b"})["state"]
    assert state["rounds"][0]["tables"][0]["source"] == "players"


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        ([report()], "illegal"),
        ([PAIR, PAIR], "illegal"),
        ([BY_HAND, report(table=2)], "invalid"),
        ([BY_HAND, report(table=0)], "invalid"),
        ([BY_HAND, report(round=2)], "invalid"),
        ([BY_HAND, report(scores={"a": 1})], "invalid"),
        ([BY_HAND, report(scores={"a": 1, "c": 0})], "invalid"),
        ([BY_HAND, report(scores={"a": 1.5, "b": 0})], "invalid"),
        ([BY_HAND, report("z")], "invalid"),
        ([BY_HAND, report("c")], "forbidden"),
        ([BY_HAND, {"by": "organiser", "undo": {"to": 0}}], "illegal"),
        ([{"by": "organiser", "drop": {"player": "z"}}], "invalid"),
        ([PAIR | {"by": "a"}], "forbidden"),
        ([PAIR | {"by": "judge"}], "forbidden"),
        ([PAIR | {"dice": [1]}], "invalid"),
        ([PAIR | {"pair_round": True}], "invalid"),
        ([{"by": "organiser", "pair": {}}], "invalid"),
        ([7], "invalid"),
    ],
)
def test_a_bad_last_step_is_refused_by_its_number(run, steps, code):
    assert run(*steps, status=1) == [len(steps), code]


@pytest.mark.parametrize(
    "changes",
    [
        {"players": [{"id": "a"}, {"id": "a"}]},
        {"players": [{"name": "No Id"}]},
        {"players": "a"},
        {"rounds": 0},
        {"seed": "x"},
        {"seats": ["a", "b"]},
        {"template": {"ruleset": "chess", "seats": ["white", "black"]}},
    ],
)
def test_a_bad_scenario_is_step_zero(run, changes):
    assert run(status=1, **changes) == [0, "invalid"]


def test_steps_are_appended_to_a_tournament_on_a_server(shared, tmp_path):
    event = shared.create_tournament(SCRIPT)
    (path := tmp_path / "more.json").write_text(json.dumps({"steps": [BY_HAND]}), encoding="utf-8")
    remote = ("--server", shared.line.address, "--game", event.id)
    assert "Образец c has the bye" in fleetlog("run", path, *remote, token=shared.line.token).stdout
    assert event.read().tournament.round == 1


def test_the_guides_script_is_told_with_names(tmp_path):
    (path := tmp_path / "cup.toml").write_text(blocks("docs/organiser.md", "toml")[-1], "utf-8")
    assert "Ada Sample wins" in fleetlog("run", path).stdout


def test_a_script_repairs_a_round_and_scores_by_a_rules_pack(run):
    def step(**command):
        return {"by": "organiser", **command}

    played = run(
        step(pair_round={"byes": ["a", "b", "c"]}),
        step(withdraw_round={"reason": "Nobody played."}),
        step(pair_round={"tables": [["a", "c"]], "bye": "b"}),
        step(swap={"players": ["c", "bye"]}),
        report(scores={"a": 10, "b": 4}),
        step(adjust_points={"player": "b", "points": -2, "reason": "Late."}),
        scale=[{"margin": 0, "points": [10, 10]}, {"margin": 6, "points": [11, 9]}],
        unplayed_scores=[140, 0],
        tie_breaks=["extended_strength_of_schedule"],
    )
    rows = [(row["player"], row["points"], row["score"]) for row in played["state"]["standings"]]
    assert rows == [("a", 11, 10), ("b", 7, 4), ("c", 3, 140)]


def test_a_script_with_sealed_forces_unseals_them_at_the_start(run, tmp_path):
    force = {"squadrons": [{"id": "secret", "models": [{"id": "m"}]}]}
    template = {"ruleset": "squadrons", "seats": ["red", "blue"], "options": {"mode": "referee"}}
    terms = {
        "template": template,
        "sealed": True,
        "players": [{"id": n, "force": force} for n in "ab"],
    }
    for steps in ((), (PAIR,)):
        assert run(*steps, **terms)["seq"] == 2 * len(steps)
        for export in (tmp_path / "here", tmp_path / "there"):
            assert fleetlog_json("verify", export)["ok"]
            assert (b'{"id":"secret"' in export.read_bytes()) == bool(steps)
