"""Tokens that stop working by themselves. The tests move the clock that tokens are checked by."""

from datetime import UTC, datetime, timedelta

import grpc
import pytest

from fleetlog.engine import Code
from fleetlog.service.auth import tokens
from fleetlog.v1.lobby_service_pb2 import PlayAgainRequest
from fleetlog.v1.lobby_service_pb2_grpc import LobbyServiceStub
from tests.service.helpers import WALK, call, caught_up, refused

TOMORROW = datetime.now(UTC).replace(microsecond=0) + timedelta(days=1)


@pytest.fixture
def set_clock(monkeypatch):
    def to_expiry(milliseconds=0):
        monkeypatch.setattr(tokens, "now", lambda: int(TOMORROW.timestamp()) * 1000 + milliseconds)

    return to_expiry


@pytest.fixture
def red(admin, race):
    issued = admin.issue_token("seat", game=race.id, seat="red", expires=TOMORROW)
    assert issued.credential.expires.ToDatetime(UTC) == TOMORROW
    return admin.game(race.id, issued.token)


def test_a_token_works_until_the_moment_that_it_expires(red, race, set_clock):
    set_clock(-1)
    red.play(WALK)
    set_clock()
    with refused(Code.UNAUTHENTICATED, "expired"):
        red.read()
    assert race.red.read().game.seq == 1


def test_an_open_watch_is_sent_nothing_once_its_token_has_expired(red, race, set_clock):
    watch = caught_up(red)
    set_clock()
    race.red.play(WALK)
    with pytest.raises(grpc.RpcError, match="expired"):
        next(watch)


def test_a_fork_or_a_rematch_does_not_outlive_the_token_that_made_it(red, admin, set_clock):
    fork = red.fork()
    red.play({"concede": {}})
    again = red.line.call(
        LobbyServiceStub(red.line.channel).PlayAgain, PlayAgainRequest(game=red.id)
    )
    made = [admin.game(fork.game.id, fork.tokens.judge), admin.game(again.game, again.token)]
    for game in made:
        game.read()
    set_clock()
    for game in made:
        with refused(Code.UNAUTHENTICATED, "expired"):
            game.read()


def test_a_player_whose_token_has_expired_gets_another(admin, set_clock):
    league = admin.league()
    old = league.register("ann", expires=TOMORROW).token
    set_clock()
    with refused(Code.UNAUTHENTICATED, "expired"):
        admin.league(old).player()
    assert league.player("ann").token == ""
    assert admin.league(league.replace_token("ann").token).player().player.id == "ann"


def test_a_token_that_would_never_work_is_not_made(admin):
    with refused(Code.INVALID, "has passed"):
        admin.issue_token("judge", expires=TOMORROW - timedelta(days=2))
    with pytest.raises(grpc.RpcError, match="9999"):
        call(admin.line, "RegisterPlayer", player="ann", expires={"seconds": 2**62})
    assert list(admin.tokens()) == []


def test_a_retry_must_ask_for_the_same_expiry(admin):
    admin.issue_token("judge", expires=TOMORROW, command_id="once")
    with refused(Code.ID_REUSED):
        admin.issue_token("judge", command_id="once")
