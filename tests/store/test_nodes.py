"""Two servers on one PostgreSQL."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from fleetlog.engine import Code, Refusal
from tests.service import helpers as h
from tests.store.play import END_TURN, FIRE, NOTE, PATIENCE, node, start, watching
from tests.support.commands import fleetlog_json
from tests.support.postgres import sql


@pytest.fixture
def nodes(database, tmp_path):
    with node(tmp_path, database) as one, node(tmp_path, database) as two:
        yield one, two


def test_any_node_takes_any_command_once_and_serves_any_watch(nodes):
    one, two = nodes
    red, tokens = start(one)
    red_again, seen = two.game(red.id, tokens.seats["red"]), watching(two.game(red.id))
    assert seen() == 0
    first = red.play(FIRE, command_id="shot")
    assert seen() == 1
    assert red_again.play(FIRE, command_id="shot") == first
    assert red_again.play(END_TURN).seq == seen() == 2
    assert one.game(red.id, tokens.seats["blue"]).play(END_TURN).seq == seen() == 3
    assert red.receipt.key_id == red_again.receipt.key_id


def test_a_stale_cache_causes_no_wrong_refusal_or_read_even_with_no_notices(nodes, database):
    sql(database, "ALTER TABLE games DISABLE TRIGGER announce")
    one, two = nodes
    red, tokens = start(one)
    blue = two.game(red.id, tokens.seats["blue"])
    assert blue.read().game.seq == 0
    red.play(END_TURN)
    assert blue.play(END_TURN, expected_seq=1).seq == 2
    assert red.read().game.seq == 2
    red.play(END_TURN)
    assert blue.play(NOTE).seq == 4


def test_a_revocation_on_one_node_ends_a_watch_on_the_other(nodes):
    one, two = nodes
    game, _ = start(one)
    issued = one.issue_token("spectator", game=game.id)
    seen = watching(two.game(game.id, issued.token))
    assert seen() == 0
    one.revoke_token(issued.credential.id)
    assert seen() == Code.UNAUTHENTICATED
    with pytest.raises(Refusal):
        two.game(game.id, issued.token).read()


def test_live_nodes_take_up_a_rotated_key(nodes, database):
    game, _ = start(nodes[0])
    new = fleetlog_json("store", "rotate-key", "--store", database)["key_id"]
    deadline = time.monotonic() + PATIENCE
    for admin in nodes:
        judged = admin.game(game.id)
        while judged.play(NOTE) and judged.receipt.key_id != new:
            assert time.monotonic() < deadline


def test_a_call_that_comes_during_a_token_query_waits_for_the_next(database, tmp_path):
    """Its token is revoked after that query has read it, by a node that sends no notice here."""
    with (
        h.served(tmp_path / "data", store=database) as (server, admin),
        ThreadPoolExecutor(2) as pool,
    ):
        race, store = h.new_race(admin), server.app.node.store
        red = race.red.read().you.credential
        with h.held(store, "sound_credentials", after=True) as reached:
            early = pool.submit(race.red.play, h.NOTE)
            reached()
            store.revoke(red, "admin", 1)
            late = pool.submit(race.red.play, h.NOTE)
            h.until(lambda: server.app.tokens._rechecks._wanted)
        assert early.result().seq == 1
        with h.refused("unauthenticated"):
            late.result()
