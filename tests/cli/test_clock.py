"""Scripts with a clock, and `after`."""

import pytest

from fleetlog.catalog import sample
from tests.cli.scripts import saved
from tests.service.transport.wire import eventually
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.servers import ADMIN_TOKEN, connect, serve


def claimed(after, bank=600):
    steps = [{"by": "red", "end_turn": {}}, {"by": "red", "claim_time": {}, "after": after}]
    return sample("space/duel").scenario | {"clock": {"bank": bank}, "steps": steps}


def test_in_process_only_after_passes_time(tmp_path):
    early = fleetlog_json("run", saved(tmp_path, claimed(599)), status=1)["refused"]
    assert (early["step"], early["code"]) == (2, "illegal")
    game = fleetlog_json("run", saved(tmp_path, claimed(600)))
    assert game["result"]["winner"] == "red"
    assert game["clock"]["blue"] == {"left_ms": 0, "runs_out_ms": None}
    assert "red 10:00, blue 0:00" in fleetlog("run", saved(tmp_path, claimed(600))).stdout


@pytest.mark.parametrize("after", [-1, "1h", 10**12])
def test_a_bad_after_is_refused_by_name(tmp_path, after):
    refused = fleetlog_json("run", saved(tmp_path, claimed(after)), status=1)["refused"]
    assert (refused["step"], refused["field"]) == (2, "after")


def test_on_a_server_after_is_a_real_wait(tmp_path):
    with serve(tmp_path / "data") as server:
        script = saved(tmp_path, claimed(1, bank=1))
        game = fleetlog_json("run", script, "--server", server.address, token=ADMIN_TOKEN)
    assert game["result"]["winner"] == "red"


def test_a_tournaments_clock_is_its_games(tmp_path):
    scenario = {
        "ruleset": "tournament",
        "clock": {"bank": 5400},
        "template": sample("space/duel").scenario,
        "players": [{"id": "ann"}, {"id": "bob"}],
    }
    with serve(tmp_path / "data") as server, connect(server) as admin:
        tournament = admin.create_tournament(scenario)
        tournament.submit({"pair_round": {}})
        (game,) = eventually(lambda: [g for g in admin.games(tournament=tournament.id) if g.seats])
        assert admin.game(game.id).read().situation.clock.bank_seconds == 5400


def test_a_tournaments_bad_clock_is_refused_before_anyone_is_paired(tmp_path):
    script = {
        "ruleset": "tournament",
        "template": sample("space/duel").scenario,
        "clock": {"bank": 0},
    }
    refused = fleetlog_json("run", saved(tmp_path, script), status=1)["refused"]
    assert (refused["step"], refused["field"]) == (0, "template.clock.bank")
