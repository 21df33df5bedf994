"""Every write has an id, and has one effect however often it is sent."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from fleetlog.client import Client
from tests.service import helpers as h
from tests.support.proxy import Proxy
from tests.support.servers import ADMIN_TOKEN

WRITES = {
    "command": lambda client, game, **more: client.game(game).play(h.RUN, acting_for="red", **more),
    "game": lambda client, game, **more: client.create_game(h.RACE, **more),
    "token": lambda client, game, **more: client.issue_token("judge", game=game, **more),
}
each_write = pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)


def effects(admin, game):
    return admin.game(game).read().game.seq + len([*admin.games(), *admin.tokens(game)])


@each_write
def test_the_client_retries_a_lost_reply_to_one_effect(server, admin, race, write):
    before = effects(admin, race.id)
    with (
        Proxy(server.grpc_port) as proxy,
        Client(proxy.address, ADMIN_TOKEN) as far,
        ThreadPoolExecutor() as pool,
    ):
        far.who_am_i()
        proxy.drop_replies()
        reply = pool.submit(write, far, race.id)
        h.until(lambda: effects(admin, race.id) > before)
        assert not reply.done()
        proxy.cut()
        reply.result()
    assert effects(admin, race.id) == before + 1


@each_write
def test_a_retry_after_a_restart_gives_the_first_reply(tmp_path, write):
    with h.served(tmp_path) as (_, admin):
        race = h.new_race(admin)
        first = write(admin, race.id, command_id="once")
        race.blue.play({"concede": {}})
        before = effects(admin, race.id)
    with h.served(tmp_path) as (_, admin):
        assert write(admin, race.id, command_id="once") == first
        assert effects(admin, race.id) == before


@each_write
def test_copies_sent_at_once_have_one_effect(admin, race, write):
    before = effects(admin, race.id)
    replies = h.at_once(*[lambda: write(admin, race.id, command_id="once")] * 6)
    assert replies == [replies[0]] * 6
    assert effects(admin, race.id) == before + 1


def test_other_content_under_an_id_is_an_error(admin, race):
    for write in WRITES.values():
        write(admin, race.id, command_id="once")
    game, before = admin.game(race.id), effects(admin, race.id)
    for other in (
        lambda: game.play(h.WALK, acting_for="red", command_id="once"),
        lambda: game.play({"walk": {"steps": 9}}, acting_for="red", command_id="once"),
        lambda: game.play(h.RUN, acting_for="blue", command_id="once"),
        lambda: game.play(h.RUN, [6], acting_for="red", command_id="once"),
        lambda: admin.create_game(h.RACE | {"goal": 5}, command_id="once"),
        lambda: admin.create_game(h.RACE, public=True, command_id="once"),
        lambda: admin.issue_token("spectator", game=race.id, command_id="once"),
    ):
        with h.refused("id_reused", "command_id"):
            other()
    assert effects(admin, race.id) == before


def test_a_refusal_uses_no_id(admin, race):
    before = effects(admin, race.id)
    with h.refused("illegal"):
        admin.game(race.id).play({"walk": {"steps": 9}}, acting_for="red", command_id="once")
    with h.refused("invalid"):
        admin.create_game(h.RACE | {"goal": 0}, command_id="once")
    with h.refused("invalid"):
        admin.issue_token("seat", game=race.id, command_id="once")
    for write in WRITES.values():
        write(admin, race.id, command_id="once")
    assert effects(admin, race.id) == before + 3


def test_each_token_and_game_has_ids_of_its_own(admin, race):
    seats = race.red, race.blue, h.new_race(admin).red
    assert [seat.play(h.WALK, command_id="once").seq for seat in seats] == [1, 2, 1]


def test_the_id_is_looked_up_before_the_expected_seq(race):
    first = race.red.play(h.WALK, command_id="once", expected_seq=0)
    assert race.red.play(h.WALK, command_id="once", expected_seq=0) == first


def test_a_lowered_limit_refuses_no_retry(tmp_path):
    def writes(admin):
        made = admin.create_game(h.RACE, command_id="game")
        return made, admin.game(made.game.id).play(h.NOTE, command_id="once")

    with h.served(tmp_path) as (_, admin):
        first = writes(admin)
    with h.served(tmp_path, limits={"number": 5, "text_length": 5}) as (_, admin):
        assert writes(admin) == first
