"""A fork gives its maker no more than they had."""

from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

from tests.service import helpers as h
from tests.service.judge.tables import around


def test_a_forks_tokens_fork_out_of_their_makers_share(tmp_path):
    with h.served(tmp_path, limits={"fork_rate": 3}) as (_, admin):
        race = h.new_race(admin)
        first = race.spectator.fork(command_id="first")
        fork = around(admin, around(admin, first).red.fork())
        fork.judge.fork()
        for game in (race.spectator, fork.blue):
            with h.refused("limit", "fork_rate"):
                game.fork()
        assert race.spectator.fork(command_id="first") == first
        race.red.fork()


def test_forks_end_with_the_token_that_made_them(admin, race):
    fork = around(admin, race.spectator.fork())
    deeper, other = around(admin, fork.red.fork()), around(admin, race.red.fork())
    watch = h.caught_up(deeper.blue)
    admin.revoke_token(h.call(race.spectator.line, "WhoAmI").credential.id)
    for game in (fork.red, fork.judge, deeper.blue):
        with h.refused("unauthenticated"):
            game.read()
    with pytest.raises(grpc.RpcError, match="revoked"):
        next(watch)
    assert other.red.read() and admin.game(fork.id).read()


def test_closing_a_game_closes_its_forks_and_theirs(admin):
    race, unrelated = h.new_race(admin, public=True), h.new_race(admin, public=True)
    fork = around(admin, race.red.fork(public=True))
    deeper = around(admin, fork.red.fork(public=True))
    watch = h.caught_up(h.without_token(deeper.red))
    admin.game(race.id).set_public(False)
    for game in (fork, deeper):
        with h.refused("unauthenticated"):
            h.without_token(game.red).read()
    with pytest.raises(grpc.RpcError, match="needs a token"):
        next(watch)
    assert deeper.red.read() and h.without_token(unrelated.red).read()


def test_a_game_that_is_closed_while_it_is_forked_leaves_no_public_fork(admin, store):
    race = h.new_race(admin, public=True)
    with ThreadPoolExecutor() as pool:
        with h.held(store, "create") as reached:
            forking = pool.submit(race.red.fork, public=True)
            reached()
            admin.game(race.id).set_public(False)
        with h.refused("forbidden"):
            forking.result()
    assert not any(game.public for game in admin.games())
