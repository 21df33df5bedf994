"""A game's clock on a server, whose time the tests move."""

import io
import time

import pytest

from fleetlog.catalog import RULESETS, sample
from fleetlog.engine import Refusal, audit
from fleetlog.v1 import game_pb2
from tests.forces.fleets import SPACE
from tests.leagues.club import ARK, SCOUT, new_club, refusal
from tests.service.transport.wire import call, eventually
from tests.support.servers import connect, serve

HOUR = {"bank": 3600, "increment": 30}


@pytest.fixture
def skip_an_hour(monkeypatch):
    real = time.time_ns
    return lambda: monkeypatch.setattr(time, "time_ns", lambda: real() + 3600 * 10**9)


@pytest.fixture
def made(admin):
    return admin.create_game(sample("space/duel").scenario | {"clock": HOUR})


@pytest.fixture
def red(admin, made):
    return admin.game(made.game.id, made.tokens.seats["red"])


def test_the_situation_says_when_a_bank_runs_out_and_what_time_it_is(red):
    moved = red.play({"end_turn": {}}).time.ToMilliseconds()
    clock = red.read().situation.clock
    own, other = clock.banks
    assert (own.seat, own.left_ms, own.HasField("runs_out")) == ("red", 3_630_000, False)
    assert other.runs_out.ToMilliseconds() == moved + 3_600_000
    assert moved <= clock.now.ToMilliseconds() <= time.time_ns() // 10**6


def test_a_game_with_no_clock_shows_none(admin):
    made = admin.create_game(sample="space/duel")
    assert not admin.game(made.game.id).read().situation.HasField("clock")


def test_the_claim_comes_with_time_alone_and_audits(red, skip_an_hour):
    claim = game_pb2.Command(common={"claim_time": {}})
    red.play({"end_turn": {}})
    assert not list(red.actions(name="claim_time"))
    with pytest.raises(Refusal, match="blue still has"):
        red.play(claim)
    skip_an_hour()
    assert list(red.actions(name="claim_time"))
    assert red.preview(claim).events[0].name == "time_claimed"
    assert red.play(claim).events[0].common.time_claimed.out_of_time == ["blue"]
    red.export(log := io.BytesIO())
    assert audit(log.getvalue(), RULESETS).game.result.winner == "red"


def test_a_rematch_has_full_banks_and_a_fork_waits(server, admin, made, red, skip_an_hour):
    red.play({"end_turn": {}})
    skip_an_hour()
    red.play({"claim_time": {}})
    rematch = call(server, "LobbyService/PlayAgain", game=red.id, token=made.tokens.seats["red"])
    fork = admin.game(red.id).fork(1)
    for game, left in ((rematch.game, 3_600_000), (fork.game.id, 3_630_000)):
        clock = admin.game(game).read().situation.clock
        assert (clock.started, [bank.left_ms for bank in clock.banks]) == (False, [left, 3_600_000])


def test_the_bot_claims_against_a_player_who_moves_too_late(server, admin, made, red, skip_an_hour):
    admin.game(red.id, made.tokens.seats["blue"]).play({"press_clock": {}})
    skip_an_hour()
    red.play({"end_turn": {}})
    call(server, "BotService/SeatBot", game=red.id, seat="blue")
    eventually(lambda: red.read().situation.result.winner == "blue")


def test_a_challenges_clock_is_claimed_on_another_node(tmp_path, database, skip_an_hour):
    with (
        serve(tmp_path / "a", store=database) as first,
        serve(tmp_path / "b", store=database) as second,
        connect(first) as admin,
        new_club(first, admin) as club,
        connect(second, club.tokens["ann"], patience=0) as ann,
    ):
        game = club.league("ann").challenge(SPACE | {"clock": HOUR}, SCOUT, opponent="bob").game
        club.league("bob").accept(game, ARK)
        moved = club.game(game, "ann").play({"end_turn": {}}).time.ToMilliseconds()
        [listed] = ann.games()
        deadlines = {seat: at.ToMilliseconds() for seat, at in listed.summary.deadlines.items()}
        assert deadlines == {"blue": moved + 3_600_000}
        assert "blue still has" in str(refusal(ann.game(game).play, {"claim_time": {}}))

        skip_an_hour()
        ann.game(game).play({"claim_time": {}})
        [listed] = club.organiser.games()
        assert (listed.summary.result.winner, dict(listed.summary.deadlines)) == ("red", {})
        club.game(game, "bob").export(log := io.BytesIO())
        assert audit(log.getvalue(), RULESETS).game.result.winner == "red"
