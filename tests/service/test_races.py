"""Calls that overlap, and callers who hang up half way."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import grpc
import pytest

from fleetlog.engine import Refusal, audit
from fleetlog.v1.access_service_pb2_grpc import AccessServiceStub
from fleetlog.v1.game_service_pb2_grpc import GameServiceStub
from tests.service import helpers as h
from tests.support import toy


def test_one_wins_a_race_on_expected_seq_and_the_others_are_told(race):
    for head in range(5):
        seats = [race.red, race.blue] * 3
        outcomes = h.at_once(*(partial(seat.play, h.WALK, expected_seq=head) for seat in seats))
        lost = [(o.code, o.seq) for o in outcomes if isinstance(o, Refusal)]
        assert lost == [("conflict", head + 1)] * 5


def test_commands_sent_at_once_each_get_an_entry(race):
    entries = h.at_once(*(partial(seat.play, h.RUN) for seat in [race.red, race.blue] * 8))
    assert sorted(entry.seq for entry in entries) == list(range(1, 17))
    race.red.play({"concede": {}})
    assert audit(h.exported(race.red), toy.RULESETS).ok


@pytest.mark.parametrize("rival", ["withdraw", "walk"])
@pytest.mark.parametrize("accept_first", [True, False])
def test_an_accept_racing_a_rival_has_one_outcome(race, store, rival, accept_first):
    race.red.play(h.RUN)
    rolled = race.red.state()["scores"]["red"]
    race.red.play({"undo": {"to": 0}})
    accept = partial(race.blue.play, {"accept": {"proposal": 2}})
    other = partial(race.red.play, h.WALK if rival == "walk" else {"withdraw": {"proposal": 2}})
    with ThreadPoolExecutor() as pool, h.held(store, "append") as reached:
        first = pool.submit(accept if accept_first else other)
        reached()
        second = pool.submit(other if accept_first else accept)
    assert first.result().seq == 3
    if accept_first and rival == "walk":
        assert second.result().seq == 4
    else:
        assert second.exception().code == "illegal"
    assert race.red.state()["scores"]["red"] == (0 if accept_first else rolled) + (rival == "walk")


def test_nobody_sees_an_entry_before_its_commit(race, store):
    with ThreadPoolExecutor() as pool, h.held(store, "append") as reached:
        reply = pool.submit(race.red.play, h.WALK)
        reached()
        assert race.blue.read().game.seq == 0
        assert [entry.seq for entry in race.blue.entries()] == [0]
        assert not reply.done()
    assert reply.result().seq == 1


def hang_up(admin, store, write, rpc, request, meanwhile):
    """Cancels a call while its write is stalled, and makes another before the write lands."""
    with h.held(store, write) as reached:
        pending = rpc.future(request, metadata=[("authorization", f"Bearer {admin.line.token}")])
        reached()
        pending.cancel()
        admin.signing_keys()
        meanwhile()


def is_refused(read):
    try:
        read()
    except Refusal:
        return True
    return False


def test_a_command_whose_caller_hung_up_reaches_the_watchers(admin, race, store):
    updates = h.caught_up(race.blue)
    request = h.play_request(race.red, "gone", h.NOTE).submit
    submit = GameServiceStub(admin.line.channel).Submit
    hang_up(admin, store, "append", submit, request, race.red.read)
    assert next(updates).entry.command_id == "gone"
    assert race.red.play(h.WALK).seq == 2


def test_a_revocation_holds_though_its_caller_hung_up(admin, race, store):
    request = h.request_for("RevokeToken", id=race.red.read().you.credential)
    revoke = AccessServiceStub(admin.line.channel).RevokeToken
    hang_up(admin, store, "revoke", revoke, request, race.red.read)
    h.until(lambda: is_refused(race.red.read))


def test_closing_a_game_holds_though_its_caller_hung_up(admin, store):
    race = h.new_race(admin, public=True)
    read = h.without_token(race.red).read
    close = GameServiceStub(admin.line.channel).SetPublic
    hang_up(admin, store, "set_public", close, h.request_for("SetPublic", game=race.id), read)
    h.until(lambda: is_refused(read))


def test_a_closed_game_is_shut_to_a_second_reader_while_the_first_checks(admin, store):
    race = h.new_race(admin, public=True)
    stranger = GameServiceStub(admin.line.channel).GetGame
    request = h.request_for("GetGame", game=race.id)
    admin.game(race.id).set_public(False)
    with h.held(store, "game") as reached:
        first = stranger.future(request)
        reached()
        second = stranger.future(request)
        admin.signing_keys()
    assert first.code() == second.code() == grpc.StatusCode.UNAUTHENTICATED


def test_a_slow_opening_brings_back_no_old_game(tmp_path):
    with h.served(tmp_path, limits={"cached_games": 1}) as (server, admin):
        race, other = h.new_race(admin), h.new_race(admin)
        with ThreadPoolExecutor() as pool:
            with h.held(server.app.node.store, "secrets", after=True) as reached:
                pool.submit(race.blue.read)
                reached()
                walk = pool.submit(race.red.play, h.WALK)
                for _ in range(10):
                    other.red.play(h.WALK)
            assert walk.result().seq == 1
        assert race.blue.read().game.seq == 1
