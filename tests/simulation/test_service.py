"""SimulationService."""

import json
import sys
import threading
from traceback import walk_stack

import attrs
import pytest

from fleetlog.catalog import RULESETS
from fleetlog.engine import Language
from tests.service import helpers as h
from tests.simulation.scenarios import HUNT
from tests.support import toy
from tests.support.commands import fleetlog_json
from tests.support.servers import connect, serve


def test_the_server_plays_the_same_games_as_the_command(shared):
    reports = []
    there = shared.simulate(
        sample="space/duel", games=30, seed=-3, swap=True, progress=lambda *n: reports.append(n)
    )
    flags = ("--games", 30, "--seed", -3, "--swap", "--jobs", 1)
    here = fleetlog_json("simulate", "space/duel", *flags)
    assert (dict(there.wins), there.verdict) == (here["wins"], here["verdict"]["message"])
    assert [(u.id, u.lost) for u in there.units] == [(u["id"], u["lost"]) for u in here["units"]]
    assert [row.games for row in there.results_by_seat] == list(here["wins_by_seat"].values())
    assert (reports[0], reports[-1]) == ((0, 30), (30, 30))


def test_a_seat_may_ask_about_a_table_in_its_own_language_but_a_stranger_may_not(server, admin):
    seat = admin.create_game(sample="space/duel").tokens.seats["red"]
    with connect(server, seat, language=Language.RU) as player:
        assert player.simulate(HUNT, games=10).verdict == "Перевес у стороны «red»."
    with h.refused("unauthenticated"), connect(server, None) as stranger:
        stranger.simulate(HUNT)


@pytest.mark.parametrize(
    ("request_", "refusal"),
    [
        ({"sample": "squadrons/referee"}, "simulation.real_table"),
        ({"sample": "space/duel", "games": 0}, "simulation.game_count"),
        ({"sample": "space/duel", "games": 10_001}, "simulation.game_count"),
        ({"sample": "space/duel", "bot": "genius"}, "simulation.no_such_bot"),
    ],
)
def test_a_bad_request_is_refused(shared, request_, refusal):
    with h.refused("invalid") as caught:
        shared.simulate(**request_)
    assert caught.value.id == refusal


def test_a_game_stops_where_it_is_when_its_caller_hangs_up(tmp_path):
    began, hung_up, moves = threading.Event(), threading.Event(), []

    def decide(*arguments):
        began.set()
        moves.append(hung_up.wait(h.PATIENCE))
        # Each move is slow, so that the server hears of the hang-up long before the game's end.
        threading.Event().wait(0.01)
        return toy.RULES.decide(*arguments)

    rulesets = {**RULESETS, "toy": attrs.evolve(toy.RULES, decide=decide)}
    with serve(tmp_path, rulesets=rulesets) as server, connect(server) as admin:
        replies = h.call(admin.line, "Simulate", scenario=json.dumps(h.RACE))
        assert began.wait(h.PATIENCE)
        replies.cancel()
        hung_up.set()
        h.until(lambda: not is_playing())
    assert len(moves) < 2_000


def is_playing():
    """Whether any thread of this process is in a simulated game."""
    stacks = (walk_stack(frame) for frame in sys._current_frames().values())
    return any(frame.f_code.co_name == "play_out" for stack in stacks for frame, _ in stack)


def test_when_its_time_is_up_the_server_answers_with_the_games_so_far(tmp_path):
    with h.served(tmp_path, limits={"simulation_seconds": 1}) as (_, admin):
        found = admin.simulate(sample="space/carrier-battle", games=10_000)
        assert 0 < found.games < 10_000
        assert f"after {found.games} of the 10000 games" in found.caveats[-1]


def test_a_game_too_long_for_the_servers_time_is_refused(tmp_path):
    slow = attrs.evolve(toy.RULES, appraise=lambda *_: sum(range(10_000)))
    with (
        serve(tmp_path, rulesets={"toy": slow}, limits={"simulation_seconds": 1}) as server,
        connect(server, patience=0) as admin,
        h.refused("limit", "on your own computer"),
    ):
        admin.simulate(h.RACE)
